import Controls
import Foundation
import Layout
import Output
import Rendering

/// How one visitor's finished card leaves: on paper, into the outbox, or to their phone.
@MainActor final class Checkout {
    enum Way {
        case print, save, phone
    }

    var press: DeliberatePress = DeliberatePress()
    /// As JPEGs, once the card has been delivered at a kiosk that serves phones.
    private(set) var pagesForPhone: [Data]?
    private let office: BackOffice
    private let mailbox: Mailbox
    private var chosenCopies: Int
    private var job: Int?

    init(office: BackOffice, mailbox: Mailbox) {
        self.office = office
        self.mailbox = mailbox
        chosenCopies = office.config.copies
    }

    /// Nil if the visitor has no choice.
    var mostCopies: Int? { office.config.maxCopies.map { office.status.printing.sheetsLeft.clamped(to: 1...$0) } }

    var copies: Int {
        get { min(chosenCopies, mostCopies ?? .max) }
        set { chosenCopies = newValue }
    }

    /// Keeps the card if there is an outbox, whatever the way. `finish` is told whether it went, and of any trouble.
    func deliver(
        _ visit: Visit, by way: Way,
        then finish: @escaping @MainActor @Sendable (_ hasGone: Bool, _ troubles: [(Failure, Phrase)]) -> Void
    ) {
        guard let document = visit.document else { return }
        let revision = document.editor.revision
        let kept = visit.kept.flatMap { $0.revision == revision ? $0.pictures : nil }
        mailbox.perform { [office, source = document.exportSource, copies = way == .print ? copies : 0] in
            let delivery = office.deliver(source, keptAs: kept, copies: copies)
            let pages = Result { () throws(Failure) in
                office.config.phone == nil ? nil : try Exporter(format: .image(.jpeg)).render([source]).get()
            }
            return (delivery.keeping, delivery.printing, pages)
        } then: { [self] result in
            guard let (keeping, printing, pages) = try? result.get() else { return }
            if let pictures = try? keeping.get() {
                if let draft = visit.kept?.pictures, draft != pictures { office.withdraw(draft) }
                visit.kept = (revision, pictures)
            }
            pagesForPhone = try? pages.get()
            job = try? printing.get()
            let failure =
                switch way {
                case .print: printing.failure
                case .save: keeping.failure
                case .phone: pages.failure
                }
            if failure == nil, !exchange(&visit.isCounted, with: true) {
                mailbox.fileWork.async { [office] in office.ledger.change { $0.finished += 1 } }
            }
            let troubles: [(Failure?, Phrase)] = [
                (pages.failure, .trouble), (keeping.failure, .storageTrouble),
                (printing.failure, office.status.printing.trouble ?? .printerTrouble),
            ]
            finish(failure == nil, troubles.compactMap { failure, phrase in failure.map { ($0, phrase) } })
        }
    }

    /// The visitor's print, until it has come out or been given up.
    func waitingPrint(in status: BackOffice.Status) -> Ledger.Order? { status.tally.waiting.first { $0.job == job } }

    /// What is true of the print that the visitor is being thanked for.
    func printNews(in status: BackOffice.Status) -> Phrase {
        let missed = status.tally.missed.last { $0.job == job }
        guard let order = missed ?? (status.printing.hasFault ? waitingPrint(in: status) : nil) else {
            return .thanksPrinted
        }
        return order.pictures.isEmpty ? .notPrinted : .notPrintedKept
    }
}
