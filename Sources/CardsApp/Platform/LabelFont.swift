import CSDL2
import Layout
import Rendering

/// One weight and size of the interface's own font. It sets only our own words: SDL2_ttf has no fallback fonts and
/// no right-to-left, so whatever a user wrote goes through Pango.
final class LabelFont {
    enum Weight: String {
        case regular, medium, semibold, bold
    }

    private static let isReady: Bool = TTF_Init() == 0
    private static var files: [Weight: String] = [:]
    private let handle: OpaquePointer

    init?(_ weight: Weight, pixels: Int) {
        LabelFont.files[weight] = LabelFont.files[weight] ?? Fonts.file(matching: "\(Settings.defaultFont):\(weight)")
        guard LabelFont.isReady, let file = LabelFont.files[weight], let font = TTF_OpenFont(file, Int32(pixels)) else {
            return nil
        }
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL)
        handle = font
    }

    isolated deinit {
        TTF_CloseFont(handle)
    }

    func render(_ text: String, color: Color) -> Bitmap? {
        guard let surface = TTF_RenderUTF8_Blended(handle, text, SDL_Color(r: 255, g: 255, b: 255, a: 255)) else {
            return nil
        }
        defer { SDL_FreeSurface(surface) }
        let image = surface.pointee
        return Bitmap(borrowing: image.pixels, width: Int(image.w), height: Int(image.h), bytesPerRow: Int(image.pitch))
            .tinted(color)
    }
}
