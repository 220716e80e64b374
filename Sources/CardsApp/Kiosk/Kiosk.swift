import Dispatch
import Foundation
import Layout
import Rendering
import Storage

/// An unattended station: the way from the attract screen through a visit and back, whatever the visitor does.
final class Kiosk: Screen {
    enum Stage: Equatable {
        case attracting, choosing, editing, previewing, working
        case thanking(printed: Bool)
    }

    /// What covers the stage, so that the card does not show.
    enum Cover {
        case countdown, interruption, startOver
        case staff(StaffPanel)
    }

    /// Seconds.
    private static let checkInterval: Double = 2
    private static let thanksTime: Double = 6
    private static let showcaseTime: Double = 8

    unowned let shell: Shell
    let station: Station
    let stock: Stock
    private(set) var stage: Stage = .attracting
    private(set) var cover: Cover?
    private(set) var visit: Visit?
    private(set) var status: Station.Status
    /// The number that the countdown shows, or the turn of the attract screen's cards.
    private(set) var beat: Int = 0
    var staffLock: StaffLock?

    private var idle: IdleTimer
    private var stageBegan: Double = EventSource.now
    /// Nil while a check is under way.
    private var nextCheck: Double? = 0

    init(station: Station, stock: Stock, shell: Shell) {
        self.station = station
        self.stock = stock
        self.shell = shell
        status = station.status
        staffLock = station.config.pin.map(StaffLock.init)
        idle = IdleTimer(duration: station.config.idle, at: EventSource.now)
        Theme.accent = config.accent ?? Theme.accent
        let keys = Keyboard.Words(letters: config.keyboard, done: config[.done], space: config[.space])
        shell.lockDown(keyboard: keys) { [unowned self] in report($0, as: .trouble) }
        shell.activity.observe { [unowned self] in hear($0) }
        if let (file, age) = station.folder.takeInterrupted(idle: config.idle) {
            visit = Visit(at: self)
            visit?.open(file)
            (stage, cover) = (.editing, .interruption)
            idle.restart(at: EventSource.now - age)
        }
    }

    var config: KioskConfig { station.config }
    var title: String { "Cards" }
    var commands: [Command] { [] }
    var needsTouchSpots: Bool { true }

    func body(in size: Size) -> any View { KioskPages(kiosk: self, size: size).body }

    /// Only staff or a signal ends a kiosk.
    func leave(then proceed: @escaping () -> Void) {}

    func save() -> Failure? {
        reset()
        shell.chores.sync { station.close() }
        return nil
    }

    // MARK: A visit

    func begin() {
        visit = Visit(at: self)
        shell.chores.async { [station] in station.count { $0.visits += 1 } }
        guard stock.templates.count > 1 || stock.offersBlank else { return choose(stock.templates[0]) }
        go(to: .choosing)
    }

    /// With nil, a blank card of the paper's shape.
    func choose(_ template: Stock.Template?) {
        guard let visit else { return }
        let blank = Card(size: Size(1200, 1800), pages: [Page(background: .random())])
        var card = template?.file.card ?? blank
        card.title = nil
        go(to: .working)
        shell.mailbox.perform(on: shell.chores) { [card, station] in
            try station.folder.begin(card, picturesFrom: template?.file.folder)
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

    /// Keeps the card if there is an outbox, and prints it if `prints`.
    func finish(prints: Bool) {
        guard stage == .previewing, let visit, let document = visit.editor?.document else { return }
        let (revision, isKept) = (document.editor.revision, visit.keptRevision == document.editor.revision)
        go(to: .working)
        shell.mailbox.perform(on: shell.chores) { [station, source = document.exportSource] in
            let keeping = Result { () throws(Failure) in if !isKept { try station.keep(source) } }
            let printing = Result { () throws(Failure) in
                if prints { try station.print(source, copies: station.config.copies) }
            }
            if (prints ? printing : keeping).failure == nil { station.count { $0.finished += 1 } }
            station.check()
            return (keeping.failure, printing.failure)
        } then: { [self] result in
            guard let (keeping, printing) = try? result.get() else { return }
            status = station.status
            if keeping == nil { visit.keptRevision = revision }
            if let keeping { report(keeping.description, as: .storageTrouble) }
            if let printing { report(printing.description, as: status.printTrouble ?? .printerTrouble) }
            guard visit === self.visit else { return }
            guard (prints ? printing : keeping) == nil else { return go(to: .previewing) }
            reset()
            go(to: .thanking(printed: prints))
        }
    }

    /// The one way that a visit ends: by idleness, New card, Start over or thanks.
    func reset() {
        go(to: .attracting)
        visit?.end()
        visit = nil
        shell.forgetUser()
    }

    func go(to next: Stage) {
        (stage, stageBegan) = (next, EventSource.now)
        show(nil)
    }

    func show(_ next: Cover?) {
        shell.interrupt()
        cover = next
    }

    // MARK: Time

    func advance(to time: Double) -> Double? {
        if staffLock?.advance(to: time) == true {
            idle.restart(at: time)
            show(.staff(StaffPanel(at: self)))
        }
        checkStation(at: time)
        let due = [advanceStage(to: time), nextCheck, staffLock?.deadline, visit?.advance(to: time)]
        return due.compactMap { $0 }.min()
    }

    private func advanceStage(to time: Double) -> Double {
        if stage == .working { idle.restart(at: min(time, stageBegan + 60)) }
        let isAttended = visit != nil || cover != nil
        if isAttended, time >= idle.end { reset() }
        if case .thanking = stage, cover == nil {
            let end = stageBegan + min(Kiosk.thanksTime, config.idle)
            guard time >= end else { return end }
            reset()
        }
        guard visit != nil || cover != nil else {
            setBeat(Int((time - stageBegan) / Kiosk.showcaseTime))
            return stageBegan + Double(beat + 1) * Kiosk.showcaseTime
        }
        switch cover {
        case nil, .startOver:
            guard time >= idle.warning else { return idle.warning }
            show(.countdown)
        case .countdown, .interruption, .staff: break
        }
        setBeat(Int((idle.end - time).rounded(.up)))
        return idle.end - Double(beat - 1)
    }

    private func setBeat(_ next: Int) {
        if next != beat { (beat, shell.needsDescribing) = (next, true) }
    }

    private func checkStation(at time: Double) {
        guard let due = nextCheck, time >= due else { return }
        nextCheck = nil
        shell.mailbox.perform(on: .global(), changesScreen: false, station.check) { [self] _ in
            nextCheck = EventSource.now + Kiosk.checkInterval
            if station.status != status { (status, shell.needsDescribing) = (station.status, true) }
        }
    }

    private func hear(_ activity: ActivityMonitor.Activity) {
        let time = EventSource.now
        idle.hear(activity, at: time)
        visit?.hearInput(at: idle.lastInput)
        if case .pointer(let pointer) = activity { staffLock?.hear(pointer, screen: Rect(size: shell.window.size)) }
    }

    /// The cause goes to the log; the visitor gets calm words, with no file's name in them.
    private func report(_ cause: String, as phrase: Phrase) {
        station.log([cause])
        shell.toast(config[phrase])
    }
}
