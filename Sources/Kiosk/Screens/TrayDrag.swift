import Controls
import Layout
import Storage
import Workbench

/// Pictures on their way from the tray to the card, each under a finger.
@MainActor final class TrayDrag {
    private struct Load {
        let picture: any View
        let isPhoto: Bool
        let start: Point
        var place: Point

        var isLifted: Bool { start.distance(to: place) > Settings.fingerSlop }
    }

    private unowned let bench: Workbench
    private var loads: [PointerID: Load] = [:]

    init(_ bench: Workbench) { self.bench = bench }

    /// Lets `button` be dragged onto the card too. A photo that is let go over a frame fills it.
    func draggable(_ button: Button, carrying path: String, shownAs picture: any View, isPhoto: Bool) -> Button {
        button.target { target in
            target.onTrack = { [self] report, isCancelled in
                let place = report.location.global
                if report.phase == .started {
                    loads[report.pointer] = Load(picture: picture, isPhoto: isPhoto, start: place, place: place)
                }
                loads[report.pointer]?.place = place
                guard report.phase == .ended,
                    let load = loads.removeValue(forKey: report.pointer), load.isLifted, !isCancelled,
                    let point = bench.transfers.cardPoint(place)
                else { return }
                bench.transfers.add([path], into: frame(under: load)?.id, at: point)
            }
        }
    }

    /// Over everything.
    var body: any View {
        Drawing { [self] _, context in
            for load in loads.values.filter(\.isLifted).sorted(by: { $0.start.x < $1.start.x }) {
                if let frame = frame(under: load) {
                    context.outline(
                        bench.document.canvas.viewport.toScreen.apply(to: frame.transform), .guide, width: 4)
                }
                let rect = Rect(center: load.place, size: Size(square: 104))
                if load.isPhoto { context.shadow(rect, height: 14, opacity: 0.3) }
                load.picture.place(in: rect, context)
            }
        }
    }

    private func frame(under load: Load) -> Element? {
        load.isPhoto ? bench.transfers.frame(at: load.place) { $0.image?.fit == .cover } : nil
    }
}
