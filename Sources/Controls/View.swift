import Layout
import Rendering

/// A part of a screen's description. The one description gives layout, painting, hit-testing and focus order.
@MainActor package protocol View {
    /// The size that it would take of `room`.
    func size(in room: Size, _ context: ViewContext) -> Size
    /// Whether it takes all the room that it is offered along `axis`.
    func grows(along axis: Axis) -> Bool
    /// Adds its marks and targets.
    func place(in rect: Rect, _ context: ViewContext)
}

extension View {
    package func grows(along axis: Axis) -> Bool { false }
}

/// A view that is made of others.
@MainActor package protocol CompoundView: View {
    var body: any View { get }
}

extension CompoundView {
    package func size(in room: Size, _ context: ViewContext) -> Size { body.size(in: room, context) }
    package func grows(along axis: Axis) -> Bool { body.grows(along: axis) }
    package func place(in rect: Rect, _ context: ViewContext) { body.place(in: rect, context) }
}

@resultBuilder package enum Views {
    package static func buildExpression(_ view: any View) -> [any View] { [view] }
    package static func buildExpression(_ views: [any View]) -> [any View] { views }
    package static func buildBlock(_ parts: [any View]...) -> [any View] { parts.flatMap { $0 } }
    package static func buildOptional(_ part: [any View]?) -> [any View] { part ?? [] }
    package static func buildEither(first part: [any View]) -> [any View] { part }
    package static func buildEither(second part: [any View]) -> [any View] { part }
    package static func buildArray(_ parts: [[any View]]) -> [any View] { parts.flatMap { $0 } }
}

/// Draws itself afresh on any frame, without the screen being described again: the card under the fingers.
package protocol LiveLayer: AnyObject {
    /// The pixels that `draw` covers completely.
    var opaqueArea: PixelRect { get }
    /// Brings the layer up to date and adds what has changed to `damage`. Marks go over it.
    func update(damage: inout Damage, marks: ViewContext)
    func draw(_ damage: Damage, on frame: Bitmap)
}

/// What views are placed with, and what they leave behind. Views speak in points; marks are snapped to pixels.
package final class ViewContext {
    package let scale: Double
    package let artwork: Artwork
    package let controls: ControlState
    package private(set) var marks: [Mark] = []
    package private(set) var targets: [Target] = []
    /// The live layer, and how many marks lie under it.
    package private(set) var layer: (content: any LiveLayer, depth: Int)?
    package private(set) var clip: Rect
    /// The scrolling area that views are being placed in.
    private var scroll: Target.Scroll?

    package init(size: Size, scale: Double, artwork: Artwork, controls: ControlState) {
        clip = Rect(size: size)
        self.scale = scale
        self.artwork = artwork
        self.controls = controls
    }

    package func add(_ target: Target, at rect: Rect) {
        var target = target
        (target.rect, target.clip, target.scroll) = (rect, clip, target.scroll ?? scroll)
        targets.append(target)
    }

    package func add(_ content: any LiveLayer) {
        layer = (content, marks.count)
    }

    package func clipped(to rect: Rect, scrolling: Target.Scroll? = nil, _ place: () -> Void) {
        let before = (clip, scroll)
        (clip, scroll) = (clip.intersection(rect), scrolling ?? scroll)
        place()
        (clip, scroll) = before
    }

    package func fill(_ rect: Rect, _ color: Color, radius: Double = 0) {
        if color.alpha > 0 { mark(.fill(snapped(rect), color, radius: radius * scale)) }
    }

    package func stroke(_ rect: Rect, _ color: Color, radius: Double = 0, width: Double = 1, dash: Double? = nil) {
        mark(
            .stroke(
                snapped(rect), color, radius: radius * scale, width: (width * scale).rounded(),
                dash: dash.map { $0 * scale }))
    }

    func gradient(_ rect: Rect, _ colors: [Color], along axis: Axis, radius: Double = 0) {
        mark(.gradient(snapped(rect), colors, axis, radius: radius * scale))
    }

    package func fill(_ path: Path, _ color: Color) {
        mark(.path(path.mapped { $0 * scale }, color))
    }

    /// A circle exactly where it is asked for, between pixels too.
    package func disc(at center: Point, diameter: Double, _ color: Color) {
        mark(.fill(Rect(center: center, size: Size(square: diameter)) * scale, color, radius: diameter * scale / 2))
    }

    package func outline(_ box: Transform, _ color: Color, width: Double) {
        mark(.outline(Motion(scale: scale).apply(to: box), color, width: width * scale))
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
