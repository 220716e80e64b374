import Layout
import Rendering

/// Runs one screen at a time in a window: hands it input, lets time pass, and draws what has changed.
package final class ScreenHost {
    package let ui: Interface
    package let mailbox: Mailbox
    package private(set) var screen: (any Screen)?
    package private(set) var hasQuit: Bool = false
    /// What can be done on every screen.
    package var commands: () -> [Command] = { [] }
    package var showsTouchSpots: Bool = false
    /// Told the control map after each frame for which the screen has been described.
    package var onControlMap: ((String) -> Void)?

    private let router: Router
    private let pointers: Pointers
    private let display: Display
    package private(set) var described: ViewContext?
    private var isMapStale: Bool = false
    /// Or else what last had the focus.
    private var lastPressed: Rect?

    package init(in window: any Window, clock: any SteadyClock, labels: any LabelSetter, mailbox: Mailbox) {
        self.mailbox = mailbox
        ui = Interface(in: window, clock: clock, labels: labels, thumbnails: Thumbnails(wake: mailbox.wake))
        router = Router(ui.controls)
        pointers = Pointers(ui, router: router)
        display = Display(window, clock: clock)
        router.willPress = { [unowned self] target in
            lastPressed = target?.rect
            display.skipTransition()
            if ui.animates, target?.onPress != nil { display.expectTransition() }
            if target?.keepsTyping != true { ui.endTyping() }
        }
        ui.controls.isButton = { [unowned router] in router.target(at: $0)?.onTap != nil }
    }

    package var window: any Window { ui.window }

    /// Whether moves that come between two frames all count, as they do for a pen, or only the last.
    package var wantsEveryMove: Bool { described?.layer?.content.wantsEveryMove == true }

    // MARK: Screens

    package func show(_ next: any Screen) {
        ui.interrupt()
        screen = next
        ui.clear()
    }

    /// Ends the program, once the screen has nothing left to lose.
    package func quit() {
        ui.endTyping()
        screen?.leave { self.hasQuit = true }
    }

    /// Ends the program without asking anybody.
    package func terminate() {
        ui.endTyping()
        hasQuit = true
    }

    /// Puts the user's work on disk, and says why not if it cannot.
    package func finish() -> Failure? {
        // A photo that is still being copied belongs to the card too.
        mailbox.fileWork.sync {}
        _ = mailbox.deliver()
        return screen?.finish()
    }

    // MARK: One turn of the loop

    /// Takes in what the background has done, lets time pass and draws. Returns when to be called again at the latest.
    package func refresh() -> Double? {
        if mailbox.deliver() { ui.needsDescribing = true }
        guard !hasQuit else { return nil }
        if ui.thumbnails.collect() { ui.needsDescribing = true }
        let time = ui.clock.now
        let deadline = [pointers.advance(to: time), screen?.advance(to: time), ui.advance(to: time)].earliest
        dropPointersIfAsked()
        draw(at: time)
        if ui.stopPuttingOffDescribing() { return time }
        let isAnimating = router.isAnimating || display.isMoving || drawsSpots && pointers.spots.isGrowing(at: time)
        return isAnimating ? time + Tween.frame : deadline
    }

    package func handle(_ input: Input, modifiers: Modifiers = []) {
        ui.modifiers = modifiers
        defer { dropPointersIfAsked() }
        switch input {
        case .pointer(let pointer):
            // Several events may come between two frames, and each must find the screen as the last one left it.
            if pointer.phase == .down { describeForInput() }
            return pointers.handle(pointer)
        case .hover(let point): return pointers.hover(at: point)
        case .modifiersChanged: return pointers.modifiersChanged()
        case .rightClick(let point): pointers.rightClick(at: point)
        case .wheel(let notches): pointers.wheel(notches)
        case .key(let readings, let isRepeat):
            // A stuck key is no sign that anybody is there.
            if !isRepeat { ui.activity.hear(.key) }
            press(readings)
        case .text(let text): ui.typing?.insert(text)
        case .composition(let text, let caret): ui.typing?.edit { $0.compose(text, caret: caret) }
        case .drop(let paths, let point): if ui.popups.isEmpty { screen?.drop(paths, at: point) }
        case .interrupted: pointers.cancelAll()
        case .exposed: display.expose()
        case .quit: quit()
        case .displayLost: terminate()
        }
        pointers.hideTooltip()
        ui.needsDescribing = true
    }

    /// For a screen reader: does something with the control that has this id. Returns false if there is none.
    package func act(on id: String, _ action: (Target) -> Void) -> Bool {
        describeForInput()
        guard let target = described?.targets.last(where: { $0.id == id }) else { return false }
        ui.activity.hear(.key)
        ui.isTouching = false
        lastPressed = target.rect
        if !target.keepsTyping { ui.endTyping() }
        action(target)
        ui.needsDescribing = true
        describeIfNeeded()
        return true
    }

    package func focus(_ target: Target) {
        ui.controls.focused = nil
        if target.control.role == .element { target.onPress?() } else if target.onKey != nil { router.focus(target) }
    }

    private func press(_ readings: [Shortcut]) {
        if readings[0].key == .escape, pointers.areDown { return pointers.cancelAll() }
        describeForInput()
        KeyRouting(ui: ui, router: router, screen: screen, commands: ui.policy.hasShortcuts ? commands() : []).press(
            readings)
    }

    private func dropPointersIfAsked() {
        if exchange(&ui.dropsPointers, with: false) { pointers.cancelAll() }
    }

    // MARK: Output

    private var drawsSpots: Bool { showsTouchSpots || screen?.needsTouchSpots == true }

    private func newContext(for frame: Bitmap) -> ViewContext {
        let size = window.size
        return ViewContext(size: size, scale: frame.size.width / size.width, ui: ui)
    }

    private func describeForInput() {
        ui.stopPuttingOffDescribing()
        describeIfNeeded()
    }

    private func describeIfNeeded() {
        guard let frame = window.frame() else { return }
        var context = newContext(for: frame)
        guard ui.needsDescribing || context.clip != described?.clip || context.scale != described?.scale else { return }
        describe(in: context)
        if let layer = context.layer { layer.content.fit(to: layer.rect, scale: context.scale) }
        if ui.needsDescribing {
            context = newContext(for: frame)
            describe(in: context)
        }
        ui.thumbnails.noteWanted()
        router.setTargets(context.targets)
        isMapStale = true
        lastPressed = context.targets.last { $0.id == ui.controls.focused }?.rect ?? lastPressed
        // Under a finger at work, every frame belongs to that finger.
        if ui.animates, !pointers.areDown, let described,
            let change = SceneChange(from: described, to: context, origin: lastPressed)
        {
            display.begin(change, on: frame, scale: context.scale)
        }
        described = context
        window.title = screen?.title ?? "Cards"
        ui.reader?.read(ControlTree(context, title: window.title, ui: ui))
    }

    private func describe(in context: ViewContext) {
        ui.needsDescribing = false
        let page = Drawing { [screen] rect, context in screen?.body(in: rect.size).place(in: rect, context) }
        ui.body(over: page, in: context.clip.size).place(in: context.clip, context)
    }

    private func draw(at time: Double) {
        describeIfNeeded()
        guard let described, let frame = window.frame() else { return }
        let top = newContext(for: frame)
        if time >= pointers.tooltipTime ?? .infinity, let hovered = pointers.hovered, let tooltip = hovered.tooltip {
            let words = bubble(tooltip, style: .caption)
            popover(at: hovered.rect.expanded(by: 6), centred: true, words).place(in: top.clip, top)
        }
        for spot in drawsSpots ? pointers.spots.circles(at: time) : [] {
            top.disc(at: spot.center, diameter: spot.width, .exactly(Color(rgb: 0xD3D3D3).opacity(0.6)))
        }
        display.show(on: frame, screen: described, overLayer: newContext(for: frame), overAll: top.marks)
        ui.thumbnails.start()
        window.show(pointers.cursor)
        window.acceptText(at: ui.typing.map { $0.caret ?? .zero })
        if exchange(&isMapStale, with: false) { onControlMap?(described.targets.controlMap(scale: described.scale)) }
    }
}

nonisolated extension [Double?] {
    /// The first of some deadlines.
    package var earliest: Double? { compactMap { $0 }.min() }
}
