import Layout

/// Something shown over a screen, which it blocks until it is dismissed.
package protocol Popup: AnyObject {
    var body: any View { get }
    /// Where typing goes from the start.
    var search: TextField? { get }
    /// Called however it goes.
    func didDismiss()
}

extension Popup {
    package var search: TextField? { nil }
    package func didDismiss() {}
}

/// Covers the screen, and dismisses what is on top of it at a tap.
package func scrim(_ id: String, dims: Bool, dismiss: @escaping () -> Void) -> any View {
    Drawing { rect, context in
        if dims {
            context.fill(rect, .black.opacity(Entrance.dimness))
            context.enter(id, .veil, at: rect)
        }
        var target = Target(Control(id, .backdrop))
        target.isModal = true
        target.onTap = { _, _ in dismiss() }
        target.onMenu = { _ in dismiss() }
        context.add(target, at: rect)
    }
}

/// Puts `content` beside `anchor`: below it if there is room, else above, and always inside the window.
package func popover(at anchor: Rect, centred: Bool = false, _ content: any View) -> any View {
    Drawing { window, context in
        let room = window.expanded(by: -8)
        let size = content.size(in: room.size, context)
        let y =
            anchor.maxY + size.height <= room.maxY || anchor.minY - size.height < room.minY
            ? anchor.maxY : anchor.minY - size.height
        let places = Rect(origin: room.origin, size: Size(room.width - size.width, room.height - size.height))
        let x =
            centred
            ? anchor.center.x - size.width / 2
            : context.direction == .leftToRight ? anchor.minX : anchor.maxX - size.width
        content.place(in: Rect(origin: places.nearestPoint(to: Point(x, y)), size: size), context)
    }
}

/// A few words on a dark pill: a toast or a tooltip.
package func bubble(_ text: String, style: TextStyle) -> any View {
    Text(text, style, color: .panel, alignment: .center, wraps: true).padding(x: style.size, y: style.size * 0.6)
        .background(.text.opacity(0.94), radius: style.size * 0.75)
}
