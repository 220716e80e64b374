import Layout

/// The measures, in points, of controls for a stranger's finger. Their words may be in any script.
package enum LargeStyle {
    package static let control: Double = 56
    package static let words: TextStyle = TextStyle(size: 17, weight: .semibold)
    package static let message: TextStyle = TextStyle(size: 18, weight: .regular)

    package static func headline(for size: Size) -> TextStyle {
        TextStyle(size: size.shorterSide < 600 ? 28 : 42, weight: .bold)
    }
}

/// A button for a stranger's finger.
package func bigButton(
    _ title: String, id: String, icon: Icon? = nil, showsTitle: Bool = true, look: Button.Look = .raised,
    action: @escaping () -> Void
) -> Button {
    Button(id, label: title, look: look, action: action) { color in
        row(spacing: 10) {
            if let icon { IconView(icon, color: color, side: 24) }
            if showsTitle { Text(title, LargeStyle.words, color: color).shrinking(to: 12) }
        }.aligned().padding(x: showsTitle ? 22 : 16).frame(height: LargeStyle.control)
    }.rounded(14).flat
}

/// An icon over a word.
package func captionedButton(
    _ title: String, id: String, icon: Icon, look: Button.Look, action: @escaping () -> Void
) -> Button {
    Button(id, label: title, look: look, action: action) { color in
        column(spacing: 3, alignment: .middle) {
            IconView(icon, color: color, side: 24)
            Text(title, TextStyle(size: 13, weight: .medium), color: color, alignment: .center).shrinking(to: 9)
        }.aligned().padding(x: 2)
    }.rounded(14).flat
}

package func centredText(_ text: String, _ style: TextStyle = LargeStyle.message, color: Tone = .text) -> any View {
    Text(text, style, color: color, alignment: .center, wraps: true)
}

/// A calm word about trouble.
package func notice(_ text: String) -> any View {
    row(spacing: 12) {
        IconView(.warning, color: .caution, side: 24)
        Text(text, TextStyle(size: 16, weight: .medium), wraps: true)
    }.padding(x: 18, y: 12).background(.cautionWash, radius: 14).described(as: Control("notice", .text, label: text))
}
