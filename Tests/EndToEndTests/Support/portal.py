"""A settings portal that starts light, and turns dark and still at SIGUSR1, as xdg-desktop-portal tells of that."""

import signal

from gi.repository import Gio, GLib

NAME, PATH, SETTINGS = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
INTERFACE = f"""<node><interface name="{SETTINGS}"><method name="ReadAll">
    <arg type="as" direction="in"/><arg type="a{{sa{{sv}}}}" direction="out"/></method></interface></node>"""
values = {
    "org.freedesktop.appearance": {"color-scheme": GLib.Variant("u", 0), "accent-color": GLib.Variant("(ddd)", (1, 0, 0))},
    "org.gnome.desktop.interface": {"enable-animations": GLib.Variant("b", True), "cursor-size": GLib.Variant("x", 24)},
}


def change():
    for space, key, value in [
        ("org.gnome.desktop.interface", "enable-animations", GLib.Variant("b", False)),
        ("org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 1)),
    ]:
        values[space][key] = value
        bus.emit_signal(None, PATH, SETTINGS, "SettingChanged", GLib.Variant("(ssv)", (space, key, value)))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object(
    PATH,
    Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0],
    lambda *call: call[6].return_value(GLib.Variant("(a{sa{sv}})", (values,))),
)
GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR1, change)
Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
