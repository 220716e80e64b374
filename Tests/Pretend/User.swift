import Controls
import Foundation
import Harness
import Layout
import Storage

/// Somebody at a screen that has no window and a fake clock. Background work is real, and each action waits for it.
package final class User {
    /// GLib reads the variables once, so all tests share these folders.
    private static let hasOwnFolders: Bool = {
        let home = Scratch.project + "/.build/test-home"
        try? FileManager.default.removeItem(atPath: home)
        setenv("HOME", home, 1)
        setenv("CUPS_SERVER", home + "/no-scheduler", 1)
        for kind in ["DATA", "CACHE", "CONFIG", "STATE"] { setenv("XDG_\(kind)_HOME", "\(home)/\(kind)", 1) }
        return [UserFolders.data, UserFolders.cache, UserFolders.config].allSatisfy { $0.hasPrefix(home) }
    }()

    package let host: ScreenHost
    private let window: PretendWindow
    private let clock: PretendClock = PretendClock()
    private var map: String = ""
    private var seen: Set<String> = []
    private var fingers: [Int: Point] = [:]

    /// Without `blankLabels`, the interface's words are really set, which takes longer.
    package init(at size: Size, blankLabels: Bool = true) throws {
        guard User.hasOwnFolders else { throw Mishap("the test would write into the real home folder") }
        window = PretendWindow(size)
        host = ScreenHost(in: window, clock: clock, labels: PretendLabels(areBlank: blankLabels), mailbox: Mailbox {})
        host.onControlMap = { [weak self] in self?.map = $0 }
    }

    package var ui: Interface { host.ui }

    // MARK: Looking

    package var controls: ControlMap {
        settle()
        return ControlMap(map)
    }

    package func shows(_ id: String) -> Bool { controls[id] != nil }

    @discardableResult
    package func find(_ id: String) throws -> Rect {
        guard let entry = controls[id] else { throw Mishap("no \"\(id)\" among \(controls.rects.keys.sorted())") }
        return entry.rect
    }

    /// Where a place on a card that is `width` units wide is on the screen.
    package func at(_ place: Point, onCardOfWidth width: Double = 1200) throws -> Point {
        let card = try find("card")
        return card.center + place * (card.width / width)
    }

    package func color(at point: Point) -> Color {
        settle()
        return Color(rgb: window.pixels.pixels[Int(point.y) * window.pixels.width + Int(point.x)])
    }

    /// How many the window has been given.
    package var frames: Int { window.frames }

    /// The words that have too little room to show whole. Controls out of sight are scrolled to once, but for long lists.
    package var cutWords: [String] {
        var cut: [String] = []
        func look() {
            seen.formUnion(controls.rects.keys)
            cut += host.described?.captions.filter { $0.isCut() }.map(\.text) ?? []
        }
        look()
        for id in controls.entries.map(\.id) where !["stock ", "photo "].contains(where: id.hasPrefix) {
            guard seen.insert(id).inserted else { continue }
            _ = host.act(on: id, host.focus)
            ui.controls.focused = nil
            look()
        }
        return cut
    }

    // MARK: Time

    /// Waits, with the clock standing still, until the background has answered.
    package func settle() {
        repeat {
            host.mailbox.fileWork.sync {}
            _ = host.refresh()
        } while host.mailbox.isBusy && usleep(200) == 0
    }

    package func wait(_ seconds: Double) {
        let end = clock.now + seconds
        while clock.now < end {
            settle()
            clock.now = min(end, max(clock.now + 0.01, host.refresh() ?? end))
        }
        settle()
    }

    /// For what threads do of their own accord, such as saving and painting. The clock stands still.
    package func waitUntil(_ what: String, _ condition: () throws -> Bool) throws {
        try Harness.waitUntil(what) {
            settle()
            return try condition()
        }
    }

    // MARK: Doing

    package func press(_ finger: Int, at point: Point) { touch(finger, .down, at: point) }
    package func move(_ finger: Int, to point: Point) { touch(finger, .move, at: point) }
    package func lift(_ finger: Int) { touch(finger, .up, at: fingers[finger] ?? .zero) }

    package func tap(at point: Point, times: Int = 1) {
        for _ in 0..<times {
            press(0, at: point)
            lift(0)
        }
        wait(Settings.doubleTapDelay + 0.05)
    }

    /// Scrolls to each first, if it must.
    package func tap(_ ids: String...) throws {
        for id in ids { tap(at: try reach(id).center) }
    }

    package func hold(_ id: String) throws {
        press(0, at: try reach(id).center)
        wait(1)
        lift(0)
    }

    package func drag(through points: [Point]) {
        for (step, point) in points.enumerated() { touch(0, step == 0 ? .down : .move, at: point) }
        lift(0)
    }

    package func press(_ shortcuts: Shortcut...) {
        for shortcut in shortcuts { send(.key([shortcut], isRepeat: false)) }
    }

    package func type(_ text: String) { send(.text(text)) }

    /// Types over what a field holds.
    package func enter(_ text: String, in id: String) throws {
        try tap(id)
        type(text)
        press(Shortcut(.enter))
    }

    package func send(_ input: Input) {
        settle()
        host.handle(input)
    }

    /// Turns the wheel over the control's list until it shows.
    package func reach(_ id: String) throws -> Rect {
        let entries = controls.entries
        var list = entries.last { $0.id == id }
        while let hidden = list, hidden.rect.isEmpty { list = entries.last { $0.id == hidden.parent } }
        guard let list, list.id != id else { return try find(id) }
        window.mousePosition = list.rect.center
        for _ in 0..<80 { host.handle(.wheel(Point(0, 1))) }
        for _ in 0..<80 where !shows(id) { send(.wheel(Point(0, -1))) }
        return try find(id)
    }

    private func touch(_ finger: Int, _ phase: Pointer.Phase, at point: Point) {
        clock.now += 0.02
        fingers[finger] = point
        send(.pointer(Pointer(.finger(finger, device: 0), phase, at: point, time: clock.now)))
    }
}
