import CSDL2
import Controls
import Dispatch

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

}
