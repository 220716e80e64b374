import CGLib
import Foundation
import Layout
import Synchronization

/// Another program, started with no shell. It and whatever it starts end when told to, or after their time.
package final class ChildProcess: Sendable {
    package enum Ending: Equatable, Sendable {
        case succeeded, notInstalled, tookTooLong, failed
    }

    /// Nil once it has been waited for, since its number may then be another's.
    private let process: Mutex<pid_t?>
    private let complaints: Int32

    /// The thread that starts it must `wait` for it: it is killed when that thread ends, as in a crash.
    /// `outputs` become its descriptors from 3 on. With 0 `seconds` it has no limit.
    package init(_ words: [String], in folder: String? = nil, seconds: Int, outputs: [Int32] = []) throws(Failure) {
        let guards = ["setpriv", "--pdeathsig", "TERM", "timeout", "--kill-after=1", "\(seconds)"]
        let arguments = (guards + words).map { UnsafePointer(strdup($0)) } + [nil]
        defer { for argument in arguments { free(UnsafeMutablePointer(mutating: argument)) } }
        let flags = [G_SPAWN_SEARCH_PATH, G_SPAWN_STDOUT_TO_DEV_NULL, G_SPAWN_DO_NOT_REAP_CHILD].reduce(0) {
            $0 | $1.rawValue
        }
        // A worker thread blocks signals, and its child would inherit that.
        let unblockSignals: GSpawnChildSetupFunc = { _ in
            var none = sigset_t()
            sigprocmask(SIG_SETMASK, &none, nil)
        }
        var process = pid_t()
        var complaints: Int32 = -1
        let isStarted = g_spawn_async_with_pipes_and_fds(
            folder, arguments, nil, GSpawnFlags(flags), unblockSignals, nil, -1, -1, -1, outputs,
            outputs.indices.map { Int32($0 + 3) }, gsize(outputs.count), &process, nil, nil, &complaints, nil)
        guard isStarted != 0 else { throw Failure(FileCause.needsPackage("util-linux")) }
        self.process = Mutex(process)
        self.complaints = complaints
    }

    deinit { close(complaints) }

    package static func canRun(_ program: String, in folder: String?) -> Bool {
        let isRelative = program.contains("/") && !program.hasPrefix("/")
        let found = g_find_program_in_path(isRelative ? "\(folder ?? ".")/\(program)" : program)
        defer { g_free(found) }
        return found != nil
    }

    /// Any thread may call this.
    package func stop() {
        process.withLock { if let process = $0 { kill(process, SIGTERM) } }
    }

    /// Gives the first line that it wrote to standard error, too.
    package func wait() -> (ending: Ending, complaint: String) {
        guard let started = process.withLock({ $0 }) else { return (.failed, "") }
        let complaint = firstComplaint(of: started)
        var status: Int32 = -1
        process.withLock { process in
            waitpid(started, &status, 0)
            process = nil
        }
        return switch status {
        case 0: (.succeeded, complaint)
        case 124 << 8, SIGKILL: (.tookTooLong, complaint)
        case 127 << 8: (.notInstalled, complaint)
        default: (.failed, complaint)
        }
    }

    /// Returns once it has ended, though a daemon that it started may still hold the pipe open.
    private func firstComplaint(of process: pid_t) -> String {
        var text: [UInt8] = []
        var piece = [UInt8](repeating: 0, count: 4096)
        var wanted = pollfd(fd: complaints, events: Int16(POLLIN), revents: 0)
        var isOpen = true
        while isOpen {
            guard poll(&wanted, 1, 200) > 0 else {
                isOpen = !ChildProcess.hasEnded(process, options: WNOHANG)
                continue
            }
            let count = read(complaints, &piece, piece.count)
            isOpen = count > 0
            if isOpen, text.count < piece.count { text += piece[..<count] }
        }
        while !ChildProcess.hasEnded(process, options: 0), errno == EINTR {}
        return String(String(decoding: text, as: UTF8.self).split(separator: "\n").first?.prefix(300) ?? "")
    }

    private static func hasEnded(_ process: pid_t, options: Int32) -> Bool {
        var news = siginfo_t()
        return waitid(P_PID, id_t(process), &news, WEXITED | WNOWAIT | options) == 0 && news.si_signo != 0
    }
}

extension [String] {
    /// A command with `path` in the place of each `{file}`, or else as its last word.
    package func naming(_ path: String) -> [String] {
        contains { $0.contains("{file}") } ? map { $0.replacing("{file}", with: path) } : self + [path]
    }
}
