import CImaging
import Layout

/// Tells Pango of a text's letters and styles.
extension TextLayout.Key {
    private typealias Attribute = UnsafeMutablePointer<PangoAttribute>

    /// In ems, from where it stands on the baseline.
    static let iconCell: Rect = Rect(x: 0, y: -0.9, width: 1.1, height: 1.1)
    /// Scripts whose letters join, and which spacing would tear apart.
    private static let joining: [ClosedRange<UInt32>] = [0x0600...0x08FF, 0xFB50...0xFDFF, 0xFE70...0xFEFC]

    /// `em` is in Pango's units.
    func apply(to layout: OpaquePointer, em: Double) {
        let base = description(of: TextRun.Style(), em: em)
        pango_layout_set_font_description(layout, base)
        pango_font_description_free(base)
        var bytes = text.utf8.map { CChar(bitPattern: $0 == 0 ? 32 : $0) }
        // A star takes the direction of the words around it, and a line does not break between two.
        for place in markup.icons.flatMap(\.range) { bytes[place] = CChar(UInt8(ascii: "*")) }
        pango_layout_set_text(layout, bytes + [0], -1)
        pango_layout_set_justify(layout, alignment == .justify ? 1 : 0)
        let attributes = (spacing(em: em) + styles(em: em) + gaps(em: em)).sorted {
            $0.range.lowerBound < $1.range.lowerBound
        }
        guard !attributes.isEmpty else { return }
        let list = pango_attr_list_new()
        for (attribute, range) in attributes {
            attribute.pointee.start_index = UInt32(range.lowerBound)
            attribute.pointee.end_index = UInt32(range.upperBound)
            pango_attr_list_insert(list, attribute)
        }
        pango_layout_set_attributes(layout, list)
        pango_attr_list_unref(list)
    }

    /// For the caller to free.
    private func description(of style: TextRun.Style, em: Double) -> OpaquePointer? {
        let face = Fonts.face(named: style.font ?? font)
        let description =
            face.style.isEmpty ? pango_font_description_new() : pango_font_description_from_string("any, " + face.style)
        pango_font_description_set_family(description, face.family + "," + Settings.defaultFont)
        if let weight = style.weight ?? weight {
            pango_font_description_set_weight(description, PangoWeight(UInt32(weight)))
        }
        if style.isItalic ?? isItalic { pango_font_description_set_style(description, PANGO_STYLE_ITALIC) }
        pango_font_description_set_absolute_size(description, em * (style.scale ?? 1))
        return description
    }

    private func spacing(em: Double) -> [(attribute: Attribute, range: Range<Int>)] {
        guard letterSpacing != 0 else { return [] }
        var isSpaced = text.unicodeScalars.flatMap { scalar in
            repeatElement(!Self.joining.contains { $0.contains(scalar.value) }, count: scalar.utf8.count)
        }
        for place in (markup.hidden + markup.icons.map { $0.range.dropFirst() }).joined() { isSpaced[place] = false }
        return isSpaced.split(separator: false).map {
            (pango_attr_letter_spacing_new(Int32(letterSpacing * em)), $0.indices)
        }
    }

    private func styles(em: Double) -> [(attribute: Attribute, range: Range<Int>)] {
        let whole =
            isUnderlined ? [(pango_attr_underline_new(PANGO_UNDERLINE_SINGLE) as Attribute, 0..<text.utf8.count)] : []
        return whole
            + markup.runs.enumerated().flatMap { number, run -> [(Attribute, Range<Int>)] in
                let font = description(of: run.style, em: em)
                defer { pango_font_description_free(font) }
                // A colour of its own parts the run from its neighbours once they have been shaped together.
                var attributes: [Attribute] = [
                    pango_attr_font_desc_new(font), pango_attr_foreground_new(UInt16(truncatingIfNeeded: number), 0, 0),
                ]
                if run.style.isUnderlined == true {
                    attributes.append(pango_attr_underline_new(PANGO_UNDERLINE_SINGLE))
                }
                return attributes.map { ($0, run.range) }
            }
    }

    /// Room for each icon in the place of its name, and none for the stars of emphasis.
    private func gaps(em: Double) -> [(attribute: Attribute, range: Range<Int>)] {
        func gap(_ rect: Rect, at range: Range<Int>) -> (Attribute, Range<Int>) {
            var cell = PangoRectangle(x: 0, y: Int32(rect.minY), width: Int32(rect.width), height: Int32(rect.height))
            var ink = cell
            return (pango_attr_shape_new(&ink, &cell), range)
        }
        let cells = markup.icons.map { icon in
            gap(
                Self.iconCell * (em * (markup.runs.style(at: icon.range.lowerBound).scale ?? 1)),
                at: icon.range.prefix(1))
        }
        return cells
            + (markup.hidden + markup.icons.map { $0.range.dropFirst() }).filter { !$0.isEmpty }.map {
                gap(.zero, at: $0)
            }
    }
}
