import Controls
import Dispatch
import Foundation
import Layout
import Output
import Rendering
import Storage

/// An unattended station. It joins the flow of a visit to the screen, the disk and the printer.
@MainActor package final class KioskScreen: Screen {
    /// Seconds.
    private static let checkInterval: Double = 2

    unowned let ui: Interface
    let mailbox: Mailbox
    /// Ends the program.
    let exit: () -> Void
    let office: BackOffice
    let offer: KioskOffer
    private(set) var flow: KioskFlow
    /// Set while the flow is covered for staff.
    private(set) var staffPanel: StaffPanel?
    private(set) var visit: Visit?
    private(set) var status: BackOffice.Status
    var staffLock: StaffLock?

    private let inbox: InboxWatcher?
    /// The print job of the visitor who is being thanked.
    private var lastJob: Int?
    /// Nil while a check is under way.
    private var nextCheck: Double? = 0

    package init(office: BackOffice, offer: KioskOffer, ui: Interface, mailbox: Mailbox, exit: @escaping () -> Void) {
        self.exit = exit
        self.office = office
        self.offer = offer
        self.ui = ui
        self.mailbox = mailbox
        status = office.status
        staffLock = office.config.pin.map(StaffLock.init)
        flow = KioskFlow(idle: office.config.idle, at: ui.clock.now)
        inbox = office.config.inbox.map { InboxWatcher($0, config: office.config, mailbox: mailbox, clock: ui.clock) }
        inbox?.onTrouble = { [unowned self] in report($0, as: .photoTrouble) }
        inbox?.onPhotos = { [unowned self] photos in
            if visit?.offer(photos) == true { flow.idle.hearProgress(at: ui.clock.now) }
        }
        ui.theme.accent = config.accent ?? ui.theme.accent
        let keys = Keyboard.Words(letters: config.keyboard, done: config[.ok], space: config[.space])
        ui.policy = .strangers(keyboard: keys) { [unowned self] in report($0, as: .trouble) }
        ui.activity.observe { [unowned self] in hear($0) }
        if let (file, age) = office.folder.takeInterrupted(idle: config.idle) {
            visit = Visit(at: self)
            inbox?.beginVisit(offering: KioskFolder.offeredPhotos(in: file.folder.root))
            visit?.open(file)
            go(to: .editing)
            show(.interruption)
            flow.idle.restart(at: ui.clock.now - age)
        }
    }

    var config: KioskConfig { office.config }
    package var title: String { "Cards" }
    package var commands: [Command] { [] }
    package var needsTouchSpots: Bool { true }

    package func body(in size: Size) -> any View { KioskPages(kiosk: self, size: size).body }

    /// Only staff or a signal ends a kiosk.
    package func leave(then proceed: @escaping () -> Void) {}

    package func finish() -> Failure? {
        reset()
        inbox?.finish()
        mailbox.fileWork.sync { office.printer?.close() }
        return nil
    }

    // MARK: A visit

    func begin() {
        visit = Visit(at: self)
        inbox?.beginVisit(offering: [])
        mailbox.fileWork.async { [office] in office.ledger.change { $0.visits += 1 } }
        guard offer.designs.count > 1 else { return choose(offer.templates[0]) }
        go(to: .choosing)
    }

    /// With nil, a blank card of the paper's shape.
    func choose(_ template: KioskOffer.Template?) {
        guard let visit else { return }
        let card = freshCard(from: template)
        go(to: .working)
        mailbox.perform { [card, office] in
            try office.folder.begin(card, picturesFrom: template?.file.folder)
        } then: { [self] result in
            switch result {
            case .success(let file):
                visit.open(file)
                if visit === self.visit { go(to: .editing) } else { visit.end() }
            case .failure(let failure):
                if visit === self.visit { reset() }
                report(failure.description, as: .storageTrouble)
            }
        }
    }

    /// Puts the visitor's photos and words on another design, as one step that can be undone.
    func redesign(as template: KioskOffer.Template?) {
        guard let document = visit?.editor?.document else { return }
        let fresh = freshCard(from: template)
        mailbox.perform { [offer, folder = document.file.folder] in
            (try folder.adopt(fresh, from: template?.file.folder ?? folder), offer.ownWork())
        } then: { [self] result in
            guard document === visit?.editor?.document else { return }
            switch result {
            case .success(let (design, own)):
                let card = design.carrying(from: document.card, originals: own.ids) { !own.holds($0) }
                document.edit { editor in
                    editor.replaceCard(with: card)
                    editor.showPage(0)
                    editor.select([])
                }
            case .failure(let failure): report(failure.description, as: .storageTrouble)
            }
        }
    }

    private func freshCard(from template: KioskOffer.Template?) -> Card {
        let blank = Card(size: status.printing.paper * (Settings.cardDPI / 72), pages: [Page(background: .random())])
        var card = template?.file.card.withSamplesCleared ?? blank
        card.title = nil
        return card
    }

    /// What is true of the print that the visitor is being thanked for.
    var printNews: Phrase {
        let missed = status.tally.missed.last { $0.job == lastJob }
        guard let order = missed ?? (status.printing.hasFault ? waitingPrint : nil) else { return .thanksPrinted }
        return order.pictures.isEmpty ? .notPrinted : .notPrintedKept
    }

    private var waitingPrint: Ledger.Order? { status.tally.waiting.first { $0.job == lastJob } }

    /// The visitor says that they are still there.
    func stay() {
        flow.idle.hearAnswer(at: ui.clock.now)
        show(nil)
    }

    /// Keeps the card if there is an outbox, and prints it if `prints`.
    func deliver(prints: Bool) {
        guard flow.step == .previewing, let visit, let document = visit.editor?.document else { return }
        let revision = document.editor.revision
        let kept = visit.kept.flatMap { $0.revision == revision ? $0.pictures : nil }
        go(to: .working)
        mailbox.perform { [office, source = document.exportSource] in
            office.deliver(source, keptAs: kept, prints: prints)
        } then: { [self] result in
            guard let (keeping, printing) = try? result.get() else { return }
            status = office.status
            if let pictures = try? keeping.get() { visit.kept = (revision, pictures) }
            if let failure = keeping.failure { report(failure.description, as: .storageTrouble) }
            if let failure = printing.failure {
                report(failure.description, as: status.printing.trouble ?? .printerTrouble)
            }
            guard visit === self.visit else { return }
            guard (prints ? printing.failure : keeping.failure) == nil else { return go(to: .previewing) }
            reset()
            lastJob = try? printing.get()
            go(to: .thanking(printed: prints))
        }
    }

    /// The one way that a visit ends: by idleness, New card, Start over or thanks.
    func reset() {
        go(to: .attracting)
        visit?.end()
        visit = nil
        lastJob = nil
        inbox?.endVisit()
        ui.forgetUser()
        mailbox.fileWork.asyncAfter(deadline: .now() + 0.3) {
            PainterPool.shared.forget()
            PictureHelper.shared.forget()
            // Otherwise the process would stay as large as its busiest visit ever made it.
            returnFreeMemory()
            Fonts.warmUp()
        }
    }

    func go(to next: KioskFlow.Step) {
        flow.go(to: next, at: ui.clock.now)
        show(nil)
    }

    func show(_ cover: KioskFlow.Cover?) {
        ui.interrupt()
        flow.cover = cover
        staffPanel = cover == .staff ? StaffPanel(at: self) : nil
    }

    // MARK: Time

    package func advance(to time: Double) -> Double? {
        if staffLock?.advance(to: time) == true {
            flow.idle.restart(at: time)
            show(.staff)
        }
        checkOffice(at: time)
        if visit?.takeProgress() == true { flow.idle.hearProgress(at: time) }
        if waitingPrint != nil { flow.awaitPrint(at: time) }
        let due = [
            advanceFlow(to: time), nextCheck, staffLock?.deadline, visit?.editor?.advance(to: time),
            inbox?.advance(to: time),
        ]
        return due.earliest
    }

    private func advanceFlow(to time: Double) -> Double? {
        let before = flow
        guard let deadline = flow.advance(to: time) else {
            reset()
            return flow.advance(to: ui.clock.now)
        }
        if flow.cover != before.cover { show(flow.cover) }
        if (flow.secondsLeft, flow.showcaseTurn) != (before.secondsLeft, before.showcaseTurn) {
            ui.needsDescribing = true
        }
        return deadline
    }

    private func checkOffice(at time: Double) {
        guard let due = nextCheck, time >= due else { return }
        nextCheck = nil
        mailbox.perform(on: .global(), changesScreen: false, office.check) { [self] _ in
            nextCheck = ui.clock.now + KioskScreen.checkInterval
            showStatus()
        }
    }

    func showStatus() {
        guard office.status != status else { return }
        status = office.status
        ui.needsDescribing = true
    }

    private func hear(_ activity: ActivityMonitor.Activity) {
        let time = ui.clock.now
        flow.idle.hear(activity, at: time)
        if staffPanel?.isOpen == true { flow.idle.hearProgress(at: flow.idle.lastInput) }
        visit?.hearInput(at: flow.idle.lastInput)
        // A slow press on a button is still a press.
        guard case .pointer(let pointer) = activity,
            pointer.phase != .down || !ui.controls.isButton(pointer.position)
        else { return }
        staffLock?.hear(pointer, screen: Rect(size: ui.size))
    }

    /// The cause goes to the log; the visitor gets calm words, with no file's name in them.
    private func report(_ cause: String, as phrase: Phrase) {
        office.log([cause])
        ui.toast(config[phrase])
        ui.needsDescribing = true
    }
}
