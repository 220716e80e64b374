import Controls
import Foundation
import Harness
import Kiosk
import Layout
import Pretend
import Storage
import Synchronization

/// A whole kiosk with no window, a fake clock and a fake printer.
@MainActor final class Booth {
    private final class Log: Sendable {
        let lines = Mutex<[String]>([])
    }

    let home: Scratch
    let guest: User
    let printer = PretendPrinter()
    let office: BackOffice
    private let log = Log()

    /// With the sample template, unless `config` is given whole.
    init(
        _ keys: String = "", config: String? = nil, home given: Scratch? = nil, size: Size = Size(800, 480),
        blankLabels: Bool = true
    ) throws {
        home = try given ?? Scratch()
        guest = try User(at: size, blankLabels: blankLabels)
        try home.folder("inbox")
        let settings = try KioskConfig(
            path: config.map { [home] in try home.write($0, to: "kiosk.json") } ?? home.kioskConfig(keys))
        office = try BackOffice(settings, in: KioskFolder(in: home["state"]), printingThrough: printer) { [log] lines in
            log.lines.withLock { $0 += lines }
        }
        office.check()
        let host = guest.host
        host.show(
            try KioskScreen(
                office: office, offer: KioskOffer(settings), ui: host.ui, mailbox: host.mailbox, exit: host.terminate))
    }

    isolated deinit { _ = guest.host.finish() }

    var logged: String { log.lines.withLock { $0.joined(separator: "\n") } }
    /// What is on disk of any visit.
    var visitFiles: [String] { home.files(in: "state").filter { $0.contains("visit") } }

    /// A camera puts a photo into the inbox, and the kiosk has the time to see it.
    func shoot(_ name: String) throws {
        try home.photo("inbox/" + name)
        guest.wait(1.5)
    }

    func openStaffPanel() throws {
        guest.press(1, at: [5, guest.ui.size.height - 5])
        guest.wait(3.1)
        guest.lift(1)
        try guest.tap("pin 1", "pin 1", "pin 1", "pin 1", "pin enter")
    }

    /// Lets the clock go no faster than a camera's frames can follow.
    func pose(until id: String) throws {
        try guest.waitUntil(id) {
            pause(0.04)
            guest.wait(0.2)
            return guest.shows(id)
        }
    }

    /// Waits until the visit's card is saved as `isExpected` says.
    @discardableResult
    func card(line: Int = #line, where isExpected: (Card) -> Bool) throws -> Card {
        guest.settle()
        return try home.saved(
            "state/" + (visitFiles.first { $0.hasSuffix(".json") } ?? ""), line: line, where: isExpected)
    }
}
