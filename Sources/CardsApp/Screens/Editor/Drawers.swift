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
    private static let textStyles: [(sample: String, font: String, isBold: Bool)] = [
        ("Happy birthday", "League Spartan", true), ("With love", "Dancing Script", true),
        ("Thank you", "EB Garamond", false),
        ("Hooray!", "Lobster Two", true), ("Let’s party", "Comic Neue", true), ("See you soon", "Inter", true),
    ]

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
        let styles = Drawers.textStyles.filter { Fonts.isInstalled($0.font) }
        func add(_ text: TextContent) {
            screen.bench.typing.add(text)
            screen.showProperties()
        }
        return column {
            Button("Add text", icon: .plus, look: .primary) { add(TextContent("Your words")) }
            Grid(count: styles.count, cellWidth: 200, cellHeight: { _ in 60 }) { index in
                var text = TextContent(styles[index].sample)
                (text.font, text.isBold) = (styles[index].font, styles[index].isBold)
                return Button("style \(text.font)", action: { [text] in add(text) }) { [text] color in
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
            let entry = entries[index]
            return Button(entry.path, action: { screen.bench.importer.add([entry.path]) }) { _ in
                Drawing { rect, context in
                    let side = (rect.width * 0.8 * context.scale).rounded()
                    let picture = shell.thumbnails.picture("sticker \(entry.version) \(side)") {
                        Previews.sticker(entry.path, side: side)
                    }
                    context.draw(picture ?? nil, in: rect)
                    if case .some(nil) = picture { IconView(.warning, color: Theme.quiet).place(in: rect, context) }
                }
            }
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
        spacing: cellWidth > 44 ? 8 : 4
    ) { index in
        let shape = Shape.allCases[index]
        return Button("\(id) \(shape)", action: { choose(shape) }) { _ in
            Drawing { rect, context in
                let box = Rect(center: rect.center, size: shape.proportions * (rect.height * 0.56))
                context.fill(shape.path(in: box), shape == chosen ? Theme.accent : Color(rgb: 0x55555E))
            }
        }.chosen(shape == chosen).tooltip(shape.title)
    }
}

/// Commands as a row of icons that share its width.
func iconRow(_ commands: [Command]) -> any View { row(spacing: 4) { commands.map { $0.button(.well).wide } } }

extension Document {
    /// Makes one change of a run that undoes as one step, as a slider's drag does.
    func edit(_ run: String, _ stage: Slider.Stage, _ command: (inout Editor) -> Void) {
        edit { editor in
            if stage != .cancelled { command(&editor) }
            if stage != .moved { editor.endRun(run, abandoned: stage == .cancelled) }
        }
    }
}
