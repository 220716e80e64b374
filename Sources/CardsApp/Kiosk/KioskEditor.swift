import Layout
import Rendering
import Storage

/// The editor as a kiosk's visitor sees it: the same workbench, with fewer and larger controls.
final class KioskEditor {
    enum Tool: CaseIterable {
        case photos, text, shapes, stickers, colour

        var phrase: Phrase {
            [.photos: .photos, .text: .text, .shapes: .shapes, .stickers: .stickers][self] ?? .colour
        }
        var icon: Icon { [.photos: .photo, .text: .text, .shapes: .shapes, .stickers: .sticker][self] ?? .palette }
    }

    /// Seconds that the hint of the pinch shows.
    private static let hintTime: Double = 7

    let bench: Workbench
    unowned let visit: Visit
    unowned let kiosk: Kiosk
    private(set) var tool: Tool = .photos
    /// Whether the tray shows the tool although something is selected.
    private var isToolHeld: Bool = true
    /// When the hint goes. It comes once, with the first selection.
    private var hintEnd: Double?
    private var showsHint: Bool = false
    private var replaced: Element.ID?

    init(_ file: CardFile, visit: Visit, kiosk: Kiosk) {
        self.visit = visit
        self.kiosk = kiosk
        bench = Workbench(file, versions: nil, shell: kiosk.shell)
        document.change { canvas in
            canvas.mode = .kiosk
            canvas.edit { $0.keepsLockedOnTop = true }
        }
        if document.editor.emptySlots.isEmpty { tool = .stickers }
        bench.canvasView.footroom = KioskStyle.control
        bench.canvasView.onPress = { [weak self] in self?.isToolHeld = false }
        bench.choosePhoto = { [weak self] _ in self?.showPhotos() }
    }

    var document: Document { bench.document }
    private var config: KioskConfig { kiosk.config }

    /// The selected element, if the tray shows its few properties in place of a tool.
    var styled: Element? {
        guard !isToolHeld, let element = document.editor.onlySelected else { return nil }
        return element.text != nil || element.shape != nil
            || element.image?.source != nil && element.image?.fit == .cover ? element : nil
    }

    func showPhotos() { (tool, isToolHeld, replaced) = (.photos, true, nil) }
    func showProperties() { isToolHeld = false }

    /// Shows the photos, the next of which takes the selected one's place.
    func replacePhoto() {
        showPhotos()
        replaced = document.editor.onlySelected?.id
    }

    func add(photo path: String) {
        bench.add(photos: [path], into: replaced.flatMap { document.editor.selection == [$0] ? $0 : nil })
    }

    /// Lets time pass, and returns when there is next something to do.
    func advance(to time: Double) -> Double? {
        if hintEnd == nil, !bench.typing.isActive, let element = document.editor.onlySelected,
            !element.isEmptySlot
        {
            hintEnd = time + KioskEditor.hintTime
        }
        if showsHint != (time < hintEnd ?? 0) { (showsHint, kiosk.shell.needsDescribing) = (!showsHint, true) }
        return [bench.advance(to: time), showsHint ? hintEnd : nil].compactMap { $0 }.min()
    }

    // MARK: Description

    func body(in size: Size) -> any View {
        guard !bench.typing.coversScreen else { return bench.canvasView }
        let (isWide, margin) = (size.width > size.height, size.shorterSide < 600 ? 8.0 : 16)
        let desk = column(spacing: 0) {
            topBar(
                isNarrow: size.width - (isWide ? 300 : 0) < 480
                    || size.shorterSide < 600 && config[.startOver].count > 12
            ).padding(x: margin).aligned(.middle, .end).frame(
                height: KioskStyle.control + margin
            ).background(Theme.desk)
            Layers {
                bench.canvasView
                if let hint = hint(isSmall: size.shorterSide < 600) {
                    hint.aligned(.middle, .start).padding(x: margin, y: 2)
                }
                footBar(isNarrow: size.shorterSide < 600).frame(height: KioskStyle.control).aligned(.middle, .end)
                    .padding(x: margin, y: 8)
            }
        }
        let tray = KioskTray(editor: self, axis: isWide ? .vertical : .horizontal)
        guard isWide else {
            return column(spacing: 0) {
                desk
                column(spacing: 12) {
                    tray.body.frame(height: 144)
                    tools.padding(x: margin)
                }.padding(y: margin).background(panel(.vertical))
            }
        }
        return row(spacing: 0, alignment: nil) {
            desk
            column(spacing: 4) {
                tools.padding(x: 8)
                tray.body
            }.padding(y: 8).frame(width: size.width < 1000 ? 300 : 400).background(panel(.horizontal))
        }
    }

