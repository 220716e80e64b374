import Foundation

/// Something that a test or a benchmark needed did not happen.
public struct Mishap: Error, CustomStringConvertible {
    public let description: String

    public init(_ description: String) { self.description = description }
}

/// Seconds on a clock that never jumps.
public var now: Double { ProcessInfo.processInfo.systemUptime }

public func pause(_ seconds: Double) { usleep(UInt32(max(0, seconds) * 1e6)) }

/// Waits for `probe` to give something. The limit is far beyond any real wait: it only ends a test that has failed.
public func waitFor<Value>(_ what: @autoclosure () -> String, within limit: Double = 30, _ probe: () throws -> Value?)
    throws -> Value
{
    let end = now + limit
    while now < end {
        if let value = try? probe() { return value }
        pause(0.01)
    }
    throw Mishap("gave up waiting for \(what())")
}

public func waitUntil(_ what: @autoclosure () -> String, _ condition: () throws -> Bool) throws {
    _ = try waitFor(what()) { try condition() ? true : nil }
}

/// A temporary folder that goes when this does.
public final class Scratch {
    /// The checkout.
    public static let project: String = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../..")
        .standardized.path

    public let root: String = "/tmp/cards-" + UUID().uuidString.prefix(8)

    public init() throws { try FileManager.default.createDirectory(atPath: root, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(atPath: root) }

    public subscript(name: String) -> String { "\(root)/\(name)" }

    @discardableResult
    public func folder(_ name: String) throws -> String {
        try FileManager.default.createDirectory(atPath: self[name], withIntermediateDirectories: true)
        return self[name]
    }

    @discardableResult
    public func write(_ text: String, to name: String) throws -> String {
        try folder((name as NSString).deletingLastPathComponent)
        try Data(text.utf8).write(to: URL(filePath: self[name]))
        return self[name]
    }

    public func data(_ name: String) -> Data { FileManager.default.contents(atPath: self[name]) ?? Data() }
    public func text(_ name: String) -> String { String(decoding: data(name), as: UTF8.self) }

    /// Every file under `name`, hidden ones too, by its path from there.
    public func files(in name: String) -> [String] {
        (FileManager.default.subpaths(atPath: self[name]) ?? []).filter { path in
            var status = stat()
            return lstat("\(self[name])/\(path)", &status) == 0 && status.st_mode & S_IFMT != S_IFDIR
        }.sorted()
    }

    /// An environment in which this is the user's home, and no printer of the machine's can be reached.
    public var environment: [String: String] {
        [
            "HOME": root, "PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8",
            "CUPS_SERVER": self["no-scheduler"],
        ].merging(ProcessInfo.processInfo.environment.filter { $0.key.hasSuffix("SAN_OPTIONS") }) { own, _ in own }
    }
}

/// A running program, which is killed when this goes.
public final class Program {
    public let pid: pid_t
    private let logs: Scratch
    private var ending: Int32?

    public init(_ words: [String], environment: [String: String], in folder: String = "/", input: String = "/dev/null")
        throws
    {
        logs = try Scratch()
        var actions = posix_spawn_file_actions_t()
        var attributes = posix_spawnattr_t()
        var signals = sigset_t()
        var pid = pid_t()
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        // Worker threads block signals, and a child would inherit that.
        sigemptyset(&signals)
        posix_spawnattr_setsigmask(&attributes, &signals)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
        posix_spawn_file_actions_addopen(&actions, 0, input, O_RDONLY, 0)
        posix_spawn_file_actions_addopen(&actions, 1, logs["out"], O_WRONLY | O_CREAT, 0o600)
        posix_spawn_file_actions_addopen(&actions, 2, logs["err"], O_WRONLY | O_CREAT, 0o600)
        let arguments = (["env", "-C", folder] + words).map { strdup($0) }
        let variables = environment.map { strdup("\($0)=\($1)") }
        defer {
            posix_spawn_file_actions_destroy(&actions)
            for text in arguments + variables { free(text) }
        }
        guard posix_spawn(&pid, "/usr/bin/env", &actions, &attributes, arguments + [nil], variables + [nil]) == 0 else {
            throw Mishap("cannot start \(words[0])")
        }
        self.pid = pid
    }

    deinit {
        guard status == nil else { return }
        kill(pid, SIGTERM)
        if (try? waitFor("the end", within: 5) { status }) == nil { stop(SIGKILL) }
    }

    public var bytes: Data { logs.data("out") }
    public var output: String { logs.text("out") }
    public var errors: String { logs.text("err") }

    /// Nil while it runs; 128 more than the signal that killed it.
    public var status: Int32? { reap(WNOHANG) }

    @discardableResult
    public func wait() -> Int32 { reap(0) ?? -1 }

    @discardableResult
    public func stop(_ signal: Int32 = SIGTERM) -> Int32 {
        if status == nil { kill(pid, signal) }
        return wait()
    }

    /// Its share of memory, in megabytes.
    public var memory: Double { (field(after: "Pss:", in: "smaps_rollup") ?? 0) / 1024 }

    /// What all its threads have used, those that have ended too.
    public var processorSeconds: Double {
        var clock = clockid_t()
        var time = timespec()
        clock_getcpuclockid(pid, &clock)
        clock_gettime(clock, &time)
        return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
    }

    public var descriptors: Int { (try? FileManager.default.contentsOfDirectory(atPath: "/proc/\(pid)/fd").count) ?? 0 }

    private func field(after name: String, in file: String) -> Double? {
        let text = (try? FileHandle(forReadingAtPath: "/proc/\(pid)/\(file)")?.readToEnd()).map {
            String(decoding: $0, as: UTF8.self)
        }
        return (text?.split(whereSeparator: \.isWhitespace).drop { $0 != name }.dropFirst().first).flatMap {
            Double($0)
        }
    }

    private func reap(_ options: Int32) -> Int32? {
        var raw: Int32 = 0
        if ending == nil, waitpid(pid, &raw, options) == pid { ending = raw & 0x7F == 0 ? raw >> 8 : 128 + raw & 0x7F }
        return ending
    }
}

extension Scratch {
    /// Runs a program here to its end.
    @discardableResult
    public func run(_ words: [String], input: String = "/dev/null", adding extra: [String: String] = [:]) throws
        -> Program
    {
        let program = try Program(words, environment: environment.merging(extra) { $1 }, in: root, input: input)
        program.wait()
        return program
    }

    /// What a program that must succeed prints.
    @discardableResult
    public func tool(_ words: String..., adding extra: [String: String] = [:]) throws -> String {
        let program = try run(words, adding: extra)
        guard program.status == 0 else { throw Mishap("\(words.joined(separator: " ")) failed: \(program.errors)") }
        return program.output
    }
}
