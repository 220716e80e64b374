import Controls
import Layout
import Rendering
import Storage

/// A fan of three templates with stock photos in them, which changes from time to time.
@MainActor struct Showcase: CompoundView {
    let offer: KioskOffer
    let language: Language
    let firstTurn: Int

    var body: any View {
        Drawing { rect, context in
            let box = Size(min(rect.width, rect.height * 1.9), rect.height) * context.scale
            // The next is made while this one shows, so that it never blinks.
            let pictures = [0, 1].map { ahead in
                let turn = (firstTurn + ahead) % offer.templates.count
                return context.thumbnails.picture("showcase \(turn) \(box) \(language.code)") { [offer, language] in
                    Showcase.paint(offer, speaking: language, turn: turn, in: box)
                }
            }
            context.draw(pictures[0] ?? nil, in: rect)
        }
    }

    private nonisolated static func paint(_ offer: KioskOffer, speaking language: Language, turn: Int, in box: Size)
        -> Bitmap?
    {
        let fan = Bitmap(width: Int(box.width), height: Int(box.height))
        let pen = Pen(fan)
        let pictures = PictureStore(LooseFiles())
        for place in [-1, 1, 0] {
            let number = (turn + offer.templates.count + place) % offer.templates.count
            let file = offer.templates[number].file.translated(into: language)
            var page = file.card.pages[0]
            var photo = number * 3
            page.elements = page.elements.mapDeep { element in
                guard let image = element.image else { return }
                photo += image.source == nil ? 1 : 0
                let filler = offer.photos.isEmpty ? nil : offer.photos[photo % offer.photos.count].path
                element.image?.source = image.source.map { try? file.folder.path(of: $0) } ?? filler
            }
            let room = Size(box.width * 0.52, box.height * 0.88) * (place == 0 ? 1 : 0.8)
            let size = file.card.size.fitted(in: room)
            guard
                let picture = try? PageImage.paint(
                    page, size: file.card.size, scale: size.width / file.card.size.width, pictures: pictures,
                    showsSlots: true)
            else { continue }
            let rect = Rect(center: .zero, size: picture.size)
            let reach = min(box.height * 0.5, (box.width - size.width - size.height * 0.17) / 2 - box.height * 0.04)
            let shadow = Shadow(of: rect, blur: box.height * 0.014) { $0.fill(Path(rect), with: .black) }
            pen.scoped {
                pen.enter(
                    Motion(
                        rotation: Angle(degrees: 9 * Double(place)),
                        shift: fan.bounds.rect.center + Point(reach * Double(place), 0)))
                pen.paint(
                    Color.black.opacity(0.3), through: shadow.mask,
                    in: shadow.rect.moved(by: Point(0, box.height * 0.01)))
                pen.fill(Path(rect, radius: box.height * 0.015), with: picture, in: rect)
            }
        }
        return fan
    }
}
