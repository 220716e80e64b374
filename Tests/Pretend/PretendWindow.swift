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

    init(_ size: Size) {
        self.size = size
        pixels = Bitmap(width: Int(size.width), height: Int(size.height))
    }

    func frame() -> Bitmap? { pixels }
    func present(_ rects: [PixelRect]) {}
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

/// As wide as real ones, with nothing on them.
struct BlankLabels: LabelSetter {
    func render(_ text: String, style: TextStyle, color: Color) -> Bitmap? {
        Bitmap(width: max(1, text.count * Int(style.size) / 2), height: Int(style.size))
    }
}
