import Controls
import Layout
import Workbench

/// Where the kiosk's editor has its card, its tray and its buttons.
@MainActor struct KioskEditorLayout {
    let editor: KioskEditor
    let frame: PageFrame

    private var bench: Workbench { editor.bench }
    private var document: Document { editor.document }
    private var words: Wording { frame.words }
    private var margin: Double { frame.isSmall ? 8 : 16 }

    var body: any View {
        Layers {
            if bench.typing.coversScreen {
                bench.canvasView
            } else if frame.isTall {
                tall
            } else {
                wide
            }
            editor.carrying.body
        }.entering("editor", .screen)
    }

    private var desk: any View {
        Layers {
            bench.canvasView
            footBar(isNarrow: frame.isSmall).frame(height: LargeStyle.control).aligned(.middle, .end).padding(
                x: margin, y: 8)
        }
    }

    private var tall: any View {
        column(spacing: 0) {
            desk
            // Its room is always kept, so that the card neither shifts nor is covered.
            (hint ?? Spacer()).aligned().padding(x: margin).frame(height: 48).background(.desk)
            column(spacing: 12) {
                KioskTray(editor: editor, axis: .horizontal).body.frame(height: 144)
                tools(inRows: 1).padding(x: margin)
            }.padding(y: margin).background { rect, context in
                context.fill(rect, .desk)
                context.fill(rect, .panel, radius: 22)
            }
            mainBar(width: frame.size.width).padding(margin).background(.desk)
        }
    }

    private var wide: any View {
        let panelWidth = frame.size.width < 1000 ? 300.0 : 420
        return row(spacing: 0, alignment: nil) {
            column(spacing: 0) {
                mainBar(width: frame.size.width - panelWidth).padding(x: margin).aligned(.middle, .end)
                    .frame(height: LargeStyle.control + margin).background(.desk)
                desk
            }
            column(spacing: 4) {
                tools(inRows: 2).padding(x: 8)
                KioskTray(editor: editor, axis: .vertical).body
                if let hint { hint.padding(x: 8) }
            }.padding(y: 8).frame(width: panelWidth).background { rect, context in
                // A sheet that comes in from the screen's edge.
                context.fill(rect, .desk)
                context.fill(context.directed(rect.union(rect.moved(by: Point(30, 0))), in: rect), .panel, radius: 22)
            }
        }
    }

    private func mainBar(width: Double) -> any View {
        let commands = EditorCommands(bench)
        let languageSwitch = frame.languageSwitch(showsName: false)
        let isNarrow = width < 480 || frame.isSmall && (words[.startOver].count > 12 || languageSwitch != nil)
        return row(spacing: 8) {
            bigButton(words[.startOver], id: "startOver", icon: .restart, showsTitle: !isNarrow) {
                editor.kiosk.show(.startOver)
            }
            if let languageSwitch { languageSwitch }
            Spacer()
            for command in [commands.undo, commands.redo] {
                bigButton(
                    command.title, id: command.id, icon: command.icon, showsTitle: false, look: .plain,
                    action: command.run
                ).enabled(command.isEnabled)
            }
            Spacer()
            bigButton(words[.done], id: "done", icon: .check, look: .primary) { editor.kiosk.go(to: .previewing) }
        }
    }

    private func tools(inRows count: Int) -> any View {
        let tools = Tool.allCases.filter { $0 != .designs || editor.offer.hasChoice }.compactMap { tool in
            tool.phrase.map { (tool: tool, phrase: $0) }
        }
        let buttons = tools.map { tool, phrase in
            captionedButton(words[phrase], id: "tool \(tool)", icon: tool.icon, look: .plain) { editor.choose(tool) }
                .chosen(editor.properties.isEmpty && bench.tools.tool == tool).wide
        }
        let length = (tools.count + count - 1) / count
        return column(spacing: 2) {
            for start in stride(from: 0, to: tools.count, by: length) {
                row(spacing: 2, alignment: nil) {
                    Array(buttons[start...].prefix(length))
                    for _ in 0..<max(0, start + length - buttons.count) { Spacer() }
                }.frame(height: frame.isSmall && count > 1 ? 52 : 64)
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
            (selected?.group == nil ? [(open, commands.open)] : [])
            + (selected?.isFixed == true ? [] : [(.toFront, commands.toFront)]) + [(.delete, commands.delete)]
        let isPair = count == 2 && document.card.fold == nil
        let tabs = (0..<(count > 1 ? count : 0)).map { number in
            let numbered = isNarrow ? "\(number + 1)" : "\(words[.page]) \(number + 1)"
            let name = isPair ? words[number == 0 ? .front : .reverse] : numbered
            let show = { document.edit { $0.showPage(number) } }
            return Button("page \(number)", label: name, look: .raised, action: show) { color in
                Text(name, LargeStyle.words, color: color).shrinking(to: 10).aligned().padding(x: isNarrow ? 8 : 22)
                    .frame(height: LargeStyle.control)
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
                    bigButton(words[phrase], id: id, icon: icon, showsTitle: false, action: command.run)
                } else {
                    captionedButton(words[phrase], id: id, icon: icon, look: .raised, action: command.run).frame(
                        width: words[phrase].count > 9 ? 116 : 80)
                }
            }
            if tabs.isEmpty { Spacer() }
        }
    }

    private var hint: (any View)? {
        guard let phrase = editor.hint else { return nil }
        return row(spacing: 12) {
            IconView(bench.ui.hasTouchPanel ? .pinch : .touch, color: .panel, side: frame.isSmall ? 20 : 28)
            Text(words[phrase], TextStyle(size: frame.isSmall ? 13 : 16, weight: .medium), color: .panel, wraps: true)
        }.padding(x: 14, y: frame.isTall ? 4 : 8).background(.text.opacity(0.9), radius: 16).described(
            as: Control("hint", .text, label: words[phrase]))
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
        case .pen: .pen
        case .code, .table, .layers: nil
        }
    }
}