    /// A white sheet that comes in from the screen's edge.
    private func panel(_ axis: Axis) -> (Rect, ViewContext) -> Void {
        { rect, context in
            context.fill(rect, Theme.desk)
            context.fill(rect.union(rect.moved(by: axis.point(30))), Theme.panel, radius: 22)
        }
    }

    private func topBar(isNarrow: Bool) -> any View {
        let commands = EditorCommands(bench)
        return row(spacing: 0) {
            bigButton(isNarrow ? "" : config[.startOver], id: "startOver", icon: .restart) {
                self.kiosk.show(.startOver)
            }.aligned(.start).wide
            for command in [commands.undo, commands.redo] {
                bigButton("", id: command.title, icon: command.icon, look: .plain, action: command.run).enabled(
                    command.isEnabled)
            }
            bigButton(config[.done], id: "done", icon: .check, look: .primary) { self.kiosk.go(to: .previewing) }
                .aligned(.end).wide
        }
    }

    private var tools: any View {
        row(spacing: 2, alignment: nil) {
            for item in Tool.allCases {
                captionedButton(config[item.phrase], id: "\(item)", icon: item.icon, look: .plain) {
                    (self.tool, self.isToolHeld, self.replaced) = (item, true, nil)
                }
                .chosen(styled == nil && tool == item).wide
            }
        }.frame(height: 64)
    }

    /// The card's sides, and what can be done with the selection.
    private func footBar(isNarrow: Bool) -> any View {
        let (commands, count, selected) = (
            EditorCommands(bench), document.card.pages.count, document.editor.onlySelected
        )
        let open: Phrase = selected?.text != nil ? .edit : document.canvas.cropping == nil ? .crop : .ok
        let actions =
            (selected?.group == nil ? [(open, commands.open)] : []) + [
                (.toFront, commands.toFront), (.delete, commands.delete),
            ]
        let tabs = (0..<(count > 1 ? count : 0)).map { number in
            let name =
                count == 2 && document.card.fold == nil
                ? config[number == 0 ? .front : .reverse] : "\(config[.page]) \(number + 1)"
            return bigButton(name, id: "page \(number)") { self.document.edit { $0.showPage(number) } }.chosen(
                number == document.editor.pageIndex)
        }
        return row(alignment: nil) {
            if tabs.isEmpty { Spacer() } else { ScrollView("pages", axis: .horizontal, row { tabs }) }
            for (phrase, command) in actions.filter(\.1.isEnabled) {
                let (id, icon) = ("selection \(phrase)", command.icon ?? .check)
                if isNarrow, !tabs.isEmpty {
                    bigButton("", id: id, icon: icon, action: command.run)
                } else {
                    captionedButton(config[phrase], id: id, icon: icon, look: .raised, action: command.run).frame(
                        width: config[phrase].count > 9 ? 116 : 80)
                }
            }
            if tabs.isEmpty { Spacer() }
        }
    }

    private func hint(isSmall: Bool) -> (any View)? {
        guard document.canvas.cropping != nil || showsHint else { return nil }
        let canPinch = kiosk.shell.hasTouchPanel
        let phrase: Phrase = document.canvas.cropping != nil ? .cropHint : canPinch ? .pinchHint : .dragHint
        return row(spacing: 12) {
            IconView(canPinch ? .pinch : .touch, color: .white, side: isSmall ? 20 : 28)
            Text(config[phrase], TextStyle(size: isSmall ? 13 : 16, weight: .medium), color: .white, wraps: true)
        }.padding(x: 14, y: 4).background(Theme.text.opacity(0.9), radius: 16)
    }
}
