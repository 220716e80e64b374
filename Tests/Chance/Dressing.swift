import Layout

/// Styles by chance, with every key of version 2.
extension SeededGenerator {
    public mutating func color() -> Color { pick(Color.palette).opacity(pick([1, 1, 1, 0.5])) }

    public mutating func paint() -> Paint {
        guard oneIn(2) else { return oneIn(5) ? .clear : .color(color()) }
        let colors = (0..<pick([2, 3])).map { _ in color() }
        return .gradient(Gradient(pick(Gradient.Kind.allCases), colors, angle: Angle(degrees: number(0...360))))
    }

    public mutating func dress(_ image: inout ImageContent) {
        image.filter = oneIn(2) ? nil : pick(PhotoFilter.allCases)
        guard oneIn(2) else { return }
        image.adjustments = Adjustments(
            brightness: number(-0.5...0.5), contrast: number(-0.5...0.5), saturation: number(-1...1),
            warmth: number(-1...1))
    }

    /// Leaves each letter in its place, unless it `mayMove`.
    public mutating func dress(_ text: inout TextContent, mayMove: Bool) {
        if oneIn(2) { text.color = paint() }
        text.isUnderlined = oneIn(3)
        text.outline = oneIn(3) || text.color.isClear ? Border(color: color(), width: number(1...4)) : nil
        let colored = color()
        text.runs = text.runs.restyled(in: 0..<(text.text.first?.utf8.count ?? 0)) { $0.color = colored }
        guard mayMove else { return }
        text.text += pick(["", " *in* **bold**", " :a: :b: :c:"])
        text.hasEmphasis = oneIn(2)
        text.weight = pick([nil, 200, 900])
        text.letterSpacing = pick([0, 0.3])
        text.lineSpacing = pick([1, 0.8, 1.6])
        text.verticalAlignment = pick(TextContent.VerticalAlignment.allCases)
        text.curve = Angle(degrees: oneIn(2) ? 0 : number(-360...360))
        for number in text.runs.indices {
            text.runs[number].style.scale = pick([0.6, 1.8])
            text.runs[number].style.font = "Lobster Two"
        }
    }

    /// Some of its shapes become lines, drawings and codes.
    public mutating func dressed(_ card: Card, icons: [String]) -> Card {
        var card = card.mapElements { element in
            element.isFixed = oneIn(4)
            element.border?.dash = pick(Border.Dash.allCases)
            if var image = element.image {
                dress(&image)
                element.image = image
            } else if var text = element.text {
                dress(&text, mayMove: true)
                element.text = text
            } else if element.shape != nil {
                element.shape?.fill = paint()
                if element.transform.size.longerSide < 1000 { element.content = variant(of: element) }
            }
        }
        card.icons = Dictionary(uniqueKeysWithValues: zip([":a:", ":b:", ":c:"], icons))
        card.pages[0].background = paint()
        return card
    }

    private mutating func variant(of shape: Element) -> Element.Content {
        switch pick([0, 1, 2, 3]) {
        case 0:
            var line = ShapeContent(.line)
            line.border = Border(color: color(), width: number(2...20), dash: pick(Border.Dash.allCases))
            return .shape(line)
        case 1:
            let box = shape.transform.localRect
            let strokes = (0..<3).map { _ in
                Stroke(color: color(), width: number(2...20), points: (0..<pick([1, 9])).map { _ in point(in: box) })
            }
            return .drawing(DrawingContent(strokes))
        case 2:
            var code = CodeContent("12345670", kind: pick([.qr, .dataMatrix, .aztec, .pdf417, .code128, .ean8]))
            code.background = paint()
            return .code(code)
        default: return shape.content
        }
    }
}
