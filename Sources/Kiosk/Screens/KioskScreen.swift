import Controls
import Dispatch
import Layout
import Rendering
import Storage
import Workbench

/// An unattended station. It joins the flow of a visit to the screen, the disk, the printer and guests' phones.
@MainActor package final class KioskScreen: Screen, KioskActions {
    /// Seconds.
    private static let checkInterval: Double = 2
    private static let frameInterval: Double = 1.0 / 60

    private(set) var words: Wording

    private unowned let ui: Interface
    private let mailbox: Mailbox
    /// Ends the program.
    private let exit: () -> Void
    private let office: BackOffice
    private let offer: KioskOffer
    private let inbox: InboxWatcher?
    private let phoneService: Phones?
    private var flow: KioskFlow
    /// Set while the flow is covered for staff.
    private var staffPanel: StaffPanel?
    private var staffLock: StaffLock?
    private var visit: Visit?
    private var editor: KioskEditor?
    private var checkout: Checkout
    private var status: BackOffice.Status
    /// Nil while a check is under way.
    private var nextCheck: Double? = 0

    package init(office: BackOffice, offer: KioskOffer, ui: Interface, mailbox: Mailbox, exit: @escaping () -> Void) {
        let config = office.config
        self.exit = exit
        self.office = office
        self.offer = offer
        self.ui = ui
        self.mailbox = mailbox
        ui.theme = Theme(for: config, backdrop: offer.backdrop)
        words = config.wordings[0]
        status = office.status
        staffLock = config.pin.map(StaffLock.init)
        flow = KioskFlow(idle: config.idle, at: ui.clock.now)
        checkout = Checkout(office: office, mailbox: mailbox)
        inbox = config.inbox.map { InboxWatcher($0, config: config, mailbox: mailbox, clock: ui.clock) }
        phoneService = config.phone.map { Phones($0, office: office, ui: ui, mailbox: mailbox) }
        inbox?.onTrouble = { [unowned self] in report($0, as: .photoTrouble) }
        inbox?.onPhotos = { [unowned self] in hear(fromInbox: $0) }
        phoneService?.onBusy = { [unowned self] in flow.idle.hearPhone(isBusy: $0, at: ui.clock.now) }
        phoneService?.onPhoto = { [unowned self] in hear(fromPhone: $0) }
        ui.policy = .strangers { [unowned self] in report($0, as: .trouble) }
        ui.activity.observe { [unowned self] in hear($0) }
        dress()
        resumeInterruptedVisit()
    }

    private var config: KioskConfig { office.config }
    var phones: Phones? { phoneService?.isServing == true ? phoneService : nil }
    package var title: String { "Cards" }
    package var commands: [Command] { [] }
    package var needsTouchSpots: Bool { true }

    package func body(in size: Size) -> any View {
        if let staffPanel { return staffPanel.body(status, also: phoneService?.trouble, in: size) }
        let frame = PageFrame(size: size, config: config, backdrop: offer.backdrop, kiosk: self)
        return KioskPages(
            flow: flow, office: office, status: status, offer: offer, editor: editor, checkout: checkout, frame: frame,
            time: ui.clock.now
        ).body
    }

    /// Only staff or a signal ends a kiosk.
    package func leave(then proceed: @escaping () -> Void) {}

    package func finish() -> Failure? {
        reset()
        phoneService?.stop()
        inbox?.finish()
        mailbox.fileWork.sync { office.close() }
        return nil
    }

    // MARK: A visit

    func begin() {
        visit = Visit(fileWork: mailbox.fileWork)
        inbox?.beginVisit(offering: [])
        mailbox.fileWork.async { [office] in office.ledger.change { $0.visits += 1 } }
        guard offer.hasChoice else { return choose(offer.templates[0]) }
        go(to: .choosing)
    }

    func choose(_ template: KioskOffer.Template?) {
        guard let visit else { return }
        go(to: .working)
        mailbox.perform { [card = office.freshCard(from: template), office] in
            try office.folder.begin(card, picturesFrom: template?.file.folder)
        } then: { [self] result in
            switch result {
            case .success(let file):
                guard visit === self.visit else {
                    return mailbox.fileWork.async { KioskFolder.erase(file.folder.root) }
                }
                open(file, for: visit)
                editor?.welcome(visit.photos)
            case .failure(let failure):
                if visit === self.visit { reset() }
                report(failure.description, as: .storageTrouble)
            }
        }
    }

    private func resumeInterruptedVisit() {
        guard let (file, age) = office.folder.takeInterrupted(idle: config.idle) else { return }
        let visit = Visit(fileWork: mailbox.fileWork)
        self.visit = visit
        inbox?.beginVisit(offering: KioskFolder.offeredPhotos(in: file.folder.root))
        open(file, for: visit)
        show(.interruption)
        flow.idle.restart(at: ui.clock.now - age)
    }

    private func open(_ file: CardFile, for visit: Visit) {
        let bench = Workbench(file, versions: nil, ui: ui, mailbox: mailbox)
        visit.open(bench.document)
        editor = KioskEditor(bench, visit: visit, office: office, offer: offer, mailbox: mailbox, kiosk: self)
        go(to: .editing)
    }

    private func hear(fromInbox photos: [FileEntry]) {
        guard let new = visit?.offer(photos) else { return }
        ui.needsDescribing = true
        guard !new.isEmpty else { return }
        editor?.welcome(new)
        flow.idle.hearProgress(at: ui.clock.now)
    }

    private func hear(fromPhone photo: FileEntry) {
        visit?.bring(photo)
        editor?.welcome([photo])
        ui.needsDescribing = true
    }

    func speak(_ next: Wording) {
        words = next
        dress()
        flow.isUntouched = false
        flow.idle.restart(at: ui.clock.now)
        if flow.cover == .languages { show(nil) }
    }

    /// Staff read from the left.
    private func dress() {
        ui.direction = (staffPanel == nil ? words.language : .current).isRightToLeft ? .rightToLeft : .leftToRight
        ui.policy.keyboard = Keyboard.Words(letters: words.keyboard, done: words[.ok], space: words[.space])
    }

    func stay() {
        flow.idle.hearAnswer(at: ui.clock.now)
        show(nil)
    }

    func deliver(by way: Checkout.Way) {
        if way == .phone, case .thanking = flow.step { return showDownloadCode() }
        guard flow.step == .previewing, let visit else { return }
        phoneService?.code = nil
        go(to: .working)
        checkout.deliver(visit, by: way) { [self] hasGone, troubles in
            status = office.status
            for (failure, phrase) in troubles { report(failure.description, as: phrase) }
            guard visit === self.visit else { return }
            let isOver = hasGone && way != .phone
            if isOver { endVisit() }
            go(to: isOver ? .thanking(printed: way == .print) : .previewing)
            if hasGone, way == .phone { showDownloadCode() }
        }
    }

    private func showDownloadCode() {
        guard let pages = checkout.pagesForPhone else { return }
        flow.isUntouched = false
        flow.idle.hearProgress(at: ui.clock.now)
        phones?.showDownloadCode(for: pages, words: words)
    }

    func reset() {
        endVisit()
        phoneService?.forgetGuest()
        checkout = Checkout(office: office, mailbox: mailbox)
        words = config.wordings[0]
        go(to: .attracting)
    }

    /// Erases all of the visitor but what their thanks need.
    private func endVisit() {
        ui.interrupt()
        editor?.shoot?.end()
        phoneService?.endVisit()
        visit.take()?.end()
        editor = nil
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
        ui.popups.forEach(ui.dismiss)
        // The camera runs only while its view shows.
        editor?.shoot?.end()
        flow.cover = cover
        if cover == .languages { flow.idle.restart(at: ui.clock.now) }
        staffPanel = cover == .staff ? newStaffPanel() : nil
        dress()
    }

    func report(_ cause: String, as phrase: Phrase?) {
        office.log([cause])
        if let phrase { ui.toast(words[phrase]) }
        ui.needsDescribing = true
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

    // MARK: Time

    package func advance(to time: Double) -> Double? {
        if staffLock?.advance(to: time) == true {
            flow.idle.restart(at: time)
            show(.staff)
        }
        checkOffice(at: time)
        if visit?.takeProgress() == true || editor?.shoot?.takeProgress() == true { flow.idle.hearProgress(at: time) }
        if checkout.waitingPrint(in: status) != nil { flow.awaitPrint(at: time) }
        let due = [
            advancePress(to: time), advanceFlow(to: time), nextCheck, staffLock?.deadline, editor?.advance(to: time),
            inbox?.advance(to: time), phoneService?.advance(to: time),
        ]
        return due.earliest
    }

    private func advancePress(to time: Double) -> Double? {
        if checkout.press.advance(to: time) { deliver(by: .print) }
        guard checkout.press.progress(at: time) != nil else { return nil }
        ui.needsDescribing = true
        return time + KioskScreen.frameInterval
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
        flow.idle.hear(activity, at: ui.clock.now)
        if staffPanel?.isOpen == true { flow.idle.hearProgress(at: flow.idle.lastInput) }
        visit?.hearInput(at: flow.idle.lastInput)
        guard case .pointer(let pointer) = activity else { return }
        if phoneService?.code == nil { flow.idle.leavePhone() }
        checkout.press.hear(pointer)
        // A slow press on a button is still a press.
        guard pointer.phase != .down || !ui.controls.isButton(pointer.position) else { return }
        staffLock?.hear(pointer, screen: Rect(size: ui.size))
    }
}
