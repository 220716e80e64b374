import Controls
import Layout
import Rendering
import Storage
import Workbench

/// What the panel shows for each tool.
struct Drawers {
    /// The tools that the desktop has.
    static let tools: [Tool] = Tool.allCases.filter { $0 != .designs }

    let bench: Workbench
    let commands: EditorCommands
    let preferences: SavedPreferences
    let stickerFiles: (own: [FileEntry], builtIn: [FileEntry])
    let table: TableDrawer
    let pages: PageList
    let takePhoto: () -> Void

    private var document: Document { bench.document }

    func content(of tool: Tool) -> any View {
        column {
            Label(tool.title, .heading).frame(height: Theme.control)
            switch tool {
            case .designs: Spacer()
            case .photos: photos
            case .text: text
            case .shapes:
                shapeGrid("add", Shape.allCases, cellWidth: 56, chosen: nil) { shape in
                    document.glide { $0.addShape(shape) }
                    bench.tools.showProperties()
                }
            case .pen: pen
            case .code: codes
            case .table: table.body
            case .stickers: stickers
            case .card:
                CardSettings(bench: bench, commands: commands, preferences: preferences, pages: pages).body
            case .layers: LayerList(document: document, commands: commands, ui: bench.ui).body
            }
        }
    }

    private var photos: any View {
        let slots = document.editor.emptySlots.count
        let hint =
            switch slots {
            case 0: tr("You can also drop photos on the card, or paste them.")
            case 1: tr("This page has a place for a photo. What you add goes there first.")
            default: tr("This page has \(slots) places for photos. What you add goes there first.")
            }
        return Columns(width: 220, spacing: 8) {
            commands.addPhotos.button(.primary, showsTitle: true)
            Button("takePhoto", tr("Take photo"), icon: .camera, action: takePhoto)
            if !bench.sparePhotos.isEmpty { sparePhotos }
            if case let layouts = bench.collage.layouts, !layouts.isEmpty { collage(layouts) }
            commands.addSlot.button(.well, showsTitle: true)
            note(hint).padding(y: 4)
        }
    }

    private var sparePhotos: any View {
        let entries = bench.sparePhotos.compactMap(FileEntry.init)
        let frame = document.editor.onlySelected.flatMap { $0.image?.fit == .cover && !$0.isLocked ? $0.id : nil }
        return section(tr("Not on the card yet")) {
            Grid(count: entries.count, cellWidth: 72) { index in
                let entry = entries[index]
                return Button(
                    "spare \(entry.name)", label: entry.name, action: { bench.add(photos: [entry.path], into: frame) }
                ) { _ in
                    photoPreview(entry, radius: Theme.radius)
                }
            }
            note(frame == nil ? tr("Tap one to add it.") : tr("Tap one to put it in the selected frame."))
        }.padding(y: 4)
    }

    private func collage(_ layouts: [[Rect]]) -> any View {
        let choice = bench.collage
        let card = document.card.rect
        return section(tr("Collage")) {
            Grid(count: layouts.count, cellWidth: 72) { number in
                Button(
                    "layout \(number)", label: tr("Layout \(number + 1)"), action: { choice.arrange(layout: number) }
                ) {
                    color in
                    Drawing { rect, context in
                        let page = Rect(center: rect.center, size: card.size.fitted(in: rect.size * 0.8))
                        for cell in layouts[number].prefix(60) {
                            context.fill(page.part(card.fractions(of: cell)).expanded(by: -0.5), color.opacity(0.55))
                        }
                    }
                }.chosen(number == choice.layout)
            }
            row {
                Label(tr("Gap"), .caption)
                Slider(
                    id: "gap", label: tr("Gap"), value: choice.gap, range: 0...card.size.shorterSide * 0.08,
                    set: choice.setGap)
            }
        }.padding(y: 4)
    }

