import CSDL2
import Layout

/// What SDL does not tell of an X11 desktop.
struct XDesktop {
    /// X11 leaves scaling to each program, and says what the user wants only as a resource.
    let scale: Double?
    let hasWindowManager: Bool

    init?() {
        guard let display = XOpenDisplay(nil) else { return nil }
        defer { XCloseDisplay(display) }
        scale = XGetDefault(display, "Xft", "dpi").flatMap { Double(String(cString: $0)) }.map {
            ($0 / 96).clamped(to: 1...4)
        }
        // Most managers own the first; the others at least name the second.
        hasWindowManager =
            XGetSelectionOwner(display, XInternAtom(display, "WM_S0", 0)) != 0
            || XInternAtom(display, "_NET_NUMBER_OF_DESKTOPS", 1) != 0
    }
}
