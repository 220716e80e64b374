import Controls
import Layout
import Rendering
import Storage

/// The operator's picture behind a kiosk's pages.
struct Backdrop: Sendable {
    /// For the desk, where a picture would vie with the card.
    let meanColor: Color
    private let path: String

    init(_ path: String) throws(Failure) {
        self.path = path
        _ = try Picture.verified(at: path)
        meanColor = Color(rgb: try Backdrop.paint(path, size: Size(square: 1))[0, 0])
    }

    @MainActor func draw(in rect: Rect, _ context: ViewContext) {
        let size = rect.size * context.scale
        let picture = context.thumbnails.picture("backdrop \(size)") { [path] in try? Backdrop.paint(path, size: size) }
        context.draw(picture ?? nil, in: rect)
    }

    private static func paint(_ path: String, size: Size) throws(Failure) -> Bitmap {
        let picture = Element(id: "", .image(ImageContent(source: path, fit: .cover)), transform: Transform(size: size))
        return try PageImage.paint(
            Page(elements: [picture]), size: size, scale: 1, pictures: PictureStore(LooseFiles()))
    }
}
