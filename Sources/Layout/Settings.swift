import Foundation

/// Every size, distance and delay that shapes how Cards behaves, each with its unit.
public enum Settings {}

// MARK: Cards and elements, in card units

extension Settings {
    public static let cardSize: Size = Size(1300, 2000)
    /// What a user may ask a card's side to be. Less is a slip, such as a forgotten unit.
    public static let usableCardSide: ClosedRange<Double> = 16...Limits.cardSide.upperBound
    public static let cardDPI: Double = 300
    public static let defaultElementSize: Size = Size(250, 180)
    public static let defaultFont: String = "Inter"
    /// The selection outline.
    public static let borderColor: Color = .blue
    public static let borderWidth: Double = 5
    /// No gesture makes an element's longer side shorter than this.
    public static let smallestElement: Double = 16
    /// No gesture makes an element longer than this many card sides.
    public static let largestElementInCards: Double = 4
    /// How far a copy lands from its original.
    public static let duplicateOffset: Point = Point(40, 40)
    /// How many times a crop may enlarge a photo that just covers its frame.
    public static let closestCrop: Double = 12
    /// Pixels an inch below which a photo looks soft on paper.
    public static let sharpResolution: Double = 150
    /// Of 255. A pointer passes through whatever is fainter.
    public static let clearAlpha: UInt8 = 24
    public static let nudge: Double = 1
    public static let largeNudge: Double = 10
}

// MARK: The screen, in points

extension Settings {
    public static let thumbnailSize: Size = Size(150, 250)
    public static let thinnestOutline: Double = 2
    /// The least that a finger can be asked to hit.
    public static let fingerTarget: Double = 44
    public static let mouseTarget: Double = 14
    /// How far the turning handle stands above an element.
    public static let turnHandleDistance: Double = 30
    public static let snapDistance: Double = 6
    public static let touchSpotDiameter: ClosedRange<Double> = 1...100
    /// The space kept around a card that is fitted to the view.
    public static let viewMargin: Double = 28
    /// Screen points a card unit, at the closest.
    public static let closestZoom: Double = 8
    /// How far one notch of the wheel scrolls.
    public static let wheelDistance: Double = 60
}

// MARK: Recognising gestures

extension Settings {
    /// Points a pointer may stray before it is a drag. A fingertip rolls as it presses; a mouse does not.
    public static let fingerSlop: Double = 10
    public static let mouseSlop: Double = 3
    /// Points between the fingers of one hand in a several-finger tap.
    public static let chordReach: Double = 250
    /// Points within which a finger joins somebody's grab instead of starting its own.
    public static let joinReach: Double = 150
    /// Points between fingers below which their direction is noise.
    public static let fingersMeet: Double = 16
    /// Seconds.
    public static let longPressDelay: Double = 0.5
    public static let doubleTapDelay: Double = 0.3
    /// A stroke that begins within this many seconds of the last belongs to the same drawing.
    public static let strokePause: Double = 2
    /// So does one within this share of the card's shorter side.
    public static let strokeReach: Double = 0.1
    public static let chordDuration: Double = 0.35
    public static let touchSpotGrowth: Double = 0.2
    /// Seconds after which a finger that lies still on the card is taken for a resting hand.
    public static let restingDelay: Double = 4
    /// Seconds of total silence after which fingers count as lost. A resting finger is silent too, so it is long.
    public static let lostFingerDelay: Double = 60
    /// Seconds within which a mouse press at a touch is the display server's echo of that touch.
    public static let touchEchoDelay: Double = 0.15

    public static let snapAngle: Angle = Angle(degrees: 3)
    public static let turnStep: Angle = Angle(degrees: 15)
    /// What one notch of the wheel does to a held element.
    public static let wheelTurn: Angle = Angle(degrees: 5)

    public static func wheelFactor(notches: Double) -> Double { pow(1.1, notches.clamped(to: -50...50)) }
}

// MARK: Undo

extension Settings {
    public static let undoSteps: Int = 1000
    /// Each step keeps its own list of elements, so very full cards keep fewer steps.
    public static let undoElements: Int = 1_000_000
}
