import Foundation

/// An sRGB colour with straight alpha.
public struct Color: Hashable, Sendable {
    public var red: UInt8
    public var green: UInt8
    public var blue: UInt8
    public var alpha: UInt8
    /// Such as `{{Colour}}`, for one that a table gives. Until then it is grey.
    public private(set) var field: String?

    public init(red: UInt8, green: UInt8, blue: UInt8, alpha: UInt8 = 255) {
        self.red = red
        self.green = green
        self.blue = blue
        self.alpha = alpha
    }

    /// An opaque colour from `0xRRGGBB`.
    public init(rgb: UInt32) {
        self.init(red: UInt8(rgb >> 16 & 255), green: UInt8(rgb >> 8 & 255), blue: UInt8(rgb & 255))
    }

    public init(field: String) {
        self = .gray
        self.field = field
    }

    /// `colors` is not empty.
    public init(meanOf colors: [Color]) {
        let mean = { (channel: (Color) -> UInt8) in UInt8(colors.reduce(0) { $0 + Int(channel($1)) } / colors.count) }
        self.init(red: mean(\.red), green: mean(\.green), blue: mean(\.blue), alpha: mean(\.alpha))
    }

    /// Reads `#RGB`, `#RRGGBB`, `#RRGGBBAA` or a name, in any case.
    public init?(_ text: String) {
        guard text.hasPrefix("#") else {
            guard let named = Color.names[text.lowercased()] else { return nil }
            self = named
            return
        }
        let digits = text.dropFirst()
        guard digits.allSatisfy(\.isHexDigit), let value = UInt32(digits, radix: 16) else { return nil }
        switch digits.count {
        case 3: self.init(rgb: ((value & 0xF00) << 8 | (value & 0xF0) << 4 | value & 0xF) * 17)
        case 6: self.init(rgb: value)
        case 8:
            self.init(rgb: value >> 8)
            alpha = UInt8(value & 255)
        default: return nil
        }
    }

    /// `#RRGGBB`, or `#RRGGBBAA` when the colour is see-through.
    public var hex: String {
        let channels = alpha == 255 ? [red, green, blue] : [red, green, blue, alpha]
        let number = channels.reduce(1) { $0 << 8 | Int($1) }
        return "#" + String(number, radix: 16, uppercase: true).dropFirst()
    }

    /// Whether dark marks stand out on this colour better than white ones.
    public var isLight: Bool { 0.299 * Double(red) + 0.587 * Double(green) + 0.114 * Double(blue) > 150 || alpha < 128 }

    /// The share of light that it gives back, from 0 to 1.
    public var luminance: Double {
        let light = [red, green, blue].map { channel in
            let value = Double(channel) / 255
            return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
        }
        return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2]
    }

    /// From 1 for the same lightness to 21 for black and white, as WCAG measures it.
    public func contrast(with other: Color) -> Double {
        (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
    }

    /// This colour with its alpha replaced by `opacity`, from 0 to 1.
    public func opacity(_ opacity: Double) -> Color {
        Color(red: red, green: green, blue: blue, alpha: UInt8((opacity.clamped(to: 0...1) * 255).rounded()))
    }
}

extension Color {
    public static let clear: Color = Color(red: 0, green: 0, blue: 0, alpha: 0)
    public static let black: Color = Color(rgb: 0x000000)
    public static let white: Color = Color(rgb: 0xFFFFFF)
    public static let green: Color = Color(rgb: 0x34C759)
    public static let red: Color = Color(rgb: 0xFF3B30)
    public static let blue: Color = Color(rgb: 0x007AFF)
    public static let gray: Color = Color(rgb: 0x8E8E93)
    public static let yellow: Color = Color(rgb: 0xFFCC00)
    public static let pink: Color = Color(rgb: 0xFF2D55)
    public static let orange: Color = Color(rgb: 0xFF9500)
    public static let purple: Color = Color(rgb: 0xAF52DE)

    public static let palette: [Color] = [.green, .red, .blue, .gray, .yellow, .pink, .orange, .purple]

    public static let names: [String: Color] = [
        "black": .black, "white": .white, "green": .green, "red": .red, "blue": .blue, "gray": .gray, "grey": .gray,
        "yellow": .yellow, "pink": .pink, "orange": .orange, "purple": .purple,
    ]

    /// One of `palette`, or black if it is empty.
    public static func random(
        from palette: [Color] = palette, using generator: inout some RandomNumberGenerator
    ) -> Color {
        palette.randomElement(using: &generator) ?? .black
    }

    public static func random() -> Color {
        var generator = SystemRandomNumberGenerator()
        return random(using: &generator)
    }
}

extension Color {
    /// The colour as a premultiplied pixel.
    package var pixel: UInt32 {
        let scaled = { (channel: UInt8) in (UInt32(channel) * UInt32(alpha) + 127) / 255 }
        return UInt32(alpha) << 24 | scaled(red) << 16 | scaled(green) << 8 | scaled(blue)
    }

    /// The colour as it looks on white paper.
    public var onWhite: Color { Color(rgb: (pixel & 0xFFFFFF) + 0x010101 * UInt32(255 - alpha)) }
}
