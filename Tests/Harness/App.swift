import Foundation
import Layout

/// The real program in a window, with a home folder of its own, driven as a person would drive it.
public final class App {
    /// The `cards` that was built with whatever is running, unless `CARDS_PROGRAM` names another.
    public static let program: String =
        ProcessInfo.processInfo.environment["CARDS_PROGRAM"] ?? URL(filePath: "/proc/self/exe")
        .resolvingSymlinksInPath().deletingLastPathComponent().path + "/cards"

    public let screen: TouchScreen
    public let home: Scratch
    public let process: Program
    private let map: Scratch

    /// Returns once the window shows.
    public init(_ words: [String], home: Scratch, on screen: TouchScreen, adding extra: [String: String] = [:]) throws {
        self.screen = screen
        self.home = home
        map = try Scratch()
        let own = ["DISPLAY": screen.name, "SDL_VIDEODRIVER": "x11", "CARDS_CONTROL_MAP": map["controls"]]
        process = try Program(
            [App.program] + words, environment: home.environment.merging(own) { $1 }.merging(extra) { $1 },
            in: home.root)
        try waitUntil("the window: \(process.errors)") { !controls.isEmpty }
    }

    deinit {
        // Before its screen goes.
        process.stop(SIGKILL)
    }

    /// What shows of each control, in pixels, by id.
    public var controls: [String: Rect] { ControlMap(map.text("controls")).rects }

    /// What the control holds.
    public func value(of id: String) -> String? { ControlMap(map.text("controls"))[id]?.value }

    public func shows(_ id: String) -> Bool { rect(of: id) != nil }

    /// Waits for the control with this id, or whose id is a path that ends in it.
    @discardableResult
    public func find(_ id: String) throws -> Rect {
        try waitFor("\"\(id)\" among \(controls.keys.sorted()); the program said: \(process.errors)") { rect(of: id) }
    }

    public func tap(_ ids: String...) throws {
        for id in ids {
            screen.tap(try find(id).center)
            settle()
        }
    }

    /// Keeps a finger on it for longer than a deliberate press takes.
    public func hold(_ id: String) throws {
        screen.press(20, at: try find(id).center)
        pause(1.2)
        screen.lift(20)
        settle()
    }

    public func click(_ ids: String...) throws {
        for id in ids {
            try screen.send("mousemove \(try find(id).center.words) click 1")
            settle()
        }
    }

    /// Presses keys one after another, such as `ctrl+z Tab`. With no window manager, they go where the mouse is.
    public func press(_ keys: String) throws {
        try screen.send("key \(keys)")
        settle()
    }

    /// Waits until the screen has stopped changing.
    public func settle() { screen.lastChange(patience: 0.15, quiet: 0.08) }

    /// Where a place on a card of `size` is on the screen.
    public func point(_ place: Point, onCardOf size: Size) throws -> Point {
        let card = try find("card")
        return card.center + place * (card.width / size.width)
    }

    private func rect(of id: String) -> Rect? { ControlMap(map.text("controls"))[id]?.rect }
}

extension Point {
    /// As xdotool wants it.
    public var words: String { "\(Int(x.rounded())) \(Int(y.rounded()))" }
}
