import Controls
import Layout

/// The editor's command table: each thing that a user can do, with its name, icon, shortcut, when it can be done
/// and what it does.
struct EditorCommands {
    private let bench: Workbench
    private let document: Document
    private let editor: Editor
    private let selected: [Element]
    private let movable: Int

    init(_ bench: Workbench) {
        self.bench = bench
        document = bench.document
        editor = document.editor
        selected = editor.selected
        movable = selected.count { !$0.isLocked }
    }

    /// In the order that the help lists them.
    var all: [Command] {
        [undo, redo, cut, copy, paste, duplicate, delete, selectAll, next, previous, open, group, ungroup, lock] + order
            + [addText, addShape, addPhotos, zoomIn, zoomOut, fit, previousPage, nextPage]
    }

    var contextMenu: [[Command]] {
        guard !selected.isEmpty else { return [[paste, selectAll], [addText, addShape, addPhotos]] }
        let fitting = [open, replace, group, ungroup].filter(\.isEnabled)
        return [[cut, copy, paste, duplicate], fitting, [toFront, toBack, lock], [delete]]
    }

    // MARK: History and clipboard

    var undo: Command { editing("Undo", .undo, .control("z"), when: editor.canUndo) { $0.undo() } }

    var redo: Command {
        Command("Redo", .redo, .control("z", .shift), .control("y"), when: editor.canRedo) {
            document.edit { $0.redo() }
        }
    }

    var cut: Command {
        Command("Cut", .cut, .control("x"), when: movable > 0) { bench.transfers.copy(thenDelete: true) }
    }
    var copy: Command { Command("Copy", .copy, .control("c"), when: !selected.isEmpty) { bench.transfers.copy() } }
    var paste: Command { Command("Paste", .paste, .control("v"), run: bench.transfers.paste) }

    // MARK: The selection

    var duplicate: Command {
        editing("Duplicate", .duplicate, .control("d"), when: !selected.isEmpty) { $0.duplicate() }
    }

    var delete: Command {
        Command("Delete", .trash, Shortcut(.delete), Shortcut(.backspace), when: movable > 0) {
            document.edit { $0.deleteSelection() }
        }
    }

    var selectAll: Command { editing("Select all", .selectAll, .control("a"), when: hasElements) { $0.selectAll() } }
    var next: Command { editing("Next element", nil, Shortcut(.tab), when: hasElements) { $0.selectNeighbour() } }

    var previous: Command {
        editing("Previous element", nil, Shortcut(.tab, .shift), when: hasElements) {
            $0.selectNeighbour(backwards: true)
        }
    }

    var group: Command { editing("Group", .group, .control("g"), when: movable > 1) { $0.group() } }

    var ungroup: Command {
        editing("Ungroup", .ungroup, .control("g", .shift), when: selected.contains { $0.group != nil && !$0.isLocked })
        { $0.ungroup() }
    }

    var lock: Command {
        let isLocked = movable < selected.count
        return editing(
            isLocked ? "Unlock" : "Lock", isLocked ? .locked : .unlocked, .control("l"), when: !selected.isEmpty
        ) {
            $0.setLocked(!isLocked)
        }
    }

    /// What a double tap does.
    var open: Command {
        let (key, element) = (Shortcut(.enter), movable == 1 ? editor.onlySelected : nil)
        if let element, element.text != nil {
            return Command("Edit text", .pencil, key) {
                bench.typing.begin(element.id, byFinger: bench.shell.ui.isTouching)
            }
        } else if let image = element?.image, image.fit == .cover {
            let isCropping = document.canvas.cropping != nil
            return Command(
                isCropping ? "Done" : "Crop", isCropping ? .check : .crop, key, when: image.source != nil,
                isOn: isCropping ? true : nil
            ) {
                document.change { $0.setCropping(!isCropping) }
            }
        } else if let front = element?.group?.elements.last {
            return editing("Enter group", .enter, key) { $0.select([front.id]) }
        }
        return Command("Edit text, crop, enter a group", nil, key, when: false) {}
    }

    var replace: Command {
        let element = movable == 1 ? editor.onlySelected : nil
        return Command(
            element?.image?.source == nil ? "Choose a photo" : "Replace", .replace, when: element?.image != nil
        ) {
            bench.choosePhoto(element?.id)
        }
    }

    var flip: Command {
        Command("Flip", .flip, when: movable > 0, isOn: editor.onlySelected?.image?.isFlipped) {
            document.editSelection { $0.image?.isFlipped.toggle() }
        }
    }

