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

    /// Glyphs of one font.
    private struct Run {
        let origin: Point
        /// In pixels of the layout's size.
        let path: UnsafeMutablePointer<cairo_path_t>
        /// Owned by the layout, which outlives this.
        let item: UnsafeMutablePointer<PangoGlyphItem>
        let numbers: Range<Int>

        var font: UnsafeMutablePointer<PangoFont>? { item.pointee.item.pointee.analysis.font }

        /// A copy, for the caller to free, with gaps for the `hidden` glyphs; nil if the run has none of them.
        func glyphs(without hidden: Set<Int>) -> UnsafeMutablePointer<PangoGlyphString>? {
            guard !hidden.isEmpty, numbers.contains(where: hidden.contains),
                let rest = pango_glyph_string_copy(item.pointee.glyphs)
            else { return nil }
            for number in numbers where hidden.contains(number) {
                rest.pointee.glyphs[number - numbers.lowerBound].glyph = CARDS_EMPTY_GLYPH
            }
            return rest
        }
    }

    /// Around the ink of each glyph.
    private(set) var rects: [Rect] = []
    private var runs: [Run] = []
    private var emoji: [(number: Int, rect: Rect, picture: Bitmap)] = []
    private let pixelsPerEm: Double
    private let text: UnsafePointer<CChar>

    init(_ layout: TextLayout) {
        pixelsPerEm = layout.em / Double(PANGO_SCALE)
        text = layout.text
        let scratch = Glyphs.scratchPen()
        for line in layout.lines {
            var origin = Point(line.rect.minX, line.baseline)
            for node in sequence(first: line.handle.pointee.runs, next: { $0?.pointee.next }) {
                guard let item = node?.pointee.data.assumingMemoryBound(to: PangoGlyphItem.self) else { break }
                guard let font = item.pointee.item.pointee.analysis.font, let string = item.pointee.glyphs else {
                    continue
                }
                let start = origin
                let first = rects.count
                let hasColor = Glyphs.hasColor(font)
                for glyph in UnsafeBufferPointer(start: string.pointee.glyphs, count: Int(string.pointee.num_glyphs)) {
                    var ink = PangoRectangle()
                    pango_font_get_glyph_extents(font, glyph.glyph, &ink, nil)
                    let nudge = Point(Double(glyph.geometry.x_offset), Double(glyph.geometry.y_offset))
                    if hasColor, ink.width > 0 {
                        let cell = PixelRect(covering: Rect(ink) * (Glyphs.emojiResolution / layout.em)).expanded(by: 2)
                        let key = "\(Glyphs.family(of: font)) \(glyph.glyph) \(cell)"
                        let picture = Glyphs.emojiPictures.withLock {
                            $0.value(for: key, cost: \.byteCount) { self.picture(of: glyph, in: font, cell: cell) }
                        }
                        if let picture {
                            emoji.append(
                                (rects.count, (cell.rect * (1 / Glyphs.emojiResolution)).moved(by: origin), picture))
                        }
                    }
                    rects.append((Rect(ink).moved(by: nudge) * (1 / layout.em)).moved(by: origin))
                    origin.x += Double(glyph.geometry.width) / layout.em
                }
                guard !hasColor else { continue }
                let path = Glyphs.outline(of: string, in: font, scratch: scratch)
                runs.append(Run(origin: start, path: path, item: item, numbers: first..<rects.count))
            }
        }
    }

    deinit {
        for run in runs { cairo_path_destroy(run.path) }
    }

    func draw(with pen: Pen, color: Color, without hidden: Set<Int>, asText: Bool) {
        pen.use(color)
        for run in runs where run.path.pointee.status == CAIRO_STATUS_SUCCESS {
            pen.scoped {
                pen.enter(Motion(scale: 1 / pixelsPerEm, shift: run.origin))
                if asText {
                    show(run, with: pen, without: hidden)
                } else {
                    trace(run, with: pen, without: hidden)
                }
            }
        }
        cairo_fill(pen.context)
        for (number, rect, picture) in emoji where !hidden.contains(number) {
            pen.scoped {
                pen.clip(to: [rect])
                pen.use(picture, in: rect)
                cairo_paint_with_alpha(pen.context, Double(color.alpha) / 255)
            }
        }
    }

    /// Cairo 1.16 drops parts of some letters when it cuts a hinted CFF font down for a PDF. A font that it takes for
    /// altered it builds afresh from the outlines, and a flag that stands for no alteration makes it do so.
    private static func keepFromSubsetting(_ font: UnsafeMutablePointer<PangoFont>?) {
        let table = hb_face_reference_table(
            hb_font_get_face(pango_font_get_hb_font(font)), hb_tag_from_string("CFF ", 4))
        defer { hb_blob_destroy(table) }
        guard hb_blob_get_length(table) > 0 else { return }
        cairo_ft_font_face_set_synthesize(face(of: font), 1 << 16)
    }

    static func face(of font: UnsafeMutablePointer<PangoFont>?) -> OpaquePointer {
        cairo_scaled_font_get_font_face(pango_cairo_font_get_scaled_font(OpaquePointer(font)))
    }

    private static func family(of font: UnsafeMutablePointer<PangoFont>) -> String {
        let description = pango_font_describe(font)
        defer { pango_font_description_free(description) }
        return pango_font_description_get_family(description).map { String(cString: $0) } ?? ""
    }

    private static func hasColor(_ font: UnsafeMutablePointer<PangoFont>) -> Bool {
        let face = hb_font_get_face(pango_font_get_hb_font(font))
        return hb_ot_color_has_png(face) != 0 || hb_ot_color_has_layers(face) != 0
    }

    /// On a surface with bounds, Cairo leaves out the glyphs that lie far outside them.
    private static func scratchPen() -> Pen {
        let boundless: OpaquePointer = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nil)
        defer { cairo_surface_destroy(boundless) }
        return Pen(vectors: boundless, size: .zero)
    }

    private static func outline(
        of string: UnsafeMutablePointer<PangoGlyphString>, in font: UnsafeMutablePointer<PangoFont>?, scratch: Pen
    ) -> UnsafeMutablePointer<cairo_path_t> {
        cairo_new_path(scratch.context)
        cairo_move_to(scratch.context, 0, 0)
        pango_cairo_glyph_string_path(scratch.context, font, string)
        return cairo_copy_path(scratch.context)
    }

    private func trace(_ run: Run, with pen: Pen, without hidden: Set<Int>) {
        guard let rest = run.glyphs(without: hidden) else { return cairo_append_path(pen.context, run.path) }
        let path = Glyphs.outline(of: rest, in: run.font, scratch: Glyphs.scratchPen())
        cairo_append_path(pen.context, path)
        cairo_path_destroy(path)
        pango_glyph_string_free(rest)
    }

    private func show(_ run: Run, with pen: Pen, without hidden: Set<Int>) {
        guard let font = run.font else { return }
        Glyphs.keepFromSubsetting(font)
        pen.needs.fonts.insert(PDFFont(font))
        // Cairo thickens a font that has no bold by a 24th of an em: upwards in an outline, but downwards in a PDF.
        let isThickened =
            cairo_ft_font_face_get_synthesize(Glyphs.face(of: font)) & CAIRO_FT_SYNTHESIZE_BOLD.rawValue != 0
        cairo_move_to(pen.context, 0, isThickened ? -pixelsPerEm / 24 : 0)
        defer { cairo_new_path(pen.context) }
        guard let rest = run.glyphs(without: hidden) else {
            return pango_cairo_show_glyph_item(pen.context, text, run.item)
        }
        pango_cairo_show_glyph_string(pen.context, font, rest)
        pango_glyph_string_free(rest)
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
