import Controls
import Layout
import Output
import Rendering
import Workbench

/// What the panel shows for the selection.
struct PropertyPanel {
    let bench: Workbench
    let commands: EditorCommands
    let preferences: SavedPreferences

    private var document: Document { bench.document }
    private var ui: Interface { bench.ui }
    private var selected: [Element] { document.editor.selected }
    private var first: Element { selected[0] }
    private var isOneKind: Bool { selected.allSatisfy { $0.typeName == first.typeName } }

    var body: any View {
        column(spacing: 10) {
            row(spacing: 4) {
                Text(selected.count == 1 ? first.kindName : tr("\(selected.count) selected"), .heading).wide
                commands.duplicate.button()
                commands.lock.button().chosen(selected.contains(where: \.isLocked))
                commands.delete.button()
            }
            if selected.contains(where: \.isLocked) {
                note(tr("Locked: it stays as it is, and fingers pass through it."))
                commands.lock.button(.well, showsTitle: true).target { $0.tooltip = nil }
            } else {
                Columns(width: 236, spacing: 16) { sections }
            }
        }
    }

    @Views private var sections: [any View] {
        let actions = [commands.open, commands.replace, commands.group, commands.ungroup].filter(\.isEnabled)
        if actions.isEmpty, let trouble { note(trouble, color: .dangerInk) }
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
                if let trouble { note(trouble, color: .dangerInk) }
            }
        }
        bench.properties.map(PropertyControls(bench: bench, preferences: preferences).section)
        section(tr("Position")) {
            PositionFields(
                document: document, unit: preferences.unit, ui: ui,
                flip: isOneKind && first.image != nil ? commands.flip : nil
            ).body
        }
        section(tr("Arrange")) {
            iconRow(commands.order + (selected.count > 1 ? commands.distributions : []))
            iconRow(commands.alignments)
        }
    }

    /// Why the selection would not come out well.
    private var trouble: String? {
        guard selected.count == 1 else { return nil }
        let first = document.filled(first)
        let findings = PainterPool.shared.withPainter { painter in
            first.code?.findings(
                in: first, dpi: document.card.dpi, on: document.editor.page.background, painter: painter) ?? []
        }
        if !findings.isEmpty { return findings.lines.map(\.asSentence).joined(separator: " ") }
        if let font = first.text?.font, !Fonts.isInstalled(font) {
            return tr("The font “\(font)” is not installed, so another stands in.")
        }
        if let text = first.text, document.canvas.printGuides != nil {
            let ink = first.transform.part(ui.artwork.typesetter.set(text, in: first.transform.localRect).ink)
            if !ink.corners.allSatisfy(PrintGuides.safeArea(of: document.card).contains) {
                return OutputCause.textNearCut.description.asSentence
            }
        }
        guard let source = first.image?.source else { return nil }
        if let failure = document.pictures.failure(of: source, waiting: false) { return failure.description }
        if let shortfall = try? document.pictures.picture(source, waiting: false)?.get().shortfalls.first {
            return shortfall.description.asSentence
        }
        return first.softness(dpi: document.card.dpi, pictures: document.pictures).map {
            tr(
                "Too few pixels to print sharply at this size (\($0.text(decimals: 0)) an inch). Make it smaller, or use a larger photo."
            )
        }
    }

}
