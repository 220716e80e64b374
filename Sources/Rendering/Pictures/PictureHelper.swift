import Foundation
import PictureWire
import Synchronization

/// The processes in which pictures are opened, so that nothing a decoder does can end or stall this one.
/// Any thread may ask; each job that is under way has a worker to itself.
package final class PictureHelper: Sendable {
    /// What a job may use, by the megapixels that it reads or writes.
    package struct Limits: Sendable {
        package var seconds: Double = 20
        package var secondsAMegapixel: Double = 2
        package var bytes: Int = 1 << 30
        package var bytesAMegapixel: Int = 24_000_000

        package init() {}
    }

    /// The process that makes the workers.
    private struct Origin {
        let process: pid_t
        let channel: Channel
    }

    /// What makes a worker right for a job.
    private struct Skill: Hashable {
        /// A process can raise it but not lower it again.
        let niceness: Int32
        /// One that has drawn has loaded the library for that.
        let draws: Bool
    }

    private struct State {
        var origin: Origin?
        var idle: [Skill: [Channel]] = [:]
        var lastUse: DispatchTime = .now()
    }

    package static let shared: PictureHelper = PictureHelper()

    /// An idle worker may have been killed long ago, and a fresh one may be killed too; a third death is the picture's.
    private static let attempts: Int = 3
    /// A worker that has been stopped uses no processor time, so it is given up after this many times its allowance.
    private static let patience: Double = 10

    /// Seconds. A new worker takes a few milliseconds, and an idle one keeps megabytes.
    private static let idleLife: Double = 1

    private let limits: Limits
    private let state: Mutex<State> = Mutex(State())

    package init(limits: Limits = Limits()) {
        self.limits = limits
    }

    deinit {
        state.withLock { PictureHelper.stop(&$0) }
    }

    /// Lets the idle workers go, with whatever their memory still holds of pictures.
    package func forget() { state.withLock { $0.idle = [:] } }

    /// The facts, if the job asks for them, and the file that it has written.
    func perform(_ job: Request.Job, on input: Descriptor, pixels: Double) throws(PictureFault) -> (
        facts: PictureFacts?, output: Descriptor
    ) {
        let allowance = Request.Allowance(
            seconds: limits.seconds + limits.secondsAMegapixel * pixels / 1e6,
            bytes: limits.bytes + Int(Double(limits.bytesAMegapixel) * pixels / 1e6))
        let request = Request(job, allowance: allowance, niceness: getpriority(Int32(PRIO_PROCESS.rawValue), 0))
        let wait = Int(allowance.seconds * PictureHelper.patience) + 30
        let skill = Skill(niceness: request.niceness, draws: job.isOnDrawing)
        for attempt in 1...PictureHelper.attempts {
            let idle = attempt == 1 ? state.withLock { $0.idle[skill]?.popLast() } : nil
            guard let worker = idle ?? newWorker(), let output = Descriptor.memory() else { throw .noHelper }
            guard worker.send(request.bytes, files: [input, output]),
                let reply = worker.receive(within: wait).flatMap({ Reply($0.bytes) })
            else { continue }
            // Whatever a bad file has done to its worker, no other picture meets it.
            if case .failed(let fault) = reply { throw fault }
            rest(worker, with: skill)
            guard case .described(let facts) = reply else { return (nil, output) }
            return (facts, output)
        }
        throw .crashed
    }

    private func rest(_ worker: Channel, with skill: Skill) {
        let isFirst = state.withLock { state in
            defer { state.idle[skill, default: []].append(worker) }
            state.lastUse = .now()
            return state.idle.isEmpty
        }
        if isFirst { forgetOnceIdle() }
    }

    private func forgetOnceIdle() {
        let due = state.withLock { $0.lastUse } + PictureHelper.idleLife
        guard due > .now() else { return forget() }
        DispatchQueue.global().asyncAfter(deadline: due) { [weak self] in self?.forgetOnceIdle() }
    }

    private func newWorker() -> Channel? {
        guard let (near, far) = Channel.pair() else { return nil }
        return state.withLock { state in
            if state.origin?.channel.send([0], files: [far.socket]) == true { return near }
            PictureHelper.stop(&state)
            state.origin = PictureHelper.start()
            return state.origin?.channel.send([0], files: [far.socket]) == true ? near : nil
        }
    }

    private static func start() -> Origin? {
        guard let (near, far) = Channel.pair() else { return nil }
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_adddup2(&actions, far.socket.number, STDIN_FILENO)
        // What decoders print is about odd metadata, or is the trace of a crash that is reported anyway.
        for stream in [STDOUT_FILENO, STDERR_FILENO] {
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0)
        }
        let name = strdup(Installation.pictureHelper)
        defer { free(name) }
        var process = pid_t()
        let status = withExtendedLifetime(far) {
            posix_spawn(&process, Installation.pictureHelper, &actions, nil, [name, nil], environ)
        }
        return status == 0 ? Origin(process: process, channel: near) : nil
    }

    private static func stop(_ state: inout State) {
        guard let origin = state.origin.take() else { return }
        kill(origin.process, SIGKILL)
        waitpid(origin.process, nil, 0)
    }
}

extension Descriptor {
    var contents: Data {
        var data = Data(count: max(0, length))
        _ = data.withUnsafeMutableBytes { read(into: $0) }
        return data
    }

    func bitmap(_ size: Extent) throws(PictureFault) -> Bitmap {
        let bitmap = Bitmap(width: size.width, height: size.height)
        guard read(into: UnsafeMutableRawBufferPointer(start: bitmap.pixels, count: bitmap.byteCount)) else {
            throw .crashed
        }
        return bitmap
    }
}
