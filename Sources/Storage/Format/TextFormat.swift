import Layout

// The keys of a text and of its runs.

extension CardReader {
    func text(_ fields: Fields) -> TextContent {
        var text = fields.length(of: "text") == nil ? TextContent(fields.words("text")) : styledWords(fields)
        text.font = fields.string("font") ?? text.font
        text.weight = weight(fields, ifNotBold: nil)
        text.isItalic = fields.flag("italic") ?? false
        text.isUnderlined = fields.flag("underline") ?? false
        text.color = fields.paint("color") ?? text.color
        text.outline = fields.object("outline").map { outline in
            Border(
                color: outline.color("color") ?? Border().color,
                width: outline.number("width", in: Limits.thickness) ?? Border().width)
        }
        text.alignment = fields.choice("align") ?? text.alignment
        text.verticalAlignment = fields.choice("verticalAlign") ?? text.verticalAlignment
        text.fontSize = fields.number("fontSize", in: Limits.length)
        text.letterSpacing = fields.number("letterSpacing", in: Limits.letterSpacing) ?? text.letterSpacing
        text.lineSpacing = fields.number("lineSpacing", in: Limits.lineSpacing) ?? text.lineSpacing
        text.curve = Angle(degrees: fields.number("curve", in: -360...360) ?? 0)
        text.wraps = fields.flag("wrap") ?? false
        text.hasEmphasis = fields.flag("emphasis") ?? false
        text.prompt = fields.has("prompt") ? fields.words("prompt") : nil
        return text
    }

    /// A `weight` wins over `bold`.
    private func weight(_ fields: Fields, ifNotBold regular: Int?) -> Int? {
        let bold = fields.flag("bold").flatMap { $0 ? 700 : regular }
        return fields.whole("weight", in: Limits.weight) ?? bold
    }

    private func styledWords(_ owner: Fields) -> TextContent {
        let admit = { (count: Int) -> Bool in
            // There may be plain words before, between and after the runs.
            if count <= 2 * Limits.runs + 1 { return true }
            owner.fail("text", FormatCause.tooManyRuns)
            return false
        }
        let plain = { (words: String) in (words: words, style: TextRun.Style()) }
        let parts = owner.list("text", admit: admit, fromText: plain) { (words: $0.words("text"), style: style($0)) }
        var text = TextContent(parts.map(\.words).joined())
        var end = 0
        text.runs =
            parts.map { part in
                end += part.words.utf8.count
                return TextRun(end - part.words.utf8.count..<end, part.style)
            }.tidied
        guard let breach = text.breach else { return text }
        owner.fail("text", breach == .runs ? FormatCause.tooManyRuns : .textTooLong)
        return TextContent("")
    }

    private func style(_ fields: Fields) -> TextRun.Style {
        var style = TextRun.Style()
        style.font = fields.string("font")
        style.weight = weight(fields, ifNotBold: 400)
        style.isItalic = fields.flag("italic")
        style.isUnderlined = fields.flag("underline")
        style.color = fields.color("color")
        style.scale = fields.number("scale", in: Limits.runScale)
        style.foreign = fields.foreignKeys()
        return style
    }
}

extension CardWriter {
    static func keys(of text: TextContent) -> [JSONValue.Member] {
        members([
            "text": words(of: text), "font": .string(text.font), "fontSize": text.fontSize.map { JSONValue($0) },
            "bold": flag(text.weight == 700), "weight": weight(text.weight), "italic": flag(text.isItalic),
            "underline": flag(text.isUnderlined), "color": paint(text.color), "outline": text.outline.map(border),
            "align": text.alignment == .center ? nil : name(text.alignment),
            "verticalAlign": text.verticalAlignment == .center ? nil : name(text.verticalAlignment),
            "letterSpacing": number(text.letterSpacing, unless: 0), "lineSpacing": number(text.lineSpacing, unless: 1),
            "curve": number(text.curve.degrees, unless: 0), "wrap": flag(text.wraps),
            "emphasis": flag(text.hasEmphasis),
            "prompt": text.prompt.map(JSONValue.string),
        ])
    }

    private static func weight(_ weight: Int?) -> JSONValue? { weight.flatMap { number(Double($0), unless: 700) } }

    private static func words(of text: TextContent) -> JSONValue {
        guard !text.runs.isEmpty else { return .string(text.text) }
        let bytes = Array(text.text.utf8)
        let words = { (range: Range<Int>) in
            JSONValue.string(String(decoding: bytes[range.clamped(to: bytes.indices)], as: UTF8.self))
        }
        var parts: [JSONValue] = []
        var end = 0
        for run in text.runs {
            if end < run.range.lowerBound { parts.append(words(end..<run.range.lowerBound)) }
            let style = run.style
            let json = object([
                "text": words(run.range), "font": style.font.map(JSONValue.string), "bold": flag(style.weight == 700),
                "weight": weight(style.weight), "italic": style.isItalic.map(JSONValue.bool),
                "underline": style.isUnderlined.map(JSONValue.bool), "color": style.color.map(color),
                "scale": style.scale.map { JSONValue($0) },
            ])
            parts.append(adding(style.foreign, to: json))
            end = run.range.upperBound
        }
        return .array(parts + (end < bytes.count ? [words(end..<bytes.count)] : []))
    }
}
