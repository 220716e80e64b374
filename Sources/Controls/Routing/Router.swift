import Layout

/// Takes pointers, the wheel and focus keys to the targets of the screen.
final class Router {
    /// A pointer that is down, and what it has become.
    private struct Contact {
        enum Role {
            case pressing, scrolling, spent
            case tracking(TouchTracker)
        }

        var target: Target
        let landing: Pointer
        /// Fixed at landing, so that whoever hears a pointer go down hears it end.
        let onPointer: ((Pointer) -> Void)?
        var role: Role = .pressing
    }

    private let state: ControlState
    /// Called as a pointer lands, before its target hears of it.
    var willPress: (Target?) -> Void = { _ in }
    private var targets: [Target] = []
    private var presses: [PointerID: Contact] = [:]
    private var recognizer: GestureRecognizer = GestureRecognizer(for: .controls)

    init(_ state: ControlState) {
        self.state = state
    }

    func setTargets(_ targets: [Target]) {
        self.targets = targets
        for (id, press) in presses {
            if let fresh = targets.last(where: { $0.id == press.target.id }) { presses[id]?.target = fresh }
        }
        if focusable.contains(where: { $0.id == state.focused }) == false { state.focused = nil }
    }

    func target(at point: Point) -> Target? {
        guard let depth = targets.lastIndex(where: { $0.contains(point) }) else { return nil }
        guard targets[depth].onTap == nil, targets[depth].onTrack == nil else { return targets[depth] }
        return targets[depth...].last { ($0.onTap != nil || $0.onTrack != nil) && $0.isWithinReach(of: point) }
            ?? targets[depth]
    }

    /// The target that a pointer is pressing, or else the one at its place.
    func target(of pointer: Pointer) -> Target? { presses[pointer.id]?.target ?? target(at: pointer.position) }

    // MARK: Pointers

    /// Returns whether the screen may need describing again. A move on the canvas leaves that to the canvas.
    func handle(_ pointer: Pointer) -> Bool {
        if pointer.phase == .down { land(pointer) }
        guard let press = presses[pointer.id] else { return false }
        defer {
            if pointer.isEnd { presses[pointer.id] = nil }
            updatePressed()
        }
        if let onPointer = press.onPointer {
            onPointer(pointer)
            return pointer.phase != .move || press.target.keepsTyping
        }
        let verdicts = recognizer.handle(pointer)
        if pointer.phase == .down, press.target.onMenu == nil { recognizer.forgoLongPress(of: pointer.id) }
        for verdict in verdicts { act(on: verdict, at: pointer) }
        switch presses[pointer.id]?.role {
        case .tracking(var tracker) where pointer.phase != .down:
            let report = tracker.handle(pointer)
            presses[pointer.id]?.role = .tracking(tracker)
            if let report { press.target.onTrack?(report, pointer.phase == .cancel) }
        case .scrolling:
            guard let scroll = press.target.scroll else { break }
            if pointer.isEnd {
                state.scrollers[scroll.id]?.lift(time: pointer.time)
            } else {
                state.scrollers[scroll.id]?.drag(to: scroll.position(of: pointer), time: pointer.time)
            }
        default: break
        }
        return true
    }

    func wheel(_ notches: Point, mouse: Pointer) {
        guard let target = target(of: mouse) else { return }
        if let onWheel = target.onWheel { return onWheel(notches, mouse) }
        guard let scroll = target.scroll else { return }
        let turn = notches.y == 0 ? -notches.x : notches.y
        self.scroll(scroll, by: -turn * Settings.wheelDistance)
    }

    // MARK: Time

    /// Lets long presses fall due and scrolling glide. Returns whether anything changed.
    func advance(to time: Double) -> Bool {
        let verdicts = recognizer.advance(to: time)
        for verdict in verdicts { act(on: verdict, at: nil) }
        let gliding = state.scrollers.filter(\.value.isMoving).keys
        for id in gliding { state.scrollers[id]?.advance(to: time) }
        updatePressed()
        return !verdicts.isEmpty || !gliding.isEmpty
    }

    var deadline: Double? { recognizer.deadline }
    var isAnimating: Bool { state.scrollers.values.contains(where: \.isMoving) }

    // MARK: Focus

