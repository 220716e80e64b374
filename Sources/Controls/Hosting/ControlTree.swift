import Layout

/// The screen for somebody who cannot see it: the controls in reach, with the words that stand among them.
package struct ControlTree {
    package struct Node {
        package var target: Target
        package var children: [String] = []
    }

    /// The id of the window itself.
    package static let root: String = ""

    package private(set) var nodes: [String: Node]
    /// What keys go to, if anything.
    package private(set) var focus: String?
    /// While the focus is typed into: where, in Unicode scalars.
    package let caret: Int?
    /// Pixels a point.
    package let scale: Double

    init(_ context: ViewContext, title: String, ui: Interface) {
        var window = Target(Control(ControlTree.root, .group, label: title))
        window.rect = context.clip
        window.clip = context.clip
        nodes = [ControlTree.root: Node(target: window)]
        scale = context.scale
        caret = ui.typing.map {
            String(decoding: $0.buffer.shown.utf8.prefix($0.buffer.shownCaret), as: UTF8.self).unicodeScalars.count
        }

        let targets = context.targets
        let captions = Dictionary(grouping: context.captions, by: \.depth)
        for depth in (targets.lastIndex(where: \.isModal) ?? 0)..<targets.count {
            let target = targets[depth]
            if ![.backdrop, .scrollBar].contains(target.control.role) { add(target) }
            // A control's own face only repeats its label.
            let speaksForItself = ![.group, .menu, .dialog, .canvas].contains(target.control.role)
            for caption in captions[depth + 1] ?? [] where !(speaksForItself && target.rect.intersects(caption.rect)) {
                add(caption, within: context.clip)
            }
        }
        let inReach = targets.map(\.control).filter { nodes[$0.id] != nil }
        let field = ui.typing.flatMap { $0.kind == .paragraph ? nil : $0.id }
        let place = inReach.last { [.dialog, .menu, .canvas].contains($0.role) }
        focus = field ?? ui.controls.focused ?? (inReach.last { $0.role == .element && $0.isChosen } ?? place)?.id
    }

    private mutating func add(_ caption: ViewContext.Caption, within window: Rect) {
        guard !caption.text.allSatisfy(\.isWhitespace) else { return }
        var words = Target(
            untouchable: Control("words \(caption.parent ?? "") \(caption.text)", .text, label: caption.text))
        words.rect = caption.rect
        words.clip = window
        words.parent = caption.parent
        add(words)
    }

    private mutating func add(_ target: Target) {
        guard nodes[target.id] == nil else { return }
        var target = target
        let parent = target.parent.flatMap { nodes[$0] == nil ? nil : $0 } ?? ControlTree.root
        target.parent = parent
        nodes[target.id] = Node(target: target)
        nodes[parent]?.children.append(target.id)
    }
}

/// Somebody who is told what the screen holds, and what happens on it.
package protocol Reader: AnyObject {
    func read(_ tree: ControlTree)
    func announce(_ news: String)
}
