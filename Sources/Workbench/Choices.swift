import Controls
import Layout
import Rendering
import Storage

// The things to put on a card, as both the desktop's drawers and the kiosk's tray offer them.

extension TextContent {
    /// A few words in each of the fonts that Cards comes with.
    package static let styles: [TextContent] = [
        ("Happy birthday", "League Spartan", true), ("With love", "Dancing Script", true),
        ("Thank you", "EB Garamond", false),
        ("Hooray!", "Lobster Two", true), ("Let’s party", "Comic Neue", true), ("See you soon", "Inter", true),
    ].filter { Fonts.isInstalled($0.1) }.map { sample, font, isBold in
        var text = TextContent(sample)
        text.font = font
        text.isBold = isBold
        return text
    }
}

package func stickerButton(_ entry: FileEntry, action: @escaping () -> Void) -> Button {
    Button("sticker \(entry.name)", label: String(entry.name.prefix { $0 != "." }), action: action) { _ in
        Drawing { rect, context in
            let box = Size(square: (rect.width * 0.8 * context.scale).rounded())
            let picture = context.thumbnails.picture("sticker \(entry.version) \(box)") {
                Previews.whole(entry.path, in: box)
            }
            context.draw(picture ?? nil, in: rect)
            if case .some(nil) = picture { IconView(.warning, color: .quiet).place(in: rect, context) }
        }
    }
}

package func shapeButton(_ id: String, _ shape: Shape, chosen: Shape?, choose: @escaping (Shape) -> Void) -> Button {
    Button("\(id) \(shape)", label: shape.title, action: { choose(shape) }) { _ in
        Drawing { rect, context in
            let box = Rect(center: rect.center, size: shape.proportions * (rect.height * 0.56))
            context.fill(shape.path(in: box), shape == chosen ? .accentInk : .emblem)
        }
    }.chosen(shape == chosen).tooltip(shape.title)
}

package func swatch(_ id: String, _ color: Color, isChosen: Bool, action: @escaping () -> Void) -> any View {
    Button(id, label: color.hex, look: .plain, action: action) { _ in
        Drawing { rect, context in
            let side = rect.size.shorterSide.rounded(.down)
            if isChosen {
                context.disc(at: rect.center, diameter: side - 1, .accent)
                context.disc(at: rect.center, diameter: side - 5, .white)
            }
            let diameter = side - (isChosen ? 10 : 7)
            context.disc(at: rect.center, diameter: diameter, .exactly(color.onWhite))
            context.disc(at: rect.center, diameter: diameter, .black.opacity(0.14))
            context.disc(at: rect.center, diameter: diameter - 2, .exactly(color.onWhite))
        }
    }.rounded(99).target { $0.control.isChosen = isChosen }.tooltip(color.hex)
}

extension Color {
    /// The ready colours.
    package static let strong: [Color] = [.white, .black, .gray, .red, .orange, .yellow, .green, .blue, .purple, .pink]
    package static let soft: [Color] = [0xFDF0D5, 0xFFD9E2, 0xD8ECFF].map(Color.init(rgb:))
    package static let deep: [Color] = [0xD6F2DF, 0x1B2450, 0x0F7C8A, 0x1E6B4E, 0x7A1F3D].map(Color.init(rgb:))
}

extension Shape {
    package var title: String { self == .roundedRectangle ? "Rounded rectangle" : rawValue.capitalized }
}
