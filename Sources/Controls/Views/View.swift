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
    /// The pixels that its brushes cover completely.
    var opaqueArea: PixelRect { get }
    var wantsEveryMove: Bool { get }
    /// Told where it was placed, once the whole screen has been. It may ask for the screen to be described again.
    func fit(to rect: Rect, scale: Double)
    /// Brings the layer up to date and adds what has changed to `damage`. Marks go over it.
    func update(damage: inout Damage, marks: ViewContext)
    /// Back to front.
    func brushes(on frame: Bitmap) -> [Brush]
    /// The frame is on the screen, so background work can start without delaying it.
    func didShow()
}
