import Controls
import Dispatch
import Layout
import Storage

/// For staff, behind the PIN: counts, the printer's state, printing, the touch test and the way out.
@MainActor final class StaffPanel {
    /// The staff lock, which outlives the panel.
    struct Lock {
        /// Seconds until the next PIN is heard.
        let wait: () -> Double
        let open: (_ pin: String) -> Bool
    }

    var onClose: () -> Void = {}
    var onExit: () -> Void = {}
    /// Called after it has had the printer do something.
    var onWork: () -> Void = {}

    private let office: BackOffice
    private let lock: Lock
    private unowned let ui: Interface
    private let mailbox: Mailbox
    private var digits: String = ""
    private(set) var isOpen: Bool = false
    private var isBusy: Bool = false
    private var touchTest: TouchTest?

    init(_ office: BackOffice, lock: Lock, ui: Interface, mailbox: Mailbox) {
        self.office = office
        self.lock = lock
        self.ui = ui
        self.mailbox = mailbox
    }

    func body(_ status: BackOffice.Status, in size: Size) -> any View {
        touchTest?.body(in: size) ?? fullPage("staff", isOpen ? panel(status) : pad)
    }

    private var pad: any View {
        let wait = lock.wait().rounded(.up)
        let keys: [any View] =
            (1...9).map(key) + [
                bigButton("Back", id: "pin back", icon: digits.isEmpty ? .close : .backspace, showsTitle: false) {
                    if self.digits.popLast() == nil { self.onClose() }
                }, key(0),
                bigButton("Enter", id: "pin enter", icon: .check, showsTitle: false, look: .primary, action: tryPIN)
                    .enabled(wait <= 0),
            ]
        return column(spacing: 16) {
            centredText(wait > 0 ? "Wrong PIN. Wait \(wait.text(decimals: 0)) s." : "Staff PIN", KioskStyle.words)
            centredText(String(repeating: "•", count: digits.count), TextStyle(size: 28, weight: .bold)).frame(
                height: 36)
            Grid(count: keys.count, cellWidth: 80, cellHeight: { _ in 60 }) { keys[$0] }
        }.frame(width: 290)
    }

    private func key(_ digit: Int) -> any View {
        bigButton("\(digit)", id: "pin \(digit)") { self.digits = String((self.digits + "\(digit)").suffix(12)) }
    }

    private func tryPIN() {
        isOpen = lock.open(digits)
        digits = ""
        if !isOpen { office.log(["a wrong PIN was entered"]) }
    }

    private func panel(_ status: BackOffice.Status) -> any View {
        let config = office.config
        let facts = [
            ("Visits", "\(status.tally.visits)"), ("Cards finished", "\(status.tally.finished)"),
            (
                "Prints",
                "\(status.tally.printed), and \(status.tally.recentPrints.count) of \(config.printsPerHour) in the last hour"
            ),
            ("Not printed", "\(status.tally.missed.count)"),
            ("Printer", config.printer.map { "\($0), \(status.tally.jobs.count) waiting" } ?? "None"),
            (
                "Finished cards",
                config.keptFolder == nil ? "Not kept, so there is nothing to reprint" : "Kept in the outbox"
            ),
            (
                "State",
                status.details.isEmpty ? "All is well" : status.details.lines.map(\.asSentence).joined(separator: " ")
            ),
        ]
        return column(spacing: 8) {
            Text("Staff", TextStyle(size: 26, weight: .bold))
            for (name, value) in facts {
                row(alignment: .start) {
                    Text(name, KioskStyle.message, color: .quiet).frame(width: 150)
                    Text(value, KioskStyle.message, wraps: true).wide
                }
            }
            Spacer().frame(square: 4)
            row {
                printerButton(status).wide
                bigButton("Touch test", id: "touch test", icon: .touch) { [unowned self] in
                    touchTest = TouchTest(ui: ui) { [unowned self] in touchTest = nil }
                }.wide
            }
            row {
                bigButton("Exit the kiosk", id: "exit", look: .danger, action: onExit).wide
                bigButton("Close", id: "staff close", look: .primary) { self.onClose() }.wide
            }
        }.frame(width: 600)
    }

    /// What there is most need of.
    private func printerButton(_ status: BackOffice.Status) -> Button {
        let canPrint = status.printing.isWorthTrying && !isBusy
        let sent = "Sent to the printer"
        if status.printing.isStopped {
            return bigButton("Resume the printer", id: "resume", icon: .print, look: .primary) {
                self.perform(saying: "The printer is resumed") { try $0.resumePrinter() }
            }.enabled(!isBusy)
        }
        if case let count = status.tally.printableMissed.count, count > 0 {
            return bigButton("Print a missed card (\(count))", id: "print missed", icon: .print, look: .primary) {
                self.perform(saying: sent) { try $0.printer?.printMissed() }
            }.enabled(canPrint)
        }
        return bigButton("Reprint the last card", id: "reprint", icon: .print) {
            self.perform(saying: sent) { try $0.printer?.reprint() }
        }.enabled(canPrint && office.config.keptFolder != nil && !status.tally.lastKept.isEmpty)
    }

    private func perform(saying success: String, _ work: @escaping @Sendable (BackOffice) throws -> Void) {
        isBusy = true
        mailbox.perform { [office] in
            defer { office.check() }
            try work(office)
        } then: { [self] result in
            isBusy = false
            onWork()
            ui.toast(result.failure?.description.asSentence ?? success)
        }
    }
}