    var collage: Command {
        editing("Arrange as collage", .collage, when: editor.collagePhotos.count > 1) {
            $0.arrangeCollage(pictures: document.pictures.known)
        }
    }

    // MARK: Arranging

    var toFront: Command { restacking("Bring to front", .toFront, "]", .up, .shift, .front) }
    var toBack: Command { restacking("Send to back", .toBack, "[", .down, .shift, .back) }
    var order: [Command] {
        [
            toFront, restacking("Bring forward", .forward, "]", .up, [], .forward),
            restacking("Send backward", .backward, "[", .down, [], .backward), toBack,
        ]
    }

    var alignments: [Command] {
        let entries: [(String, Icon, Edge, Axis)] = [
            ("Align left", .alignLeft, .start, .horizontal), ("Centre across", .alignCenter, .middle, .horizontal),
            ("Align right", .alignRight, .end, .horizontal), ("Align top", .alignTop, .start, .vertical),
            ("Centre down", .alignMiddle, .middle, .vertical), ("Align bottom", .alignBottom, .end, .vertical),
        ]
        return entries.map { title, icon, edge, axis in
            editing(title, icon, when: movable > 0) { $0.align(edge, along: axis) }
        }
    }

    var distributions: [Command] {
        [
            editing("Space evenly across", .spaceAcross, when: movable > 2) { $0.distribute(along: .horizontal) },
            editing("Space evenly down", .spaceDown, when: movable > 2) { $0.distribute(along: .vertical) },
        ]
    }

    // MARK: Adding

    var addText: Command { Command("Add text", .text, .control("t")) { bench.typing.add(TextContent("Your words")) } }
    var addShape: Command { editing("Add a shape", .shapes, .control("r")) { $0.addShape(.roundedRectangle) } }
    var addPhotos: Command { Command("Add photos…", .photo, .control("i")) { bench.choosePhoto(nil) } }

    var addSlot: Command {
        editing("Add an empty slot", .slot) {
            $0.add(.image(ImageContent(source: nil)), size: Size(4, 3).fitted(in: $0.card.size * 0.6))
        }
    }

    // MARK: Pages

    var addPage: Command { editing("Add a page", .plus) { $0.addPage() } }

    var pageActions: [Command] {
        [
            addPage, editing("Duplicate this page", .duplicate) { $0.addPage(copying: true) },
            editing("Move this page earlier", .back, when: editor.pageIndex > 0) { $0.movePage(by: -1) },
            editing("Move this page later", .next, when: !isLastPage) { $0.movePage(by: 1) },
            editing("Delete this page", .trash, when: editor.canRemovePage) { $0.removePage() },
        ]
    }

    var previousPage: Command {
        editing("Previous page", .back, Shortcut(.pageUp), when: editor.pageIndex > 0) { $0.showPage($0.pageIndex - 1) }
    }
    var nextPage: Command {
        editing("Next page", .next, Shortcut(.pageDown), when: !isLastPage) { $0.showPage($0.pageIndex + 1) }
    }

    // MARK: The view

    var zoomIn: Command {
        Command("Zoom in", .plus, .control("+"), .control("="), .control("=", .shift)) { view { $0.zoom(by: 1.4) } }
    }
    var zoomOut: Command { Command("Zoom out", .minus, .control("-")) { view { $0.zoom(by: 1 / 1.4) } } }
    var fit: Command { Command("Fit", nil, .control("0")) { view { $0.fit() } } }

    private var hasElements: Bool { !editor.page.elements.isEmpty }
    private var isLastPage: Bool { editor.pageIndex == editor.card.pages.count - 1 }

    /// Every keyboard has the arrows.
    private func restacking(
        _ title: String, _ icon: Icon, _ bracket: Character, _ arrow: Key, _ more: Modifiers, _ way: Restacking
    ) -> Command {
        Command(title, icon, .control(bracket, more), Shortcut(arrow, more.union(.control)), when: movable > 0) {
            document.edit { $0.restack(way) }
        }
    }

    private func view(_ change: (inout Viewport) -> Void) {
        document.change { $0.changeView(change) }
    }

    private func editing(
        _ title: String, _ icon: Icon?, _ shortcut: Shortcut? = nil, when isEnabled: Bool = true,
        _ edit: @escaping (inout Editor) -> Void
    ) -> Command {
        let run = { [document] in document.edit(edit) }
        return shortcut.map { Command(title, icon, $0, when: isEnabled, run: run) }
            ?? Command(title, icon, when: isEnabled, run: run)
    }
}
