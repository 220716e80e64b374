import Layout

/// Views side by side. Those that grow share what the others leave, equally.
package final class Stack: View {
    private let axis: Axis
    private let spacing: Double
    /// Where a view goes across the axis; nil stretches it.
    private let alignment: Edge?
    private let children: [any View]
    /// Each stack around this one asks again, so without these the work would double with every level.
    private lazy var widening: [Bool] = children.map { $0.grows(along: .horizontal) }
    private lazy var heightening: [Bool] = children.map { $0.grows(along: .vertical) }
    private var measured: [(room: Size, sizes: [Size])] = []
    private weak var measuredIn: ViewContext?

    /// It holds nothing that needs the main thread, and asking for that costs as much as placing it.
    nonisolated deinit {}

    package init(_ axis: Axis, spacing: Double = 0, alignment: Edge? = nil, @Views _ children: () -> [any View]) {
        self.axis = axis
        self.spacing = spacing
        self.alignment = alignment
        self.children = children()
    }

    package func grows(along axis: Axis) -> Bool {
        zip(children, growers(along: axis)).contains { $1 && (axis == self.axis || type(of: $0) != Spacer.self) }
    }

    package func size(in room: Size, _ context: ViewContext) -> Size {
        let sizes = sizes(in: room, context)
        return axis.size(sizes.reduce(gaps) { $0 + axis.of($1) }, across: sizes.map(axis.across.of).max() ?? 0)
    }

    package func place(in rect: Rect, _ context: ViewContext) {
        var along = 0.0
        let breadth = axis.across.of(rect.size)
        let sizes = sizes(in: rect.size, context)
        let share = share(of: rect.size, beside: zip(sizes, growers(along: axis)).map { $1 ? nil : $0 })
        for (position, child) in children.enumerated() {
            let length = growers(along: axis)[position] ? share : axis.of(sizes[position])
            let stretches = alignment == nil || growers(along: axis.across)[position]
            let across = stretches ? breadth : min(breadth, axis.across.of(sizes[position]))
            let origin = rect.origin + axis.point(along, across: (breadth - across) * (alignment ?? .start).rawValue)
            let place = Rect(origin: origin, size: axis.size(length, across: across))
            child.place(in: context.directed(place, in: rect), context)
            along += length + spacing
        }
    }

    private var gaps: Double { spacing * Double(max(children.count - 1, 0)) }

    /// Whether each child grows.
    private func growers(along axis: Axis) -> [Bool] { axis == .horizontal ? widening : heightening }

    /// The length of each child that grows, which `fixed` has as nil.
    private func share(of room: Size, beside fixed: [Size?]) -> Double {
        let left = fixed.reduce(axis.of(room) - gaps) { $0 - ($1.map(axis.of) ?? 0) }
        return max(left, 0) / Double(max(fixed.count { $0 == nil }, 1))
    }

    private func sizes(in room: Size, _ context: ViewContext) -> [Size] {
        if measuredIn !== context {
            measuredIn = context
            measured = []
        }
        if let known = measured.first(where: { $0.room == room }) { return known.sizes }
        let across = axis.across.of(room)
        var left = axis.of(room) - gaps
        let fixed = zip(children, growers(along: axis)).map { child, grows -> Size? in
            guard !grows else { return nil }
            let size = child.size(in: axis.size(max(left, 0), across: across), context)
            left -= axis.of(size)
            return size
        }
        let share = axis.size(share(of: room, beside: fixed), across: across)
        let sizes = zip(children, fixed).map { child, fixed in fixed ?? child.size(in: share, context) }
        measured.append((room, sizes))
        return sizes
    }
}

package func row(spacing: Double = 8, alignment: Edge? = .middle, @Views _ children: () -> [any View]) -> Stack {
    Stack(.horizontal, spacing: spacing, alignment: alignment, children)
}

package func column(spacing: Double = 8, alignment: Edge? = nil, @Views _ children: () -> [any View]) -> Stack {
    Stack(.vertical, spacing: spacing, alignment: alignment, children)
}

/// Takes up what is left of a stack.
package struct Spacer: View {
    package init() {}

    package func size(in room: Size, _ context: ViewContext) -> Size { .zero }
    package func grows(along axis: Axis) -> Bool { true }
    package func place(in rect: Rect, _ context: ViewContext) {}
}

/// Views on top of each other, back to front.
package struct Layers: View {
    private let children: [any View]

    package init(@Views _ children: () -> [any View]) {
        self.children = children()
    }

    package func size(in room: Size, _ context: ViewContext) -> Size {
        children.reduce(Rect.zero) { $0.union(Rect(size: $1.size(in: room, context))) }.size
    }

    package func grows(along axis: Axis) -> Bool { children.contains { $0.grows(along: axis) } }

    package func place(in rect: Rect, _ context: ViewContext) {
        for child in children { child.place(in: rect, context) }
    }
}

/// Views down a column, or down several side by side where there is room.
package struct Columns: View {
    private let width: Double
    private let spacing: Double
    private let children: [any View]

    /// `width` is the least of a column.
    package init(width: Double, spacing: Double, @Views _ children: () -> [any View]) {
        self.width = width
        self.spacing = spacing
        self.children = children()
    }

    package func size(in room: Size, _ context: ViewContext) -> Size {
        Size(room.width, frames(across: room.width, context).map(\.maxY).max() ?? 0)
    }
    package func grows(along axis: Axis) -> Bool { axis == .horizontal }

    package func place(in rect: Rect, _ context: ViewContext) {
        for (child, frame) in zip(children, frames(across: rect.width, context)) {
            child.place(in: context.directed(frame.moved(by: rect.origin), in: rect), context)
        }
    }

    /// Each view goes to the foot of the shortest column.
    private func frames(across room: Double, _ context: ViewContext) -> [Rect] {
        var feet = Array(repeating: 0.0, count: max(1, Int((min(room, 20_000) + spacing) / (width + spacing))))
        let step = (room + spacing) / Double(feet.count)
        return children.map { child in
            let number = feet.firstIndex(of: feet.min() ?? 0) ?? 0
            let height = child.size(in: Size(step - spacing, 1e9), context).height
            defer { feet[number] += height + spacing }
            return Rect(x: Double(number) * step, y: feet[number], width: step - spacing, height: height)
        }
    }
}

/// Views under a small title.
package func section(_ title: String, @Views _ children: () -> [any View]) -> any View {
    column {
        Label(title, .section, color: .quiet)
        children()
    }
}
