import Controls
import Dispatch

/// Has a window follow its desktop: light or dark, less motion, and a screen reader. Nothing waits for any of it, and
/// with no session bus nothing happens.
@MainActor package final class DesktopSession {
    private nonisolated static let portalPath: String = "/org/freedesktop/portal/desktop"
    private nonisolated static let appearance: String = "org.freedesktop.appearance"
    private nonisolated static let gnome: String = "org.gnome.desktop.interface"
    private nonisolated static let launcher: String = "org.a11y.Bus"
    private nonisolated static let launcherPath: String = "/org/a11y/bus"

    package var onDarkness: (_ isDark: Bool) -> Void = { _ in }
    private let host: ScreenHost
    private nonisolated let mailbox: Mailbox

    package init(_ host: ScreenHost) {
        self.host = host
        mailbox = host.mailbox
        DispatchQueue.global().async { [self] in
            guard let bus = Bus.session() else { return }
            follow(on: bus, "SettingChanged", at: DesktopSession.portalPath, readLook)
            follow(on: bus, "PropertiesChanged", at: DesktopSession.launcherPath, lookForReader)
        }
    }

    /// Runs `read` now, and again after each signal, on a queue of its own: a portal can take seconds to start.
    private nonisolated func follow(
        on bus: Bus, _ signal: String, at path: String, _ read: @escaping @Sendable (Bus) -> Void
    ) {
        let queue = DispatchQueue(label: signal)
        bus.subscribe(to: signal, at: path) { _ in queue.async { read(bus) } }
        queue.async { read(bus) }
    }

    private nonisolated func readLook(on bus: Bus) {
        let spaces = BusValue.list("s", [.text(DesktopSession.appearance), .text(DesktopSession.gnome)])
        guard
            let all = bus.call(
                "org.freedesktop.portal.Desktop", at: DesktopSession.portalPath, "org.freedesktop.portal.Settings",
                "ReadAll", spaces)?[0]
        else { return }
        let isDark = all[DesktopSession.appearance]["color-scheme"] == .unsigned(1)
        let isStill =
            all[DesktopSession.appearance]["reduced-motion"] == .unsigned(1)
            || all[DesktopSession.gnome]["enable-animations"] == .flag(false)
        mailbox.post { [self] in
            host.ui.animates = !isStill
            onDarkness(isDark)
        }
    }

    private nonisolated func lookForReader(on bus: Bus) {
        let status = bus.call(
            DesktopSession.launcher, at: DesktopSession.launcherPath, Bus.properties, "GetAll",
            .text("org.a11y.Status"), startsOwner: false)?[0]
        guard status?["IsEnabled"] == .flag(true) || status?["ScreenReaderEnabled"] == .flag(true),
            let address = bus.call(
                DesktopSession.launcher, at: DesktopSession.launcherPath, DesktopSession.launcher, "GetAddress"),
            let own = Bus(at: address[0].string)
        else { return mailbox.post(changesScreen: false) { self.host.ui.reader = nil } }
        mailbox.post { [host] in host.ui.reader = host.ui.reader ?? ScreenReader(on: own, host: host) }
    }
}
