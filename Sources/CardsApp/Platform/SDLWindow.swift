import CSDL2
import Controls
import Foundation
import LateLoading
import Layout
import Rendering
import Storage

/// The program's one window, and the clipboard, cursor and text input that go with it.
final class SDLWindow: Window {
    private static let hints: [String: String] = [
        // A touch and a click must each act once; with mouse capture, X11 loses the lifting of fingers.
        "SDL_TOUCH_MOUSE_EVENTS": "0", "SDL_MOUSE_TOUCH_EVENTS": "0", "SDL_MOUSE_AUTO_CAPTURE": "0",
        "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1", "SDL_NO_SIGNAL_HANDLERS": "1", "SDL_IME_SUPPORT_EXTENDED_TEXT": "1",
        "SDL_IME_SHOW_UI": "1", "SDL_APP_NAME": "Cards",
        // Then a request to quit can only mean that the Wayland connection is lost.
        "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",
        // This is an editor, not a game.
        "SDL_VIDEO_ALLOW_SCREENSAVER": "1", "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
        "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    ]
    static let magnifications: ClosedRange<Double> = 0.5...4
    /// A kiosk's shorter side, in points, where the screen has the pixels for it.
    private static let kioskSide: Double = 720
    private static let smallest: Size = Size(480, 480)

    var magnification: Double
    private let presenter: any Presenter
    private let handle: OpaquePointer
    private let isX11: Bool
    /// X11 leaves scaling to each program.
    private let desktopScale: Double
    private var cursors: [Cursor: OpaquePointer] = [:]
    private var cursor: Cursor? = .arrow
    private var caret: PixelRect?

    init(isFullscreen: Bool, magnification: Double) throws(Failure) {
        try LateLibrary.sdl.require()
        for (name, value) in SDLWindow.hints { SDL_SetHint(name, value) }
        // sdl2-compat sets this itself, and would then measure Wayland windows in pixels.
        SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE)
        // Xlib converts the window's title from the locale's encoding.
        setlocale(LC_CTYPE, "C.UTF-8")
        try (SDL_Init(SDL_INIT_VIDEO) == 0 ? () : nil).orFail(AppCause.noWindow)
        let driver = String(cString: SDL_GetCurrentVideoDriver())
        // With no display at hand SDL falls back on one that nobody can see.
        guard driver != "offscreen" || getenv("SDL_VIDEODRIVER") != nil else {
            throw Failure(AppCause.noDisplay)
        }
        isX11 = driver == "x11"
        if isX11 { SDL_SetHint("SDL_FRAMEBUFFER_ACCELERATION", "0") }
        var display = SDL_Rect()
        SDL_GetDisplayBounds(0, &display)
        let desktop = isX11 ? XDesktop() : nil
        desktopScale = (driver == "wayland" ? 1 : desktop?.scale) ?? (min(display.w, display.h) >= 2000 ? 2 : 1)
        self.magnification = magnification
        // Without a window manager nothing resizes a full-screen window, so it is made at the display's size.
        // Nor is SDL told of it then, as it would wait a tenth of a second for an answer.
        let asksForFullscreen = isFullscreen && desktop?.hasWindowManager != false
        let wanted = Size(1440, 900) * desktopScale
        let (width, height) =
            isFullscreen
            ? (display.w, display.h) : (min(display.w, Int32(wanted.width)), min(display.h, Int32(wanted.height)))
        // If a Wayland compositor such as cage refuses a frame while the window is first shown, SDL 2.26 hides the
        // window for good. So there the frame is only asked for afterwards.
        let flags =
            [SDL_WINDOW_RESIZABLE, SDL_WINDOW_ALLOW_HIGHDPI] + (driver == "wayland" ? [SDL_WINDOW_BORDERLESS] : [])
            + (asksForFullscreen ? [SDL_WINDOW_FULLSCREEN_DESKTOP] : [])
        handle = try SDL_CreateWindow(
            "Cards", CARDS_WINDOW_CENTERED, CARDS_WINDOW_CENTERED, width, height, flags.reduce(0) { $0 | $1.rawValue }
        ).orFail(AppCause.noWindow)
        SDL_SetWindowMinimumSize(
            handle, min(width, Int32(SDLWindow.smallest.width)), min(height, Int32(SDLWindow.smallest.height)))
        if isX11, let shared = SurfacePresenter(handle) {
            presenter = shared
        } else {
            presenter = try TexturePresenter(handle)
        }
        if !isFullscreen { SDL_SetWindowBordered(handle, SDL_TRUE) }
        SDL_StopTextInput()
    }

    /// Keeps the screen awake and the window manager's shortcuts away. With `fitsScreen`, the interface is as
    /// large a part of any screen.
    func becomeKiosk(fitsScreen: Bool) {
        SDL_DisableScreenSaver()
        SDL_SetWindowKeyboardGrab(handle, SDL_TRUE)
        if fitsScreen { magnification = max(1, extent.shorterSide / SDLWindow.kioskSide) / desktopScale }
    }

