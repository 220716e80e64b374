import Controls
import Layout
import Workbench

/// Where the editor's parts go. The panel keeps its size whatever it shows, so the card never shifts.
struct EditorLayout {
    let screen: EditorScreen
    let commands: EditorCommands
    let size: Size

    private var ui: Interface { screen.bench.ui }
    private var document: Document { screen.document }
    private var file: FileCommands { FileCommands(screen: screen) }

    var body: any View {
        // Judged by the whole window, so that the on-screen keyboard does not turn the layout round.
        let window = ui.size
        let isWide = window.width >= 720 && window.width > window.height * 0.9
        return column(spacing: 0) {
            topBar
            divider
            if screen.bench.typing.coversScreen {
                screen.bench.canvasView
            } else if isWide {
                row(spacing: 0, alignment: nil) {
                    ScrollView("tools", column(spacing: 2) { tools }.padding(x: 6, y: 8)).frame(width: 76).background(
                        .panel)
                    divider
                    desk
                    divider
                    panel.frame(width: size.width < 1000 ? 280 : 300)
                }
            } else {
                desk
                divider
                panel.frame(height: min((window.height * 0.3).clamped(to: 140...420), size.height * 0.5))
                divider
                row(spacing: 2) { tools.map(\.wide) }.frame(width: 660).aligned().padding(x: 6, y: 4).background(
                    .panel)
            }
        }
    }

    private var topBar: any View {
        let isRoomy = size.width >= 640
        let title = TextField(
            id: "title", label: tr("Rename"), text: document.name, ui: ui, style: .heading, hasWell: false,
            onCommit: { title in document.edit { $0.edit { $0.title = title.isEmpty ? nil : title } } })
        let leading = row(spacing: 0) {
            file.back.button()
            Drawing { rect, context in
                let room = max(40, rect.width - saveState.size(in: rect.size, context).width)
                row(spacing: 2) {
                    title.frame(width: title.size(in: Size(room, rect.height), context).width)
                    saveState
                }.place(in: rect, context)
            }
        }
        let trailing = row {
            menuButton("more", tr("More"), icon: .more, ui: ui) {
                [
                    [
                        commands.paste, commands.selectAll, file.saveAsTemplate,
                        file.restore,
                    ], screen.navigation.commands,
                ]
            }
            file.print.button(.well, showsTitle: size.width >= 760)
            file.export.button(.primary, showsTitle: isRoomy)
        }
        return row {
            leading
            commands.undo.button()
            commands.redo.button()
            size.width >= 900 ? trailing.aligned(.end).wide : trailing
        }.padding(x: 10).frame(height: Theme.bar).background(.panel)
    }

    private var saveState: any View {
        guard ![.saved, .saving].contains(document.saveState.phase) else {
            return Label(document.saveState.phase.title, color: .quiet).frame(width: 96)
        }
        return Button("unsaved", document.saveState.phase.title, icon: .warning, look: .danger, action: screen.saveNow)
    }

    private var tools: [any View] {
        Drawers.tools.map { tool in
            Button("tool \(tool)", label: tool.title, look: .plain, action: { screen.choose(tool) }) { color in
                column(spacing: 4, alignment: .middle) {
                    IconView(tool.icon, color: color)
                    Label(tool.title, .caption, color: color)
                }.aligned().frame(height: ui.size.height < 600 ? 50 : 62)
            }.chosen(screen.openDrawer == tool)
        }
    }

    private var panel: any View {
        let sections =
            screen.openDrawer.map {
                Drawers(
                    bench: screen.bench, commands: commands, preferences: screen.preferences,
                    stickerFiles: screen.stickers,
                    table: TableDrawer(
                        bench: screen.bench, preflight: screen.preflight, chooseFile: screen.chooseTable),
                    pages: screen.pages, takePhoto: screen.takePhoto
                ).content(of: $0)
            }
            ?? PropertyPanel(bench: screen.bench, commands: commands, preferences: screen.preferences).body
        let id =
            screen.openDrawer.map { "\($0)" } ?? "properties of \(document.editor.onlySelected?.typeName ?? "several")"
        return ScrollView("panel \(id)", sections.padding(x: 20, y: 14)).background(.panel).entering("panel \(id)")
    }

    private var desk: any View {
        let foot = row {
            ScrollView("pages", axis: .horizontal, row { rowStepper(for: document) + pageTabs })
            if size.width >= (document.table.table == nil ? 0 : 300) + (ui.isTouching ? 900 : 600) {
                zoom
            } else if !document.canvas.viewport.isFitted {
                commands.fit.button(.raised, showsTitle: true)
            }
        }
        return Layers {
            screen.bench.canvasView
            if case .damaged(let failure) = document.saveState.phase {
                bubble(failure.lines.prefix(3).joined(separator: "\n"), style: .body).aligned(.middle, .start).padding(
                    12)
            } else if document.canvas.cropping != nil {
                bubble(tr("Drag, pinch or scroll the photo inside its frame"), style: .caption).aligned(.middle, .start)
                    .padding(4)
            }
            foot.frame(height: Theme.control).aligned(.middle, .end).padding(size.height < 600 ? 8 : 16)
        }
    }

    private var zoom: any View {
        let look: Button.Look = document.canvas.viewport.isFitted ? .plain : .raised
        return row(spacing: 4) {
            commands.zoomOut.button(look)
            commands.fit.button(look, showsTitle: true)
            commands.zoomIn.button(look)
        }
    }

    /// A few pages as tabs; many as the present one between two arrows.
    private var pageTabs: [any View] {
        let card = document.card
        let current = document.editor.pageIndex
        let tab = { (number: Int) -> any View in
            Button("page \(number)", card.name(ofPage: number), look: .raised) {
                document.edit { $0.showPage(number) }
            }
            .chosen(number == current)
            .target { target in
                target.onMenu = { point in
                    document.edit { $0.showPage(number) }
                    ui.showMenu([EditorCommands(screen.bench).pageActions], at: Rect(origin: point, size: .zero))
                }
            }
        }
        let addPage = Button(
            "page new", commands.addPage.title, icon: .plus, showsTitle: false, look: .plain,
            action: commands.addPage.run)
        guard card.pages.count > 4 else { return card.pages.indices.map(tab) + [addPage] }
        return [
            commands.previousPage.button(.raised), tab(current), commands.nextPage.button(.raised),
            addPage,
        ]
    }
}
