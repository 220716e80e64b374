import Dispatch
import Layout
import Storage

/// For staff, behind the PIN: counts, the printer's state, a reprint, the touch test and the way out.
final class StaffPanel {
    private unowned let kiosk: Kiosk
    private var digits: String = ""
    private var isOpen: Bool = false
    private var isReprinting: Bool = false
    private var touchTest: TouchTest?

    init(at kiosk: Kiosk) { self.kiosk = kiosk }

    func body(in size: Size) -> any View { touchTest?.body(in: size) ?? fullPage("staff", isOpen ? panel : pad) }

    private var pad: any View {
        let wait = ((kiosk.staffLock?.blockedUntil ?? 0) - EventSource.now).rounded(.up)
        let keys: [any View] =
            (1...9).map(key) + [
                bigButton("", id: "pin back", icon: digits.isEmpty ? .close : .backspace) {
                    if self.digits.popLast() == nil { self.kiosk.show(nil) }
                }, key(0),
                bigButton("", id: "pin enter", icon: .check, look: .primary, action: tryPIN).enabled(wait <= 0),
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
        isOpen = kiosk.staffLock?.open(with: digits, at: EventSource.now) == true
        digits = ""
        if !isOpen { Station.log(["a wrong PIN was entered"]) }
    }

    private var panel: any View {
        let (status, config) = (kiosk.status, kiosk.config)
        let facts = [
            ("Visits", "\(status.tally.visits)"), ("Cards finished", "\(status.tally.finished)"),
            (
                "Prints",
                "\(status.tally.printed), and \(status.tally.recentPrints.count) of \(config.printsPerHour) in the last hour"
            ),
            ("Printer", config.printer.map { "\($0), \(status.tally.jobs.count) waiting" } ?? "None"),
            (
                "Finished cards",
                config.keptFolder == nil ? "Not kept, so there is nothing to reprint" : "Kept in the outbox"
            ),
            ("State", status.details.isEmpty ? "All is well" : status.details.map(\.asSentence).joined(separator: " ")),
        ]
        let canReprint =
            status.printing.isWorthTrying && config.keptFolder != nil
            && !status.tally.lastKept.isEmpty
        return column(spacing: 10) {
            Text("Staff", TextStyle(size: 26, weight: .bold))
            for (name, value) in facts {
                row(alignment: .start) {
                    Text(name, KioskStyle.message, color: Theme.quiet).frame(width: 150)
                    Text(value, KioskStyle.message, wraps: true).wide
                }
            }
            Spacer().frame(square: 4)
            row {
                bigButton("Reprint the last card", id: "reprint", icon: .print, action: reprint).enabled(
                    canReprint && !isReprinting
                ).wide
                bigButton("Touch test", id: "touch test", icon: .touch) { [unowned self] in
                    touchTest = TouchTest(shell: kiosk.shell) { [unowned self] in touchTest = nil }
                }.wide
            }
            row {
                bigButton("Exit the kiosk", id: "exit", look: .danger, action: kiosk.shell.terminate).wide
                bigButton("Close", id: "staff close", look: .primary) { self.kiosk.show(nil) }.wide
            }
        }.frame(width: 600)
    }

    private func reprint() {
        isReprinting = true
        kiosk.shell.mailbox.perform(
            on: kiosk.shell.chores, { [station = kiosk.station] in try station.printer?.reprint() },
            then: { [self] result in
                isReprinting = false
                kiosk.shell.toast(result.failure?.description.asSentence ?? "Sent to the printer")
            })
    }
}