    /// In the units of SDL's events.
    private var extent: Size {
        var width: Int32 = 0
        var height: Int32 = 0
        SDL_GetWindowSize(handle, &width, &height)
        return Size(Double(max(width, 1)), Double(max(height, 1)))
    }

    /// SDL's units a point. It gives way in a window too small for the interface at that scale.
    private var scale: Double {
        min(desktopScale * magnification, max(1, extent.shorterSide / SDLWindow.smallest.shorterSide))
    }

    /// In points.
    var size: Size { extent * (1 / scale) }

    func point(x: Int32, y: Int32) -> Point { Point(Double(x), Double(y)) / scale }

    /// A finger's place, which X11 gives as a fraction of one less than the window's size.
    func point(atFraction fraction: Point) -> Point {
        let extent = extent
        let inset = isX11 ? 1.0 : 0.0
        return Point(fraction.x * (extent.width - inset), fraction.y * (extent.height - inset)) / scale
    }

    var isActive: Bool { SDL_GetWindowFlags(handle) & SDL_WINDOW_INPUT_FOCUS.rawValue != 0 }

    /// Where the mouse is, even while another program's drag keeps its events from us.

    var mousePosition: Point {
        var x: Int32 = 0
        var y: Int32 = 0
        var left: Int32 = 0
        var top: Int32 = 0
        if isX11 {
            SDL_GetGlobalMouseState(&x, &y)
            SDL_GetWindowPosition(handle, &left, &top)
        } else {
            SDL_GetMouseState(&x, &y)
        }
        return point(x: x - left, y: y - top)
    }

    var title: String = "Cards" {
        didSet { if title != oldValue { SDL_SetWindowTitle(handle, title) } }
    }

    var isFullscreen: Bool {
        get { SDL_GetWindowFlags(handle) & SDL_WINDOW_FULLSCREEN.rawValue != 0 }
        set {
            SDL_SetWindowFullscreen(handle, newValue ? SDL_WINDOW_FULLSCREEN_DESKTOP.rawValue : 0)
            SDL_SetWindowBordered(handle, SDL_TRUE)
        }
    }

    var clipboard: String {
        get { DisplayLoss.hasHappened ? "" : takeString(SDL_GetClipboardText()) }
        set { if !DisplayLoss.hasHappened { SDL_SetClipboardText(newValue) } }
    }

    func frame() -> Bitmap? { presenter.frame() }
    func present(_ rects: [PixelRect]) { presenter.present(rects) }
    func forgetFrame() { presenter.forgetFrame() }

    /// By the device number in a `PointerID`.
    func name(ofTouchDevice device: Int) -> String {
        let index = (0..<SDL_GetNumTouchDevices()).first { SDL_GetTouchDevice($0) == device }
        return index.flatMap { SDL_GetTouchName($0) }.map { String(cString: $0) } ?? "Unnamed device"
    }

    func acceptText(at rect: Rect?) {
        let next = rect.map { PixelRect(covering: $0 * scale) }
        guard next != caret else { return }
        if caret == nil { SDL_StartTextInput() }
        if var area = next.map(SDL_Rect.init) { SDL_SetTextInputRect(&area) } else { SDL_StopTextInput() }
        caret = next
    }

    func show(_ next: Cursor?) {
        guard next != cursor else { return }
        cursor = next
        SDL_ShowCursor(next == nil ? SDL_DISABLE : SDL_ENABLE)
        guard let next else { return }
        let resizing = [
            SDL_SYSTEM_CURSOR_SIZEWE, SDL_SYSTEM_CURSOR_SIZENWSE, SDL_SYSTEM_CURSOR_SIZENS, SDL_SYSTEM_CURSOR_SIZENESW,
        ]
        if cursors[next] == nil {
            cursors[next] =
                switch next {
                case .arrow: SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_ARROW)
                case .move: SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_SIZEALL)
                case .pan: SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND)
                case .text: SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_IBEAM)
                case .draw: SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_CROSSHAIR)
                case .resize(let eighths): SDL_CreateSystemCursor(resizing[eighths])
                case .turn: turningCursor()
                }
        }
        SDL_SetCursor(cursors[next])
    }

    /// No system has one for turning.
    private func turningCursor() -> OpaquePointer? {
        let side = Int(28 * desktopScale)
        guard let picture = Icon.turningCursor.drawn(side: side) else { return nil }
        let length = Int32(side)
        let middle = Int32(side / 2)
        let surface = SDL_CreateRGBSurfaceWithFormatFrom(
            picture.pixels, length, length, 32, length * 4, SDL_PIXELFORMAT_ARGB8888.rawValue)
        defer { SDL_FreeSurface(surface) }
        return withExtendedLifetime(picture) { SDL_CreateColorCursor(surface, middle, middle) }
    }
}
