import Controls
import Layout
import Rendering
import Storage

// The things to put on a card, as both the desktop's drawers and the kiosk's tray offer them.

extension TextContent {
    /// A few words in each of the fonts that Cards comes with.
    static let styles: [TextContent] = [
        ("Happy birthday", "League Spartan", true), ("With love", "Dancing Script", true),
        ("Thank you", "EB Garamond", false),
        ("Hooray!", "Lobster Two", true), ("Let’s party", "Comic Neue", true), ("See you soon", "Inter", true),
    ].filter { Fonts.isInstalled($0.1) }.map { sample, font, isBold in
        var text = TextContent(sample)
        (text.font, text.isBold) = (font, isBold)
        return text
    }
}

func stickerButton(_ entry: FileEntry, shell: Shell, action: @escaping () -> Void) -> Button {
    Button("sticker \(entry.name)", action: action) { _ in
        Drawing { rect, context in
            let box = Size(square: (rect.width * 0.8 * context.scale).rounded())
            let picture = shell.thumbnails.picture("sticker \(entry.version) \(box)") {
                Previews.whole(entry.path, in: box)
            }
            context.draw(picture ?? nil, in: rect)
            if case .some(nil) = picture { IconView(.warning, color: Theme.quiet).place(in: rect, context) }
        }
    }
}

func shapeButton(_ id: String, _ shape: Shape, chosen: Shape?, choose: @escaping (Shape) -> Void) -> Button {
    Button("\(id) \(shape)", action: { choose(shape) }) { _ in
        Drawing { rect, context in
            let box = Rect(center: rect.center, size: shape.proportions * (rect.height * 0.56))
            context.fill(shape.path(in: box), shape == chosen ? Theme.accentInk : Color(rgb: 0x55555E))
        }
    }.chosen(shape == chosen).tooltip(shape.title)
}
