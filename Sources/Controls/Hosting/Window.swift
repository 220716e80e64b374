import Layout
import Rendering

/// Where an interface shows. Lengths are in points.
package protocol Window: AnyObject {
    var size: Size { get }
    var title: String { get set }
    var isFullscreen: Bool { get set }
    /// How much larger than the desktop's own scale the user wants the interface.
    var magnification: Double { get set }
    var clipboard: String { get set }
    var mousePosition: Point { get }
    /// Whether keys go to it.
    var isActive: Bool { get }

    /// The pixels to draw on. They keep their content for as long as the same bitmap is returned.
    func frame() -> Bitmap?
    func present(_ rects: [PixelRect])
    /// Nil hides the cursor.
    func show(_ cursor: Cursor?)
    /// Takes typed text while there is a caret, at which an input method shows its candidates.
    func acceptText(at caret: Rect?)
    func name(ofTouchDevice device: Int) -> String
}

/// Time that never jumps.
package nonisolated protocol SteadyClock: Sendable {
    /// Seconds.
    var now: Double { get }
}
