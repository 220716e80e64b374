import Controls
import Layout

/// The editor's command table: each thing that a user can do, with its name, icon, shortcut, when it can be done
/// and what it does.
package struct EditorCommands {
    private let bench: Workbench
    private let document: Document
    private let editor: Editor
    private let selected: [Element]
    private let movable: Int

    package init(_ bench: Workbench) {
        self.bench = bench
        document = bench.document
        editor = document.editor
        selected = editor.selected
        movable = selected.count { !$0.isLocked }
    }

    /// In the order that the help lists them.
    package var all: [Command] {
        [undo, redo, cut, copy, paste, duplicate, delete, selectAll, next, previous, open, group, ungroup, lock] + order
            + [addText, addShape, addPhotos, zoomIn, zoomOut, fit, previousPage, nextPage]
    }

    var contextMenu: [[Command]] {
        guard !selected.isEmpty else { return [[paste, selectAll], [addText, addShape, addPhotos]] }
        let fitting = [open, replace, group, ungroup].filter(\.isEnabled)
        return [[cut, copy, paste, duplicate], fitting, [toFront, toBack, lock], [delete]]
    }

    // MARK: History and clipboard

    package var undo: Command { editing("undo", tr("Undo"), .undo, .control("z"), when: editor.canUndo) { $0.undo() } }

    package var redo: Command {
        Command("redo", tr("Redo"), .redo, .control("z", .shift), .control("y"), when: editor.canRedo) {
            document.glide { $0.redo() }
        }
    }

    package var cut: Command {
        Command("cut", tr("Cut"), .cut, .control("x"), when: movable > 0) { bench.transfers.copy(thenDelete: true) }
    }
    package var copy: Command {
        Command("copy", tr("Copy"), .copy, .control("c"), when: !selected.isEmpty) { bench.transfers.copy() }
    }
    package var paste: Command { Command("paste", tr("Paste"), .paste, .control("v"), run: bench.transfers.paste) }

    // MARK: The selection

    package var duplicate: Command {
        editing("duplicate", tr("Duplicate"), .duplicate, .control("d"), when: !selected.isEmpty) { $0.duplicate() }
    }

    package var delete: Command {
        Command("delete", tr("Delete"), .trash, Shortcut(.delete), Shortcut(.backspace), when: movable > 0) {
            document.edit { $0.deleteSelection() }
        }
    }

    package var selectAll: Command {
        editing("selectAll", tr("Select all"), .selectAll, .control("a"), when: hasElements) { $0.selectAll() }
    }
    package var next: Command {
        Command("nextElement", tr("Next element"), nil, Shortcut(.tab), when: hasElements) { bench.selectNeighbour() }
    }

    var previous: Command {
        Command("previousElement", tr("Previous element"), nil, Shortcut(.tab, .shift), when: hasElements) {
            bench.selectNeighbour(backwards: true)
        }
    }

    package var group: Command {
        editing("group", tr("Group"), .group, .control("g"), when: movable > 1) { $0.group() }
    }

    package var ungroup: Command {
        editing(
            "ungroup", tr("Ungroup"), .ungroup, .control("g", .shift),
            when: selected.contains { $0.group != nil && !$0.isLocked }
        ) { $0.ungroup() }
    }

    package var lock: Command {
        let isLocked = movable < selected.count
        return editing(
            "lock", isLocked ? tr("Unlock") : tr("Lock"), isLocked ? .locked : .unlocked, .control("l"),
            when: !selected.isEmpty
        ) {
            $0.setLocked(!isLocked)
        }
    }

    /// What a double tap does.
    package var open: Command {
        let key = Shortcut(.enter)
        let element = movable == 1 ? editor.onlySelected : nil
        if let element, element.text != nil {
            return Command("editText", tr("Edit text"), .pencil, key) {
                bench.typing.begin(element.id, byFinger: bench.ui.isTouching)
            }
        } else if let image = element?.image, image.fit == .cover {
            let isCropping = document.canvas.cropping != nil
            return Command(
                "crop", isCropping ? tr("Done") : tr("Crop"), isCropping ? .check : .crop, key,
                when: image.source != nil,
                isOn: isCropping ? true : nil
            ) {
                document.change { $0.setCropping(!isCropping) }
            }
        } else if let front = element?.group?.elements.last {
            return editing("enterGroup", tr("Enter group"), .enter, key) { $0.select([front.id]) }
        }
        return Command("open", tr("Edit text, crop, enter a group"), nil, key, when: false) {}
    }

    package var replace: Command {
        let element = movable == 1 ? editor.onlySelected : nil
        return Command(
            "replace", element?.image?.source == nil ? tr("Choose a photo") : tr("Replace"), .replace,
            when: element?.image != nil
        ) {
            bench.choosePhoto(element?.id)
        }
    }

    package var flip: Command {
        Command("flip", tr("Flip"), .flip, when: movable > 0, isOn: editor.onlySelected?.image?.isFlipped) {
            document.editSelection { $0.image?.isFlipped.toggle() }
        }
    }

    package var collage: Command {
        Command("collage", tr("Arrange as collage"), .collage, when: editor.collagePhotos.count > 1) {
            bench.collage.arrange(layout: 0)
            bench.tools.show(.photos)
        }
    }

    // MARK: Arranging

    package var toFront: Command {
        restacking("bringToFront", tr("Bring to front"), .toFront, "]", .up, .shift, .front)
    }
    var toBack: Command { restacking("sendToBack", tr("Send to back"), .toBack, "[", .down, .shift, .back) }
    package var order: [Command] {
        [
            toFront, restacking("bringForward", tr("Bring forward"), .forward, "]", .up, [], .forward),
            restacking("sendBackward", tr("Send backward"), .backward, "[", .down, [], .backward), toBack,
        ]
    }

    package var alignments: [Command] {
        let entries: [(String, Icon, Edge, Axis)] = [
            (tr("Align left"), .alignLeft, .start, .horizontal),
            (tr("Centre across"), .alignCenter, .middle, .horizontal),
            (tr("Align right"), .alignRight, .end, .horizontal), (tr("Align top"), .alignTop, .start, .vertical),
            (tr("Centre down"), .alignMiddle, .middle, .vertical), (tr("Align bottom"), .alignBottom, .end, .vertical),
        ]
        let canMove = editor.selected.contains(where: \.isLoose)
        return entries.map { title, icon, edge, axis in
            editing("\(icon)", title, icon, when: canMove) { $0.align(edge, along: axis) }
        }
    }

    package var distributions: [Command] {
        [
            editing("spaceEvenlyAcross", tr("Space evenly across"), .spaceAcross, when: movable > 2) {
                $0.distribute(along: .horizontal)
            },
            editing("spaceEvenlyDown", tr("Space evenly down"), .spaceDown, when: movable > 2) {
                $0.distribute(along: .vertical)
            },
        ]
    }

    // MARK: Adding

    var addText: Command {
        Command("addText", tr("Add text"), .text, .control("t")) {
            bench.typing.add(bench.typing.inLastStyle(tr("Your words")))
        }
    }
    package var addShape: Command {
        editing("addShape", tr("Add a shape"), .shapes, .control("r")) { $0.addShape(.roundedRectangle) }
    }
    package var addPhotos: Command {
        Command("addPhotos", tr("Add photos…"), .photo, .control("i")) { bench.choosePhoto(nil) }
    }

    package var addSlot: Command {
        editing("addSlot", tr("Add an empty slot"), .slot) {
            $0.add(.image(ImageContent(source: nil)), size: Size(4, 3).fitted(in: $0.card.size * 0.6))
        }
    }

    // MARK: Pages

    package var addPage: Command { editing("addPage", tr("Add a page"), .plus) { $0.addPage() } }

    package var pageActions: [Command] {
        [
            addPage, editing("duplicatePage", tr("Duplicate this page"), .duplicate) { $0.addPage(copying: true) },
            editing("movePageEarlier", tr("Move this page earlier"), .back, when: editor.pageIndex > 0) {
                $0.movePage(by: -1)
            },
            editing("movePageLater", tr("Move this page later"), .next, when: !isLastPage) { $0.movePage(by: 1) },
            editing("deletePage", tr("Delete this page"), .trash, when: editor.canRemovePage) { $0.removePage() },
        ]
    }

    package var previousPage: Command {
        editing("previousPage", tr("Previous page"), .back, Shortcut(.pageUp), when: editor.pageIndex > 0) {
            $0.showPage($0.pageIndex - 1)
        }
    }
    package var nextPage: Command {
        editing("nextPage", tr("Next page"), .next, Shortcut(.pageDown), when: !isLastPage) {
            $0.showPage($0.pageIndex + 1)
        }
    }

    // MARK: The view

    package var zoomIn: Command {
        Command("zoomIn", tr("Zoom in"), .plus, .control("+"), .control("="), .control("=", .shift)) {
            view { $0.zoom(by: 1.4) }
        }
    }
    package var zoomOut: Command {
        Command("zoomOut", tr("Zoom out"), .minus, .control("-")) { view { $0.zoom(by: 1 / 1.4) } }
    }
    package var fit: Command { Command("fit", tr("Fit"), nil, .control("0")) { view { $0.fit() } } }

    private var hasElements: Bool { !editor.page.elements.isEmpty }
    private var isLastPage: Bool { editor.pageIndex == editor.card.pages.count - 1 }

    /// Every keyboard has the arrows.
    private func restacking(
        _ id: String, _ title: String, _ icon: Icon, _ bracket: Character, _ arrow: Key, _ more: Modifiers,
        _ way: Restacking
    ) -> Command {
        Command(id, title, icon, .control(bracket, more), Shortcut(arrow, more.union(.control)), when: movable > 0) {
            document.edit { $0.restack(way) }
        }
    }

    private func view(_ change: (inout Viewport) -> Void) {
        document.animate { $0.ease(&$1, bench.ui.tween(Tween.usual), change) }
    }

    private func editing(
        _ id: String, _ title: String, _ icon: Icon?, _ shortcut: Shortcut? = nil, when isEnabled: Bool = true,
        _ edit: @escaping (inout Editor) -> Void
    ) -> Command {
        let run = { [document] in document.glide(edit) }
        return shortcut.map { Command(id, title, icon, $0, when: isEnabled, run: run) }
            ?? Command(id, title, icon, when: isEnabled, run: run)
    }
}
