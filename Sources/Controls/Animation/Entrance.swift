import Layout

/// A part of a screen that moves as it comes and goes. It has come when a description has its id and the last had not.
package struct Entrance {
    package enum Manner: Equatable {
        case fade
        /// Fades, and comes from this far away.
        case slide(from: Point)
        /// Fades, as a veil of `dimness` does over what is behind a sheet.
        case veil
        /// Fades, and takes its card along.
        case screen
        /// Grows from what was pressed as its screen comes, and shrinks into the control of its id as that goes.
        case card
    }

    static let dimness: Double = 0.32

    let id: String
    let manner: Manner
    let rect: Rect

    /// All that changes with it, its shadow too.
    var area: Rect {
        guard case .slide(let offset) = manner else { return rect }
        return rect.union(rect.moved(by: offset)).expanded(by: 36)
    }
}

extension View {
    package func entering(_ id: String, _ manner: Entrance.Manner = .fade) -> any View {
        background { rect, context in context.enter(id, manner, at: rect) }
    }
}
