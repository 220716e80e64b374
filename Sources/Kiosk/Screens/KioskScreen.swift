import Controls
import Dispatch
import Foundation
import Layout
import Output
import Rendering
import Storage
import Workbench

/// An unattended station. It joins the flow of a visit to the screen, the disk and the printer.
@MainActor package final class KioskScreen: Screen, KioskActions {
    /// Seconds.
    private static let checkInterval: Double = 2

    private unowned let ui: Interface
    private let mailbox: Mailbox
    /// Ends the program.
    private let exit: () -> Void
    private let office: BackOffice
    private let offer: KioskOffer
    private var flow: KioskFlow
    /// Set while the flow is covered for staff.
    private var staffPanel: StaffPanel?
    private var visit: Visit?
    private var status: BackOffice.Status
    private var editor: KioskEditor?
    private var staffLock: StaffLock?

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
            hear(photos: photos)
        }
        ui.theme.accent = config.accent ?? ui.theme.accent
        let keys = Keyboard.Words(letters: config.keyboard, done: config[.ok], space: config[.space])
        ui.policy = .strangers(keyboard: keys) { [unowned self] in report($0, as: .trouble) }
        ui.activity.observe { [unowned self] in hear($0) }
        if let (file, age) = office.folder.takeInterrupted(idle: config.idle) {
            visit = Visit(fileWork: mailbox.fileWork)
            inbox?.beginVisit(offering: KioskFolder.offeredPhotos(in: file.folder.root))
            open(file)
            go(to: .editing)
            show(.interruption)
            flow.idle.restart(at: ui.clock.now - age)
        }
    }

    private var config: KioskConfig { office.config }
    package var title: String { "Cards" }
    package var commands: [Command] { [] }
    package var needsTouchSpots: Bool { true }

    package func body(in size: Size) -> any View {
        if let staffPanel { return staffPanel.body(status, in: size) }
        return KioskPages(
            flow: flow, office: office, status: status, offer: offer, editor: editor, printNews: printNews, kiosk: self,
            size: size
        ).body
    }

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
        visit = Visit(fileWork: mailbox.fileWork)
        inbox?.beginVisit(offering: [])
        mailbox.fileWork.async { [office] in office.ledger.change { $0.visits += 1 } }
        guard offer.designs.count > 1 else { return choose(offer.templates[0]) }
        go(to: .choosing)
    }

    func choose(_ template: KioskOffer.Template?) {
        guard let visit else { return }
        let card = freshCard(from: template)
        go(to: .working)
        mailbox.perform { [card, office] in
            try office.folder.begin(card, picturesFrom: template?.file.folder)
        } then: { [self] result in
            switch result {
            case .success(let file):
                guard visit === self.visit else {
                    return mailbox.fileWork.async { KioskFolder.erase(file.folder.root) }
                }
                open(file)
                go(to: .editing)
            case .failure(let failure):
                if visit === self.visit { reset() }
                report(failure.description, as: .storageTrouble)
            }
        }
    }

    func redesign(as template: KioskOffer.Template?) {
        guard let document = visit?.document else { return }
        let fresh = freshCard(from: template)
        mailbox.perform { [offer, folder = document.file.folder] in
            (try folder.adopt(fresh, from: template?.file.folder ?? folder), offer.ownWork())
        } then: { [self] result in
            guard document === visit?.document else { return }
            switch result {
            case .success(let (design, own)):
                let card = design.carrying(from: document.card, originals: own.ids, pictures: document.pictures.known) {
                    !own.holds($0)
                }
                document.edit { editor in
                    editor.replaceCard(with: card)
                    editor.showPage(0)
                    editor.select([])
                }
            case .failure(let failure): report(failure.description, as: .storageTrouble)
            }
        }
    }

    private func open(_ file: CardFile) {
        let bench = Workbench(file, versions: nil, ui: ui, mailbox: mailbox)
        editor = KioskEditor(bench, config: config, offer: offer, kiosk: self)
        editor?.ownPhotos = visit?.photos ?? []
        visit?.open(bench.document)
    }

    private func hear(photos: [FileEntry]) {
        guard let visit, visit.photos != photos else { return }
        editor?.ownPhotos = photos
        ui.needsDescribing = true
        guard visit.offer(photos) else { return }
        editor?.showPhotos()
        flow.idle.hearProgress(at: ui.clock.now)
    }

    private func newStaffPanel() -> StaffPanel {
        let lock = StaffPanel.Lock(
            wait: { [unowned self] in (staffLock?.blockedUntil ?? 0) - ui.clock.now },
            open: { [unowned self] in staffLock?.open(with: $0, at: ui.clock.now) == true })
        let panel = StaffPanel(office, lock: lock, ui: ui, mailbox: mailbox)
        panel.onClose = { [unowned self] in show(nil) }
        panel.onExit = exit
        panel.onWork = { [unowned self] in showStatus() }
        return panel
    }

    private func freshCard(from template: KioskOffer.Template?) -> Card {
        let blank = Card(size: status.printing.paper * (Settings.cardDPI / 72))
        var card = template?.file.card.withSamplesCleared ?? blank
        card.title = nil
        return card
    }

    /// What is true of the print that the visitor is being thanked for.
    private var printNews: Phrase {
        let missed = status.tally.missed.last { $0.job == lastJob }
        guard let order = missed ?? (status.printing.hasFault ? waitingPrint : nil) else { return .thanksPrinted }
        return order.pictures.isEmpty ? .notPrinted : .notPrintedKept
    }

    private var waitingPrint: Ledger.Order? { status.tally.waiting.first { $0.job == lastJob } }

    func stay() {
        flow.idle.hearAnswer(at: ui.clock.now)
        show(nil)
    }

    func deliver(prints: Bool) {
        guard flow.step == .previewing, let visit, let document = visit.document else { return }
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

    func reset() {
        go(to: .attracting)
        visit?.end()
        visit = nil
        editor = nil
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
        staffPanel = cover == .staff ? newStaffPanel() : nil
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
            advanceFlow(to: time), nextCheck, staffLock?.deadline, editor?.advance(to: time),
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

    private func showStatus() {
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
