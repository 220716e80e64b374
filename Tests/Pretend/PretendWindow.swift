import Controls
import Layout
import Rendering
import Synchronization

/// A window that is only a bitmap.
final class PretendWindow: Window {
    let size: Size
    var title: String = ""
    var isFullscreen: Bool = false
    var magnification: Double = 1
    var clipboard: String = ""
    var mousePosition: Point = .zero
    let isActive: Bool = true
    let pixels: Bitmap
    private(set) var frames: Int = 0

    init(_ size: Size) {
        self.size = size
        pixels = Bitmap(width: Int(size.width), height: Int(size.height))
    }

    func frame() -> Bitmap? { pixels }
    func present(_ rects: [PixelRect]) { frames += 1 }
    func show(_ cursor: Cursor?) {}
    func acceptText(at caret: Rect?) {}
    func name(ofTouchDevice device: Int) -> String { "Pretend panel" }
}

/// Stands still until it is moved on.
nonisolated final class PretendClock: SteadyClock {
    private let time: Mutex<Double> = Mutex(1000)

    var now: Double {
        get { time.withLock { $0 } }
        set { time.withLock { $0 = newValue } }
    }
}

/// As wide as real ones, with nothing on them; or else all left to Pango.
struct PretendLabels: LabelSetter {
    let areBlank: Bool

    func render(_ text: String, style: TextStyle, color: Color) -> Bitmap? {
        areBlank ? Bitmap(width: max(1, text.count * Int(style.size) / 2), height: Int(style.size)) : nil
    }
}
