import Layout

/// The fingers and the mouse on their way to the router: mended, overheard, and followed while they hover.
final class Pointers {
    /// Seconds.
    private static let tooltipDelay: Double = 0.6

    private(set) var spots: TouchSpots = TouchSpots()
    /// When the tooltip under the mouse shows.
    private(set) var tooltipTime: Double?
    private let ui: Interface
    private let router: Router
    private var stream: PointerStream = PointerStream()
    private var mouse: Point?

    init(_ ui: Interface, router: Router) {
        self.ui = ui
        self.router = router
        ui.activity.observe { [unowned self] in if case .pointer(let pointer) = $0 { spots.handle(pointer) } }
    }

    var areDown: Bool { !stream.down.isEmpty }
    var hovered: Target? { mouse == nil ? nil : router.target(of: mousePointer(.move)) }

    /// Nil to show none.
    var cursor: Cursor? { !ui.policy.hasMouse && mouse == nil ? nil : hovered?.cursor(mousePointer(.move)) ?? .arrow }

    /// Lets time pass, and returns when there is next something to do.
    func advance(to time: Double) -> Double? {
        send(stream.advance(to: time))
        if router.advance(to: time) { ui.needsDescribing = true }
        return [stream.deadline, router.deadline, tooltipTime.flatMap { $0 > time ? $0 : nil }].earliest
    }

    func handle(_ pointer: Pointer) { send(stream.accept(pointer)) }
    func cancelAll() { send(stream.cancelAll(at: ui.clock.now)) }
    func hideTooltip() { tooltipTime = nil }

    /// Lets a drag with the mouse hear of Shift, Ctrl and Alt.
    func modifiersChanged() {
        if stream.down[.mouse] != nil { handle(mousePointer(.move)) }
    }

    func rightClick(at point: Point) {
        ui.activity.hear(.pointer(mousePointer(.up)))
        ui.isTouching = false
        ui.endTyping()
        if ui.policy.hasMouse { router.target(at: point)?.onMenu?(point) }
    }

    func wheel(_ notches: Point) {
        ui.activity.hear(.wheel)
        router.wheel(notches, mouse: mousePointer(.move))
    }

    func hover(at point: Point?) {
        // X11 drags the mouse pointer along under the first finger.
        mouse = stream.down.isEmpty || !ui.isTouching ? point : nil
        ui.controls.mouse = ui.policy.hasMouse ? mouse : nil
        let target = mouse.flatMap(router.target)
        guard target?.id != ui.controls.hovered else { return }
        ui.controls.hovered = target?.id
        tooltipTime = target?.tooltip == nil || !ui.policy.hasMouse ? nil : ui.clock.now + Pointers.tooltipDelay
        ui.needsDescribing = true
    }

    private func mousePointer(_ phase: Pointer.Phase) -> Pointer {
        Pointer(.mouse, phase, at: mouse ?? ui.window.mousePosition, time: ui.clock.now, modifiers: ui.modifiers)
    }

    private func send(_ pointers: [Pointer]) {
        for var pointer in pointers {
            if pointer.id.isFinger { ui.hasTouchPanel = true }
            if !ui.policy.hasMouse, pointer.id == .mouse { pointer.id = .finger(0, device: -1) }
            ui.activity.hear(.pointer(pointer))
            if pointer.phase == .down {
                ui.isTouching = pointer.id.isFinger
                hideTooltip()
            }
            if pointer.id == .mouse {
                mouse = pointer.position
                ui.controls.mouse = mouse
            } else if pointer.phase == .down {
                hover(at: nil)
            }
            if router.handle(pointer) { ui.needsDescribing = true }
        }
    }
}
