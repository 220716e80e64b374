import Controls
import Foundation
import Layout

/// Taking photos for a page's slots, one after another: a countdown, a flash, and keep or retake.
package final class PhotoShoot {
    enum Stage: Equatable {
        case posing
        case counting(secondsLeft: Int)
        /// The screen is white, to light the faces, until the photo is there.
        case flashing
        case reviewing(path: String)
    }

    private static let countdown: Double = 3

    /// Called once it is over, however it ends.
    package var onEnd: () -> Void = {}
    /// Told of each photo that is kept.
    package var onKeep: (_ path: String) -> Void = { _ in }

    let camera: Camera
    private(set) var stage: Stage = .posing
    /// Whether the last try gave no photo.
    private(set) var hasMissed: Bool = false
    /// The frames that are still to fill. With none, the photo is added loose.
    private(set) var slots: [Element]
    let slotCount: Int

    private unowned let bench: Workbench
    private let folder: String
    private var shutterTime: Double = 0
    private var isOver: Bool = false
    private var hasNewShot: Bool = false

    /// Photos are written into `folder`. The first takes the place of the one in `frame`, if that is given.
    package init(
        with setup: CameraSetup, for bench: Workbench, replacing frame: Element.ID?, in folder: String,
        mailbox: Mailbox,
        onTrouble: @escaping (Failure) -> Void = { _ in }
    ) {
        let editor = bench.document.editor
        let first = frame.flatMap(editor.element) ?? editor.onlySelected.flatMap { $0.isEmptySlot ? $0 : nil }
        slots = [first].compactMap { $0 } + editor.emptySlots.filter { $0.id != first?.id }
        slotCount = slots.count
        self.bench = bench
        self.folder = folder
        camera = Camera(setup, mailbox: mailbox, clock: bench.ui.clock)
        camera.onTrouble = onTrouble
    }

    /// Lets time pass, and returns when there is next something to do.
    package func advance(to time: Double) -> Double? {
        guard !isOver else { return nil }
        let before = (stage, camera.isReady, camera.trouble == nil)
        let due = [camera.advance(to: time), countDown(to: time)].earliest
        if before != (stage, camera.isReady, camera.trouble == nil) { bench.ui.needsDescribing = true }
        return due
    }

    /// Whether a photo has been tried since this was last asked.
    package func takeProgress() -> Bool { exchange(&hasNewShot, with: false) }

    /// Turns the camera off. A photo that was not kept is deleted.
    package func end() {
        guard !exchange(&isOver, with: true) else { return }
        discardPhoto()
        camera.close()
        onEnd()
    }

    func startCountdown() {
        discardPhoto()
        hasMissed = false
        shutterTime = bench.ui.clock.now + PhotoShoot.countdown
        stage = .counting(secondsLeft: Int(PhotoShoot.countdown))
    }

    func keep() {
        guard case .reviewing(let path) = stage else { return }
        stage = .posing
        // Not towards its subject: it must show what the live view did.
        bench.transfers.add([path], into: slots.first?.id, findsSubject: false)
        onKeep(path)
        slots = Array(slots.dropFirst())
        slots.isEmpty ? end() : startCountdown()
    }

    private func countDown(to time: Double) -> Double? {
        guard case .counting = stage else { return nil }
        guard camera.isReady else {
            stage = .posing
            return nil
        }
        let secondsLeft = Int((shutterTime - time).rounded(.up))
        guard secondsLeft <= 0 else {
            stage = .counting(secondsLeft: secondsLeft)
            return shutterTime - Double(secondsLeft - 1)
        }
        shoot()
        return nil
    }

    private func shoot() {
        let path = "\(folder)/camera-\(UUID().uuidString.prefix(8)).jpg"
        stage = .flashing
        camera.takePhoto(to: path) { [self] failure in
            hasNewShot = true
            hasMissed = failure != nil
            stage = hasMissed ? .posing : .reviewing(path: path)
            if isOver { discardPhoto() }
        }
    }

    private func discardPhoto() {
        if case .reviewing(let path) = stage { unlink(path) }
        stage = .posing
    }
}
