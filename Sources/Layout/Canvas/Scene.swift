/// What there is to draw of one page.
public struct Scene: Equatable, Sendable {
    public var size: Size
    public var page: Page
    /// Elements that are in hand, standing in for the page's at these positions.
    public var live: [Int: Element]

    public init(size: Size, page: Page, live: [Int: Element] = [:]) {
        self.size = size
        self.page = page
        self.live = live
    }
}

extension Scene {
    init(of stage: Stage, cropping: Element.ID?, moving: [any Interaction]) {
        let editor = stage.editor
        self.init(size: editor.card.size, page: editor.page, live: editor.liveElements)
        if let ghost = cropping.flatMap(editor.shown)?.cropGhost(stage.pictures) {
            let top = editor.ancestors(of: ghost.id).last ?? ghost.id
            if let position = editor.position(of: top) {
                live[position] = Element(id: top, grouping: [ghost, live[position] ?? page.elements[position]])
            }
        }
        for case (let start, let present)? in moving.map(\.floating) {
            live[page.elements.count] = present
            page.elements.append(start)
        }
    }
}
