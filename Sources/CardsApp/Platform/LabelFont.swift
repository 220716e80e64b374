import CSDL2
import Controls
import Foundation
import LateLoading
import Layout
import Rendering

/// Sets labels with SDL2_ttf, and keeps each font that it opens.
final class LabelFonts: LabelSetter {
    private var fonts: [TextStyle: LabelFont] = [:]

    func render(_ text: String, style: TextStyle, color: Color) -> Bitmap? {
        if fonts[style] == nil { fonts[style] = LabelFont(style.weight, pixels: Int(style.size)) }
        return fonts[style]?.render(text, color: color)
    }
}

/// One weight and size of the interface's own font. It sets only our own words: SDL2_ttf has no fallback fonts and
/// no right-to-left, so other scripts, and whatever a user wrote, go through Pango.
private final class LabelFont {
    private static let isReady: Bool = LateLibrary.sdlTTF.load() && TTF_Init() == 0
    /// Mapped for good. From a path, SDL2_ttf would make several system calls for each letter.
    private static var files: [TextStyle.Weight: NSData] = [:]
    private let handle: OpaquePointer

    init?(_ weight: TextStyle.Weight, pixels: Int) {
        LabelFont.files[weight] =
            LabelFont.files[weight]
            ?? Fonts.file(matching: "\(Settings.defaultFont):\(weight)").flatMap {
                try? NSData(contentsOfFile: $0, options: .alwaysMapped)
            }
        guard LabelFont.isReady, let file = LabelFont.files[weight],
            let font = TTF_OpenFontRW(SDL_RWFromConstMem(file.bytes, Int32(file.length)), 1, Int32(pixels))
        else { return nil }
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL)
        handle = font
    }

    isolated deinit {
        TTF_CloseFont(handle)
    }

    func render(_ text: String, color: Color) -> Bitmap? {
        guard text.unicodeScalars.allSatisfy({ TTF_GlyphIsProvided32(handle, $0.value) != 0 }),
            let surface = TTF_RenderUTF8_Blended(handle, text, SDL_Color(r: 255, g: 255, b: 255, a: 255))
        else {
            return nil
        }
        defer { SDL_FreeSurface(surface) }
        let image = surface.pointee
        return Bitmap(borrowing: image.pixels, width: Int(image.w), height: Int(image.h), bytesPerRow: Int(image.pitch))
            .tinted(color)
    }
}
