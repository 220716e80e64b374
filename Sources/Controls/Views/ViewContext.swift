import Layout
import Rendering

/// What views are placed with, and what they leave behind. Views speak in points; marks are snapped to pixels.
package final class ViewContext {
    package enum Direction {
        case leftToRight, rightToLeft
    }

    /// Words that show, or would after scrolling.
    package struct Caption {
        package let text: String
        package let rect: Rect
        /// How many targets were added before it.
        package let depth: Int
        /// The id of the control that it lies in.
        package let parent: String?
        /// Whether some of it is left out for lack of room.
        package let isCut: () -> Bool
    }

    package let scale: Double
    package let theme: Theme
    package private(set) var direction: Direction
    package let artwork: Artwork
    package let thumbnails: Thumbnails
    package let controls: ControlState
    package private(set) var marks: [Mark] = []
    package private(set) var targets: [Target] = []
    package private(set) var captions: [Caption] = []
    private(set) var entrances: [Entrance] = []
    /// The live layer, and how many marks lie under it.
    package private(set) var layer: (content: any LiveLayer, rect: Rect, depth: Int)?
    package private(set) var clip: Rect
    /// The scrolling area that views are being placed in.
    private var scroll: Target.Scroll?
    /// The id of the control that views are being placed in.
    private var parent: String?

    init(size: Size, scale: Double, ui: Interface) {
        clip = Rect(size: size)
        self.scale = scale
        theme = ui.theme
        direction = ui.direction
        artwork = ui.artwork
        thumbnails = ui.thumbnails
        controls = ui.controls
    }

    /// Where `place`, which is meant for reading from the left, lies in `container`.
    package func directed(_ place: Rect, in container: Rect) -> Rect {
        direction == .leftToRight ? place : place.moved(by: Point(2 * (container.center.x - place.center.x), 0))
    }

    /// Places what reads from the left in any language.
    func unmirrored<Result>(_ place: () -> Result) -> Result {
        let before = exchange(&direction, with: .leftToRight)
        defer { direction = before }
        return place()
    }

    /// Whatever `parts` adds belongs to it.
    package func add(_ target: Target, at rect: Rect, parts: () -> Void = {}) {
        var target = target
        target.rect = rect
        target.clip = clip
        target.scroll = target.scroll ?? scroll
        target.parent = parent
        targets.append(target)
        parent = target.id
        parts()
        parent = target.parent
    }

    package func enter(_ id: String, _ manner: Entrance.Manner, at rect: Rect) {
        entrances.append(Entrance(id: id, manner: manner, rect: rect))
    }

    func note(_ text: String, at rect: Rect, isCut: @escaping () -> Bool) {
        captions.append(Caption(text: text, rect: rect, depth: targets.count, parent: parent, isCut: isCut))
    }

    package func add(_ content: any LiveLayer, at rect: Rect) {
        layer = (content, rect, marks.count)
    }

    package func clipped(to rect: Rect, scrolling: Target.Scroll? = nil, _ place: () -> Void) {
        let before = (clip, scroll)
        clip = clip.intersection(rect)
        scroll = scrolling ?? scroll
        place()
        (clip, scroll) = before
    }

    package func fill(_ rect: Rect, _ tone: Tone, radius: Double = 0) {
        let color = theme[tone]
        if color.alpha > 0 { mark(.fill(snapped(rect), color, radius: radius * scale)) }
    }

    package func stroke(_ rect: Rect, _ tone: Tone, radius: Double = 0, width: Double = 1, dash: Double? = nil) {
        mark(
            .stroke(
                snapped(rect), theme[tone], radius: radius * scale, width: (width * scale).rounded(),
                dash: dash.map { $0 * scale }))
    }

    package func gradient(_ rect: Rect, _ colors: [Color], along axis: Axis, radius: Double = 0) {
        fill(
            rect, with: Gradient(.linear, colors, angle: Angle(degrees: axis == .horizontal ? 90 : 180)), radius: radius
        )
    }

    package func fill(_ rect: Rect, with gradient: Gradient, radius: Double = 0) {
        mark(.gradient(snapped(rect), gradient, radius: radius * scale))
    }

    package func fill(_ path: Path, _ tone: Tone) {
        mark(.path(path.mapped { $0 * scale }, theme[tone]))
    }

    /// The band inside `outer` and outside `inner`, which run the same way round.
    package func fill(between outer: Path, and inner: Path, _ tone: Tone) {
        fill(Path(polygon: outer.polygon + [outer.start, inner.start] + inner.polygon.reversed()), tone)
    }

    /// A circle exactly where it is asked for, between pixels too.
    package func disc(at center: Point, diameter: Double, _ tone: Tone) {
        mark(
            .fill(Rect(center: center, size: Size(square: diameter)) * scale, theme[tone], radius: diameter * scale / 2)
        )
    }

    package func outline(_ box: Transform, _ tone: Tone, width: Double) {
        mark(.outline(Motion(scale: scale).apply(to: box), theme[tone], width: width * scale))
    }

    /// The soft shadow of something that floats `height` points above what is behind it.
    package func shadow(_ rect: Rect, height: Double, opacity: Double = 0.16) {
        let cast = rect.expanded(by: -height / 4).moved(by: Point(0, height / 2))
        mark(.shadow(snapped(cast), blur: height * scale * 0.75, opacity: opacity))
    }

    /// Draws `bitmap` pixel for pixel, in the middle of `rect` or at `anchor`'s fractions of the spare room.
    package func draw(_ bitmap: Bitmap?, in rect: Rect, anchor: Point = Point(0.5, 0.5)) {
        guard let bitmap else { return }
        let room = rect * scale
        let spare = Size(room.width - bitmap.size.width, room.height - bitmap.size.height)
        let origin = Rect(origin: room.origin, size: spare).point(at: anchor).rounded
        mark(.bitmap(bitmap, PixelRect(nearest: Rect(origin: origin, size: bitmap.size))))
    }

    private func snapped(_ rect: Rect) -> Rect { PixelRect(nearest: rect * scale).rect }

    private func mark(_ ink: Mark.Ink) {
        let mark = Mark(ink, clip: PixelRect(nearest: clip * scale))
        if !mark.bounds.isEmpty { marks.append(mark) }
    }
}
