import CSDL2
import Controls
import Foundation
import Layout

/// Turns SDL's events into `Input`. A finger and the mouse both become a `Pointer` here.
final class EventSource {
    private let window: SDLWindow
    private var isMouseDown: Bool = false
    /// SDL does not always count it as a modifier.
    private var isAltGrDown: Bool = false
    private var dropped: [String] = []

    init(_ window: SDLWindow) {
        self.window = window
    }

    /// The modifier keys that are down, as of the last event taken.
    private(set) var modifiers: Modifiers = []

    /// Sleeps until something happens or `deadline` comes, and returns all that has happened. A burst of moves
    /// is merged into the last one of each pointer, unless every one is wanted.
    func wait(until deadline: Double?, keepingEveryMove: Bool) -> [Input] {
        var event: SDL_Event = SDL_Event()
        var inputs: [Input] = []
        let timeout = deadline.map { Int32((($0 - Uptime().now) * 1000).rounded(.up).clamped(to: 0...1e9)) } ?? -1
        var hasEvent = SDL_WaitEventTimeout(&event, timeout) != 0
        var moves: [PointerID: Int] = [:]
        while hasEvent {
            if let input = translate(event) {
                if case .pointer(let pointer) = input, pointer.phase == .move, !keepingEveryMove {
                    if let earlier = moves[pointer.id] {
                        inputs[earlier] = input
                    } else {
                        moves[pointer.id] = inputs.count
                        inputs.append(input)
                    }
                } else {
                    moves = [:]
                    inputs.append(input)
                }
            }
            hasEvent = SDL_PollEvent(&event) != 0
        }
        return inputs
    }

    private func translate(_ event: SDL_Event) -> Input? {
        switch SDL_EventType(event.type) {
        case SDL_FINGERDOWN: return finger(event.tfinger, .down)
        case SDL_FINGERMOTION: return finger(event.tfinger, .move)
        case SDL_FINGERUP: return finger(event.tfinger, .up)
        case SDL_MOUSEMOTION:
            let position = window.point(x: event.motion.x, y: event.motion.y)
            return isMouseDown ? pointer(.mouse, .move, position, event.motion.timestamp) : .hover(position)
        case SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP: return button(event.button)
        case SDL_MOUSEWHEEL: return .wheel(Point(Double(event.wheel.preciseX), Double(event.wheel.preciseY)))
        case SDL_KEYDOWN, SDL_KEYUP: return key(event.key)
        case SDL_TEXTINPUT: return .text(string(from: event.text.text))
        case SDL_TEXTEDITING: return .composition(string(from: event.edit.text), caret: Int(event.edit.start))
        case SDL_TEXTEDITING_EXT: return .composition(takeString(event.editExt.text), caret: Int(event.editExt.start))
        case SDL_DROPFILE: dropped.append(takeString(event.drop.file))
        case SDL_DROPTEXT: SDL_free(event.drop.file)
        case SDL_DROPCOMPLETE:
            defer { dropped = [] }
            return dropped.isEmpty ? nil : .drop(dropped, at: window.mousePosition)
        case SDL_WINDOWEVENT: return windowChange(SDL_WindowEventID(UInt32(event.window.event)))
        case SDL_RENDER_DEVICE_RESET:
            window.forgetFrame()
            return .exposed
        case SDL_QUIT: return .displayLost
        default: break
        }
        return nil
    }

    private func pointer(_ id: PointerID, _ phase: Pointer.Phase, _ position: Point, _ timestamp: UInt32) -> Input {
        let age = Double(SDL_GetTicks() &- timestamp) / 1000
        return .pointer(Pointer(id, phase, at: position, time: Uptime().now - age, modifiers: modifiers))
    }

    private func finger(_ event: SDL_TouchFingerEvent, _ phase: Pointer.Phase) -> Input? {
        // A trackpad's fingers are not on the screen.
        guard SDL_GetTouchDeviceType(event.touchId) == SDL_TOUCH_DEVICE_DIRECT else { return nil }
        let position = window.point(atFraction: Point(Double(event.x), Double(event.y)))
        return pointer(.finger(Int(event.fingerId), device: Int(event.touchId)), phase, position, event.timestamp)
    }

    private func button(_ event: SDL_MouseButtonEvent) -> Input? {
        let position = window.point(x: event.x, y: event.y)
        let isDown = event.state == SDL_PRESSED
        if event.button == SDL_BUTTON_RIGHT { return isDown && !isMouseDown ? .rightClick(position) : nil }
        guard event.button == SDL_BUTTON_LEFT else { return nil }
        isMouseDown = isDown
        return pointer(.mouse, isDown ? .down : .up, position, event.timestamp)
    }

    private func key(_ event: SDL_KeyboardEvent) -> Input? {
        let before = modifiers
        let held = UInt32(event.keysym.mod)
        let isDown = event.state == SDL_PRESSED
        let keys: [(SDL_Keymod, Modifiers)] = [(KMOD_SHIFT, .shift), (KMOD_CTRL, .control), (KMOD_LALT, .alt)]
        let chord = Modifiers(keys.filter { held & $0.0.rawValue != 0 }.map(\.1))
        let isSpace = event.keysym.scancode == SDL_SCANCODE_SPACE
        modifiers = chord.union(isSpace ? (isDown ? .space : []) : before.intersection(.space))
        if [SDL_SCANCODE_RALT, SDL_SCANCODE_MODE].contains(event.keysym.scancode) { isAltGrDown = isDown }
        let readings = isDown ? Shortcut.readings(of: event.keysym, with: chord, hasAltGr: isAltGrDown) : []
        if !readings.isEmpty { return .key(readings, isRepeat: event.repeat != 0) }
        return modifiers == before ? nil : .modifiersChanged
    }

    private func windowChange(_ change: SDL_WindowEventID) -> Input? {
        switch change {
        case SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_HIDDEN, SDL_WINDOWEVENT_MINIMIZED:
            isMouseDown = false
            isAltGrDown = false
            modifiers = []
            return .interrupted
        case SDL_WINDOWEVENT_CLOSE: return .quit
        case SDL_WINDOWEVENT_LEAVE: return isMouseDown ? nil : .hover(nil)
        case SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_FOCUS_GAINED: return .exposed
        case SDL_WINDOWEVENT_SIZE_CHANGED, SDL_WINDOWEVENT_DISPLAY_CHANGED:
            window.forgetFrame()
            return .exposed
        default: return nil
        }
    }

    private func string<Characters>(from characters: Characters) -> String {
        withUnsafeBytes(of: characters) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    }
}

/// Reads and frees a string that SDL has allocated.
func takeString(_ text: UnsafeMutablePointer<CChar>?) -> String {
    defer { SDL_free(text) }
    return text.map { String(cString: $0) } ?? ""
}
