import Controls
import Dispatch
import Layout
import Rendering
import Storage
import Synchronization

/// Looks at a kiosk's inbox from time to time, in the background.
@MainActor final class InboxWatcher {
    private final class Shared: Sendable {
        let inbox: Mutex<Inbox>

        init(_ inbox: sending Inbox) { self.inbox = Mutex(inbox) }
    }

    /// Seconds between looks.
    private static let interval: Double = 0.4

    /// Told the present visit's photos, newest first.
    var onPhotos: ([FileEntry]) -> Void = { _ in }
    /// Told why a photo that has come cannot be opened.
    var onTrouble: (String) -> Void = { _ in }

    private let shared: Shared
    private let queue: DispatchQueue = DispatchQueue(label: "inbox")
    private let mailbox: Mailbox
    private let clock: any SteadyClock
    private let looksBetweenVisits: Bool
    private var isVisiting: Bool = false
    /// Goes up as a visit begins or ends, so that no answer reaches the wrong one.
    private var turn: Int = 0
    /// Nil while a look is under way.
    private var nextLook: Double? = 0

    init(_ folder: String, config: KioskConfig, mailbox: Mailbox, clock: any SteadyClock) {
        self.clock = clock
        shared = Shared(Inbox(folder, lead: config.inboxLead, tidying: config.inboxTidying))
        looksBetweenVisits = config.inboxLead > 0 || config.inboxTidying == .all
        self.mailbox = mailbox
    }

    /// `own` are the paths that the visit had been offered before a crash.
    func beginVisit(offering own: [String]) {
        isVisiting = true
        turn += 1
        queue.async { [shared, clock] in shared.inbox.withLock { $0.beginVisit(at: clock.now, offering: own) } }
    }

    func endVisit() {
        isVisiting = false
        turn += 1
        queue.async { [shared, clock] in shared.inbox.withLock { $0.endVisit(at: clock.now) } }
    }

    /// Waits until whatever was to be deleted has gone.
    func finish() { queue.sync {} }

    /// Lets time pass, and returns when there is next something to do.
    func advance(to time: Double) -> Double? {
        guard isVisiting || looksBetweenVisits else { return nil }
        guard let due = nextLook, time >= due else { return nextLook }
        nextLook = nil
        mailbox.perform(on: queue, changesScreen: false) { [shared, clock] in
            InboxWatcher.look(in: shared, at: clock.now)
        } then: { [self, asked = turn] result in
            nextLook = clock.now + InboxWatcher.interval
            guard asked == turn, let (photos, troubles) = try? result.get() else { return }
            troubles.forEach(onTrouble)
            onPhotos(photos)
        }
        return nil
    }

    private nonisolated static func look(in shared: Shared, at time: Double) -> (
        photos: [FileEntry], troubles: [String]
    ) {
        shared.inbox.withLock { inbox in
            var troubles: [String] = []
            let photos = inbox.look(at: time) { path in
                do throws(Picture.Trouble) {
                    try Picture(path: path).verify()
                    return true
                } catch {
                    if error.isOfWholePicture { troubles.append("\(path): \(error)") }
                    return false
                }
            }
            return (photos, troubles)
        }
    }
}
