import Layout

/// The interface's colours and measures. Lengths are in points, on a grid of 8.
nonisolated enum Theme {
    static let desk: Color = Color(rgb: 0xEFEEEA)
    static let panel: Color = .white
    static let well: Color = Color(rgb: 0xF2F1EE)
    static let line: Color = Color(rgb: 0xE2E1DC)
    static let text: Color = Color(rgb: 0x1D1D21)
    static let quiet: Color = Color(rgb: 0x6F6F78)
    static let disabled: Color = Color(rgb: 0xBDBDC2)
    /// A kiosk may have its own.
    @MainActor static var accent: Color = Color(rgb: 0x0A66FF)
    @MainActor static var accentWash: Color { accent.opacity(0.11).onWhite }
    @MainActor static var onAccent: Color { accent.isLight ? text : .white }
    /// The accent, as far as that can be read on its wash.
    @MainActor static var accentInk: Color { accent.isLight ? text : accent }
    static let guide: Color = Color(rgb: 0xFF2D87)
    static let caution: Color = Color(rgb: 0xC77700)
    static let danger: Color = Color(rgb: 0xD92D20)

    static let radius: Double = 10
    /// The height of a control. What it answers to is a little larger: see `Settings.fingerTarget`.
    static let control: Double = 40
    static let bar: Double = 56
}

struct TextStyle: Hashable {
    let size: Double
    let weight: LabelFont.Weight

    var isBold: Bool { weight == .bold || weight == .semibold }

    static let title: TextStyle = TextStyle(size: 20, weight: .bold)
    static let heading: TextStyle = TextStyle(size: 16, weight: .bold)
    static let button: TextStyle = TextStyle(size: 14, weight: .semibold)
    static let body: TextStyle = TextStyle(size: 14, weight: .medium)
    static let section: TextStyle = TextStyle(size: 12, weight: .semibold)
    static let caption: TextStyle = TextStyle(size: 12, weight: .medium)
}