    private var pen: any View {
        let ink = bench.pen.ink(on: document.editor.page)
        let choice = Property.ColorChoice(color: ink) { color, _ in
            bench.pen.take(ink: color)
        }
        let nibs = [
            Command("ink", tr("Pen"), .pen, isOn: !bench.pen.isErasing) { bench.pen.isErasing = false },
            Command("eraser", tr("Eraser"), .eraser, isOn: bench.pen.isErasing) { bench.pen.isErasing = true },
        ]
        return Columns(width: 236, spacing: 12) {
            column {
                row(spacing: 4) { nibs.map { $0.button(.well, showsTitle: true).wide } }
                row(spacing: 4) { bench.penWidths.map { $0.wide } }
                Button("penDone", tr("Done"), icon: .check, look: .primary) {
                    bench.tools.show(.photos)
                    bench.tools.showProperties()
                }
            }
            Swatches(id: "pen", choice: choice, own: document.editor.ownColors, ui: bench.ui, preferences: preferences)
        }
    }

    private var codes: any View {
        func ask(_ title: String, kind: CodeContent.Kind) {
            Prompt.ask(
                title, text: "", placeholder: kind == .qr ? tr("A link, or any text") : tr("Digits or letters"),
                ui: bench.ui
            ) { value in
                document.glide { $0.addCode(CodeContent(value, kind: kind)) }
                bench.tools.showProperties()
            }
        }
        return Columns(width: 220, spacing: 8) {
            Button("addQR", tr("Add a QR code"), icon: .code, look: .primary) { ask(tr("Add a QR code"), kind: .qr) }
            Button("addBarcode", tr("Add a barcode")) { ask(tr("Add a barcode"), kind: .code128) }
            note(tr("You can choose another kind, such as EAN-13 or Data Matrix, once it is on the card.")).padding(
                y: 4)
        }
    }

    private var text: any View {
        let styles = TextContent.styles
        func add(_ text: TextContent) {
            bench.typing.add(text)
            bench.tools.showProperties()
        }
        return column {
            Button("addText", tr("Add text"), icon: .plus, look: .primary) {
                add(bench.typing.inLastStyle(tr("Your words")))
            }
            Grid(count: styles.count, cellWidth: 200, cellHeight: { _ in 60 }) { index in
                let text = styles[index]
                return Button("style \(text.font)", label: text.font, action: { add(text) }) { color in
                    Text(
                        text.text, TextStyle(size: 26, weight: text.isBold ? .bold : .regular), color: color,
                        font: text.font, alignment: .center
                    ).shrinking(to: 14).padding(x: 8)
                }
            }
            if document.editor.page.elements.contains(where: { $0.text != nil }) {
                note(tr("Double-tap a text on the card to change it.")).padding(y: 4)
            }
        }
    }

    private var stickers: any View {
        let (own, builtIn) = stickerFiles
        return column(spacing: 16) {
            stickerGrid(builtIn)
            section(tr("Your stickers")) {
                stickerGrid(own)
                note(tr("Pictures that you put in \(UserFolders.stickers) show here."))
            }
        }
    }

    private func stickerGrid(_ entries: [FileEntry]) -> any View {
        Grid(count: entries.count, cellWidth: 72) { index in
            stickerButton(entries[index]) { bench.transfers.add([entries[index].path]) }
        }
    }
}

/// A button for each shape.
func shapeGrid(
    _ id: String, _ shapes: [Shape], cellWidth: Double = 44, chosen: Shape?, choose: @escaping (Shape) -> Void
) -> any View {
    Grid(
        count: shapes.count, cellWidth: cellWidth, cellHeight: { min($0, cellWidth + 12) },
        spacing: cellWidth > 44 ? 8 : 4,
        cell: { index in
            shapeButton(id, shapes[index], chosen: chosen, choose: choose)
        })
}

extension Tool {
    var title: String {
        switch self {
        case .designs: tr("Designs")
        case .photos: tr("Photos")
        case .text: tr("Text")
        case .pen: tr("Pen")
        case .code: tr("Codes")
        case .table: tr("Table")
        case .shapes: tr("Shapes")
        case .stickers: tr("Stickers")
        case .card: tr("Card")
        case .layers: tr("Layers")
        }
    }
}
