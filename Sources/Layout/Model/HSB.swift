/// A colour by hue, saturation and brightness, each from 0 to 1, as a colour picker shows it.
public struct HSB: Equatable, Sendable {
    public var hue: Double
    public var saturation: Double
    public var brightness: Double
    public var opacity: Double = 1

    public init(hue: Double, saturation: Double = 1, brightness: Double = 1) {
        self.hue = hue
        self.saturation = saturation
        self.brightness = brightness
    }

    public init(_ color: Color) {
        let red = Double(color.red)
        let green = Double(color.green)
        let blue = Double(color.blue)
        let high = max(red, green, blue)
        let range = high - min(red, green, blue)
        let sixths =
            high == red ? (green - blue) / range : high == green ? 2 + (blue - red) / range : 4 + (red - green) / range
        self.init(
            hue: range == 0 ? 0 : (sixths < 0 ? sixths + 6 : sixths) / 6, saturation: range / max(high, 1),
            brightness: high / 255)
        opacity = Double(color.alpha) / 255
    }

    public var color: Color {
        func channel(_ offset: Double) -> UInt8 {
            let sector = (offset + hue * 6).truncatingRemainder(dividingBy: 6)
            return UInt8((255 * brightness * (1 - saturation * min(sector, 4 - sector).clamped(to: 0...1))).rounded())
        }
        return Color(red: channel(5), green: channel(3), blue: channel(1)).opacity(opacity)
    }
}
