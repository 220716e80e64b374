import Glibc
import PictureWire

/// Has the kernel stop a job that takes too much time or memory.
enum Limits {
    private static let tooSlow: [UInt8] = Reply.failed(.tooSlow).bytes

    static func prepare() {
        // A core dump would hold somebody's photo.
        var nothing = rlimit()
        setrlimit(Int32(RLIMIT_CORE.rawValue), &nothing)
        // If the machine runs out of memory, this is the process to end.
        _ = Array("1000".utf8).withUnsafeBytes { Descriptor(open("/proc/self/oom_score_adj", O_WRONLY))?.append($0) }
        _ = tooSlow
        signal(SIGPROF) { _ in
            send(STDIN_FILENO, Limits.tooSlow, Limits.tooSlow.count, Int32(MSG_NOSIGNAL))
            _exit(1)
        }
    }

    /// Holds from now until the next call.
    static func impose(_ allowance: Request.Allowance) {
        let whole = Int(allowance.seconds)
        let time = timeval(tv_sec: whole, tv_usec: Int((allowance.seconds - Double(whole)) * 1e6))
        var timer = itimerval(it_interval: timeval(), it_value: time)
        setitimer(Int32(ITIMER_PROF.rawValue), &timer, nil)
        var memory = rlimit()
        getrlimit(Int32(RLIMIT_DATA.rawValue), &memory)
        memory.rlim_cur = min(memory.rlim_max, rlim_t(bytesInUse + allowance.bytes))
        setrlimit(Int32(RLIMIT_DATA.rawValue), &memory)
    }

    /// Seconds that this process has computed for.
    static var processorTime: Double { Double(clock()) / 1e6 }

    private static var bytesInUse: Int {
        guard let file = Descriptor(open("/proc/self/statm", O_RDONLY)) else { return 0 }
        var text = [UInt8](repeating: 0, count: 200)
        _ = text.withUnsafeMutableBytes { file.read(into: $0) }
        let pages = String(decoding: text, as: UTF8.self).split(separator: " ").dropFirst(5).first.flatMap { Int($0) }
        return (pages ?? 0) * Int(getpagesize())
    }
}
