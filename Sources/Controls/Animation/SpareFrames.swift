import Dispatch
import Rendering
import Synchronization

/// Memory for a transition, fetched while the finger is still on the button. For a whole window that takes longer than
/// all the rest of a first frame.
nonisolated final class SpareFrames: Sendable {
    /// Seconds for which they are kept unused.
    private static let life: Double = 1.5

    private let state: Mutex<(frames: [Bitmap], expiry: DispatchTime)> = Mutex(([], .now()))
    private let queue: DispatchQueue = DispatchQueue(label: "spare frames")

    func prepare(_ size: PixelRect) {
        let expiry = DispatchTime.now() + SpareFrames.life
        state.withLock { $0.expiry = expiry }
        queue.async { [self] in
            for _ in state.withLock({ $0.frames.count })..<2 {
                let frame = Bitmap(width: size.width, height: size.height)
                state.withLock { $0.frames.append(frame) }
            }
        }
        queue.asyncAfter(deadline: expiry) { [self] in
            _ = state.withLock { $0.expiry == expiry ? exchange(&$0.frames, with: []) : [] }
        }
    }

    /// A bitmap like `frame`, of which only `area` need be ready.
    func take(like frame: Bitmap, for area: PixelRect) -> Bitmap {
        if let spare = state.withLock({ $0.frames.popLast() }), spare.bounds == frame.bounds { return spare }
        return Bitmap(width: frame.width, height: frame.height, isSparse: area.area < frame.bounds.area / 2)
    }
}
