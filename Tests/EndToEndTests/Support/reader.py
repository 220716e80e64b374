"""A screen reader's user, by AT-SPI alone: makes a card from a template, changes its text and exports it.

It prints what it hears.
"""

import time

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib

heard = []


def hear(event):
    if event.type.startswith("object:state-changed:showing"):
        if event.source.get_role() == Atspi.Role.NOTIFICATION:
            heard.append(f"news {event.source.get_description()}")
    elif event.type.startswith("object:text-changed:insert"):
        heard.append(f"typed {event.any_data}")
    elif event.detail1:
        heard.append(f"focus {event.source.get_role_name()} {event.source.get_name()}")


def wait(what, probe):
    end = time.monotonic() + 30
    while time.monotonic() < end:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := probe():
                return found
        except GLib.Error:
            pass  # It went away while it was being asked.
        time.sleep(0.02)
    raise SystemExit(f"no {what} among {[(n.get_role_name(), n.get_name()) for n in below(desktop)]}, after {heard}")


def below(node):
    for number in range(node.get_child_count()):
        if child := node.get_child_at_index(number):
            yield child
            yield from below(child)


def find(role, name):
    return wait(name, lambda: next((n for n in below(desktop) if (n.get_role_name(), n.get_name()) == (role, name)), None))


def press(name):
    button = find(Atspi.role_get_name(Atspi.Role.PUSH_BUTTON), name)
    wait(f"enabled {name}", lambda: button.get_state_set().contains(Atspi.StateType.SENSITIVE))
    assert button.do_action(0)


listener = Atspi.EventListener.new(hear)
for kind in ["state-changed:showing", "state-changed:focused", "text-changed:insert"]:
    listener.register("object:" + kind)
desktop = Atspi.get_desktop(0)

find("label", "Start from a template")
press("Love")
words = find("list item", "Text: Love you")
assert words.grab_focus() and Atspi.Text.get_text(words, 0, -1) == "Love you"
assert words.set_text_contents("Für Zoë 🎉")
wait("news of the edit", lambda: any(line.startswith("news") for line in heard))
opacity = find("slider", "Opacity")
assert (opacity.get_current_value(), opacity.get_maximum_value()) == (1, 1) and opacity.set_current_value(0.5)
press("Export")
find("dialog", "Export")
assert not any(node.get_name() == "Undo" for node in below(desktop))
press("PDF")
assert find("entry", "Name").set_text_contents("By ear")
press("Export")
wait("news of the export", lambda: any(line.startswith("news Saved as") for line in heard))
print("\n".join(heard))
