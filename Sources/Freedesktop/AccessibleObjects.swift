import Controls
import Layout

/// The window's controls as objects on the accessibility bus, and the events that tell of their changes.
@MainActor struct AccessibleObjects {
    /// Ids that no control has.
    static let application: String = "\0"
    private static let news: String = "\0news"
    nonisolated static let rootPath: String = "/org/a11y/atspi/accessible/root"

    private(set) var objects: [String: Accessible] = [
        application: Accessible(role: .application, name: "Cards", children: [ControlTree.root]),
        news: Accessible(
            role: .notification, name: "", states: [.visible, .showing], parent: ControlTree.root, children: []),
    ]
    private let bus: Bus
    /// A path is never given twice, since clients remember what they have learnt of one.
    private var paths: [String: String] = [application: rootPath]
    private var ids: [String: String] = [rootPath: application]
    private var serial: Int = 0

    init(on bus: Bus) { self.bus = bus }

    func id(at path: String) -> String? { ids[path] }

    func reference(to id: String?) -> BusValue {
        .tuple([.text(bus.name), .path(id.flatMap { paths[$0] } ?? "/org/a11y/atspi/null")])
    }

    mutating func update(to tree: ControlTree, isActive: Bool) {
        var next = tree.nodes.mapValues { Accessible($0, in: tree, isActive: isActive) }
        next[ControlTree.root]?.parent = AccessibleObjects.application
        next[AccessibleObjects.application] = objects[AccessibleObjects.application]
        next[AccessibleObjects.news] = objects[AccessibleObjects.news]
        next[ControlTree.root]?.children.append(AccessibleObjects.news)
        for id in next.keys where paths[id] == nil {
            serial += 1
            let path = "/org/a11y/atspi/accessible/\(serial)"
            paths[id] = path
            ids[path] = id
        }
        let old = exchange(&objects, with: next)
        for (id, object) in next {
            if let before = old[id], before != object { tell(of: id, from: before, to: object) }
        }
        if isActive != (old[ControlTree.root]?.states.contains(.active) ?? false) {
            emit(isActive ? "Activate" : "Deactivate", of: ControlTree.root, kind: "Window")
        }
        // Last, so that a reader finds all else in its place.
        if let focus = tree.focus, old[focus]?.states.contains(.focused) != true {
            emit("StateChanged", of: focus, "focused", 1)
        }
        for id in old.keys where next[id] == nil { ids[paths.removeValue(forKey: id) ?? ""] = nil }
    }

    /// As a notification that shows again: Orca before version 45 does not know AT-SPI's own announcements.
    mutating func announce(_ words: String) {
        objects[AccessibleObjects.news]?.value = words
        emit("PropertyChange", of: AccessibleObjects.news, "accessible-description", value: .text(words))
        emit("StateChanged", of: AccessibleObjects.news, "showing", 1)
    }

    private func emit(
        _ event: String, of id: String, kind: String = "Object", _ detail: String = "", _ first: Int = 0,
        _ second: Int = 0, value: BusValue = .text("")
    ) {
        guard let path = paths[id] else { return }
        bus.emit(
            event, of: "org.a11y.atspi.Event." + kind, at: path,
            [.text(detail), .whole(first), .whole(second), .variant(value), .list("{sv}", [])])
    }

    private func tell(of id: String, from old: Accessible, to new: Accessible) {
        for change in new.children.difference(from: old.children) {
            switch change {
            case .remove(let place, let child, _):
                emit("ChildrenChanged", of: id, "remove", place, value: reference(to: child))
            case .insert(let place, let child, _):
                emit("ChildrenChanged", of: id, "add", place, value: reference(to: child))
            }
        }
        for state in old.states.symmetricDifference(new.states) where state != .focused || old.states.contains(state) {
            emit("StateChanged", of: id, "\(state)", new.states.contains(state) ? 1 : 0)
        }
        if new.parent != old.parent {
            emit("PropertyChange", of: id, "accessible-parent", value: reference(to: new.parent))
        }
        if new.name != old.name { emit("PropertyChange", of: id, "accessible-name", value: .text(new.name)) }
        if new.description != old.description {
            emit("PropertyChange", of: id, "accessible-description", value: .text(new.description))
        }
        if new.range != nil, new.value != old.value { emit("PropertyChange", of: id, "accessible-value") }
        if new.isEditable, new.value != old.value {
            let change = AccessibleText(letters: new.letters).change(from: AccessibleText(letters: old.letters))
            for (detail, text) in [("delete", change.deleted), ("insert", change.inserted)] where !text.isEmpty {
                emit("TextChanged", of: id, detail, change.offset, text.unicodeScalars.count, value: .text(text))
            }
        }
        if let caret = new.caret, caret != old.caret { emit("TextCaretMoved", of: id, "", caret) }
    }
}
