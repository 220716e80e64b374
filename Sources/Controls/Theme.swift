import Layout

/// The interface's colours and measures. Lengths are in points, on a grid of 8.
package nonisolated enum Theme {
    package static let desk: Color = Color(rgb: 0xEFEEEA)
    package static let panel: Color = .white
    package static let well: Color = Color(rgb: 0xF2F1EE)
    package static let line: Color = Color(rgb: 0xE2E1DC)
    package static let text: Color = Color(rgb: 0x1D1D21)
    package static let quiet: Color = Color(rgb: 0x6F6F78)
    package static let disabled: Color = Color(rgb: 0xBDBDC2)
    /// A kiosk may have its own.
    @MainActor package static var accent: Color = Color(rgb: 0x0A66FF)
    @MainActor package static var accentWash: Color { accent.opacity(0.11).onWhite }
    @MainActor package static var onAccent: Color { accent.isLight ? text : .white }
    /// The accent, as far as that can be read on its wash.
    @MainActor package static var accentInk: Color { accent.isLight ? text : accent }
    package static let guide: Color = Color(rgb: 0xFF2D87)
    package static let caution: Color = Color(rgb: 0xC77700)
    package static let danger: Color = Color(rgb: 0xD92D20)

    package static let radius: Double = 10
    /// The height of a control. What it answers to is a little larger: see `Settings.fingerTarget`.
    package static let control: Double = 40
    package static let bar: Double = 56
}

package struct TextStyle: Hashable {
    package enum Weight: String {
        case regular, medium, semibold, bold
    }

    package let size: Double
    package let weight: Weight

    package init(size: Double, weight: Weight) {
        self.size = size
        self.weight = weight
    }

    package var isBold: Bool { weight == .bold || weight == .semibold }

    package static let title: TextStyle = TextStyle(size: 20, weight: .bold)
    package static let heading: TextStyle = TextStyle(size: 16, weight: .bold)
    package static let button: TextStyle = TextStyle(size: 14, weight: .semibold)
    package static let body: TextStyle = TextStyle(size: 14, weight: .medium)
    package static let section: TextStyle = TextStyle(size: 12, weight: .semibold)
    package static let caption: TextStyle = TextStyle(size: 12, weight: .medium)
}
