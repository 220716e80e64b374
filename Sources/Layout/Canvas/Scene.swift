/// What there is to draw of one page.
public struct Scene: Equatable, Sendable {
    public var size: Size
    public var page: Page
    /// Elements that are in hand, standing in for the page's at these positions.
    public var live: [Int: Element]
    /// Others that are in hand, which show as its motion moves the page's.
    public var load: Load?

    public init(size: Size, page: Page, live: [Int: Element] = [:], load: Load? = nil) {
        self.size = size
        self.page = page
        self.live = live
        self.load = load
    }

    public var hasNothingInHand: Bool { live.isEmpty && load == nil }

    public func isInHand(_ position: Int) -> Bool { live[position] != nil || load?.contains(position) == true }

    /// The page's elements as they show.
    public var shown: [Element] { hasNothingInHand ? page.elements : page.elements.indices.map(shown) }

    func shown(at position: Int) -> Element {
        live[position] ?? loadMotion(at: position).map(page.elements[position].moved) ?? page.elements[position]
    }

    /// Nil unless the element there shows as a part of the load.
    public func loadMotion(at position: Int) -> Motion? {
        load?.contains(position) == true && live[position] == nil ? load?.motion : nil
    }
}

extension Scene {
    init(of editor: Editor) {
        self.init(size: editor.card.size, page: editor.page, live: editor.liveElements, load: editor.load)
    }

    init(of stage: Stage, cropping: Element.ID?, moving: [any Interaction]) {
        let editor = stage.editor
        self.init(of: editor)
        if let ghost = cropping.flatMap(editor.shown)?.cropGhost(stage.pictures) {
            let top = editor.ancestors(of: ghost.id).last ?? ghost.id
            if let position = editor.position(of: top) {
                live[position] = Element(id: top, grouping: [ghost, shown(at: position)])
            }
        }
        for case (let start, let present)? in moving.map(\.floating) {
            live[page.elements.count] = present
            page.elements.append(start)
        }
    }
}
