import Controls
import Layout
import Rendering
import Storage
import Workbench

/// The editor as a kiosk's visitor sees it: the same workbench, with fewer and larger controls.
@MainActor final class KioskEditor {
    /// Seconds that the hint of the pinch shows.
    private static let hintTime: Double = 7

    let bench: Workbench
    let config: KioskConfig
    let offer: KioskOffer
    unowned let kiosk: any KioskActions
    /// The visitor's, newest first.
    var ownPhotos: [FileEntry] = []
    /// When the hint goes. It comes once, with the first selection.
    private var hintEnd: Double?
    private var showsHint: Bool = false
    private var replaced: Element.ID?

    init(_ bench: Workbench, config: KioskConfig, offer: KioskOffer, kiosk: any KioskActions) {
        self.bench = bench
        self.config = config
        self.offer = offer
        self.kiosk = kiosk
        document.change { canvas in
            canvas.mode = .kiosk
            canvas.edit { $0.keepsLockedOnTop = true }
        }
        bench.tools.show(document.editor.emptySlots.isEmpty ? .stickers : .photos)
        bench.canvasView.footroom = KioskStyle.control
        bench.choosePhoto = { [weak self] _ in self?.showPhotos() }
    }

    var document: Document { bench.document }

    /// The selection's few properties, if the tray shows them in place of a tool.
    var properties: [Property] {
        guard !bench.tools.staysOpen, document.editor.onlySelected != nil else { return [] }
        return bench.properties.flatMap(\.properties).filter(\.isBasic)
    }

    func choose(_ next: Tool) {
        bench.tools.show(next)
        replaced = nil
    }

