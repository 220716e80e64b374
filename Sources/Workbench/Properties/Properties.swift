import Controls
import Layout

extension Workbench {
    /// What can be changed about the selection. Elements of several kinds have only what all elements have.
    package var properties: [PropertyGroup] {
        let selected = document.editor.selected
        guard let first = selected.first else { return [] }
        let maker = PropertyMaker(document: document, first: first)
        let isOneKind = selected.allSatisfy { $0.typeName == first.typeName }
        let fields =
            document.table.table == nil
            ? [] : [FieldProperties(maker: maker, typing: typing).group(isOneKind: isOneKind)]
        return fields + (isOneKind ? groups(by: maker) : []) + [maker.appearance(isOneKind: isOneKind)]
    }

    /// Of the page.
    package var background: [PropertyGroup] {
        let run = "background"
        let paint = PaintProperties(id: run, label: tr("Background"), paint: document.editor.page.background) {
            [document] paint, phase in
            document.edit(run, phase) { $0.setBackground(paint, run: run) }
        }
        let dice = Command("randomBackground", tr("Random colour"), .dice) { [document] in
            let others = Color.palette.filter { $0 != paint.paint.mean }
            paint.set(.color(document.edit { Color.random(from: others, using: &$0.generator) }), .ended)
        }
        return [
            PropertyGroup(run, tr("Background"), [paint.plain, Property(dice.id, dice.title, .action(dice))]),
            paint.gradient,
        ]
    }

    private func groups(by maker: PropertyMaker) -> [PropertyGroup] {
        switch maker.first.content {
        case .shape(let shape): maker.groups(of: shape)
        case .image(let image): maker.groups(of: image)
        case .text(let text):
            TextProperties(
                text: text, maker: maker, typing: typing, typesetter: ui.artwork.typesetter, chooseIcon: chooseIcon
            ).groups
        case .drawing(let drawing): maker.groups(of: drawing)
        case .code(let code): maker.groups(of: code)
        case .group, .unknown: []
        }
    }
}

extension PropertyMaker {
    fileprivate func appearance(isOneKind: Bool) -> PropertyGroup {
        let opacity = amount("opacity", tr("Opacity"), first.opacity, in: 0...1, .percentage) {
            $0.opacity = $1.hundredths
        }
        let shadow = toggle("shadow", tr("Shadow"), first.hasShadow) { $0.hasShadow = $1 }
        let fixed = toggle("fixed", tr("Fixed in place"), first.isFixed) { $0.isFixed = $1 }
        let mayBeFixed = isOneKind && (first.image != nil || first.text != nil)
        return PropertyGroup("appearance", tr("Opacity"), [opacity, shadow] + (mayBeFixed ? [fixed] : []))
    }

    fileprivate func groups(of shape: ShapeContent) -> [PropertyGroup] {
        let size = first.transform.size
        let reshape = atOnce { (element, new: Shape) in
            if new == .line, let old = element.shape, old.border == nil {
                element.border = Border(color: old.fill.mean.opacity(1))
            }
            element.shape?.shape = new
            element.shape?.cornerRadius = nil
        }
        let outline = PropertyGroup(
            "shape", tr("Shape"),
            [Property("shape", tr("Shape"), .shape(shape.shape, among: Shape.allCases, set: reshape))])
        guard shape.shape != .line else {
            return [PropertyGroup("border", tr("Line"), border(shape.stroke, isLine: true)), outline]
        }
        let fill = PaintProperties(
            id: "fill", label: tr("Fill"), paint: shape.fill,
            set: gradually("fill") { element, paint in
                // With neither, it could not be seen or found again.
                if paint.isClear, element.border == nil {
                    element.border = Border(color: shape.fill.mean.opacity(1), width: usualWidth / 3)
                }
                element.shape?.fill = paint
            })
        let radius = shape.cornerRadius ?? shape.shape.defaultCornerRadius(in: size)
        let corners = amount("corners", tr("Corners"), radius, in: 0...size.shorterSide / 2, .length) {
            $0.shape?.cornerRadius = $1.rounded()
        }
        return [PropertyGroup("colour", tr("Colour"), [fill.plain]), fill.gradient, outline]
            + (shape.shape.hasCorners ? [PropertyGroup("corners", tr("Corners"), [corners])] : []) + [borderGroup]
    }

    fileprivate func groups(of image: ImageContent) -> [PropertyGroup] {
        let frame = Property(
            "frame", tr("Frame"), .shape(image.frame, among: Shape.frames, set: atOnce { $0.image?.frame = $1 }))
        let fits = [
            command("fit cover", tr("Fill the frame"), isOn: image.fit == .cover) { $0.image?.fit = .cover },
            command("fit contain", tr("Show whole"), isOn: image.fit == .contain) { element in
                element.image?.fit = .contain
                element.image?.crop = .unit
            },
        ]
        let isPhoto = image.source != nil && image.fit == .cover
        let framing = PropertyGroup(
            "frame", tr("Frame"),
            [isPhoto ? frame.basic : frame, Property("fit", tr("Fit", "how a photo lies in its frame"), .choice(fits))])
        return (image.source == nil ? [] : looks(of: image)) + [framing, borderGroup]
    }

