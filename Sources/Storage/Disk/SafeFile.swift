import Foundation
import Layout

/// Reads and writes whole files. At any moment, power cuts included, a file is either all old or all new.
package enum SafeFile {
    /// Reads a file of at most `limit` bytes; a longer one throws `tooLarge` before any of it is read.
    package static func read(_ path: String, limit: Int = .max, tooLarge: Failure = Failure([])) throws(Failure) -> Data
    {
        let descriptor = try check(open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK))
        let handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        var status = stat()
        try check(fstat(descriptor, &status))
        guard status.st_mode & S_IFMT == S_IFREG else { throw Failure("this is not a file") }
        guard status.st_size <= limit else { throw tooLarge }
        do {
            return try handle.readToEnd() ?? Data()
        } catch {
            throw systemFailure()
        }
    }

    /// Writes a temporary file, syncs it and renames it over `path`, or over the file that `path` links to.
    /// It gets the permissions of `model`, which is by default the file that it replaces.
    package static func write(_ data: Data, to path: String, permissionsOf model: String? = nil) throws(Failure) {
        let target = realPath(path) ?? path
        let temporary = folder(of: target) + "/.cards-\(UUID().uuidString).tmp"
        var old = stat()
        if stat(target, &old) == 0 {
            guard old.st_mode & S_IFMT == S_IFREG else { throw Failure("this is not a file") }
            try check(access(target, W_OK))
        }
        let inherits = stat(model ?? target, &old) == 0
        let descriptor = try check(open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, inherits ? 0o600 : 0o666))
        defer {
            close(descriptor)
            unlink(temporary)
        }
        if inherits {
            // Neither is possible on every file system or for every user, and neither is worth a lost save.
            fchown(descriptor, old.st_uid, old.st_gid)
            fchmod(descriptor, old.st_mode & 0o777)
        }
        var written = 0
        while written < data.count {
            written += try check(
                data.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress! + written, $0.count - written) })
        }
        try check(fsync(descriptor))
        try check(rename(temporary, target))
        let parent = open(folder(of: target), O_RDONLY | O_CLOEXEC)
        fsync(parent)
        close(parent)
    }

    package static func makeFolder(_ path: String, isPrivate: Bool = false) throws(Failure) {
        guard !exists(path) else { return }
        try makeFolder(folder(of: path))
        if mkdir(path, isPrivate ? 0o700 : 0o777) != 0, errno != EEXIST { throw systemFailure() }
    }

    package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

    package static func folder(of path: String) -> String {
        URL(filePath: path, directoryHint: .notDirectory).deletingLastPathComponent().path
    }

    package static func name(of path: String) -> String { path.split(separator: "/").last.map(String.init) ?? path }

    /// What a user typed, made safe to be one file's name.
    package static func fileName(for title: String) -> String {
        var name = title.split { !$0.isLetter && !$0.isNumber && $0 != "-" && $0 != "'" }.joined(separator: " ").prefix(
            80)
        while name.utf8.count > 160 { name.removeLast() }
        return name.isEmpty ? "Card" : String(name)
    }

    /// `path` made absolute, with every link followed; nil if nothing is there.
    package static func realPath(_ path: String) -> String? {
        guard let resolved = realpath(path, nil) else { return nil }
        defer { free(resolved) }
        return String(cString: resolved)
    }

    /// The first of `stem`, `stem 2`, `stem 3` and so on that, with `ending`, is free or already holds `data`.
    package static func freePath(_ stem: String, ending: String, orHolding data: Data? = nil) -> String {
        let paths = (1...).lazy.map { stem + ($0 == 1 ? "" : " \($0)") + ending }
        return paths.first { !exists($0) || data != nil && (try? read($0)) == data } ?? stem + ending
    }

    /// Turns a failed system call into an error.
    @discardableResult
    static func check<Result: SignedInteger>(_ result: Result) throws(Failure) -> Result {
        guard result >= 0 else { throw systemFailure() }
        return result
    }

    static func systemFailure() -> Failure {
        let reason = String(cString: strerror(errno))
        return Failure(reason.prefix(1).lowercased() + reason.dropFirst())
    }
}
