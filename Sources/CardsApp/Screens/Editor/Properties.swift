import Controls
import Layout
import Output
import Rendering

/// What the panel shows for the selection. A section shows the first element's value and sets them all.
struct Properties {
    private let screen: EditorScreen
    private let commands: EditorCommands
    private let selected: [Element]

    init(screen: EditorScreen, commands: EditorCommands) {
        self.screen = screen
        self.commands = commands
        selected = screen.document.editor.selected
    }

    private var document: Document { screen.document }
    private var shell: Shell { screen.shell }
    private var first: Element { selected[0] }
    private var isOneKind: Bool { selected.allSatisfy { $0.typeName == first.typeName } }

    var body: any View {
        column(spacing: 10) {
            row(spacing: 4) {
                Text(selected.count == 1 ? first.kindName : "\(selected.count) selected", .heading).wide
                commands.duplicate.button()
                commands.lock.button().chosen(selected.contains(where: \.isLocked))
                commands.delete.button()
            }
            if selected.contains(where: \.isLocked) {
                note("Locked: it stays as it is, and fingers pass through it.")
                commands.lock.button(.well, showsTitle: true).target { $0.tooltip = nil }
            } else {
                Columns(width: 236, spacing: 16) { sections }
            }
        }
    }

    @Views private var sections: [any View] {
        let actions = [commands.open, commands.replace, commands.group, commands.ungroup].filter(\.isEnabled)
        if !actions.isEmpty {
            column {
                row {
                    actions.map {
                        $0.button(actions.count == 1 && first.image != nil ? .primary : .well, showsTitle: true).wide
                    }
                }
                if selected.count > 1, selected.allSatisfy({ $0.image?.fit == .cover }) {
                    commands.collage.button(.well, showsTitle: true)
                }
                if let trouble { note(trouble, color: Theme.danger) }
            }
        }
        if isOneKind, let shape = first.shape { shapeSections(shape) }
        if isOneKind, let image = first.image { imageSections(image) }
        if isOneKind, let text = first.text { textSections(text) }
        section("Opacity") {
            slider("Opacity", first.opacity, in: 0...1, label: "\((first.opacity * 100).text(decimals: 0))%") {
                $0.opacity = ($1 * 100).rounded() / 100
            }
            toggle("Shadow", isOn: first.hasShadow) { isOn in document.editSelection { $0.hasShadow = isOn } }
        }
        section("Position") {
            PositionFields(
                document: document, ui: shell.ui, flip: isOneKind && first.image != nil ? commands.flip : nil
            ).body
        }
        section("Arrange") {
            iconRow(commands.order + (selected.count > 1 ? commands.distributions : []))
            iconRow(commands.alignments)
        }
    }

    /// Why the selection would not come out well.
    private var trouble: String? {
        guard selected.count == 1 else { return nil }
        if let font = first.text?.font, !Fonts.isInstalled(font) {
            return "The font “\(font)” is not installed, so another stands in."
        }
        guard let source = first.image?.source else { return nil }
        if let failure = document.pictures.failure(of: source, waiting: false) { return failure.description }
        if let shortfall = try? document.pictures.picture(source, waiting: false)?.get().shortfalls.first {
            return shortfall.description.asSentence
        }
        return first.softness(dpi: document.card.dpi, pictures: document.pictures).map {
            "Too few pixels to print sharply at this size (\($0.text(decimals: 0)) an inch). Make it smaller, or use a larger photo."
        }
    }

    // MARK: By kind

    @Views private func shapeSections(_ shape: ShapeContent) -> [any View] {
        section("Colour") { swatches("Fill", shape.fill) { $0.shape?.fill = $1 } }
        section("Shape") {
            shapeGrid("shape", chosen: shape.shape) { new in
                document.editSelection { element in
                    element.shape?.shape = new
                    element.shape?.cornerRadius = nil
                }
            }
        }
        if shape.shape.hasCorners {
            let radius = shape.cornerRadius ?? shape.shape.defaultCornerRadius(in: first.transform.size)
            section("Corners") {
                slider("Corners", radius, in: 0...first.transform.size.shorterSide / 2, label: length(radius)) {
                    $0.shape?.cornerRadius = $1.rounded()
                }
            }
        }
        border
    }

