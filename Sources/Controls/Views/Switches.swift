import Layout

/// A named switch.
package func toggle(_ id: String, _ title: String, isOn: Bool, set: @escaping (Bool) -> Void) -> any View {
    let face = Drawing { rect, context in
        context.fill(rect, isOn ? .accent : .track, radius: rect.height / 2)
        let isRight = isOn == (context.direction == .leftToRight)
        context.knob(at: Point(isRight ? rect.maxX - rect.height / 2 : rect.minX + rect.height / 2, rect.center.y))
    }
    return Button(
        id, label: title, look: .plain, action: { set(!isOn) },
        content: { color in
            row {
                Label(title, color: color).wide
                face.frame(width: 46, height: 28)
            }.frame(height: Theme.control)
        }
    ).flat.role(.toggle).value(String(isOn))
}

/// One choice of a few, side by side.
package func segments(_ choices: [Command]) -> any View {
    row(spacing: 4) {
        for choice in choices {
            Button(choice.id, label: choice.title, action: choice.run) {
                Label(choice.title, .button, color: $0).aligned().padding(x: 3).frame(height: Theme.control)
            }
            .chosen(choice.isOn == true).wide
        }
    }
}

/// Commands as a row of icons that share its width.
package func iconRow(_ commands: [Command]) -> any View { row(spacing: 4) { commands.map { $0.button(.well).wide } } }

/// A title that shows and hides what is seldom used.
package func foldHeader(_ id: String, _ title: String, isOpen: Bool, toggle: @escaping () -> Void) -> any View {
    Button("group \(id)", label: title, look: .plain, action: toggle) { _ in
        row {
            Label(title, .section, color: .quiet).wide
            IconView(isOpen ? .down : .unfold, color: .quiet, side: 16)
        }.frame(height: 28)
    }.flat.role(.toggle).value(String(isOpen))
}
