import CSDL2
import Dispatch
import Layout
import Rendering

/// Gets pixels onto the window.
protocol Presenter: AnyObject {
    func frame() -> Bitmap?
    func present(_ rects: [PixelRect])
    /// SDL may have replaced the pixels, even by as many at the same address.
    func forgetFrame()
}

/// On X11: memory shared with the server, which copies only what changed.
final class SurfacePresenter: Presenter {
    private let window: OpaquePointer
    private var bitmap: Bitmap?

    /// Nil unless the window's pixels are laid out as ours are.
    init?(_ window: OpaquePointer) {
        let format = SDL_PixelFormatEnum(SDL_GetWindowPixelFormat(window))
        guard format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888 else { return nil }
        self.window = window
    }

    func frame() -> Bitmap? {
        guard let surface = SDL_GetWindowSurface(window)?.pointee, let pixels = surface.pixels else { return nil }
        let width = Int(surface.w)
        let height = Int(surface.h)
        if bitmap.map({ UnsafeMutableRawPointer($0.pixels) == pixels && $0.width == width && $0.height == height })
            != true
        {
            bitmap = Bitmap(borrowing: pixels, width: width, height: height, bytesPerRow: Int(surface.pitch))
            // On another core, while this one lays the screen out.
            DispatchQueue.global().async { [bitmap] in bitmap?.fetchMemory() }
        }
        return bitmap
    }

    func present(_ rects: [PixelRect]) {
        // Xorg copies rows of the window's whole width by a slower way than any others.
        let parts = rects.flatMap { rect in
            let left = PixelRect(y: rect.minY, width: rect.width / 2, height: rect.height)
            return rect.width == bitmap?.width ? [left] + rect.subtracting(left) : [rect]
        }
        SDL_UpdateWindowSurfaceRects(window, parts.map(SDL_Rect.init), Int32(parts.count))
    }

    func forgetFrame() { bitmap = nil }
}

/// On Wayland and bare KMS: a streaming texture at the size of the drawable.
final class TexturePresenter: Presenter {
    private let renderer: OpaquePointer
    private var current: (bitmap: Bitmap, texture: OpaquePointer)?

    init(_ window: OpaquePointer) throws(Failure) {
        renderer = try SDL_CreateRenderer(window, -1, 0).orFail(AppCause.cannotDraw)
    }

    func frame() -> Bitmap? {
        var width: Int32 = 0
        var height: Int32 = 0
        SDL_GetRendererOutputSize(renderer, &width, &height)
        if current?.bitmap.bounds != PixelRect(width: Int(width), height: Int(height)) {
            forgetFrame()
            let access = Int32(SDL_TEXTUREACCESS_STREAMING.rawValue)
            let texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888.rawValue, access, width, height)
            current = texture.map { (Bitmap(width: Int(width), height: Int(height)), $0) }
        }
        return current?.bitmap
    }

    func present(_ rects: [PixelRect]) {
        guard let (bitmap, texture) = current else { return }
        for rect in rects {
            var area = SDL_Rect(rect)
            SDL_UpdateTexture(
                texture, &area, bitmap.pixels + rect.minY * bitmap.stride + rect.minX, Int32(bitmap.stride * 4))
        }
        SDL_RenderCopy(renderer, texture, nil, nil)
        SDL_RenderPresent(renderer)
    }

    func forgetFrame() {
        if let old = current.take() { SDL_DestroyTexture(old.texture) }
    }
}

extension SDL_Rect {
    nonisolated init(_ rect: PixelRect) {
        self.init(x: Int32(rect.minX), y: Int32(rect.minY), w: Int32(rect.width), h: Int32(rect.height))
    }
}

extension Optional {
    /// What an SDL call returned, or else its error.
    func orFail(_ cause: (String) -> AppCause) throws(Failure) -> Wrapped {
        guard let self else { throw Failure(cause(String(cString: SDL_GetError()))) }
        return self
    }
}
