import Controls
import Foundation
import Layout
import Storage

/// The kiosk's side of its guests' phones: the server, and the code that is on the screen.
@MainActor final class Phones {
    struct Code {
        enum Purpose {
            case upload
            /// Until that time.
            case download(end: Double)
        }

        let purpose: Purpose
        let link: String
        /// Shown first, until the guest moves on.
        var network: PhoneSetup.Network?
    }

    @MainActor private final class Listener {
        weak var phones: Phones?
    }

    /// Seconds between tries to listen: a hotspot may come up after the kiosk.
    private static let retryDelay: Double = 2

    var onPhoto: (FileEntry) -> Void = { _ in }
    /// Told whether the guest is busy with their phone, each time that there is a sign of it.
    var onBusy: (Bool) -> Void = { _ in }
    var code: Code?
    /// Why nothing listens.
    private(set) var trouble: Failure?

    private let setup: PhoneSetup
    private unowned let ui: Interface
    private let log: ([String]) -> Void
    private let links: PhoneLinks
    private var server: WebServer?
    private var nextTry: Double = -.infinity
    /// The links of the guest who is at the screen.
    private var own: Set<Token> = []
    private var lastOffer: (pages: [Data], token: Token, end: Double)?
    private var hasJoined: Bool = false

    init(_ setup: PhoneSetup, office: BackOffice, ui: Interface, mailbox: Mailbox) {
        let listener = Listener()
        self.setup = setup
        self.ui = ui
        log = office.log
        let pages = PhonePages(
            usualWords: office.config.wordings[0], accent: ui.theme[.accent], onAccent: ui.theme[.onAccent])
        let now: @Sendable () -> Double = { [clock = ui.clock] in clock.now }
        links = PhoneLinks(pages: pages, porch: office.folder.root, now: now) { event, token in
            mailbox.post(changesScreen: false) { listener.phones?.hear(event, by: token) }
        }
        listener.phones = self
    }

    var isServing: Bool { server != nil }

    var network: PhoneSetup.Network? { setup.network }

    func showUploadCode(into folder: String, words: Wording) { show(.upload, links.openDoor(to: folder, words: words)) }

    /// `pages` are JPEGs. The same card keeps its link, and so its time.
    func showDownloadCode(for pages: [Data], words: Wording) {
        let end = ui.clock.now + Double(setup.minutes) * 60
        let offer =
            lastOffer.flatMap { $0.pages == pages && $0.end > ui.clock.now + 30 ? $0 : nil }
            ?? (pages: pages, token: links.offer(pages, words: words, until: end), end: end)
        lastOffer = offer
        show(.download(end: offer.end), offer.token)
    }

    func hideCode() {
        code = nil
        onBusy(false)
    }

    /// The guest's upload link dies, and whatever is still on its way.
    func endVisit() {
        if let token = links.closeDoor() { server?.hangUp(on: token) }
    }

    func forgetGuest() {
        endVisit()
        code = nil
        own = []
        lastOffer = nil
        hasJoined = false
    }

    func stop() { server.take()?.stop() }

    /// Lets time pass, and returns when there is next something to do.
    func advance(to time: Double) -> Double? {
        for token in links.expire(at: time) { server?.hangUp(on: token) }
        if server == nil, time >= nextTry { listen(at: time) }
        return [links.nextExpiry, server == nil ? nextTry : nil].earliest
    }

    private func listen(at time: Double) {
        let before = trouble
        nextTry = time + Phones.retryDelay
        do {
            server = try WebServer(address: setup.address, port: setup.port, site: links.answer)
            trouble = nil
        } catch {
            trouble = error
        }
        guard trouble != before else { return }
        log(trouble?.lines ?? ["phones are served again"])
        ui.needsDescribing = true
    }

    private func show(_ purpose: Code.Purpose, _ token: Token) {
        own.insert(token)
        code = Code(purpose: purpose, link: setup.link(token), network: hasJoined ? nil : setup.network)
        ui.interrupt()
        onBusy(true)
    }

    private func hear(_ event: PhoneLinks.Event, by token: Token) {
        guard own.contains(token) else { return }
        hasJoined = true
        switch event {
        case .sign: onBusy(true)
        case .fetched: onBusy(false)
        case .photo(let entry):
            if case .upload = code?.purpose { code = nil }
            onBusy(false)
            onPhoto(entry)
        }
    }
}
