/// A photo, sticker or logo.
public struct ImageContent: Equatable, Sendable {
    public enum Fit: String, CaseIterable, Sendable {
        case cover, contain
    }

    /// Where a picture lies in an element's own space.
    public struct Placement: Equatable, Sendable {
        /// The whole picture, the parts cropped away too. A flipped picture is mirrored within it.
        public var picture: Rect
        /// The part that shows, which the frame fills.
        public var window: Rect
    }

    /// A path relative to the card's folder; nil for an empty slot.
    public var source: String?
    public var fit: Fit
    /// The part to show, in fractions of the upright picture.
    public var crop: Rect = .unit
    public var frame: Shape = .rectangle
    public var isFlipped: Bool = false
    public var border: Border?
    public var filter: PhotoFilter?
    public var adjustments: Adjustments = Adjustments()

    public init(source: String?, fit: Fit = .cover) {
        self.source = source
        self.fit = fit
    }

    /// Lays a picture of `pictureSize` pixels into `box`.
    public func placement(of pictureSize: Size, in box: Rect) -> Placement {
        let cropped = Size(pictureSize.width * crop.width, pictureSize.height * crop.height)
        let shown = Rect(
            center: box.center, size: fit == .cover ? cropped.covering(box.size) : cropped.fitted(in: box.size))
        return Placement(picture: shown.part(mirrored(crop).fractions(of: .unit)), window: fit == .cover ? box : shown)
    }

    /// Sets the crop so that the picture lies as `placement` says.
    public mutating func crop(to placement: Placement) {
        crop = mirrored(placement.picture.fractions(of: placement.window)).intersection(.unit)
    }

    /// Crops a picture of `pictureSize` to fill `frame`, with `subject`, in fractions of it, as central as can be.
    public mutating func crop(_ pictureSize: Size, toFill frame: Size, around subject: Point, zoom: Double = 1) {
        let kept = frame.fitted(in: pictureSize) * (1 / zoom)
        let share = Size(kept.width / pictureSize.width, kept.height / pictureSize.height)
        let centres = Rect(center: Rect.unit.center, size: Size(max(0, 1 - share.width), max(0, 1 - share.height)))
        let isUsable = fit == .cover && share.shorterSide >= Limits.smallestCrop
        crop = isUsable ? Rect(center: centres.nearestPoint(to: subject), size: share).intersection(.unit) : .unit
    }

    /// Converts between fractions of the upright picture and of the picture as it shows.
    func mirrored(_ fractions: Rect) -> Rect {
        isFlipped ? Rect(origin: Point(1 - fractions.maxX, fractions.minY), size: fractions.size) : fractions
    }
}

extension ImageContent: ElementContent {
    public var content: Element.Content { .image(self) }
    public var sources: [String] {
        get { source.map { [$0] } ?? [] }
        set { source = newValue.first }
    }
    public var words: String? { nil }
    public var breach: Breach? { crop.size.shorterSide < Limits.smallestCrop ? .crop : border?.breach }
    /// A whole sticker only scales.
    public var hasFreeProportions: Bool { fit == .cover }
    public var fillsBox: Bool { frame == .rectangle }
    public var staysInBox: Bool { true }
    public var overhang: Double { 0 }
    public var colors: [Color] { border.map { [$0.color] } ?? [] }
    public var opening: Opening? { source == nil ? .fillSlot : fit == .cover ? .crop : nil }

    public mutating func scale(by factor: Double) { border?.width *= factor }

    public mutating func fill(by filler: Filler) {
        source = source.flatMap(filler.source)
        border = filler.border(border)
    }

    public func looksLike(_ other: Element.Content, tolerance: Double) -> Bool {
        guard case .image(let other) = other else { return false }
        var settled = self
        settled.border = border?.settled(on: other.border, tolerance: tolerance)
        return settled == other
    }

    public func holds(_ point: Point, in box: Rect, for test: HitTest) -> Bool {
        guard box.contains(point) else { return false }
        let placement = source.flatMap(test.pictures.size).map { self.placement(of: $0, in: box) }
        let outline = frame.path(in: placement?.window ?? box)
        guard outline.contains(point) else { return false }
        guard let placement, let source else { return true }
        if let border, test.isOn(outline, border: border, point) { return true }
        let spot = mirrored(Rect(origin: placement.picture.fraction(of: point), size: .zero)).origin
        return !test.pictures.isClear(source, at: spot)
    }
}

/// What the editor needs to know of a card's pictures. Neither answer may wait for a picture to be decoded.
public protocol PictureProbe: Sendable {
    /// The upright size in pixels, if the picture can be read.
    func size(of source: String) -> Size?
    /// Whether the picture is see-through at the given fractions of its width and height.
    func isClear(_ source: String, at fraction: Point) -> Bool
    /// Where the eye goes first, in fractions of the picture, if that is known.
    func subject(of source: String) -> Point?
}

extension PictureProbe {
    public func subject(of source: String) -> Point? { nil }
}

/// The probe for cards whose pictures do not matter: each one fills its frame.
public struct NoPictures: PictureProbe {
    public init() {}
    public func size(of source: String) -> Size? { nil }
    public func isClear(_ source: String, at fraction: Point) -> Bool { false }
}

extension Element {
    public var isEmptySlot: Bool { image.map { $0.source == nil } ?? false }

    /// Where this element's picture lies, if it is an image that can be read.
    public func picturePlacement(_ pictures: any PictureProbe) -> ImageContent.Placement? {
        guard let image, let size = image.source.flatMap(pictures.size) else { return nil }
        return image.placement(of: size, in: transform.localRect)
    }
}
