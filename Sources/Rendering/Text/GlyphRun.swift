import CImaging
import Layout

/// Glyphs of one font and style that move as one: part of a line, or on a curve a single letter with its marks.
final class GlyphRun {
    /// From pixels of the layout's size, with the origin on the baseline, to the layout's ems.
    let placement: Motion
    /// How the layout counts these glyphs.
    let numbers: Range<Int>
    /// Nil for the text's own.
    let color: Color?
    private var item: PangoGlyphItem
    /// Made when it is first traced, which text in a PDF seldom is.
    private var path: UnsafeMutablePointer<cairo_path_t>?

    /// Copies the glyphs of `whole` at `positions`, which stand for `bytes` of its text.
    init(
        _ whole: PangoGlyphItem, positions: Range<Int>, bytes: Range<Int>, firstNumber: Int, placement: Motion,
        color: Color?
    ) {
        self.placement = placement
        self.color = color
        numbers = firstNumber..<firstNumber + positions.count
        item = PangoGlyphItem()
        item.item = pango_item_copy(whole.item)
        item.item.pointee.offset += Int32(bytes.lowerBound)
        item.item.pointee.length = Int32(bytes.count)
        item.glyphs = pango_glyph_string_new()
        pango_glyph_string_set_size(item.glyphs, Int32(positions.count))
        for (own, position) in positions.enumerated() {
            item.glyphs.pointee.glyphs[own] = whole.glyphs.pointee.glyphs[position]
            item.glyphs.pointee.log_clusters[own] =
                whole.glyphs.pointee.log_clusters[position] - Int32(bytes.lowerBound)
        }
    }

    deinit {
        cairo_path_destroy(path)
        pango_item_free(item.item)
        pango_glyph_string_free(item.glyphs)
    }

    private var font: UnsafeMutablePointer<PangoFont>? { item.item.pointee.analysis.font }

    /// Adds its outlines to the pen's path.
    func trace(with pen: Pen, without isHidden: (Int) -> Bool) {
        let path = path ?? GlyphRun.outline(of: item.glyphs, in: font)
        self.path = path
        guard path.pointee.status == CAIRO_STATUS_SUCCESS, !numbers.allSatisfy(isHidden) else { return }
        pen.scoped {
            pen.enter(placement)
            guard let rest = glyphs(without: isHidden) else { return cairo_append_path(pen.context, path) }
            let shown = GlyphRun.outline(of: rest, in: font)
            cairo_append_path(pen.context, shown)
            cairo_path_destroy(shown)
            pango_glyph_string_free(rest)
        }
    }

    /// Draws it as text that a PDF's reader can select. `text` is all of the layout's.
    func show(_ text: UnsafePointer<CChar>, with pen: Pen, without isHidden: (Int) -> Bool) {
        guard let font,
            cairo_scaled_font_status(pango_cairo_font_get_scaled_font(OpaquePointer(font))) == CAIRO_STATUS_SUCCESS,
            !numbers.allSatisfy(isHidden)
        else { return }
        if pen.needs?.fonts.insert(PDFFont(font)).inserted == true { GlyphRun.keepFromSubsetting(font) }
        pen.scoped {
            pen.enter(placement)
            // Cairo thickens a font that has no bold by a 24th of an em: upwards in an outline, but downwards in a PDF.
            let isThickened = cairo_ft_font_face_get_synthesize(font.cairoFace) & CAIRO_FT_SYNTHESIZE_BOLD.rawValue != 0
            cairo_move_to(pen.context, 0, isThickened ? -font.pixelsPerEm / 24 : 0)
            defer { cairo_new_path(pen.context) }
            guard let rest = glyphs(without: isHidden) else {
                item.item.pointee.num_chars = Int32(
                    g_utf8_strlen(text + Int(item.item.pointee.offset), gssize(item.item.pointee.length)))
                return pango_cairo_show_glyph_item(pen.context, text, &item)
            }
            pango_cairo_show_glyph_string(pen.context, font, rest)
            pango_glyph_string_free(rest)
        }
    }

    /// A copy, for the caller to free, with gaps for the hidden glyphs; nil if the run has none of them.
    private func glyphs(without isHidden: (Int) -> Bool) -> UnsafeMutablePointer<PangoGlyphString>? {
        guard numbers.contains(where: isHidden), let rest = pango_glyph_string_copy(item.glyphs) else { return nil }
        for number in numbers where isHidden(number) {
            rest.pointee.glyphs[number - numbers.lowerBound].glyph = CARDS_EMPTY_GLYPH
        }
        return rest
    }

    private static func outline(
        of string: UnsafeMutablePointer<PangoGlyphString>, in font: UnsafeMutablePointer<PangoFont>?
    ) -> UnsafeMutablePointer<cairo_path_t> {
        // On a surface with bounds, Cairo leaves out the glyphs that lie far outside them.
        let boundless: OpaquePointer = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nil)
        defer { cairo_surface_destroy(boundless) }
        let scratch = Pen(vectors: boundless, size: .zero)
        cairo_move_to(scratch.context, 0, 0)
        pango_cairo_glyph_string_path(scratch.context, font, string)
        return cairo_copy_path(scratch.context)
    }

    /// Cairo 1.16 drops parts of some letters when it cuts a hinted CFF font down for a PDF. A font that it takes for
    /// altered it builds afresh from the outlines, and a flag that stands for no alteration makes it do so.
    private static func keepFromSubsetting(_ font: UnsafeMutablePointer<PangoFont>) {
        let table = hb_face_reference_table(
            hb_font_get_face(pango_font_get_hb_font(font)), hb_tag_from_string("CFF ", 4))
        defer { hb_blob_destroy(table) }
        guard hb_blob_get_length(table) > 0 else { return }
        cairo_ft_font_face_set_synthesize(font.cairoFace, 1 << 16)
    }
}

extension UnsafeMutablePointer<PangoFont> {
    var cairoFace: OpaquePointer {
        cairo_scaled_font_get_font_face(pango_cairo_font_get_scaled_font(OpaquePointer(self)))
    }

    var family: String { described { pango_font_description_get_family($0).map { String(cString: $0) } ?? "" } }
    var pixelsPerEm: Double { described { Double(pango_font_description_get_size($0)) / Double(PANGO_SCALE) } }

    var hasColor: Bool {
        let face = hb_font_get_face(pango_font_get_hb_font(self))
        return hb_ot_color_has_png(face) != 0 || hb_ot_color_has_layers(face) != 0
    }

    private func described<Value>(_ read: (OpaquePointer?) -> Value) -> Value {
        let description = pango_font_describe_with_absolute_size(self)
        defer { pango_font_description_free(description) }
        return read(description)
    }
}