    /// Offers a key to the control that has the focus.
    func offerToFocus(_ shortcut: Shortcut) -> Bool {
        guard let focused = focusable.first(where: { $0.id == state.focused }) else {
            let isInDialog = shortcut.key == .enter && targets.contains(where: \.isModal)
            return isInDialog && focusable.last(where: \.isDefault)?.onKey?(shortcut) == true
        }
        if focused.onKey?(shortcut) == true { return true }
        if shortcut == .menu, let onMenu = focused.onMenu {
            onMenu(focused.rect.center)
            return true
        }
        guard let direction = shortcut.key.direction, shortcut.modifiers.isEmpty else { return false }
        let ahead = focusable.filter { ($0.rect.center - focused.rect.center).dot(direction) > 1 }
        let effort = { (target: Target) -> Double in
            let way = target.rect.nearestPoint(to: focused.rect.center) - focused.rect.center
            return way.dot(direction) + 4 * abs(way.cross(direction))
        }
        if let next = ahead.min(by: { effort($0) < effort($1) }) { focus(next) }
        return true
    }

    /// Moves the focus to the next control, in the order that they were described.
    func moveFocus(backwards: Bool) {
        let stops = backwards ? focusable.reversed() : focusable
        guard !stops.isEmpty else { return }
        let next = stops[((stops.firstIndex { $0.id == state.focused } ?? -1) + 1) % stops.count]
        focus(next)
        next.onFocus?()
    }

    private var focusable: [Target] {
        targets[(targets.lastIndex(where: \.isModal) ?? 0)...].filter { $0.onKey != nil }
    }

    func focus(_ target: Target) {
        state.focused = target.id
        guard let scroll = target.scroll else { return }
        let room = scroll.window
        let wanted = target.rect.expanded(by: 8)
        let before = Edge.start.of(wanted, along: scroll.axis) - Edge.start.of(room, along: scroll.axis)
        let after = Edge.end.of(wanted, along: scroll.axis) - Edge.end.of(room, along: scroll.axis)
        self.scroll(scroll, by: scroll.sign * (before < 0 ? before : max(after, 0)))
    }

    // MARK: What a press becomes

    private func scroll(_ scroll: Target.Scroll, by distance: Double) {
        let offset = state.scrollers[scroll.id]?.offset ?? 0
        state.scrollers[scroll.id]?.scroll(to: offset + distance)
    }

    private func land(_ pointer: Pointer) {
        let target = target(at: pointer.position)
        state.focused = nil
        willPress(target)
        guard let target else { return }
        presses[pointer.id] = Contact(target: target, landing: pointer, onPointer: target.onPointer)
        if let scroll = target.scroll, state.scrollers[scroll.id]?.isRacing == true {
            startScrolling(pointer)
        } else if target.onTrack != nil, !pointer.id.isFinger || target.scroll == nil {
            startTracking(target, from: pointer)
        }
    }

    private func act(on verdict: Verdict, at pointer: Pointer?) {
        switch verdict {
        case .tap(let tap):
            guard let press = presses[tap.pointer] else { return }
            if case .scrolling = press.role { return }
            // A finger on a slider in a scrolling panel was left undecided until now.
            if case .pressing = press.role, press.target.onTrack != nil {
                startTracking(press.target, from: press.landing)
            }
            press.target.onTap?(tap, tap.location(on: Transform(press.target.rect)))
        case .longPress(let id, let point):
            guard let press = presses[id], case .pressing = press.role else { return }
            presses[id]?.role = .spent
            press.target.onMenu?(point)
        case .drag(let id):
            guard let press = presses[id], case .pressing = press.role, let pointer else { return }
            let way = pointer.position - press.landing.position
            let scrolls = press.target.scroll.map { abs($0.axis.of(way)) > abs($0.axis.across.of(way)) } ?? false
            if press.target.onTrack != nil, !scrolls {
                startTracking(press.target, from: press.landing)
            } else {
                startScrolling(pointer)
            }
        }
    }

    /// Reports the start of tracking. A finger that landed in a control's margin starts at the control's edge.
    private func startTracking(_ target: Target, from landing: Pointer) {
        var tracker = TouchTracker(target: Transform(target.rect), stopsAtBounds: false)
        var start = landing
        start.position = target.rect.expanded(by: -0.01).nearestPoint(to: landing.position)
        if let report = tracker.handle(start) { target.onTrack?(report, false) }
        presses[landing.id]?.role = .tracking(tracker)
    }

    private func startScrolling(_ pointer: Pointer) {
        presses[pointer.id]?.role = .scrolling
        guard let scroll = presses[pointer.id]?.target.scroll else { return }
        state.scrollers[scroll.id]?.press(at: scroll.position(of: pointer))
    }

    private func updatePressed() {
        state.pressed = Set(
            presses.values.compactMap { press in
                switch press.role {
                case .pressing, .tracking: press.target.id
                case .scrolling, .spent: nil
                }
            })
    }
}

extension Key {
    /// The way that an arrow key points.
    package var direction: Point? {
        [.left: Point(-1, 0), .right: Point(1, 0), .up: Point(0, -1), .down: Point(0, 1)][self]
    }
}
