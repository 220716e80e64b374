import CImaging
import Layout

/// A layout's letters as outlines and its emoji as pictures, in ems.
///
/// Cairo's own text drawing moves each glyph to a whole pixel, which makes turned text wobble and puts it
/// in a different place at each zoom.
final class Glyphs {
    /// Pixels an em of an emoji's picture: about the size that colour fonts store.
    private static let emojiResolution: Double = 128

    /// The outlines of each run of one font, with where it starts. They are in pixels of the layout's size.
    private var runs: [(origin: Point, path: UnsafeMutablePointer<cairo_path_t>)] = []
    private var emoji: [(rect: Rect, picture: Bitmap)] = []
    private let pixelsPerEm: Double

    init(_ layout: TextLayout) {
        pixelsPerEm = layout.em / Double(PANGO_SCALE)
        let scratch = Pen(Bitmap(width: 1, height: 1))
        var pictures: [[Int]: Bitmap] = [:]
        for line in layout.lines {
            var origin = Point(line.rect.minX, line.baseline)
            for node in sequence(first: line.handle.pointee.runs, next: { $0?.pointee.next }) {
                guard let run = node?.pointee.data.assumingMemoryBound(to: PangoGlyphItem.self).pointee else { break }
                let font = run.item.pointee.analysis.font
                if let font, Glyphs.hasColor(font) {
                    addEmoji(run.glyphs.pointee, in: font, at: origin, em: layout.em, pictures: &pictures)
                } else if let font {
                    cairo_new_path(scratch.context)
                    cairo_move_to(scratch.context, 0, 0)
                    pango_cairo_glyph_string_path(scratch.context, font, run.glyphs)
                    runs.append((origin, cairo_copy_path(scratch.context)))
                }
                origin.x += Double(pango_glyph_string_get_width(run.glyphs)) / layout.em
            }
        }
    }

    deinit {
        for run in runs { cairo_path_destroy(run.path) }
    }

    func draw(with pen: Pen, color: Color) {
        for run in runs where run.path.pointee.status == CAIRO_STATUS_SUCCESS {
            pen.scoped {
                pen.enter(Motion(scale: 1 / pixelsPerEm, shift: run.origin))
                cairo_append_path(pen.context, run.path)
            }
        }
        pen.use(color)
        cairo_fill(pen.context)
        for (rect, picture) in emoji {
            pen.scoped {
                pen.clip(to: [rect])
                pen.use(picture, in: rect)
                cairo_paint_with_alpha(pen.context, Double(color.alpha) / 255)
            }
        }
    }

    private static func hasColor(_ font: UnsafeMutablePointer<PangoFont>) -> Bool {
        let face = hb_font_get_face(pango_font_get_hb_font(font))
        return hb_ot_color_has_png(face) != 0 || hb_ot_color_has_layers(face) != 0
    }

    private func addEmoji(
        _ run: PangoGlyphString, in font: UnsafeMutablePointer<PangoFont>, at start: Point, em: Double,
        pictures: inout [[Int]: Bitmap]
    ) {
        var x = start.x
        for glyph in UnsafeBufferPointer(start: run.glyphs, count: Int(run.num_glyphs)) {
            defer { x += Double(glyph.geometry.width) / em }
            var ink = PangoRectangle()
            pango_font_get_glyph_extents(font, glyph.glyph, &ink, nil)
            guard ink.width > 0 else { continue }
            let cell = PixelRect(covering: Rect(ink) * (Glyphs.emojiResolution / em)).expanded(by: 2)
            let key = [Int(bitPattern: font), Int(glyph.glyph)]
            let picture = pictures[key] ?? picture(of: glyph, in: font, cell: cell)
            pictures[key] = picture
            emoji.append(((cell.rect * (1 / Glyphs.emojiResolution)).moved(by: Point(x, start.y)), picture))
        }
    }

    private func picture(of glyph: PangoGlyphInfo, in font: UnsafeMutablePointer<PangoFont>, cell: PixelRect) -> Bitmap
    {
        let picture = Bitmap(width: cell.width, height: cell.height)
        let pen = Pen(picture)
        pen.enter(Motion(scale: Glyphs.emojiResolution / pixelsPerEm, shift: -cell.rect.origin))
        cairo_move_to(pen.context, 0, 0)
        guard let single = pango_glyph_string_new() else { return picture }
        pango_glyph_string_set_size(single, 1)
        single.pointee.glyphs[0] = glyph
        pango_cairo_show_glyph_string(pen.context, font, single)
        pango_glyph_string_free(single)
        return picture
    }
}
