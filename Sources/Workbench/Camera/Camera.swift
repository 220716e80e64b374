import Controls
import Foundation
import Layout
import Rendering
import Storage
import Synchronization

/// A camera for as long as its view is on the screen. After trouble it starts again by itself.
final class Camera {
    /// How the live view is cut.
    nonisolated struct Framing: Equatable, Sendable {
        /// In pixels.
        let size: Size
        /// The slot, for its outline and its look.
        let slot: ImageContent
    }

    private nonisolated final class Shared: Sendable {
        let framing: Mutex<Framing?> = Mutex(nil)
        let command: Mutex<(child: ChildProcess?, isCalledOff: Bool)> = Mutex((nil, false))
    }

    /// Seconds that may pass before a first frame, before each later one, and before the next try.
    private static let startPatience: Double = 10
    private static let framePatience: Double = 3
    private static let retryDelay: Double = 1.5
    private nonisolated static let commandSeconds: Int = 20

    /// Told of trouble that differs from the last.
    var onTrouble: (Failure) -> Void = { _ in }
    private(set) var view: Bitmap?
    private(set) var trouble: Failure?

    private let setup: CameraSetup
    private let mailbox: Mailbox
    private let clock: any SteadyClock
    private let shared: Shared = Shared()
    private var feed: CameraFeed?
    /// Goes up as a feed ends, so that nothing more is heard of it.
    private var turn: Int = 0
    /// When a silent feed is given up, or the next one starts.
    private var deadline: Double = -.infinity

    init(_ setup: CameraSetup, mailbox: Mailbox, clock: any SteadyClock) {
        self.setup = setup
        self.mailbox = mailbox
        self.clock = clock
    }

    var hasView: Bool { setup.source != nil }
    var isReady: Bool { !hasView || view != nil }

    func frame(as framing: Framing) { shared.framing.withLock { $0 = framing } }

    func close() {
        endFeed()
        shared.command.withLock { command in
            command.isCalledOff = true
            command.child?.stop()
        }
    }

    /// Lets time pass, and returns when there is next something to do.
    func advance(to time: Double) -> Double? {
        guard hasView else { return nil }
        if time >= deadline { feed == nil ? startFeed() : fail(Failure(CameraCause.silent)) }
        return deadline
    }

    /// Writes a photo to `path`, unmirrored and at full size. After a failure nothing is there.
    func takePhoto(to path: String, then finish: @escaping @MainActor @Sendable (Failure?) -> Void) {
        mailbox.perform(on: .global()) { [setup, feed, shared] in
            if let words = setup.command {
                try Camera.run(words.naming(path), in: setup.folder, shared: shared)
            } else if let feed {
                try SafeFile.write(feed.photo(), to: path, isPrivate: true)
            }
            guard SafeFile.exists(path) else { throw Failure(CameraCause.noPhoto) }
            _ = try Picture.verified(at: path)
        } then: { [self] result in
            if let failure = result.failure {
                unlink(path)
                if !shared.command.withLock(\.isCalledOff) { onTrouble(failure) }
            }
            finish(result.failure)
        }
    }

    private nonisolated static func run(_ words: [String], in folder: String?, shared: Shared) throws(Failure) {
        let child = try ChildProcess(words, in: folder, seconds: commandSeconds)
        shared.command.withLock { command in
            command.child = child
            if command.isCalledOff { child.stop() }
        }
        let (ending, complaint) = child.wait()
        guard ending == .succeeded else {
            throw Failure(ending == .tookTooLong ? CameraCause.silent : .stopped(complaint))
        }
    }

    private func startFeed() {
        deadline = clock.now + Camera.startPatience
        feed = CameraFeed(setup) { [mailbox, shared, turn, weak self] frame in
            guard let framing = shared.framing.withLock({ $0 }) else { return }
            let view = Camera.cut(frame, as: framing)
            mailbox.post { [weak self] in if self?.turn == turn { self?.show(view) } }
        } onEnd: { [mailbox, turn, weak self] failure in
            mailbox.post { [weak self] in if self?.turn == turn { self?.fail(failure) } }
        }
    }

    /// The middle of `frame`, which is what the slot will show.
    private nonisolated static func cut(_ frame: Bitmap, as framing: Framing) -> Bitmap {
        let view = Bitmap(width: Int(framing.size.width), height: Int(framing.size.height))
        let rect = view.bounds.rect
        let scale = max(rect.width / frame.size.width, rect.height / frame.size.height)
        Pen(view).fill(
            framing.slot.frame.path(in: rect), with: frame, in: Rect(center: rect.center, size: frame.size * scale))
        return ColorMatrix(framing.slot)?.applied(to: view) ?? view
    }

    private func show(_ frame: Bitmap) {
        view = frame
        trouble = nil
        deadline = clock.now + Camera.framePatience
    }

    private func fail(_ failure: Failure) {
        endFeed()
        deadline = clock.now + Camera.retryDelay
        if failure.description != trouble?.description { onTrouble(failure) }
        trouble = failure
    }

    private func endFeed() {
        feed.take()?.stop()
        turn += 1
        view = nil
    }
}
