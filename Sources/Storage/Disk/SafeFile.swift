import CGLib
import Foundation
import Layout

/// Reads and writes whole files. At any moment, power cuts included, a file is either all old or all new.
package enum SafeFile {
    private static let temporaryName: (start: String, end: String) = (".cards-", ".tmp")
    /// Seconds after which a temporary file cannot belong to a write that is still going on.
    private static let leftoverAge: Double = 600

    /// Reads a file of at most `limit` bytes; a longer one is refused before any of it is read.
    package static func read(_ path: String, limit: Int = .max) throws(Failure) -> Data {
        let descriptor = try check(open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK))
        let handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        var status = stat()
        try check(fstat(descriptor, &status))
        guard status.st_mode & S_IFMT == S_IFREG else { throw Failure(FileCause.notAFile) }
        guard status.st_size <= limit else { throw Failure(FileCause.tooLarge(bytes: limit)) }
        do {
            return try handle.readToEnd() ?? Data()
        } catch {
            throw systemFailure()
        }
    }

    /// Writes a temporary file, syncs it and renames it over `path`, or over the file that `path` links to.
    /// It gets the permissions of `model`, which is by default the file that it replaces. `lastStep` runs just
    /// before the renaming, and may call it off.
    package static func write(
        _ data: Data, to path: String, permissionsOf model: String? = nil, isPrivate: Bool = false,
        lastStep: () throws(Failure) -> Void = {}
    ) throws(Failure) {
        let target = links(from: path).last ?? path
        let temporary = temporaryPath(beside: target)
        var old = stat()
        if stat(target, &old) == 0 {
            guard old.st_mode & S_IFMT == S_IFREG else { throw Failure(FileCause.notAFile) }
            try check(access(target, W_OK))
        }
        let inherits = stat(model ?? target, &old) == 0
        let mode: mode_t = inherits || isPrivate ? 0o600 : 0o666
        let descriptor = try check(open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode))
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
        try lastStep()
        try check(rename(temporary, target))
        let parent = open(folder(of: target), O_RDONLY | O_CLOEXEC)
        fsync(parent)
        close(parent)
    }

    static func temporaryPath(beside path: String) -> String {
        folder(of: path) + "/" + temporaryName.start + UUID().uuidString + temporaryName.end
    }

    /// Removes the temporary files of writes that were cut short by a crash.
    package static func removeLeftovers(in folder: String) {
        for name in (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        where name.hasPrefix(temporaryName.start) && name.hasSuffix(temporaryName.end) {
            guard let entry = FileEntry(folder + "/" + name) else { continue }
            if entry.modified.timeIntervalSinceNow < -leftoverAge {
                try? FileManager.default.removeItem(atPath: entry.path)
            }
        }
    }

    package static func makeFolder(_ path: String, isPrivate: Bool = false) throws(Failure) {
        try check(g_mkdir_with_parents(path, isPrivate ? 0o700 : 0o777))
    }

    package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

    package static func folder(of path: String) -> String {
        let slash = UInt8(ascii: "/")
        let whole = path.utf8.first == slash ? path : FileManager.default.currentDirectoryPath + "/" + path
        // Not by `URL`, which reads a leading "~" as a home folder and resolves ".." without regard to links.
        let steps = whole.utf8.split(separator: slash).dropLast().map { Substring($0) }
        return "/" + steps.filter { $0 != "." }.joined(separator: "/")
    }

    package static func name(of path: String) -> String {
        // By bytes, because a slash and the accent that starts a name would count as one character.
        path.utf8.split(separator: UInt8(ascii: "/")).last.map { String(Substring($0)) } ?? path
    }

    /// What a user typed, made safe to be one file's name.
    package static func fileName(for title: String, orElse standIn: String = "Card") -> String {
        // A leading dash would make it an option to the next command.
        let words = title.drop { !$0.isLetter && !$0.isNumber }.split {
            !$0.isLetter && !$0.isNumber && $0 != "-" && $0 != "'"
        }
        return fileName(typed: words.joined(separator: " "), orElse: standIn)
    }

    /// A name that the user chose, as nearly as it can be one file's in a folder.
    package static func fileName(typed: String, orElse standIn: String) -> String {
        let letters = typed.drop { "./-".contains($0) || $0.isWhitespace }.prefix(80)
        let name = shortened(String(letters.map { $0 == "/" || $0 < " " ? " " : $0 }), toBytes: 160)
        return name.isEmpty ? standIn : name
    }

    /// `name` cut between characters, to leave room for an ending within the 255 bytes that a name may have.
    package static func shortened(_ name: String, toBytes limit: Int) -> String {
        var name = name
        while name.utf8.count > limit { name.removeLast() }
        return name
    }

    static func isLink(_ path: String) -> Bool { g_file_test(path, G_FILE_TEST_IS_SYMLINK) != 0 }

    /// `path`, then what it links to, and so on. The last need not exist.
    static func links(from path: String) -> [String] {
        let chain = sequence(first: path) { link in
            let target = try? FileManager.default.destinationOfSymbolicLink(atPath: link)
            return target.map { $0.utf8.first == UInt8(ascii: "/") ? $0 : folder(of: link) + "/" + $0 }
        }
        // The kernel gives up on a loop after as many.
        return Array(chain.prefix(40))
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
        return paths.first { !isLink($0) && (!exists($0) || data != nil && (try? read($0)) == data) } ?? stem + ending
    }

    /// Turns a failed system call into an error.
    @discardableResult
    package static func check<Result: SignedInteger>(_ result: Result) throws(Failure) -> Result {
        guard result >= 0 else { throw systemFailure() }
        return result
    }

    static func systemFailure() -> Failure { Failure(FileCause.system(errno)) }
}
