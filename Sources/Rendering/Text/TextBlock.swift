import CImaging
import Layout

/// Laid-out text at a size and a place. Positions in it are offsets in UTF-8 bytes.
package struct TextBlock {
    package let fontSize: Double
    private let layout: TextLayout
    private let origin: Point

    /// Aligns `layout` across `box`, and puts the share `above` of the spare height over it.
    init(_ layout: TextLayout, fontSize: Double, in box: Rect, above: Double = 0.5) {
        self.layout = layout
        self.fontSize = fontSize
        let spare = Size(box.width - layout.size.width * fontSize, box.height - layout.size.height * fontSize)
        origin = box.origin + Point(spare.width * layout.share, spare.height * above) - layout.frame.origin * fontSize
    }

    /// Around the lines.
    package var rect: Rect { placed(layout.frame) }
    /// Around the letters, without their outline.
    package var ink: Rect { placed(layout.ink.expanded(by: 0.03)) }
    package var hasMissingGlyphs: Bool { layout.hasMissingGlyphs }
    /// Of the first line.
    var baseline: Double { origin.y + layout.lines[0].baseline * fontSize }

    /// Around the ink of each glyph, in the order that `draw` counts them.
    var glyphBoxes: [Transform] { layout.glyphs.boxes.map(toBox.apply) }

    var icons: [(number: Int, source: String, box: Transform)] {
        layout.glyphs.icons.map { ($0.number, $0.source, toBox.apply(to: layout.glyphs.boxes[$0.number])) }
    }

    /// Leaves out the `hidden` glyphs. In a PDF the others can be selected, if they are drawn `asText`.
    package func draw(with pen: Pen, paint: Paint, without hidden: Set<Int> = [], asText: Bool = true) {
        inEms(pen) { $0.draw(with: pen, paint: paint, without: hidden, asText: asText && pen.keepsVectors) }
    }

    /// Unless the letters `areOpaque`, it keeps out of them.
    func draw(_ outline: Border, with pen: Pen, lettersAreOpaque areOpaque: Bool, without hidden: Set<Int>) {
        let line = Border(color: outline.color, width: outlineWidth(of: outline) / fontSize)
        inEms(pen) { $0.drawOutline(with: pen, line, isCovered: areOpaque, without: hidden) }
    }

    /// No wider than the letters are high, which would only make a blot.
    func outlineWidth(of outline: Border?) -> Double { min(outline?.width ?? 0, fontSize) }

    /// The outline of a caret or a highlight as it shows, on a curve too.
    package func shape(of rect: Rect) -> Path {
        guard let bend = layout.bend else { return Path(rect) }
        return Path(polygon: bend.outline(of: toBox.inverse.apply(to: Transform(rect)).bounds).map(toBox.apply))
    }

    /// Where `point` would lie if the lines were straight, as `TextGeometry` has them.
    package func straightened(_ point: Point) -> Point {
        layout.bend.map { toBox.apply(to: $0.straightened(toBox.inverse.apply(to: point))) } ?? point
    }

    private var toBox: Motion { Motion(scale: fontSize, shift: origin) }

    private func inEms(_ pen: Pen, _ draw: (Glyphs) -> Void) {
        guard fontSize * pen.scale > 1e-3 else { return }
        pen.scoped {
            pen.enter(toBox)
            draw(layout.glyphs)
        }
    }

    private func placed(_ rect: Rect) -> Rect { (rect * fontSize).moved(by: origin) }
}

extension TextBlock: TextGeometry {
    package func caret(at offset: Int) -> Rect {
        let line = layoutLine(at: offset)
        // Past a line's end Pango answers with its right edge, whichever way the line runs.
        let isAtEnd = offset >= line.range.upperBound && !line.range.isEmpty
        let place =
            isAtEnd
            ? x(of: characterStart(before: line.range.upperBound), in: line, trailing: true) : x(of: offset, in: line)
        return placed(Rect(x: place, y: line.rect.minY, width: 0, height: line.rect.height))
    }

    package func offset(at point: Point) -> Int {
        let spot = (point - origin) / fontSize
        let line = layout.lines.first { spot.y < $0.rect.maxY } ?? layout.lines[layout.lines.count - 1]
        var index: Int32 = 0
        var trailing: Int32 = 0
        pango_layout_line_x_to_index(
            line.handle, Int32(((spot.x - line.rect.minX) * layout.em).clamped(to: -1e9...2e9)), &index, &trailing)
        let passed = String(cString: layout.text + Int(index)).unicodeScalars.prefix(
            Int(trailing))
        return Int(index) + passed.reduce(0) { $0 + $1.utf8.count }
    }

    package func line(at offset: Int) -> (range: Range<Int>, isRightToLeft: Bool) {
        let line = layoutLine(at: offset)
        return (line.range, line.isRightToLeft)
    }

    /// What `range` covers: a rectangle for each run of one direction on each line.
    package func highlights(of range: Range<Int>) -> [Rect] {
        layout.lines.flatMap { line in
            sequence(first: line.handle.pointee.runs, next: { $0?.pointee.next }).compactMap { node -> Rect? in
                guard let item = node?.pointee.data.assumingMemoryBound(to: PangoGlyphItem.self).pointee.item.pointee
                else { return nil }
                let part = range.clamped(to: Int(item.offset)..<Int(item.offset + item.length))
                guard !part.isEmpty else { return nil }
                let last = characterStart(before: part.upperBound)
                let ends = [x(of: part.lowerBound, in: line), x(of: last, in: line, trailing: true)]
                return placed(Rect(around: [Point(ends[0], line.rect.minY), Point(ends[1], line.rect.maxY)]))
            }
        }
    }

    private func characterStart(before offset: Int) -> Int {
        let end = min(offset, layout.key.text.utf8.count)
        return (0..<end).last { !UTF8.isContinuation(UInt8(bitPattern: layout.text[$0])) } ?? 0
    }

    private func layoutLine(at offset: Int) -> TextLayout.Line {
        layout.lines.last { $0.range.lowerBound <= offset } ?? layout.lines[0]
    }

    private func x(of offset: Int, in line: TextLayout.Line, trailing: Bool = false) -> Double {
        var x: Int32 = 0
        pango_layout_line_index_to_x(line.handle, Int32(min(offset, line.range.upperBound)), trailing ? 1 : 0, &x)
        return line.rect.minX + Double(x) / layout.em
    }
}
