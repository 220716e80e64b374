import CImaging
import Layout
import Synchronization

/// A layout's letters as outlines and its emoji as pictures, in ems.
///
/// Cairo's own text drawing moves each glyph to a whole pixel, which makes turned text wobble and puts it
/// in a different place at each zoom. Only a PDF gets real text, which can be selected.
final class Glyphs {
    /// Pixels an em of an emoji's picture: about the size that colour fonts store.
    private static let emojiResolution: Double = 128

    /// By family and glyph. Cairo keeps a large copy of each for every style that it is drawn in, so it gets one turn.
    private static let emojiPictures: Mutex<Cache<String, Bitmap>> = Mutex(Cache(capacity: 16 << 20))

    /// Around the ink of each glyph, with its underline. An icon counts as a glyph.
    private(set) var boxes: [Transform] = []
    private(set) var icons: [(number: Int, source: String)] = []
    private var runs: [GlyphRun] = []
    private var underlines: [(number: Int, box: Transform, color: Color?)] = []
    private var emoji: [(number: Int, box: Transform, picture: Bitmap)] = []
    private unowned let layout: TextLayout

    init(_ layout: TextLayout) {
        self.layout = layout
        let markup = layout.key.markup
        let gaps = Set((markup.hidden + markup.icons.map(\.range)).joined())
        let sources = Dictionary(uniqueKeysWithValues: markup.icons.map { ($0.range.lowerBound, $0.source) })
        for line in layout.lines {
            var origin = Point(line.rect.minX, line.baseline)
            for node in sequence(first: line.handle.pointee.runs, next: { $0?.pointee.next }) {
                guard let item = node?.pointee.data.assumingMemoryBound(to: PangoGlyphItem.self).pointee else { break }
                let offset = Int(item.item.pointee.offset)
                let style = markup.runs.style(at: offset)
                let width = Double(pango_glyph_string_get_width(item.glyphs)) / layout.em
                if let source = sources[offset] {
                    let size = TextLayout.Key.iconCell * (style.scale ?? 1)
                    let cell = size.moved(by: origin + Point((width - size.width) / 2, 0))
                    icons.append((boxes.count, source))
                    boxes.append(bending(at: cell.center.x).apply(to: Transform(cell)))
                } else if !gaps.contains(offset) {
                    add(item, at: origin, style: style)
                }
                origin.x += width
            }
        }
    }

    /// Draws the part of an outline that lies outside the letters; or, if they will cover the rest, all of it.
    func drawOutline(with pen: Pen, _ outline: Border, isCovered: Bool, without hidden: Set<Int>) {
        pen.scoped {
            // Letters that overlap would cancel out in one clip, so neighbours go into different ones.
            for turn in isCovered ? 0..<0 : 0..<3 {
                pen.clip(to: layout.ink.expanded(by: outline.width + 1)) {
                    for run in runs { run.trace(with: pen) { $0 % 3 != turn || hidden.contains($0) } }
                }
            }
            for run in runs { run.trace(with: pen, without: hidden.contains) }
            for line in underlines where !hidden.contains(line.number) { pen.trace(Path(polygon: line.box.corners)) }
            pen.strokeTraceRoundly(with: outline.color, width: 2 * outline.width)
        }
    }

    func draw(with pen: Pen, paint: Paint, without hidden: Set<Int>, asText: Bool) {
        var seen: Set<Color?> = []
        for color in runs.map(\.color) where seen.insert(color).inserted {
            let paint = color.map(Paint.color) ?? paint
            let own = runs.filter { $0.color == color }
            // Cairo 1.16 loses text in a see-through gradient, so that is outlines over text too faint to see.
            let needsOutlines = !asText || paint.gradient != nil && !paint.isOpaque
            if asText {
                pen.use(needsOutlines ? .color(paint.mean.opacity(0.004)) : paint, over: layout.frame)
                for run in own { run.show(layout.text, with: pen, without: hidden.contains) }
            }
            pen.use(paint, over: layout.frame)
            for run in own where needsOutlines { run.trace(with: pen, without: hidden.contains) }
            cairo_fill(pen.context)
            for line in underlines where line.color == color && !hidden.contains(line.number) {
                pen.trace(Path(polygon: line.box.corners))
            }
            cairo_fill(pen.context)
        }
        for (number, box, picture) in emoji where !hidden.contains(number) {
            pen.scoped {
                pen.enter(box.placement)
                pen.clip(to: [box.localRect])
                pen.use(picture, in: box.localRect)
                cairo_paint_with_alpha(pen.context, Double(paint.mean.alpha) / 255)
            }
        }
    }

    private func bending(at x: Double) -> Motion { layout.bend?.motion(at: x) ?? Motion() }

