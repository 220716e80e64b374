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

    private var document: Document { bench.document }

    func content(of tool: Tool) -> any View {
        column {
            Label(tool.title, .heading).frame(height: Theme.control)
            switch tool {
            case .designs: Spacer()
            case .photos: photos
            case .text: text
            case .shapes:
                shapeGrid("add", cellWidth: 56, chosen: nil) { shape in
                    document.edit { $0.addShape(shape) }
                    bench.tools.showProperties()
                }
            case .stickers: stickers
            case .card:
                CardSettings(document: document, commands: commands, ui: bench.ui, preferences: preferences).body
            case .layers: LayerList(document: document, commands: commands, ui: bench.ui).body
            }
        }
    }

    private var photos: any View {
        let slots = document.editor.emptySlots.count
        let hint =
            switch slots {
            case 0: "You can also drop photos on the card, or paste them."
            case 1: "This page has a place for a photo. What you add goes there first."
            default: "This page has \(slots) places for photos. What you add goes there first."
            }
        return Columns(width: 220, spacing: 8) {
            commands.addPhotos.button(.primary, showsTitle: true)
            commands.collage.button(.well, showsTitle: true)
            commands.addSlot.button(.well, showsTitle: true)
            note(hint).padding(y: 4)
        }
    }

    private var text: any View {
        let styles = TextContent.styles
        func add(_ text: TextContent) {
            bench.typing.add(text)
            bench.tools.showProperties()
        }
        return column {
            Button("addText", "Add text", icon: .plus, look: .primary) { add(TextContent("Your words")) }
            Grid(count: styles.count, cellWidth: 200, cellHeight: { _ in 60 }) { index in
                let text = styles[index]
                return Button("style \(text.font)", label: text.font, action: { add(text) }) { color in
                    Text(
                        text.text, TextStyle(size: 26, weight: text.isBold ? .bold : .regular), color: color,
                        font: text.font, alignment: .center)
                }
            }
            note("Double-tap a text on the card to change it.").padding(y: 4)
        }
    }

    private var stickers: any View {
        let (own, builtIn) = stickerFiles
        return column(spacing: 16) {
            stickerGrid(builtIn)
            section("Your stickers") {
                stickerGrid(own)
                note("Pictures that you put in \(UserFolders.stickers) show here.")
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
func shapeGrid(_ id: String, cellWidth: Double = 44, chosen: Shape?, choose: @escaping (Shape) -> Void) -> any View {
    Grid(
        count: Shape.allCases.count, cellWidth: cellWidth, cellHeight: { min($0, cellWidth + 12) },
        spacing: cellWidth > 44 ? 8 : 4,
        cell: { index in
            shapeButton(id, Shape.allCases[index], chosen: chosen, choose: choose)
        })
}

extension Tool {
    var title: String {
        switch self {
        case .designs: "Designs"
        case .photos: "Photos"
        case .text: "Text"
        case .shapes: "Shapes"
        case .stickers: "Stickers"
        case .card: "Card"
        case .layers: "Layers"
        }
    }
}
