import Layout

/// A view that draws for itself, in all the room that it is given.
package struct Drawing: View {
    private let draw: (Rect, ViewContext) -> Void

    package init(draw: @escaping (Rect, ViewContext) -> Void) {
        self.draw = draw
    }

    package func size(in room: Size, _ context: ViewContext) -> Size { .zero }
    package func grows(along axis: Axis) -> Bool { true }
    package func place(in rect: Rect, _ context: ViewContext) { draw(rect, context) }
}

private struct Padding: View {
    let content: any View
    let x: Double
    let y: Double

    func size(in room: Size, _ context: ViewContext) -> Size {
        let inner = content.size(in: Size(max(0, room.width - 2 * x), max(0, room.height - 2 * y)), context)
        return Size(inner.width + 2 * x, inner.height + 2 * y)
    }

    func grows(along axis: Axis) -> Bool { content.grows(along: axis) }

    func place(in rect: Rect, _ context: ViewContext) {
        content.place(
            in: Rect(center: rect.center, size: Size(max(0, rect.width - 2 * x), max(0, rect.height - 2 * y))), context)
    }
}

/// Fixes a side's length; an infinite one grows.
private struct Frame: View {
    let content: any View
    let width: Double?
    let height: Double?

    func size(in room: Size, _ context: ViewContext) -> Size {
        let offered = Size(min(width ?? room.width, room.width), min(height ?? room.height, room.height))
        let own = width?.isFinite == true && height?.isFinite == true ? .zero : content.size(in: offered, context)
        return Size(
            width?.isFinite == true ? offered.width : own.width, height.flatMap { $0.isFinite ? $0 : nil } ?? own.height
        )
    }

    func grows(along axis: Axis) -> Bool {
        (axis == .horizontal ? width : height)?.isInfinite ?? content.grows(along: axis)
    }
    func place(in rect: Rect, _ context: ViewContext) { content.place(in: rect, context) }
}

private struct Limited: View {
    let content: any View
    let width: Double

    func size(in room: Size, _ context: ViewContext) -> Size {
        content.size(in: Size(min(width, room.width), room.height), context)
    }
    func place(in rect: Rect, _ context: ViewContext) { content.place(in: rect, context) }
}

private struct Aligned: View {
    let content: any View
    let anchor: Point

    func size(in room: Size, _ context: ViewContext) -> Size { content.size(in: room, context) }
    func grows(along axis: Axis) -> Bool { content.grows(along: axis) }

    func place(in rect: Rect, _ context: ViewContext) {
        let own = content.size(in: rect.size, context)
        let sides = Axis.allCases.map {
            content.grows(along: $0) ? $0.of(rect.size) : min($0.of(own), $0.of(rect.size))
        }
        let spare = Rect(origin: rect.origin, size: Size(rect.width - sides[0], rect.height - sides[1]))
        let place = Rect(origin: spare.point(at: anchor), size: Size(sides[0], sides[1]))
        content.place(in: context.directed(place, in: rect), context)
    }
}

private struct Backed: View {
    let content: any View
    let draw: (Rect, ViewContext) -> Void

    func size(in room: Size, _ context: ViewContext) -> Size { content.size(in: room, context) }
    func grows(along axis: Axis) -> Bool { content.grows(along: axis) }

    func place(in rect: Rect, _ context: ViewContext) {
        draw(rect, context)
        content.place(in: rect, context)
    }
}

private struct Unmirrored: View {
    let content: any View

    func size(in room: Size, _ context: ViewContext) -> Size { content.size(in: room, context) }
    func grows(along axis: Axis) -> Bool { content.grows(along: axis) }
    func place(in rect: Rect, _ context: ViewContext) { context.unmirrored { content.place(in: rect, context) } }
}

private struct Grouped: View {
    let content: any View
    let target: Target

    func size(in room: Size, _ context: ViewContext) -> Size { content.size(in: room, context) }
    func grows(along axis: Axis) -> Bool { content.grows(along: axis) }

    func place(in rect: Rect, _ context: ViewContext) {
        context.add(target, at: rect) { content.place(in: rect, context) }
    }
}

extension View {
    package func padding(_ all: Double) -> any View { padding(x: all, y: all) }
    package func padding(x: Double = 0, y: Double = 0) -> any View { Padding(content: self, x: x, y: y) }
    package func frame(width: Double? = nil, height: Double? = nil) -> any View {
        Frame(content: self, width: width, height: height)
    }
    package func frame(square side: Double) -> any View { frame(width: side, height: side) }

    /// As wide as it needs, and no wider than `width`.
    package func frame(atMost width: Double) -> any View { Limited(content: self, width: width) }

    /// Reads from the left in any language, as keys and digits do.
    package var unmirrored: any View { Unmirrored(content: self) }

    /// Takes an equal share of a row.
    package var wide: any View { frame(width: .infinity) }

    /// Keeps its own size in a larger room, at these places across and down.
    package func aligned(_ x: Edge = .middle, _ y: Edge = .middle) -> any View {
        Aligned(content: self, anchor: Point(x.rawValue, y.rawValue))
    }

    package func background(_ draw: @escaping (Rect, ViewContext) -> Void) -> any View {
        Backed(content: self, draw: draw)
    }

    package func background(_ color: Tone, radius: Double = 0) -> any View {
        background { rect, context in context.fill(rect, color, radius: radius) }
    }

    /// Makes its controls the parts of one that takes no touches. With none, it tells of words that only show.
    package func described(as control: Control) -> any View {
        Grouped(content: self, target: Target(untouchable: control))
    }

    /// On a white panel that floats above the screen and takes the touches that land on it.
    package func floating(_ control: Control, radius: Double = 14) -> any View {
        Grouped(content: self, target: Target(control)).background { rect, context in
            context.enter(control.id, .slide(from: Point(0, control.role == .dialog ? 32 : -12)), at: rect)
            context.shadow(rect, height: 12, opacity: 0.22)
            context.fill(rect, .panel, radius: radius)
            // A shadow does not show in the dark.
            if context.theme.isDark { context.stroke(rect, .line, radius: radius) }
        }
    }
}

/// A hairline, in a stack that stretches its views.
package var divider: any View { Drawing { rect, context in context.fill(rect, .line) }.frame(square: 1) }
