import Layout
import Rendering

/// Takes the window from what it showed to what it should show. It works on pixels alone: the controls are in their
/// new places from the start, so no input waits for it, and it costs the same whatever the screen holds.
final class Transition {
    /// The screen as it truly is, to be drawn on in the frame's place.
    let stage: Bitmap
    let area: PixelRect
    private let duration: Double
    /// It starts with its first frame, however long painting that has taken.
    private var tween: Tween?
    private let before: Bitmap
    /// The parts of the area that the stage does not show yet.
    private var lacking: [PixelRect]
    private let traveller: SceneChange.Traveller?
    private let scale: Double

    /// It sets out from whatever `frame` shows, which may be the middle of the `last` one.
    init(_ change: SceneChange, on frame: Bitmap, scale: Double, after last: Transition?, spares: SpareFrames) {
        let own = PixelRect(covering: change.area * scale).intersection(frame.bounds)
        area = last?.area.union(own) ?? own
        traveller = change.traveller
        self.scale = scale
        duration = change.duration
        before = spares.take(like: frame, for: area)
        before.take(area, from: frame)
        stage = last?.stage ?? spares.take(like: frame, for: area)
        lacking = (last?.lacking ?? []) + area.subtracting(last?.area ?? .zero)
    }

    /// Before the stage is drawn on: gives it what `frame` shows, unless `damage` is to cover that anyway.
    func setStage(from frame: Bitmap, for damage: Damage) {
        for rect in exchange(&lacking, with: []) where !damage.covers(rect) { stage.take(rect, from: frame) }
    }

    func isOver(at time: Double) -> Bool { tween?.isOver(at: time) == true }

    func draw(on frame: Bitmap, at time: Double) {
        let tween = tween ?? Tween(at: time, lasting: duration)
        self.tween = tween
        let progress = tween.progress(at: time)
        guard let traveller else { return frame.mix(before, stage, share: progress, in: area) }
        let (without, with) = traveller.isLeaving ? (stage, before) : (before, stage)
        let presence = traveller.isLeaving ? 1 - progress : progress
        let rest = PixelRect(nearest: traveller.rest * scale).intersection(area)
        let box = Transform(traveller.away).moved(towards: Transform(traveller.rest), by: presence)
        let shift = ((box.offset - traveller.rest.center) * scale).rounded
        let isCard = traveller.away.size != traveller.rest.size
        let place = isCard ? PixelRect(nearest: box.bounds * scale) : rest.moved(x: Int(shift.x), y: Int(shift.y))

        for rect in area.subtracting(rest) { frame.mix(without, with, share: presence, in: rect) }
        frame.take(rest, from: without)
        Pen(frame, isOpaque: true).fill(
            Path(rest.rect), with: traveller.veil.opacity(presence * Double(traveller.veil.alpha) / 255))
        if isCard {
            frame.stretch(rest, of: with, over: place)
        } else {
            frame.mix(frame, with, shift: shift, share: presence, in: place.intersection(area))
        }
    }
}
