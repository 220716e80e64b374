import Controls
import Layout
import Rendering

/// An interface with no window, 400 points square, on a fake clock.
final class Panel: Surroundings {
    private struct BlankLabels: LabelSetter {
        func render(_ text: String, style: TextStyle, color: Color) -> Bitmap? {
            Bitmap(width: max(1, text.count * Int(style.size) / 2), height: Int(style.size))
        }
    }

    var now = 0.0
    var clipboard = ""
    var unit = LengthUnit.millimetres
    var recentColors: [Color] = []
    /// What the controls under test have reported.
    var log: [String] = []
    var page: () -> any View = { Spacer() }
    lazy var ui = Interface(in: self, labels: BlankLabels())
    lazy var router = Router(ui.controls)
    private var targets: [Target] = []

    func remember(_ color: Color) { recentColors.insert(color, at: 0) }

    func button(_ id: String) -> Button { Button(id) { [unowned self] in log.append(id) } }

    func describe() {
        let size = Size(400, 400)
        let context = ViewContext(size: size, scale: 1, artwork: ui.artwork, controls: ui.controls)
        ui.body(over: page(), in: size).place(in: Rect(size: size), context)
        targets = context.targets
        router.setTargets(targets)
    }

    func rect(of id: String) -> Rect? {
        describe()
        return targets.last { $0.id == id }?.rect
    }

    func touch(_ phase: Pointer.Phase, at point: Point, finger: Int = 1) {
        describe()
        now += 0.02
        _ = router.handle(Pointer(.finger(finger, device: 0), phase, at: point, time: now))
    }

    func tap(at point: Point) {
        touch(.down, at: point)
        touch(.up, at: point)
    }

    func drag(through points: [Point], ending end: Pointer.Phase = .up) {
        for (step, point) in points.enumerated() { touch(step == 0 ? .down : .move, at: point) }
        if let last = points.last { touch(end, at: last) }
    }
}
