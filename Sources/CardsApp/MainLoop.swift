import Controls
import Foundation
import Freedesktop
import Layout
import Storage

/// Joins SDL's window and events to a host, and sleeps until something happens.
enum MainLoop {
    /// Opens the window, has `start` show something, and runs until the user quits or a signal ends it. Throws if work
    /// was left unsaved.
    static func run(
        isFullscreen: Bool, scale: Double, start: (ScreenHost, SDLWindow, DesktopSession) throws(Failure) -> Void
    )
        throws(Failure)
    {
        let scale = scale.clamped(to: SDLWindow.magnifications)
        let window = try SDLWindow(isFullscreen: isFullscreen, magnification: scale)
        Language.current.decimalMark = UserLocale.current.decimalMark
        Language.current.marksDirection = true
        let host = ScreenHost(in: window, clock: Uptime(), labels: LabelFonts(), mailbox: .wakingSDL())
        Termination.onRequest { [mailbox = host.mailbox] _ in mailbox.post { host.terminate() } }
        if let path = ProcessInfo.processInfo.environment["CARDS_CONTROL_MAP"] {
            host.onControlMap = { replace(path, with: $0) }
        }
        try start(host, window, DesktopSession(host))
        DisplayLoss.whenItHappens {
            host.terminate()
            let failure = host.finish()
            complain(failure?.lines ?? [])
            return failure == nil ? 0 : 1
        }
        let events = EventSource(window)
        // What has come while the window opened goes first, or its exposure would cost a second frame.
        var deadline: Double? = 0
        while !host.hasQuit {
            for input in events.wait(until: deadline, keepingEveryMove: host.wantsEveryMove) {
                host.handle(input, modifiers: events.modifiers)
            }
            if !host.hasQuit { deadline = host.refresh() }
        }
        if let failure = host.finish() { throw failure }
    }

    /// Not synced: the file is only ever of use while the program runs.
    private static func replace(_ path: String, with text: String) {
        guard let file = fopen(path + ".new", "we") else { return }
        fputs(text, file)
        fclose(file)
        rename(path + ".new", path)
    }
}
