import Controls
import Dispatch
import Layout
import Storage
import Workbench

/// For staff, behind the PIN: counts, the printer's state, reprints, the end of an event, the touch test and the way out.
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
    /// Set while the outbox is browsed.
    private var cards: [Outbox.Kept]?

    init(_ office: BackOffice, lock: Lock, ui: Interface, mailbox: Mailbox) {
        self.office = office
        self.lock = lock
        self.ui = ui
        self.mailbox = mailbox
    }

    func body(_ status: BackOffice.Status, also trouble: Failure?, in size: Size) -> any View {
        if let touchTest { return touchTest.body(in: size) }
        guard isOpen else { return fullPage("staff", pad) }
        return fullPage(
            "staff",
            cards.map { browser($0, status) }
                ?? panel(
                    status,
                    details: status.details + (trouble?.findings ?? [])
                        + BackOffice.Part.allCases.flatMap { status.mishaps[$0] ?? [] }, in: size))
    }

    private var pad: any View {
        let wait = lock.wait().rounded(.up)
        let keys: [any View] =
            (1...9).map(key) + [
                bigButton(tr("Back"), id: "pin back", icon: digits.isEmpty ? .close : .backspace, showsTitle: false) {
                    if self.digits.popLast() == nil { self.onClose() }
                }, key(0),
                bigButton(tr("OK"), id: "pin enter", icon: .check, showsTitle: false, look: .primary, action: tryPIN)
                    .enabled(wait <= 0),
            ]
        return column(spacing: 16) {
            centredText(
                wait > 0 ? tr("Wrong PIN. Wait \(wait.text(decimals: 0)) s.") : tr("Staff PIN"), LargeStyle.words)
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

    private func panel(_ status: BackOffice.Status, details: [Finding], in size: Size) -> any View {
        let config = office.config
        let facts = [
            (tr("Visits"), "\(status.tally.visits)"), (tr("Cards finished"), "\(status.tally.finished)"),
            (
                tr("Prints"),
                tr(
                    "\(status.tally.printed), and \(status.tally.recentPrints.count) of \(config.printsPerHour) in the last hour"
                )
            ),
            (tr("Not printed"), "\(status.tally.missed.count)"),
            (tr("Printer"), config.printer.map { tr("\($0), \(status.tally.jobs.count) waiting") } ?? tr("None")),
            (
                tr("Finished cards"),
                config.keptFolder == nil ? tr("Not kept, so there is nothing to reprint") : tr("Kept in the outbox")
            ),
            (
                tr("State"),
                details.isEmpty ? tr("All is well") : details.lines.map(\.asSentence).joined(separator: " ")
            ),
        ]
        let hasOutbox = office.outbox != nil
        let buttons = [
            status.printing.isStopped
                ? bigButton(tr("Resume the printer"), id: "resume", icon: .print, look: .primary, action: resume)
                    .enabled(
                        !isBusy)
                : nil,
            bigButton(
                tr("Browse and reprint"), id: "browse", icon: .photo,
                look: status.tally.missed.isEmpty ? .raised : .primary, action: listCards
            ).enabled(hasOutbox),
            bigButton(tr("Touch test"), id: "touch test", icon: .touch) { [unowned self] in
                touchTest = TouchTest(ui: ui) { [unowned self] in touchTest = nil }
            },
            bigButton(tr("Reset the counts"), id: "reset counts", icon: .restart, action: offerReset).enabled(!isBusy),
            bigButton(tr("End the event"), id: "end event", icon: .folder, action: offerEnd).enabled(
                hasOutbox && !isBusy),
            bigButton(tr("Exit the kiosk"), id: "exit", look: .danger, action: onExit),
        ].compactMap { $0 }
        let style = size.shorterSide < 600 ? TextStyle(size: 15, weight: .regular) : LargeStyle.message
        return column(spacing: 8) {
            header(tr("Staff"), id: "staff close") { self.onClose() }
            ScrollView(
                "staff facts", fills: false,
                column(spacing: 6) {
                    for (name, value) in facts {
                        row(alignment: .start) {
                            Text(name, style, color: .quiet).shrinking(to: 12).frame(width: 170)
                            Text(value, style, wraps: true).wide
                        }
                    }
                }.padding(y: 4)
            ).frame(height: min(260, size.height - 280))
            Grid(count: buttons.count, cellWidth: 210, cellHeight: { _ in LargeStyle.control }) { buttons[$0] }
        }.frame(width: 760)
    }

    private func header(_ title: String, id: String, close: @escaping () -> Void) -> any View {
        row {
            Text(title, TextStyle(size: 26, weight: .bold)).wide
            bigButton(tr("Close"), id: id, icon: .close, action: close)
        }
    }

    /// Those that never came out are first.
    private func browser(_ cards: [Outbox.Kept], _ status: BackOffice.Status) -> any View {
        let isMissed = { (card: Outbox.Kept) in status.tally.missedOrder(of: card) != nil }
        let ordered = cards.filter(isMissed) + cards.filter { !isMissed($0) }
        let canPrint = office.printer != nil && status.printing.isWorthTrying && !isBusy
        let height = { (width: Double) in width * 0.8 + 96 }
        let grid = Grid(count: ordered.count, cellWidth: 170, cellHeight: height, spacing: 12) { [self] index in
            let card = ordered[index]
            return column(spacing: 4) {
                Drawing { rect, context in
                    let box = rect.size * context.scale
                    let picture = context.thumbnails.picture("\(card.name) \(box)", isPersonal: true) {
                        Previews.whole(card.pictures[0], in: box)
                    }
                    context.draw(picture ?? nil, in: rect)
                }
                centredText(
                    isMissed(card) ? tr("\(card.clockTime) · Not printed") : card.clockTime, .body,
                    color: isMissed(card) ? .caution : .quiet)
                bigButton(tr("Print"), id: "reprint \(index)", icon: .print, look: isMissed(card) ? .primary : .well) {
                    self.perform { office in
                        try office.printer?.reprint(card)
                        return tr("Sent to the printer")
                    }
                }.value(card.name).enabled(canPrint)
            }.padding(8).background(.panel, radius: 16)
        }
        return column {
            header(tr("Finished cards"), id: "browse close") { self.cards = nil }
            if cards.isEmpty { centredText(tr("There is no card in the outbox."), color: .quiet).padding(y: 40) }
            ScrollView("outbox", grid)
        }
    }

    private func listCards() {
        mailbox.perform(on: .global()) { [office] in
            office.outbox?.cards ?? []
        } then: { [self] result in
            cards = try? result.get()
        }
    }

    private func resume() {
        perform { office in
            try office.resumePrinter()
            return tr("The printer is resumed")
        }
    }

    private func offerReset() {
        confirm(
            tr("Reset the counts"),
            tr("They start again from nothing, the hourly limit too. The cards stay in the outbox.")
        ) { office in
            office.ledger.change { $0.resetCounts() }
            return tr("The counts are reset")
        }
    }

    private func offerEnd() {
        confirm(
            tr("End the event"),
            tr(
                "The cards move into a folder of their own in the outbox, with a page to browse them and the counts. After that they cannot be reprinted here, and the counts start again."
            )
        ) { office in
            let folder = try office.endEvent()
            office.log(["the event's cards are in \(folder)"])
            return tr("The cards are in \(folder)")
        }
    }

    private func confirm(
        _ title: String, _ message: String, then work: @escaping @Sendable (BackOffice) throws -> String
    ) {
        let agree = Alert.Choice("agree", title, .danger) { self.perform(work) }
        ui.present(Alert(title, message, ui: ui, choices: [.cancel, agree]))
    }

    /// `work` says how it went.
    private func perform(_ work: @escaping @Sendable (BackOffice) throws -> String) {
        isBusy = true
        mailbox.perform(on: .global()) { [office] in
            defer { office.check() }
            return try work(office)
        } then: { [self] result in
            isBusy = false
            onWork()
            ui.toast(result.failure?.description.asSentence ?? (try? result.get()) ?? "")
        }
    }
}
