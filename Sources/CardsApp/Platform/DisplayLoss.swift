import CSDL2
import Foundation

/// The end of the X server. Xlib tells of it in the middle of whichever call finds out, and that call must not return.
enum DisplayLoss {
    private(set) static var hasHappened: Bool = false
    private static var lastAct: (() -> Int32)?

    /// `act` runs on the main thread, and the process ends with the status that it gives.
    static func whenItHappens(_ act: @escaping () -> Int32) {
        lastAct = act
        XSetIOErrorHandler(handleDisplayLoss)
    }

    fileprivate static func end() -> Never {
        guard !exchange(&hasHappened, with: true) else { _exit(1) }
        _exit(lastAct?() ?? 0)
    }
}

private nonisolated func handleDisplayLoss(_ display: OpaquePointer?) -> Int32 {
    // Another thread can only be waking the main one, which is about to find out for itself.
    while !Thread.isMainThread { sleep(60) }
    MainActor.assumeIsolated { DisplayLoss.end() }
}
