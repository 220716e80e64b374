import Controls
import Layout
import Rendering
import Storage

// The things to put on a card, as both the desktop's drawers and the kiosk's tray offer them.

extension TextContent {
    /// A few words in each of the fonts that Cards comes with.
    package static var styles: [TextContent] {
        [
            (tr("Happy birthday"), "League Spartan", true), (tr("With love"), "Dancing Script", true),
            (tr("Thank you"), "EB Garamond", false),
            (tr("Hooray!"), "Lobster Two", true), (tr("Let’s party"), "Comic Neue", true),
            (tr("See you soon"), "Inter", true),
        ].filter { Fonts.isInstalled($0.1) }.map { sample, font, isBold in
            var text = TextContent(sample)
            text.font = font
            text.isBold = isBold
            return text
        }
    }
}

package func stickerButton(_ entry: FileEntry, action: @escaping () -> Void) -> Button {
    Button("sticker \(entry.name)", label: String(entry.name.prefix { $0 != "." }), action: action) { _ in
        stickerPreview(entry)
    }
}

package func stickerPreview(_ entry: FileEntry) -> any View {
    Drawing { rect, context in
        let box = Size(square: (rect.width * 0.8 * context.scale).rounded())
        let picture = context.thumbnails.picture("sticker \(entry.version) \(box)") {
            Previews.whole(entry.path, in: box)
        }
        context.draw(picture ?? nil, in: rect)
        if case .some(nil) = picture { IconView(.warning, color: .quiet).place(in: rect, context) }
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
    let name = color == .clear ? tr("None") : color.hex
    return Button(id, label: name, look: .plain, action: action) { _ in
        Drawing { rect, context in
            let side = rect.size.shorterSide.rounded(.down)
            if isChosen {
                context.disc(at: rect.center, diameter: side - 1, .accent)
                context.disc(at: rect.center, diameter: side - 5, .panel)
            }
            let diameter = side - (isChosen ? 10 : 7)
            context.disc(at: rect.center, diameter: diameter, .exactly(color.onWhite))
            context.disc(at: rect.center, diameter: diameter, .black.opacity(0.14))
            context.disc(at: rect.center, diameter: diameter - 2, .exactly(color.onWhite))
            guard color == .clear else { return }
            let slash = Transform(size: Size(diameter - 3, 2), rotation: Angle(degrees: -45), offset: rect.center)
            context.fill(Path(polygon: slash.corners), .danger)
        }
    }.rounded(99).target { $0.control.isChosen = isChosen }.tooltip(name)
}

extension Color {
    /// The ready colours.
    package static let strong: [Color] = [.white, .black, .gray, .red, .orange, .yellow, .green, .blue, .purple, .pink]
    package static let soft: [Color] = [0xFDF0D5, 0xFFD9E2, 0xD8ECFF].map(Color.init(rgb:))
    package static let deep: [Color] = [0xD6F2DF, 0x1B2450, 0x0F7C8A, 0x1E6B4E, 0x7A1F3D].map(Color.init(rgb:))
}

extension Shape {
    package var title: String {
        switch self {
        case .rectangle: tr("Rectangle")
        case .roundedRectangle: tr("Rounded rectangle")
        case .ellipse: tr("Ellipse")
        case .capsule: tr("Capsule")
        case .triangle: tr("Triangle")
        case .diamond: tr("Diamond")
        case .hexagon: tr("Hexagon")
        case .octagon: tr("Octagon")
        case .star: tr("Star")
        case .heart: tr("Heart")
        case .lens: tr("Lens")
        case .chevron: tr("Chevron")
        case .cone: tr("Cone")
        case .cloud: tr("Cloud")
        case .line: tr("Line")
        }
    }
}

extension Editor {
    /// The colours that the card uses, this page's first. Only so many elements are looked at.
    package var ownColors: [Color] {
        let pages = [page] + card.pages.prefix(4)
        let all = pages.flatMap {
            $0.background.colors + Array($0.elements.suffix(100)).flattened.prefix(300).flatMap(\.body.colors)
        }
        var seen: Set<Color> = []
        return all.filter { $0.alpha > 0 && $0.field == nil && seen.insert($0).inserted }
    }
}

/// A photo as the square that a tray or a drawer shows it by. Nothing of one that `isPersonal` reaches the disk.
package func photoPreview(_ entry: FileEntry, radius: Double, isPersonal: Bool = false, look: ColorMatrix? = nil)
    -> any View
{
    Drawing { rect, context in
        let side = (rect.width * context.scale).rounded()
        let radius = radius * context.scale
        let picture = context.thumbnails.picture("\(entry.version) \(side) \(look.hashValue)", isPersonal: isPersonal) {
            Previews.picture(entry, side: side, radius: radius, isKept: !isPersonal).map { look?.applied(to: $0) ?? $0 }
        }
        context.draw(picture ?? nil, in: rect)
    }
}
