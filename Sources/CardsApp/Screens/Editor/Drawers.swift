import Controls
import Layout
import Rendering
import Storage

enum Tool: String, CaseIterable {
    case photos = "Photos"
    case text = "Text"
    case shapes = "Shapes"
    case stickers = "Stickers"
    case card = "Card"
    case layers = "Layers"

    var icon: Icon {
        switch self {
        case .photos: .photo
        case .text: .text
        case .shapes: .shapes
        case .stickers: .sticker
        case .card: .palette
        case .layers: .layers
        }
    }
}

/// What the panel shows for each tool.
struct Drawers {
    let screen: EditorScreen
    let commands: EditorCommands

    private var document: Document { screen.document }
    private var shell: Shell { screen.shell }

    func content(of tool: Tool) -> any View {
        column {
            Label(tool.rawValue, .heading).frame(height: Theme.control)
            switch tool {
            case .photos: photos
            case .text: text
            case .shapes:
                shapeGrid("add", cellWidth: 56, chosen: nil) { shape in
                    document.edit { $0.addShape(shape) }
                    screen.showProperties()
                }
            case .stickers: stickers
            case .card: CardSettings(document: document, commands: commands, shell: shell).body
            case .layers: LayerList(screen: screen, commands: commands).body
            }
        }
    }

    private var photos: any View {
        let slots = document.editor.emptySlots.count
        let hint =
            slots == 0
            ? "You can also drop photos on the card, or paste them."
            : "This page has \(slots == 1 ? "a place" : "\(slots) places") for \(slots == 1 ? "a photo" : "photos"). What you add goes there first."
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
            screen.bench.typing.add(text)
            screen.showProperties()
        }
        return column {
            Button("Add text", icon: .plus, look: .primary) { add(TextContent("Your words")) }
            Grid(count: styles.count, cellWidth: 200, cellHeight: { _ in 60 }) { index in
                let text = styles[index]
                return Button("style \(text.font)", action: { add(text) }) { color in
                    Text(
                        text.text, TextStyle(size: 26, weight: text.isBold ? .bold : .regular), color: color,
                        font: text.font, alignment: .center)
                }
            }
            note("Double-tap a text on the card to change it.").padding(y: 4)
        }
    }

    private var stickers: any View {
        let (own, builtIn) = screen.stickers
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
            stickerButton(entries[index], shell: shell) { screen.bench.transfers.add([entries[index].path]) }
        }
    }
}

/// A few quiet words of explanation.
func note(_ text: String, color: Color = Theme.quiet) -> any View {
    Text(text, TextStyle(size: 13, weight: .regular), color: color, wraps: true)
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

/// Commands as a row of icons that share its width.
func iconRow(_ commands: [Command]) -> any View { row(spacing: 4) { commands.map { $0.button(.well).wide } } }

extension Document {
    /// Makes one change of a run that undoes as one step, as a slider's drag does.
    func edit(_ run: String, _ phase: Slider.Phase, _ command: (inout Editor) -> Void) {
        edit { editor in
            if phase != .cancelled { command(&editor) }
            if phase != .moved { editor.endRun(run, abandoned: phase == .cancelled) }
        }
    }
}
