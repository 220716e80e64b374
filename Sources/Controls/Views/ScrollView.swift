import Layout

/// Content that scrolls by finger, with momentum, and by the wheel.
package struct ScrollView: View {
    private let id: String
    private let axis: Axis
    private let content: any View
    private let fills: Bool

    /// Unless it `fills` its room, it is no longer than its content.
    package init(_ id: String, axis: Axis = .vertical, fills: Bool = true, _ content: any View) {
        self.id = id
        self.axis = axis
        self.fills = fills
        self.content = content
    }

    package func size(in room: Size, _ context: ViewContext) -> Size {
        let own = contentSize(in: room, context)
        return axis.size(min(axis.of(own), axis.of(room)), across: axis.across.of(own))
    }

    package func grows(along axis: Axis) -> Bool { axis == self.axis ? fills : content.grows(along: axis) }

    package func place(in rect: Rect, _ context: ViewContext) {
        let length = axis.of(contentSize(in: rect.size, context))
        let window = axis.of(rect.size)
        context.controls.scrollers[id, default: Scroller()].setLimit(length - window < 1 ? 0 : length - window)
        let offset = ((context.controls.scrollers[id]?.offset ?? 0) * context.scale).rounded() / context.scale
        let isReversed = axis == .horizontal && context.direction == .rightToLeft
        let scroll =
            length - window < 1 ? nil : Target.Scroll(id: id, axis: axis, sign: isReversed ? -1 : 1, window: rect)
        context.clipped(to: rect, scrolling: scroll) {
            context.add(Target(Control(id, .group)), at: rect) {
                let size = axis.size(length, across: axis.across.of(rect.size))
                content.place(
                    in: context.directed(Rect(origin: rect.origin - axis.point(offset), size: size), in: rect), context)
                if scroll != nil, axis == .vertical { placeBar(in: rect, length: length, offset: offset, context) }
            }
        }
    }

    /// Shows how far there is to go, and lets a mouse go there at once.
    private func placeBar(in rect: Rect, length: Double, offset: Double, _ context: ViewContext) {
        let track = context.directed(
            Rect(x: rect.maxX - 10, y: rect.minY + 4, width: 10, height: rect.height - 8), in: rect)
        let thumb = min(track.height, max(32, track.height * rect.height / length))
        let limit = length - rect.height
        let top = track.minY + (track.height - thumb) * (offset / limit).clamped(to: 0...1)
        let isActive = context.controls.hovered == id + " bar" || context.controls.pressed.contains(id + " bar")
        context.fill(
            Rect(x: track.minX + 3, y: top, width: 4, height: thumb), .text.opacity(isActive ? 0.45 : 0.18),
            radius: 2)
        var bar = Target(Control(id + " bar", .scrollBar))
        bar.hasMargin = false
        bar.onTrack = { [controls = context.controls] report, _ in
            controls.scrollers[id]?.scroll(
                to: limit * (report.location.local.y - thumb / 2) / max(track.height - thumb, 1))
        }
        context.add(bar, at: track)
    }

    private func contentSize(in room: Size, _ context: ViewContext) -> Size {
        content.size(in: axis.size(1e9, across: axis.across.of(room)), context)
    }
}
