import CImaging
import Foundation
import Layout

/// What a drawing has used that Cairo alone cannot put into a PDF as it should be.
package final class PDFNeeds {
    package var fonts: Set<PDFFont> = []
    /// By the bytes of the small picture that keeps each one's place.
    package var drawings: [Data: Picture] = [:]
    package var bars: PDFBars = PDFBars()

    package init() {}
}

/// A font that text has been shown in. Two are equal if Cairo embeds them as one.
package final class PDFFont: Hashable {
    private let face: OpaquePointer
    private let font: UnsafeMutablePointer<PangoFont>

    init(_ font: UnsafeMutablePointer<PangoFont>) {
        face = font.cairoFace
        self.font = font
        g_object_ref(font)
    }

    deinit { g_object_unref(font) }

    /// Its PostScript name.
    package var name: String {
        var text = [CChar](repeating: 0, count: 128)
        var count = UInt32(text.count)
        hb_ot_name_get_utf8(hb_font_get_face(pango_font_get_hb_font(font)), CARDS_POSTSCRIPT_NAME, nil, &count, &text)
        return String(decoding: text.prefix(Int(count)).map(UInt8.init(bitPattern:)), as: UTF8.self)
    }

    package func showSample(with pen: Pen) {
        cairo_set_scaled_font(pen.context, pango_cairo_font_get_scaled_font(OpaquePointer(font)))
        cairo_set_font_size(pen.context, 10)
        // Cairo leaves out a glyph that has no ink.
        let inked = (0..<hb_face_get_glyph_count(hb_font_get_face(pango_font_get_hb_font(font)))).first { glyph in
            var ink = PangoRectangle()
            pango_font_get_glyph_extents(font, glyph, &ink, nil)
            return ink.width > 0
        }
        cairo_show_glyphs(pen.context, [cairo_glyph_t(index: UInt(inked ?? 0), x: 50, y: 50)], 1)
    }

    package static func == (a: PDFFont, b: PDFFont) -> Bool { a.face == b.face }
    package func hash(into hasher: inout Hasher) { hasher.combine(face) }
}

extension Pen {
    /// The side of the picture that keeps a drawing's place.
    package static let placeKeeperSide: Int = 16

    /// Fills `path` with `drawing`, stretched over `rect`. Only the helper may read it, so for now a small picture
    /// made of its fingerprint keeps its place.
    func fill(_ path: Path, withVectorsOf drawing: Picture, in rect: Rect, mirrored: Bool) {
        let side = Pen.placeKeeperSide
        let name = Array(drawing.content.text.utf8)
        let bytes = (0..<side * side * 3).map { $0 < name.count ? name[$0] : 0 }
        let keeper = Bitmap(width: side, height: side)
        for position in 0..<side * side {
            keeper.pixels[position] = bytes[position * 3..<position * 3 + 3].reduce(255) { $0 << 8 | UInt32($1) }
        }
        needs?.drawings[Data(bytes)] = drawing
        fill(path, with: keeper, in: rect, mirrored: mirrored)
    }
}