    fileprivate func groups(of drawing: DrawingContent) -> [PropertyGroup] {
        let colors = Set(drawing.colors)
        let ink = color("ink", tr("Ink"), colors.count == 1 ? colors.first : nil, isMain: true) { element, color in
            for number in element.drawing?.strokes.indices ?? 0..<0 { element.drawing?.strokes[number].color = color }
        }
        return [PropertyGroup("colour", tr("Colour"), [ink.basic])]
    }

    fileprivate func groups(of code: CodeContent) -> [PropertyGroup] {
        let kinds = CodeContent.Kind.allCases.map { kind in
            command("kind \(kind)", kind.title, isOn: kind == code.kind) { element in
                guard let old = element.code?.kind else { return }
                element.code?.kind = kind
                guard old.proportions != kind.proportions else { return }
                element.transform.size = kind.proportions * (element.transform.size.width / old.proportions.width)
            }
        }
        let value = Property("value", tr("Link or text"), .words(code.value, set: atOnce { $0.code?.value = $1 }))
        let ink = color("ink", tr("Code"), code.color) { $0.code?.color = $1 }
        let paper = color("paper", tr("Background"), code.background.mean, mayBeClear: true) {
            $0.code?.background = .color($1)
        }
        return [
            PropertyGroup("code", tr("Link or text"), [value, Property("kind", tr("Kind"), .menu(kinds))]),
            PropertyGroup("colour", tr("Colour"), [ink]), PropertyGroup("paper", tr("Background"), [paper]),
        ]
    }

    private func looks(of image: ImageContent) -> [PropertyGroup] {
        let amounts: [(id: String, label: String, path: WritableKeyPath<Adjustments, Double>)] = [
            ("brightness", tr("Brightness"), \.brightness), ("contrast", tr("Contrast"), \.contrast),
            ("saturation", tr("Saturation"), \.saturation), ("warmth", tr("Warmth"), \.warmth),
        ]
        let sliders = amounts.map { id, label, path in
            amount(id, label, image.adjustments[keyPath: path], in: -1...1, .percentage) {
                $0.image?.adjustments[keyPath: path] = $1.hundredths
            }
        }
        let look = Property("look", tr("Look"), .look(of: image, set: atOnce { $0.image?.filter = $1 }))
        return [
            PropertyGroup("look", tr("Look"), [image.fit == .cover ? look.basic : look]),
            PropertyGroup("adjust", tr("Adjust"), folds: true, sliders),
        ]
    }

    private var usualWidth: Double { max(3, (first.transform.size.shorterSide * 0.03).rounded()) }
    private var borderGroup: PropertyGroup {
        PropertyGroup("border", tr("Border"), border(first.border, isLine: false))
    }

    private func border(_ border: Border?, isLine: Bool) -> [Property] {
        let width = border?.width ?? 0
        let usual = border ?? Border(color: first.shape == nil ? .white : .black, width: usualWidth)
        let ink = color("border", tr("Border"), width > 0 ? border?.color : .clear, isMain: isLine, mayBeClear: !isLine)
        {
            element, color in
            var changed = element.border ?? usual
            changed.color = color
            if changed.width == 0 { changed.width = usualWidth }
            element.border = color == .clear ? nil : changed
        }
        let most = max(isLine ? document.card.dpi / 6 : first.transform.size.shorterSide / 6, 2)
        let thickness = amount(
            "borderWidth", tr("Width", "of a line"), width, in: (isLine ? 0.5 : 0)...most, limits: Limits.thickness,
            .length
        ) { element, width in
            var changed = element.border ?? usual
            changed.width = width
            element.border = width < 0.05 ? nil : changed
        }
        let styles: [(Border.Dash, String)] = [(.solid, tr("Solid")), (.dashed, tr("Dashed")), (.dotted, tr("Dotted"))]
        let dashes = styles.map { dash, title in
            command("dash \(dash)", title, isOn: usual.dash == dash) { element in
                element.border = element.border ?? usual
                element.border?.dash = dash
            }
        }
        return [ink, thickness] + (width > 0 ? [Property("dash", tr("Dash"), .choice(dashes))] : [])
    }
}

extension CodeContent.Kind {
    package var title: String {
        switch self {
        case .qr: tr("QR code")
        case .dataMatrix: "Data Matrix"
        case .aztec: "Aztec"
        case .pdf417: "PDF417"
        case .code128: "Code 128"
        case .code39: "Code 39"
        case .ean13: "EAN-13"
        case .ean8: "EAN-8"
        case .upcA: "UPC-A"
        case .itf: "Interleaved 2 of 5"
        }
    }
}
