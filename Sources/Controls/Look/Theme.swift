import Layout

/// The interface's colours and measures. Lengths are in points, on a grid of 8.
package struct Theme {
    package static let radius: Double = 10
    /// The height of a control. What it answers to is a little larger: see `Settings.fingerTarget`.
    package static let control: Double = 40
    package static let bar: Double = 56
    /// What WCAG AA asks of words.
    fileprivate static let leastContrast: Double = 4.5

    package var isDark: Bool = false
    /// A kiosk may have its own.
    package var accent: Color = Color(rgb: 0x0A66FF)
    package var font: String = Settings.defaultFont
    private var desk: Color?

    package init() {}

    /// Its colour decides between light and dark.
    package mutating func setDesk(_ color: Color) {
        desk = color
        isDark = color.contrast(with: .white) > color.contrast(with: .black)
    }

    package subscript(tone: Tone) -> Color {
        switch tone {
        case .desk: desk ?? either(0xEFEEEA, dark: 0x161618)
        case .panel: either(0xFFFFFF, dark: 0x242427)
        case .well: either(0xF2F1EE, dark: 0x333338)
        case .line: either(0xE2E1DC, dark: 0x424248)
        case .track: either(0x85858D, dark: 0x808089)
        case .text: onDesk(either(0x1D1D21, dark: 0xF4F4F6))
        case .emblem: either(0x55555E, dark: 0xC9C9D0)
        case .quiet: onDesk(either(0x64646D, dark: 0xB0B0B9))
        case .disabled: either(0xBDBDC2, dark: 0x66666E)
        case .accent: accent
        case .accentWash: self[.panel].mixed(with: accent, share: isDark ? 0.3 : 0.11)
        case .onAccent: accent.contrast(with: .white) >= Theme.leastContrast ? .white : .black
        case .accentInk: accent.readable(on: self[.accentWash])
        case .guide: Color(rgb: 0xFF2D87)
        case .caution: either(0x9C5D00, dark: 0xF2B04A)
        case .cautionWash: either(0xFFF4DC, dark: 0x40321A)
        case .danger: Color(rgb: 0xD92D20)
        case .dangerInk: either(0xC4261A, dark: 0xFF8A80)
        case .exactly(let color): color
        case .faded(let tone, let opacity): self[tone].opacity(opacity)
        }
    }

    private func onDesk(_ ink: Color) -> Color { desk.map(ink.readable) ?? ink }

    private func either(_ light: UInt32, dark: UInt32) -> Color { Color(rgb: isDark ? dark : light) }
}

extension Color {
    fileprivate func mixed(with other: Color, share: Double) -> Color {
        var mix = self
        for channel in [\Color.red, \.green, \.blue] {
            let own = Double(self[keyPath: channel])
            mix[keyPath: channel] = UInt8((own + (Double(other[keyPath: channel]) - own) * share).rounded())
        }
        return mix
    }

    /// Darkened or lightened until words in it can be read on `paper`.
    fileprivate func readable(on paper: Color) -> Color {
        guard contrast(with: paper) < Theme.leastContrast else { return self }
        let extreme: Color = paper.contrast(with: .white) > paper.contrast(with: .black) ? .white : Color(rgb: 0)
        let steps = (1...10).lazy.map { mixed(with: extreme, share: Double($0) / 10) }
        return steps.first { $0.contrast(with: paper) >= Theme.leastContrast } ?? extreme
    }
}

/// A colour by the part that it plays. The theme of a view's context says which it is.
package enum Tone {
    case desk, panel, well, line
    /// For a part of a control that must be seen to be used.
    case track
    case text, emblem, quiet, disabled
    case accent, accentWash, onAccent
    /// The accent, as far as that can be read on its wash.
    case accentInk
    case guide, caution, cautionWash, danger
    /// For words of danger, as opposed to a button.
    case dangerInk
    /// The same in any theme, as a card's own colours are.
    case exactly(Color)
    indirect case faded(Tone, Double)

    package static let white: Tone = .exactly(.white)
    package static let black: Tone = .exactly(.black)

    package func opacity(_ opacity: Double) -> Tone { .faded(self, opacity) }
}
