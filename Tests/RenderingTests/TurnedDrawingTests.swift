import Chance
import Layout
import Testing

@testable import Rendering

/// What is drawn without Cairo for speed, against Cairo.
struct TurnedDrawingTests {
    private func blank() -> Bitmap {
        let bitmap = Bitmap(width: 200, height: 160)
        Pen(bitmap).fill(Path(bitmap.bounds.rect), with: .white)
        return bitmap
    }

    @Test(arguments: 1...20) func aTurnedPictureFillsItsOutlineToTheEdge(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        let picture = Bitmap(width: 64, height: 48)
        for spot in 0..<64 * 48 {
            picture.pixels[spot] = 0xFF00_0000 | UInt32(spot % 64 * 4) << 16 | UInt32(spot / 64 * 5)
        }
        let rect = Rect(center: .zero, size: Size(random.number(40...260), random.number(30...200)))
        let path = random.oneIn(2) ? Path(rect.expanded(by: random.number(-5...3))) : Path(ellipseIn: rect)
        let turn = Angle(degrees: random.oneIn(4) ? 90 : random.number(1...179))
        let box = Transform(size: rect.size, rotation: turn, offset: random.point(in: Rect(size: Size(200, 160))))
        let (ours, theirs, mirrored) = (blank(), blank(), random.oneIn(2))
        let pens = [Pen(ours), Pen(theirs)]
        for pen in pens { pen.enter(box.placement) }
        #expect(pens[0].isWorthSampling(picture, in: rect))
        pens[0].fill(path, with: picture, in: rect, mirrored: mirrored)
        pens[1].fill(path) { pens[1].use(picture, in: rect, mirrored: mirrored) }
        let misses = ours.differences(from: theirs, in: ours.bounds).filter { $0 > 2 }
        // Cairo's own edges differ by this much from one clip to another.
        #expect(misses.count < 20 && misses.allSatisfy { $0 <= 17 })
    }

    @Test(arguments: 1...20) func anOutlineIsTheLineThatCairoStrokes(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        let box = Transform(
            size: Size(random.number(8...220), random.number(8...160)),
            rotation: Angle(degrees: random.oneIn(3) ? 0 : random.number(0...360)),
            offset: random.point(in: Rect(size: Size(200, 160))))
        let (width, color) = (random.number(1...7), Color.blue.opacity(random.pick([1, 0.55])))
        let (ours, theirs) = (blank(), blank())
        for clip in [PixelRect(x: -9, width: 99, height: 999), PixelRect(x: 90, width: 999, height: 999)] {
            ours.drawOutline(of: box, width: width, color: color, clip: clip)
        }
        Pen(theirs).stroke(Path(polygon: box.corners), with: color, width: width)
        let misses = ours.differences(from: theirs, in: ours.bounds)
        // A slanted edge's share of a pixel is taken from its distance alone, and a corner's less exactly still.
        #expect(misses.count { $0 > 20 } <= 8 && misses.allSatisfy { $0 <= 60 })
    }
}
