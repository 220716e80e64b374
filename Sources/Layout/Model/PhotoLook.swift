/// A ready look for a photo.
public enum PhotoFilter: String, CaseIterable, Sendable {
    case mono, noir, sepia, vivid, warm, cool, faded
}

/// Each is from −1 to 1, and changes nothing at 0.
public struct Adjustments: Hashable, Sendable {
    public var brightness: Double
    public var contrast: Double
    public var saturation: Double
    public var warmth: Double

    public init(brightness: Double = 0, contrast: Double = 0, saturation: Double = 0, warmth: Double = 0) {
        self.brightness = brightness
        self.contrast = contrast
        self.saturation = saturation
        self.warmth = warmth
    }
}
