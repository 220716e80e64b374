import Controls
import Layout
import Rendering

/// The properties of the selected texts. Those that a run can have are for the part that is selected, if one is.
struct TextProperties {
    private static var weightNames: [Int: String] {
        [
            100: tr("Thin"), 200: tr("Extra light"), 300: tr("Light", "weight of type"),
            400: tr("Regular", "weight of type"), 500: tr("Medium", "weight of type"), 600: tr("Semibold"),
            700: tr("Bold"),
            800: tr("Extra bold"), 900: tr("Black", "weight of type"),
        ]
    }

    let text: TextContent
    let maker: PropertyMaker
    let typing: CardTyping
    let typesetter: Typesetter
    let chooseIcon: () -> Void

    private var part: Range<Int>? { typing.styledRange }
    /// Where it differs from the whole text's.
    private var style: TextRun.Style { part.map { text.runs.style(at: $0.lowerBound) } ?? TextRun.Style() }

    var groups: [PropertyGroup] {
        guard part == nil else { return partGroups }
        let ink = PaintProperties(
            id: "ink", label: tr("Text colour"), paint: text.color,
            set: maker.gradually(
                "ink",
                changing { (text, paint: Paint) in
                    text.color = paint
                    text.runs = text.runs.restyled(in: 0..<text.text.utf8.count) { $0.color = nil }
                    // With neither, it could not be seen or found again.
                    if paint.isClear, text.outline == nil {
                        text.outline = Border(color: self.text.color.mean.opacity(1), width: shownSize * 0.025)
                    }
                }))
        return [
            PropertyGroup("font", tr("Font"), face + [size]), PropertyGroup("colour", tr("Colour"), [ink.plain]),
            PropertyGroup("lines", tr("Lines"), [alignment]),
            PropertyGroup("spacing", tr("Spacing and curve"), folds: true, spacing),
            PropertyGroup("outline", tr("Outline"), folds: true, outline), ink.gradient,
            PropertyGroup("markup", tr("Icons, emphasis and prompt"), folds: true, extras),
        ]
    }

    private var partGroups: [PropertyGroup] {
        let whole = Command("wholeText", tr("Style the whole text"), run: typing.styleWholeText)
        let ink = maker.color(
            "ink", tr("Text colour"), style.color ?? text.color.mean, isMain: true,
            set: styling(\.color) { $0.color = .color($1) })
        let scale = maker.amount(
            "scale", tr("Size"), style.scale ?? 1, in: 0.4...2.5, limits: Limits.runScale, .multiple
        ) {
            element, scale in
            styling(\.scale) { _, _ in }(&element, scale.hundredths)
        }
        return [
            PropertyGroup("font", tr("The selected letters"), face + [scale]),
            PropertyGroup("colour", tr("Colour"), [ink.basic, Property(whole.id, whole.title, .action(whole))]),
        ]
    }

    // MARK: What a part can have

    private var face: [Property] {
        let family = style.font ?? text.font
        let weight = style.weight ?? text.weight ?? 400
        let isItalic = style.isItalic ?? text.isItalic
        let isUnderlined = style.isUnderlined ?? text.isUnderlined
        let setFont = styling(\.font) { $0.font = $1 }
        let setWeight = styling(\.weight) { $0.weight = $1 == 400 ? nil : $1 }
        let setItalic = styling(\.isItalic) { $0.isItalic = $1 }
        let setUnderlined = styling(\.isUnderlined) { $0.isUnderlined = $1 }
        let font = Property.Value.font(family, words: text.shown) { font, isBold in
            maker.document.editSelection { element in
                setFont(&element, font)
                if let isBold { setWeight(&element, isBold ? 700 : 400) }
            }
        }
        let weights = Set(Fonts.weights(of: family) + [400, 700, (weight + 50) / 100 * 100]).sorted().map { new in
            maker.command(
                "weight \(new)", TextProperties.weightNames[new] ?? "", isOn: (weight + 50) / 100 * 100 == new
            ) { setWeight(&$0, new) }
        }
        let styles = [
            maker.command("bold", tr("Bold"), .bold, isOn: weight >= 600) { setWeight(&$0, weight >= 600 ? 400 : 700) },
            maker.command("italic", tr("Italic"), .italic, isOn: isItalic) { setItalic(&$0, !isItalic) },
            maker.command("underline", tr("Underline"), .underline, isOn: isUnderlined) {
                setUnderlined(&$0, !isUnderlined)
            },
        ]
        return [
            Property("font", tr("Font"), font).basic, Property("weight", tr("Weight"), .menu(weights)),
            Property("style", tr("Style"), .choice(styles)),
        ]
    }

    /// Sets the selected part's value, or else the whole text's, which no run then differs from.
    private func styling<Value>(
        _ path: WritableKeyPath<TextRun.Style, Value?>, whole: @escaping (inout TextContent, Value) -> Void
    ) -> (inout Element, Value) -> Void {
        changing { [part] text, value in
            text.runs = text.runs.restyled(in: part ?? 0..<text.text.utf8.count) {
                $0[keyPath: path] = part == nil ? nil : value
            }
            if part == nil { whole(&text, value) }
        }
    }

