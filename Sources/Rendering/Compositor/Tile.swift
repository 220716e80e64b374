/// A patch of the screen and the stamps that lie on it. One thread at a time composes it.
///
/// While something held is over the tile, the still stamps under, between and over the held ones are kept
/// flattened, so a move costs the same however many there are. A layer is known by the stamps in it, so nothing
/// ever has to be invalidated: when one changes, the layer is simply not found again.
final class Tile {
    static let width: Int = 128

    private struct Layer {
        let signature: Int
        let bitmap: Bitmap
        let isOpaque: Bool
    }

    /// One thing to draw: a flattened layer, or the stamp at a depth.
    private enum Step {
        case layer(Layer)
        case stamp(Int)
    }

    /// Past this many held things, layers between them would cost more memory than they save time.
    private static let mostHeld: Int = 12

    let frame: PixelRect
    /// The depths of the stamps that are at rest here, back to front.
    var still: [Int] = []
    /// Those in hand whose bounds reach here.
    var held: [Int] = []
    private var layers: [Layer] = []

    init(frame: PixelRect) {
        self.frame = frame
    }

    func dropLayers() {
        layers = []
    }

    /// Draws `rect`, a part of the tile.
    func compose(_ rect: PixelRect, stamps: UnsafeBufferPointer<Stamp>, paper: UInt32, on target: Surface) {
        let held = held.count > Tile.mostHeld ? held : held.filter { !stamps[$0].quad.part(in: frame).isEmpty }
        let flattens = (1...Tile.mostHeld).contains(held.count)
        var steps: [Step] = []
        var kept: [Layer] = []
        var start: Int = 0
        var showsPaper: Bool = true
        func add(_ step: Step, hidesRest: Bool) {
            if hidesRest {
                steps.removeAll(keepingCapacity: true)
                showsPaper = false
            }
            steps.append(step)
        }
        steps.reserveCapacity(flattens ? 2 * held.count + 1 : held.count + still.count)
        for gap in 0...held.count {
            var end = start
            while end < still.count, gap == held.count || still[end] < held[gap] { end += 1 }
            if flattens, end > start {
                let layer = layer(of: start..<end, stamps: stamps, paper: gap == 0 ? paper : 0)
                kept.append(layer)
                add(.layer(layer), hidesRest: layer.isOpaque)
            } else {
                for depth in still[start..<end] { add(.stamp(depth), hidesRest: stamps[depth].hides(rect)) }
            }
            if gap < held.count { add(.stamp(held[gap]), hidesRest: stamps[held[gap]].hides(rect)) }
            start = end
        }
        layers = kept
        if showsPaper { target.fill(rect, with: paper) }
        for (number, step) in steps.enumerated() {
            switch step {
            case .layer(let layer): target.draw(Surface(layer.bitmap, at: frame), in: rect, replacing: layer.isOpaque)
            case .stamp(let depth) where number == 0 && !showsPaper: stamps[depth].cover(rect, on: target)
            case .stamp(let depth): stamps[depth].draw(on: target, in: rect)
            }
        }
    }

    private func layer(of range: Range<Int>, stamps: UnsafeBufferPointer<Stamp>, paper: UInt32) -> Layer {
        var signature = Int(paper)
        for depth in still[range] {
            signature = (signature ^ signature >> 29 ^ stamps[depth].serial) &* 0x2545_F491_4F6C_DD1D
        }
        if let known = layers.first(where: { $0.signature == signature }) { return known }
        let bitmap = Bitmap(width: frame.width, height: frame.height)
        let surface = Surface(bitmap, at: frame)
        if paper != 0 { surface.fill(frame, with: paper) }
        for depth in still[range] { stamps[depth].draw(on: surface, in: frame) }
        return Layer(
            signature: signature, bitmap: bitmap, isOpaque: Blending.isOpaque(bitmap.pixels, count: frame.area))
    }
}