    func showPhotos() { choose(.photos) }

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
        if showsHint != (time < hintEnd ?? 0) {
            showsHint = !showsHint
            bench.ui.needsDescribing = true
        }
        return [bench.advance(to: time), showsHint ? hintEnd : nil].earliest
    }

    // MARK: Description

    func body(in size: Size) -> any View {
        guard !bench.typing.coversScreen else { return bench.canvasView }
        let isWide = size.width > size.height
        let margin = size.shorterSide < 600 ? 8.0 : 16
        let desk = column(spacing: 0) {
            topBar(
                isNarrow: size.width - (isWide ? 300 : 0) < 480
                    || size.shorterSide < 600 && config[.startOver].count > 12
            ).padding(x: margin).aligned(.middle, .end).frame(
                height: KioskStyle.control + margin
            ).background(.desk)
            Layers {
                bench.canvasView
                footBar(isNarrow: size.shorterSide < 600).frame(height: KioskStyle.control).aligned(.middle, .end)
                    .padding(x: margin, y: 8)
            }
        }
        let hint = hint(isSmall: size.shorterSide < 600)
        let tray = KioskTray(editor: self, axis: isWide ? .vertical : .horizontal)
        guard isWide else {
            return column(spacing: 0) {
                desk
                // Its room is always kept, so that the card neither shifts nor is covered.
                (hint ?? Spacer()).aligned().padding(x: margin).frame(height: 48).background(.desk)
                column(spacing: 12) {
                    tray.body.frame(height: 144)
                    tools(inRows: 1).padding(x: margin)
                }.padding(y: margin).background(panel(.vertical))
            }
        }
        return row(spacing: 0, alignment: nil) {
            desk
            column(spacing: 4) {
                tools(inRows: size.width < 1000 ? 2 : 1).padding(x: 8)
                tray.body
                if let hint { hint.padding(x: 8) }
            }.padding(y: 8).frame(width: size.width < 1000 ? 300 : 420).background(panel(.horizontal))
        }
    }

    /// A white sheet that comes in from the screen's edge.
    private func panel(_ axis: Axis) -> (Rect, ViewContext) -> Void {
        { rect, context in
            context.fill(rect, .desk)
            context.fill(rect.union(rect.moved(by: axis.point(30))), .panel, radius: 22)
        }
    }

    private func topBar(isNarrow: Bool) -> any View {
        let commands = EditorCommands(bench)
        return row(spacing: 0) {
            bigButton(config[.startOver], id: "startOver", icon: .restart, showsTitle: !isNarrow) {
                self.kiosk.show(.startOver)
            }.aligned(.start).wide
            for command in [commands.undo, commands.redo] {
                bigButton(
                    command.title, id: command.id, icon: command.icon, showsTitle: false, look: .plain,
                    action: command.run
                ).enabled(
                    command.isEnabled)
            }
            bigButton(config[.done], id: "done", icon: .check, look: .primary) { self.kiosk.go(to: .previewing) }
                .aligned(.end).wide
        }
    }

    private func tools(inRows count: Int) -> any View {
        let tools = Tool.allCases.filter { $0 != .designs || offer.designs.count > 1 }.compactMap { tool in
            tool.phrase.map { (tool: tool, phrase: $0) }
        }
        let buttons = tools.map { tool, phrase in
            captionedButton(config[phrase], id: "tool \(tool)", icon: tool.icon, look: .plain) { self.choose(tool) }
                .chosen(properties.isEmpty && bench.tools.tool == tool).wide
        }
        let length = (tools.count + count - 1) / count
        return column(spacing: 2) {
            for start in stride(from: 0, to: tools.count, by: length) {
                row(spacing: 2, alignment: nil) { Array(buttons[start...].prefix(length)) }.frame(
                    height: count == 1 ? 64 : 52)
            }
        }
    }

    /// The card's sides, and what can be done with the selection.
    private func footBar(isNarrow: Bool) -> any View {
        let commands = EditorCommands(bench)
        let count = document.card.pages.count
        let selected = document.editor.onlySelected
        let open: Phrase = selected?.text != nil ? .edit : document.canvas.cropping == nil ? .crop : .ok
        let actions =
            (selected?.group == nil ? [(open, commands.open)] : []) + [
                (.toFront, commands.toFront), (.delete, commands.delete),
            ]
        let isPair = count == 2 && document.card.fold == nil
        let tabs = (0..<(count > 1 ? count : 0)).map { number in
            let numbered = isNarrow ? "\(number + 1)" : "\(config[.page]) \(number + 1)"
            let name = isPair ? config[number == 0 ? .front : .reverse] : numbered
            let show = { self.document.edit { $0.showPage(number) } }
            return Button("page \(number)", label: name, look: .raised, action: show) { color in
                Text(name, KioskStyle.words, color: color).shrinking(to: 10).aligned().padding(x: isNarrow ? 8 : 22)
                    .frame(height: KioskStyle.control)
            }.rounded(14).flat.chosen(number == document.editor.pageIndex)
        }
        return row(alignment: nil) {
            if tabs.isEmpty {
                Spacer()
            } else if isNarrow, count <= 4 {
                // They share what the actions leave, at most, so that none is cut off.
                row(alignment: nil) { tabs.map { $0.wide } }.frame(width: 276).aligned(.start).wide
            } else {
                ScrollView(
                    "pages", axis: .horizontal,
                    row(alignment: nil) { tabs.map { $0.frame(width: isNarrow ? 56 : nil) } })
            }
            for (phrase, command) in actions.filter(\.1.isEnabled) {
                let id = "selection \(phrase)"
                let icon = command.icon ?? .check
                if isNarrow, !tabs.isEmpty {
                    bigButton(config[phrase], id: id, icon: icon, showsTitle: false, action: command.run)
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
        let canPinch = bench.ui.hasTouchPanel
        let phrase: Phrase = document.canvas.cropping != nil ? .cropHint : canPinch ? .pinchHint : .dragHint
        return row(spacing: 12) {
            IconView(canPinch ? .pinch : .touch, color: .white, side: isSmall ? 20 : 28)
            Text(config[phrase], TextStyle(size: isSmall ? 13 : 16, weight: .medium), color: .white, wraps: true)
        }.padding(x: 14, y: 4).background(.text.opacity(0.9), radius: 16).described(
            as: Control("hint", .text, label: config[phrase]))
    }
}

extension Tool {
    /// Nil for those that a kiosk does not have.
    fileprivate var phrase: Phrase? {
        switch self {
        case .designs: .designs
        case .photos: .photos
        case .text: .text
        case .shapes: .shapes
        case .stickers: .stickers
        case .card: .colour
        case .pen, .code, .table, .layers: nil
        }
    }
}
