import Controls
import Layout
import Rendering
import Storage

/// Sleeps until something happens, hands it to whatever it is meant for, and draws what has changed.
final class MainLoop {
    private static let frameInterval: Double = 1.0 / 60
    private static let tooltipDelay: Double = 0.6

    private let shell: Shell
    private let events: EventSource
    private let router: Router
    private let display: Display
    private var stream: PointerStream = PointerStream()
    private var spots: TouchSpots = TouchSpots()
    private var described: ViewContext?
    private var mouse: Point?
    private var hoverBegan: Double = .infinity

    private init(_ shell: Shell) {
        self.shell = shell
        events = EventSource(shell.window)
        router = Router(shell.ui.controls)
        display = Display(shell.window.presenter)
        router.willPress = { target in if target?.keepsTyping != true { shell.ui.endTyping() } }
        shell.ui.controls.isButton = { [unowned router] in router.target(at: $0)?.onTap != nil }
        shell.activity.observe { [unowned self] in if case .pointer(let pointer) = $0 { spots.handle(pointer) } }
    }

    /// Opens the window on `first` and runs until the user quits or a signal ends it. Throws if work was left unsaved.
    static func run(isFullscreen: Bool, scale: Double?, first: (Shell) throws(Failure) -> any Screen) throws(Failure) {
        let preferences = Preferences.load()
        let window = try Window(
            isFullscreen: isFullscreen,
            magnification: (scale ?? preferences.magnification).clamped(to: Window.magnifications))
        let shell = Shell(window: window, preferences: preferences)
        let signals = shell.mailbox.onTermination { shell.terminate() }
        shell.show(try first(shell))
        DisplayLoss.whenItHappens {
            shell.terminate()
            let failure = finish(shell)
            complain(failure?.lines ?? [])
            return failure == nil ? 0 : 1
        }
        MainLoop(shell).run()
        defer { for source in signals { source.cancel() } }
        if let failure = finish(shell) { throw failure }
    }

    private static func finish(_ shell: Shell) -> Failure? {
        // A photo that is still being copied belongs to the card too.
        shell.fileWork.sync {}
        _ = shell.mailbox.deliver()
        return shell.screen?.finish()
    }

    private func run() {
        while !shell.hasQuit {
            let began = EventSource.now
            let deadline = advance(to: began)
            dropPointersIfAsked()
            draw(at: began)
            let isAnimating = router.isAnimating || shell.showsTouchSpots && spots.isGrowing(at: began)
            for input in events.wait(until: isAnimating ? began + MainLoop.frameInterval : deadline) {
                handle(input)
                dropPointersIfAsked()
            }
            if shell.mailbox.deliver() { shell.ui.needsDescribing = true }
        }
    }

    /// Lets time pass for everything that waits, and returns the earliest of their deadlines.
    private func advance(to time: Double) -> Double? {
        send(stream.advance(to: time))
        if router.advance(to: time) { shell.ui.needsDescribing = true }
        if shell.thumbnails.collect() { shell.ui.needsDescribing = true }
        let tooltip = hoverBegan + MainLoop.tooltipDelay
        return [
            shell.advance(to: time), stream.deadline, router.deadline,
            tooltip > time && tooltip.isFinite ? tooltip : nil,
        ].compactMap { $0 }.min()
    }

    // MARK: Input

    private func dropPointersIfAsked() {
        if exchange(&shell.dropsPointers, with: false) { send(stream.cancelAll(at: EventSource.now)) }
    }

    private func handle(_ input: Input) {
        shell.modifiers = events.modifiers
        switch input {
        case .pointer(let pointer):
            // Several events may come between two frames, and each must find the screen as the last one left it.
            if pointer.phase == .down { describeIfNeeded() }
            return send(stream.accept(pointer))
        case .hover(let point): return hover(at: point)
        case .modifiersChanged: return send(stream.down[.mouse] == nil ? [] : stream.accept(mousePointer(.move)))
        case .rightClick(let point):
            shell.activity.hear(.pointer(mousePointer(.up)))
            shell.ui.isTouching = false
            shell.ui.endTyping()
            if shell.ui.policy.hasMouse { router.target(at: point)?.onMenu?(point) }
        case .wheel(let notches):
            shell.activity.hear(.wheel)
            router.wheel(notches, mouse: mousePointer(.move))
        case .key(let readings, let isRepeat):
            // A stuck key is no sign that anybody is there.
            if !isRepeat { shell.activity.hear(.key) }
            describeIfNeeded()
            press(meant(among: readings))
        case .text(let text): shell.ui.typing?.insert(text)
        case .composition(let text, let caret): shell.ui.typing?.edit { $0.compose(text, caret: caret) }
        case .drop(let paths, let point): if shell.ui.popups.isEmpty { shell.screen?.drop(paths, at: point) }
        case .interrupted: send(stream.cancelAll(at: EventSource.now))
        case .exposed: display.invalidate()
        case .quit: shell.quit()
        case .displayLost: shell.terminate()
        }
        hoverBegan = .infinity
        shell.ui.needsDescribing = true
    }

