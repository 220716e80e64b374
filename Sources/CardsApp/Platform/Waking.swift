import CSDL2
import Controls
import Dispatch
import Foundation

nonisolated extension Mailbox {
    /// One that wakes SDL's wait for events.
    static func wakingSDL() -> Mailbox {
        // Waking goes by way of the X server, and never returns if that has gone. So no worker does it itself.
        let waker = DispatchQueue(label: "waker", qos: .userInteractive)
        return Mailbox {
            waker.async {
                var event = SDL_Event(type: SDL_USEREVENT.rawValue)
                SDL_PushEvent(&event)
            }
        }
    }

    /// Posts `letter` whenever the process is asked to end. SDL's own handler may not wake its wait.
    func onTermination(_ letter: @escaping @MainActor @Sendable () -> Void) -> [any DispatchSourceSignal] {
        [SIGTERM, SIGINT, SIGHUP].map { number in
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { self.post(letter) }
            source.activate()
            return source
        }
    }
}