    /// A box grows if it must, or a text that has a size would only shrink.
    private func changing<Value>(_ change: @escaping (inout TextContent, Value) -> Void) -> (inout Element, Value) ->
        Void
    {
        { element, value in
            guard var text = element.text else { return }
            change(&text, value)
            element.text = text
            typing.lastStyled = text
            guard text.breach == nil, !element.isFixed else { return }
            element.transform.size = typesetter.room(for: text, growing: element.transform.size)
        }
    }

    // MARK: What only the whole has

    private var shownSize: Double {
        typesetter.set(maker.document.filled(maker.first).text ?? text, in: maker.first.transform.localRect).fontSize
    }

    private var size: Property {
        let shown = shownSize
        let point = maker.document.card.dpi / 72
        let fits = text.fontSize == nil
        let fitting = maker.command("fitBox", tr("Fit the box"), isOn: fits) { $0.text?.fontSize = fits ? shown : nil }
        let resize = maker.atOnce(changing { (text, points: Double) in text.fontSize = points * point })
        return Property("fontSize", tr("Font size"), .fontSize(shown / point, fitting: fitting, set: resize))
    }

    private var alignment: Property {
        let alignments: [(value: TextContent.Alignment, title: String, icon: Icon)] = [
            (.left, tr("Lines to the left"), .textLeft), (.center, tr("Lines centred"), .textCenter),
            (.right, tr("Lines to the right"), .textRight), (.justify, tr("Lines justified"), .textJustify),
        ]
        let set = changing { (text, value: TextContent.Alignment) in text.alignment = value }
        let commands = alignments.map { value, title, icon in
            maker.command("lines \(value)", title, icon, isOn: text.alignment == value) { set(&$0, value) }
        }
        return Property("alignment", tr("Alignment"), .choice(commands))
    }

    private var spacing: [Property] {
        let places: [(value: TextContent.VerticalAlignment, title: String, icon: Icon)] = [
            (.top, tr("At the top of the box"), .textTop), (.center, tr("In the middle of the box"), .textMiddle),
            (.bottom, tr("At the foot of the box"), .textBottom),
        ]
        let vertical = places.map { value, title, icon in
            maker.command("vertical \(value)", title, icon, isOn: text.verticalAlignment == value) {
                $0.text?.verticalAlignment = value
            }
        }
        let wrap = maker.toggle("wrap", tr("Break lines to fit"), text.wraps) { $0.text?.wraps = $1 }
        return [
            maker.amount(
                "letterSpacing", tr("Letters", "their spacing"), text.letterSpacing, in: -0.1...0.6,
                limits: Limits.letterSpacing,
                .percentage, set: changing { $0.letterSpacing = $1.hundredths }),
            maker.amount(
                "lineSpacing", tr("Lines", "their spacing"), text.lineSpacing, in: 0.6...2.5,
                limits: Limits.lineSpacing, .multiple,
                set: changing { $0.lineSpacing = $1.hundredths }),
            maker.amount("curve", tr("Curve"), text.curve.degrees, in: -360...360, .degrees, set: bend),
            Property("vertical", tr("Place in the box"), .choice(vertical)),
        ] + (text.fontSize == nil ? [wrap] : [])
    }

    /// The letters keep their size, and the box follows them.
    private func bend(_ element: inout Element, by degrees: Double) {
        guard var text = element.text else { return }
        let size = typesetter.set(text, in: element.transform.localRect).fontSize
        text.curve = Angle(degrees: abs(degrees) < 6 ? 0 : degrees.rounded())
        element.text = text
        guard !element.isFixed else { return }
        if text.fontSize != nil { element.text?.fontSize = size }
        element.transform.size = typesetter.snugBox(for: text, at: size)
    }

    private var outline: [Property] {
        let usual = text.outline ?? Border(color: text.color.mean.isLight ? .black : .white, width: shownSize * 0.04)
        let ink = maker.color(
            "outline", tr("Outline"), text.outline?.color ?? .clear, mayBeClear: true,
            set: changing { text, color in
                text.outline = color == .clear ? nil : Border(color: color, width: text.outline?.width ?? usual.width)
            })
        let width = maker.amount(
            "outlineWidth", tr("Width", "of a line"), text.outline?.width ?? 0, in: 0...max(shownSize * 0.2, 1),
            limits: Limits.thickness, .length,
            set: changing { text, width in
                text.outline = width < 0.05 ? nil : Border(color: text.outline?.color ?? usual.color, width: width)
            })
        return [ink, width]
    }

    private var extras: [Property] {
        let icon = Command(
            "insertIcon", tr("Insert an icon…"), .sticker, when: maker.document.editor.selection.count == 1,
            run: chooseIcon
        )
        let prompt = maker.atOnce { (element, words: String) in element.text?.prompt = words.isEmpty ? nil : words }
        return [
            Property(icon.id, icon.title, .action(icon)),
            maker.toggle("emphasis", tr("*Italic* and **bold** by stars"), text.hasEmphasis) {
                $0.text?.hasEmphasis = $1
            },
            Property("prompt", tr("Prompt, shown while it is empty"), .words(text.prompt ?? "", set: prompt)),
        ]
    }
}
