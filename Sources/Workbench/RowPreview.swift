import Layout

/// A scene with one row's cells in the place of its fields. The page is filled again only when something has changed.
struct RowPreview {
    private struct Question: Equatable {
        let page: Page
        let row: Int
        let edition: Int
        let selection: Set<Element.ID>
        let typed: Element.ID?
    }

    /// Of what a row leaves out, while it is selected.
    private static let ghostOpacity: Double = 0.3

    private var known: (question: Question, page: Page)?

    /// The text that is being `typed` shows its fields.
    mutating func scene(of document: Document, typed: Element.ID?, at time: Double) -> Scene {
        var scene = document.animation.scene(of: document.canvas, at: time)
        guard let filler = document.table.filler else { return scene }
        let selection = document.editor.selection
        let open = Set(typed.map { [$0] + document.editor.ancestors(of: $0) } ?? [])
        func shown(_ element: Element) -> Element {
            guard !open.contains(element.id) else { return element }
            var filled = element.filled(by: filler)
            if filled.isLeftOut, selection.contains(element.id) { filled.opacity = RowPreview.ghostOpacity }
            return filled
        }
        let question = Question(
            page: scene.page, row: document.table.row, edition: document.table.edition, selection: selection,
            typed: typed)
        if known?.question != question {
            var page = scene.page.filled(by: filler)
            page.elements = scene.page.elements.map(shown)
            known = (question, page)
        }
        scene.page = known?.page ?? scene.page
        scene.live = scene.live.mapValues(shown)
        return scene
    }
}