    /// All of `item` as one run, or on a curve a run for each cluster.
    private func add(_ item: PangoGlyphItem, at start: Point, style: TextRun.Style) {
        guard let font = item.item.pointee.analysis.font else { return }
        let count = Int(item.glyphs.pointee.num_glyphs)
        let glyphs = UnsafeBufferPointer(start: item.glyphs.pointee.glyphs, count: count)
        let clusters = (0..<count).map { Int(item.glyphs.pointee.log_clusters[$0]) }
        let cuts = layout.bend == nil ? [0] : clusters.indices.filter { $0 == 0 || clusters[$0] != clusters[$0 - 1] }
        let underline = style.isUnderlined ?? layout.key.isUnderlined ? underline(of: font) : nil
        let hasColor = font.hasColor
        var origin = start
        for (first, end) in zip(cuts, cuts.dropFirst() + [count]) where first < end {
            let width = glyphs[first..<end].reduce(0) { $0 + Double($1.geometry.width) } / layout.em
            let motion = bending(at: origin.x + width / 2)
            if !hasColor {
                // Right-to-left glyphs lie in the opposite order to their letters.
                let begin = min(clusters[first], clusters[end - 1])
                let next = [first - 1, end].filter(clusters.indices.contains).map { clusters[$0] }.first { $0 > begin }
                runs.append(
                    GlyphRun(
                        item, positions: first..<end, bytes: begin..<(next ?? Int(item.item.pointee.length)),
                        firstNumber: boxes.count,
                        placement: Motion(scale: Double(PANGO_SCALE) / layout.em, shift: origin).then(motion),
                        color: style.color))
            }
            for glyph in glyphs[first..<end] {
                let advance = Double(glyph.geometry.width) / layout.em
                var ink = ink(
                    of: glyph, in: font, hasColor: hasColor, placed: Motion(shift: origin).then(motion),
                    scale: style.scale ?? 1)
                if let underline, advance > 0, !hasColor {
                    let line = Rect(x: 0, y: underline.minY, width: advance, height: underline.height)
                    underlines.append((boxes.count, motion.apply(to: Transform(line.moved(by: origin))), style.color))
                    ink = ink.isEmpty ? line : ink.union(line)
                }
                boxes.append(motion.apply(to: Transform(ink.moved(by: origin))))
                origin.x += advance
            }
        }
    }

    /// From its origin. An emoji's picture is noted too, where `placed` puts it.
    private func ink(
        of glyph: PangoGlyphInfo, in font: UnsafeMutablePointer<PangoFont>, hasColor: Bool, placed: Motion,
        scale: Double
    ) -> Rect {
        var extents = PangoRectangle()
        pango_font_get_glyph_extents(font, glyph.glyph, &extents, nil)
        let nudge = Point(Double(glyph.geometry.x_offset), Double(glyph.geometry.y_offset))
        let ink = Rect(extents).moved(by: nudge) * (1 / layout.em)
        guard hasColor, extents.width > 0 else { return ink }
        let resolution = Glyphs.emojiResolution / scale
        let cell = PixelRect(covering: ink * resolution).expanded(by: 2)
        let picture = Glyphs.emojiPictures.withLock {
            $0.value(for: "\(font.family) \(glyph.glyph) \(cell)", cost: \.byteCount) {
                self.picture(of: glyph, in: font, cell: cell, resolution: resolution)
            }
        }
        if let picture {
            emoji.append((boxes.count, placed.apply(to: Transform(cell.rect * (1 / resolution))), picture))
        }
        return ink
    }

    /// With no width.
    private func underline(of font: UnsafeMutablePointer<PangoFont>) -> Rect {
        let metrics = pango_font_get_metrics(font, nil)
        defer { pango_font_metrics_unref(metrics) }
        let top = -Double(pango_font_metrics_get_underline_position(metrics))
        return Rect(x: 0, y: top, width: 0, height: Double(pango_font_metrics_get_underline_thickness(metrics)))
            * (1 / layout.em)
    }

    private func picture(
        of glyph: PangoGlyphInfo, in font: UnsafeMutablePointer<PangoFont>, cell: PixelRect, resolution: Double
    ) -> Bitmap {
        let picture = Bitmap(width: cell.width, height: cell.height)
        let pen = Pen(picture)
        pen.enter(Motion(scale: resolution * Double(PANGO_SCALE) / layout.em, shift: -cell.rect.origin))
        cairo_move_to(pen.context, 0, 0)
        guard let single = pango_glyph_string_new() else { return picture }
        pango_glyph_string_set_size(single, 1)
        single.pointee.glyphs[0] = glyph
        pango_cairo_show_glyph_string(pen.context, font, single)
        pango_glyph_string_free(single)
        return picture
    }
}