    private func mousePointer(_ phase: Pointer.Phase) -> Pointer {
        Pointer(
            .mouse, phase, at: mouse ?? shell.window.mousePosition, time: EventSource.now, modifiers: events.modifiers)
    }

    private func send(_ pointers: [Pointer]) {
        for var pointer in pointers {
            if pointer.id.isFinger { shell.hasTouchPanel = true }
            if !shell.ui.policy.hasMouse, pointer.id == .mouse { pointer.id = .finger(0, device: -1) }
            shell.activity.hear(.pointer(pointer))
            if pointer.phase == .down { (shell.ui.isTouching, hoverBegan) = (pointer.id.isFinger, .infinity) }
            if pointer.id == .mouse { mouse = pointer.position } else if pointer.phase == .down { hover(at: nil) }
            if router.handle(pointer) { shell.ui.needsDescribing = true }
        }
    }

    private func hover(at point: Point?) {
        // X11 drags the mouse pointer along under the first finger.
        mouse = stream.down.isEmpty || !shell.ui.isTouching ? point : nil
        let target = mouse.flatMap(router.target)
        guard target?.id != shell.ui.controls.hovered else { return }
        shell.ui.controls.hovered = target?.id
        hoverBegan = target?.tooltip == nil ? .infinity : EventSource.now
        shell.ui.needsDescribing = true
    }

    private func meant(among readings: [Shortcut]) -> Shortcut {
        guard readings.count > 1 else { return readings[0] }
        let known = ((shell.screen?.commands ?? []) + shell.commands).flatMap(\.shortcuts)
        return readings.first(where: known.contains) ?? readings[0]
    }

    private func press(_ shortcut: Shortcut) {
        if shortcut.key == .escape, !stream.down.isEmpty { return send(stream.cancelAll(at: EventSource.now)) }
        if let typing = shell.ui.typing {
            if typing.press(shortcut, ui: shell.ui) { return }
            shell.ui.controls.focused = typing.kind == .paragraph ? nil : typing.id
            shell.ui.endTyping()
            if typing.kind == .paragraph, shortcut.key == .tab { return }
        }
        if router.offerToFocus(shortcut) { return }
        let isOnControls = shell.ui.controls.focused != nil || !shell.ui.popups.isEmpty
        if isOnControls, shortcut.key == .escape || shortcut.key == .function(6) && shell.ui.popups.isEmpty {
            if let popup = shell.ui.popups.last { shell.ui.dismiss(popup) } else { shell.ui.controls.focused = nil }
            return
        }
        let commands = (shell.ui.popups.isEmpty ? shell.screen?.commands ?? [] : []) + shell.commands
        let isNavigation = shortcut.key == .tab || shortcut.key.direction != nil
        if !(isOnControls && isNavigation),
            let command = commands.first(where: { $0.isEnabled && $0.shortcuts.contains(shortcut) })
        {
            return command.run()
        }
        if !isOnControls, shell.screen?.press(shortcut) == true { return }
        if shortcut.key == .tab || shortcut.key == .function(6) || isNavigation && !shell.ui.popups.isEmpty {
            router.moveFocus(backwards: shortcut.modifiers.contains(.shift) || shortcut.key == .up)
        }
    }

    // MARK: Output

    private func newContext(for frame: Bitmap) -> ViewContext {
        let size = shell.window.size
        return ViewContext(
            size: size, scale: frame.size.width / size.width, artwork: shell.ui.artwork, controls: shell.ui.controls)
    }

    private func describeIfNeeded() {
        guard let frame = shell.window.presenter.frame() else { return }
        let context = newContext(for: frame)
        guard shell.ui.needsDescribing || context.clip != described?.clip || context.scale != described?.scale else {
            return
        }
        shell.ui.needsDescribing = false
        shell.body(in: context.clip.size).place(in: context.clip, context)
        shell.thumbnails.startWanted()
        router.setTargets(context.targets)
        ControlMap.write(context.targets, scale: context.scale)
        described = context
        shell.window.title = shell.screen?.title ?? "Cards"
    }

    private func draw(at time: Double) {
        describeIfNeeded()
        guard let described, let frame = shell.window.presenter.frame() else { return }
        let (top, hovered) = (newContext(for: frame), mouse.flatMap { _ in router.target(of: mousePointer(.move)) })
        if let hovered, let tooltip = hovered.tooltip, shell.ui.policy.hasMouse,
            time >= hoverBegan + MainLoop.tooltipDelay
        {
            popover(at: hovered.rect.expanded(by: 6), centred: true, bubble(tooltip, style: .caption)).place(
                in: top.clip, top)
        }
        for spot in shell.showsTouchSpots ? spots.circles(at: time) : [] {
            top.disc(at: spot.center, diameter: spot.width, Color(rgb: 0xD3D3D3).opacity(0.6))
        }
        display.show(on: frame, screen: described, overLayer: newContext(for: frame), overAll: top.marks)
        shell.window.show(
            !shell.ui.policy.hasMouse && mouse == nil ? nil : hovered?.cursor(mousePointer(.move)) ?? .arrow)
        shell.window.acceptText(at: shell.ui.typing.map { $0.caret ?? .zero })
    }
}
