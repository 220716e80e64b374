import Layout

/// The interface's colours and measures. Lengths are in points, on a grid of 8.
package struct Theme {
    package static let radius: Double = 10
    /// The height of a control. What it answers to is a little larger: see `Settings.fingerTarget`.
    package static let control: Double = 40
    package static let bar: Double = 56

    /// A kiosk may have its own.
    package var accent: Color = Color(rgb: 0x0A66FF)

    package init() {}

    package subscript(tone: Tone) -> Color {
        switch tone {
        case .desk: Color(rgb: 0xEFEEEA)
        case .panel: .white
        case .well: Color(rgb: 0xF2F1EE)
        case .line: Color(rgb: 0xE2E1DC)
        case .track: Color(rgb: 0xD5D4CF)
        case .text: Color(rgb: 0x1D1D21)
        case .emblem: Color(rgb: 0x55555E)
        case .quiet: Color(rgb: 0x6F6F78)
        case .disabled: Color(rgb: 0xBDBDC2)
        case .accent: accent
        case .accentWash: accent.opacity(0.11).onWhite
        case .onAccent: accent.isLight ? self[.text] : .white
        case .accentInk: accent.isLight ? self[.text] : accent
        case .guide: Color(rgb: 0xFF2D87)
        case .caution: Color(rgb: 0xC77700)
        case .cautionWash: Color(rgb: 0xFFF4DC)
        case .danger: Color(rgb: 0xD92D20)
        case .exactly(let color): color
        case .faded(let tone, let opacity): self[tone].opacity(opacity)
        }
    }
}

/// A colour by the part that it plays. The theme of a view's context says which it is.
package enum Tone {
    case desk, panel, well, line, track
    case text, emblem, quiet, disabled
    case accent, accentWash, onAccent
    /// The accent, as far as that can be read on its wash.
    case accentInk
    case guide, caution, cautionWash, danger
    /// The same in any theme, as a card's own colours are.
    case exactly(Color)
    indirect case faded(Tone, Double)

    package static let white: Tone = .exactly(.white)
    package static let black: Tone = .exactly(.black)

    package func opacity(_ opacity: Double) -> Tone { .faded(self, opacity) }
}
