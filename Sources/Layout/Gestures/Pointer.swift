/// A finger or the mouse.
public enum PointerID: Hashable, Sendable {
    case mouse
    /// A panel reuses its numbers, and two panels may use the same ones.
    case finger(Int, device: Int = 0)

    public var isFinger: Bool { self != .mouse }

    /// Points that it may stray before it is a drag.
    public var slop: Double { isFinger ? Settings.fingerSlop : Settings.mouseSlop }

    /// The side, in points, of the smallest thing that it can be asked to hit.
    public var target: Double { isFinger ? Settings.fingerTarget : Settings.mouseTarget }
}

/// Keys that change what a pointer does while they are held.
public struct Modifiers: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }

    public static let shift: Modifiers = Modifiers(rawValue: 1)
    public static let control: Modifiers = Modifiers(rawValue: 2)
    public static let alt: Modifiers = Modifiers(rawValue: 4)
    public static let space: Modifiers = Modifiers(rawValue: 8)
}

/// What a finger or the pressed mouse did. Beyond the edge of the program there is no other kind of pointing.
public struct Pointer: Equatable, Sendable {
    public enum Phase: Sendable {
        case down, move, up, cancel
    }

    public var id: PointerID
    public var phase: Phase
    /// In screen points.
    public var position: Point
    /// Seconds from any fixed moment.
    public var time: Double
    public var modifiers: Modifiers

    public init(_ id: PointerID, _ phase: Phase, at position: Point, time: Double, modifiers: Modifiers = []) {
        self.id = id
        self.phase = phase
        self.position = position
        self.time = time
        self.modifiers = modifiers
    }

    public var isEnd: Bool { phase == .up || phase == .cancel }
}

/// A place on a target, told both ways.
public struct Location: Equatable, Sendable {
    /// From the target's own top left, through its rotation.
    public let local: Point
    /// On the screen.
    public let global: Point

    public init(_ global: Point, on target: Transform) {
        self.global = global
        local = target.localPoint(global) - target.localRect.origin
    }
}