    @Views private func imageSections(_ image: ImageContent) -> [any View] {
        section("Frame") {
            shapeGrid("frame", chosen: image.frame) { new in document.editSelection { $0.image?.frame = new } }
            segments("fit", [("Fill the frame", .cover), ("Show whole", .contain)], chosen: image.fit) { fit in
                document.editSelection { element in
                    element.image?.fit = fit
                    if fit == .contain { element.image?.crop = .unit }
                }
            }
        }
        border
    }

    @Views private func textSections(_ text: TextContent) -> [any View] {
        let alignments: [(TextContent.Alignment, Icon)] = [
            (.left, .textLeft), (.center, .textCenter), (.right, .textRight),
        ]
        let styles =
            [
                Command("Bold", .bold, isOn: text.isBold) { document.editSelection { $0.text?.isBold = !text.isBold } },
                Command("Italic", .italic, isOn: text.isItalic) {
                    document.editSelection { $0.text?.isItalic = !text.isItalic }
                },
            ]
            + alignments.map { alignment, icon in
                Command(
                    "Lines \(alignment == .center ? "centred" : "to the \(alignment)")", icon,
                    isOn: text.alignment == alignment
                ) {
                    document.editSelection { $0.text?.alignment = alignment }
                }
            }
        section("Font") {
            chooser("Font", Text(text.font, TextStyle(size: 16, weight: .regular), font: text.font)) { anchor in
                shell.ui.present(
                    FontList(chosen: text.font, at: anchor, ui: shell.ui) { font in
                        document.editSelection { $0.text?.font = font }
                    })
            }
            row(spacing: 4) {
                styles.map { $0.button(.well).target { $0.keepsTyping = screen.bench.typing.isActive }.wide }
            }
        }
        section("Colour") { swatches("Text colour", text.color) { $0.text?.color = $1 } }
        let (shown, point) = (
            shell.ui.artwork.typesetter.set(text, in: first.transform.localRect).fontSize, document.card.dpi / 72
        )
        section("Size") {
            row(spacing: 16) {
                numberField("Font size", value: shown / point, unit: "pt", ui: shell.ui) { size, _ in
                    document.editSelection { setFontSize(size * point, of: &$0) }
                }.frame(width: 96)
                toggle("Fit the box", isOn: text.fontSize == nil) { fits in
                    document.editSelection { $0.text?.fontSize = fits ? nil : shown }
                }.wide
            }
        }
    }

    private var border: any View {
        let (width, side) = (first.border?.width ?? 0, first.transform.size.shorterSide)
        return section("Border") {
            swatches(
                "Border", width > 0 ? first.border?.color : nil,
                colors: Array(Swatches.strong.prefix(2) + Swatches.strong[3...6])
            ) { element, color in
                element.border = Border(color: color, width: width > 0 ? width : max(1, (side * 0.03).rounded()))
            }
            slider("Border width", width, in: 0...max(side / 6, 2), label: width > 0 ? length(width) : "None") {
                element, width in
                element.border =
                    width < 0.5 ? nil : Border(color: element.border?.color ?? .white, width: width.rounded())
            }
        }
    }

    // MARK: Controls that edit the selection

    /// The box grows if it must, or the text would only shrink again.
    private func setFontSize(_ size: Double, of element: inout Element) {
        element.text?.fontSize = size
        guard let text = element.text, Limits.length.contains(size) else { return }
        element.transform.size = shell.ui.artwork.typesetter.room(for: text, growing: element.transform.size)
    }

    private func length(_ value: Double) -> String { shell.preferences.unit.text(for: value, dpi: document.card.dpi) }

    private func slider(
        _ id: String, _ value: Double, in range: ClosedRange<Double>, label: String,
        set: @escaping (inout Element, Double) -> Void
    ) -> any View {
        row {
            Slider(id: id, value: value, range: range) { value, phase in
                document.edit(id, phase) { $0.editElements($0.selection, run: id) { set(&$0, value) } }
            }
            Label(label, color: Theme.quiet).aligned(.end).frame(width: 62)
        }
    }

    private func swatches(
        _ id: String, _ color: Color?, colors: [Color] = Swatches.strong + Swatches.soft,
        set: @escaping (inout Element, Color) -> Void
    ) -> any View {
        Swatches(id: id, color: color, ui: shell.ui, colors: colors) { color, phase in
            document.edit(id, phase) { $0.editElements($0.selection, run: id) { set(&$0, color) } }
        }
    }
}
