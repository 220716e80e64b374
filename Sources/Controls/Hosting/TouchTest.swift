import Layout

/// For whoever installs a panel: shows each finger, and where each tap falls on a turned target.
package final class TouchTest: Screen {
    private let ui: Interface
    private var recognizer: GestureRecognizer = GestureRecognizer()
    private var fingers: Set<PointerID> = []
    private var mostFingers: Int = 0
    private var device: String = tr("Touch the screen")
    private var lastTap: String = tr("none yet")
    private var target: Transform = Transform()
    private var trackers: [(name: String, tracker: TouchTracker, report: String)] = [
        (tr("Tracking inside the target"), TouchTracker(target: Transform(), stopsAtBounds: true), tr("nothing yet")),
        (tr("Tracking without bounds"), TouchTracker(target: Transform(), stopsAtBounds: false), tr("nothing yet")),
    ]

    private let close: () -> Void

    package init(ui: Interface, close: @escaping () -> Void) {
        self.ui = ui
        self.close = close
    }

    package var title: String { tr("Cards touch test") }
    package var needsTouchSpots: Bool { true }
    package var commands: [Command] {
        [
            Command("close", tr("Close"), .close, Shortcut(.escape), .control("q"), run: close),
            Command("fullScreen", tr("Full screen"), .fullScreen, Shortcut(.function(11))) { [ui] in
                ui.window.isFullscreen.toggle()
            },
        ]
    }

    package func body(in size: Size) -> any View {
        let side = min(300, (size.shorterSide / 250).rounded(.down) * 100)
        target = Transform(
            size: Size(square: max(side, 100)), rotation: Angle(degrees: 30),
            offset: Rect(size: size).point(at: [0.5, 0.62]))
        let facts =
            [
                (tr("Device"), device), (tr("Fingers"), tr("\(fingers.count) now, \(mostFingers) at most")),
                (tr("Last tap"), lastTap),
            ]
            + trackers.map { ($0.name, $0.report) }
        let readout = column(spacing: 6) {
            Label(tr("Touch test"), .title)
            for (name, value) in facts {
                row {
                    Label(name, color: .quiet).frame(width: 190)
                    Text(value)
                }
            }
        }
        return Layers {
            Drawing(draw: placeSurface)
            readout.aligned(.start, .start).padding(20)
            commands[0].button(.raised, showsTitle: true).aligned(.end, .start).padding(16)
        }
    }

    private func placeSurface(in rect: Rect, _ context: ViewContext) {
        var surface = Target(Control("surface", .canvas))
        surface.onPointer = handle
        context.add(surface, at: rect)
        context.fill(rect, .desk)
        context.fill(Path(polygon: target.corners), .accentWash)
        context.outline(target, .accent, width: 2)
        context.disc(at: target.corners[0], diameter: 12, .accent)
        context.disc(at: target.offset, diameter: 6, .accent)
        for (text, place) in [
            ("0, 0", target.corners[0] - Point(0, 20)),
            (describe(Location(target.offset, on: target).local), target.offset + Point(0, 18)),
        ] {
            Label(text, .caption, color: .accentInk).aligned().place(
                in: Rect(center: place, size: Size(120, 20)), context)
        }
    }

    private func handle(_ pointer: Pointer) {
        if case .finger(_, let number) = pointer.id {
            device = ui.window.name(ofTouchDevice: number)
            if pointer.isEnd { fingers.remove(pointer.id) } else { fingers.insert(pointer.id) }
            mostFingers = max(mostFingers, fingers.count)
        } else {
            device = tr("Mouse, or a panel that reports as one")
        }
        for case .tap(let tap) in recognizer.handle(pointer) {
            let place = tap.location(on: target)
            let hand = tap.fingers == 1 ? tr("1 finger") : tr("\(tap.fingers) fingers")
            lastTap = tr("\(hand) × \(tap.count), local \(describe(place.local)), global \(describe(place.global))")
        }
        for index in trackers.indices {
            trackers[index].tracker.target = target
            if let report = trackers[index].tracker.handle(pointer) {
                trackers[index].report = tr("\(report.phase) at \(describe(report.location.local))")
            }
        }
        ui.needsDescribing = true
    }

    private func describe(_ point: Point) -> String { "\(point.x.text(decimals: 0)), \(point.y.text(decimals: 0))" }
}
