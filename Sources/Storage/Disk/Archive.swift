import CZip
import Foundation
import LateLoading
import Layout

/// A zip file. Nothing but plain files is ever made of it, and no more of them than it has declared.
package final class Archive {
    private struct Member {
        let index: UInt64
        let name: String
        let bytes: UInt64
    }

    package static let ending: String = ".card.zip"
    private static let mostFiles: Int = 20_000

    private let handle: OpaquePointer
    private var members: [Member] = []

    /// Refuses one that unpacks to more than `limit` bytes.
    init(_ path: String, limit: Int) throws(Failure) {
        guard FileEntry(path)?.isFolder == false else {
            throw SafeFile.exists(path) ? Failure(FileCause.notAFile) : Failure(FileCause.system(ENOENT))
        }
        handle = try Archive.open(path, flags: ZIP_RDONLY)
        let count = zip_get_num_entries(handle, 0)
        guard count <= Archive.mostFiles else { throw Failure(FileCause.tooManyFiles) }
        for index in 0..<UInt64(max(0, count)) {
            var facts = zip_stat_t()
            guard zip_stat_index(handle, index, 0, &facts) == 0, let name = facts.name else { throw damage }
            // Some programs on Windows write its own separator.
            members.append(
                Member(index: index, name: String(cString: name).replacing("\\", with: "/"), bytes: facts.size))
        }
        guard members.reduce(0, { $0 + Double($1.bytes) }) <= Double(limit) else {
            throw Failure(FileCause.unpacksTooLarge(bytes: limit))
        }
    }

    deinit { zip_discard(handle) }

    var names: [String] { members.map(\.name) }

    /// Returns the paths of the files, without those that a Mac adds.
    func unpack(into folder: String) throws(Failure) -> [String] {
        for name in names where CardFolder(folder).refusal(of: name) != nil {
            throw Failure(FileCause.outsideArchive(name))
        }
        let files = members.filter { !$0.name.hasSuffix("/") && !$0.name.hasPrefix("__MACOSX/") }
        return try files.map { member throws(Failure) in
            let path = folder + "/" + member.name
            try SafeFile.makeFolder(SafeFile.folder(of: path))
            try extract(member, to: path)
            return path
        }
    }

    /// Packs the files that `names` gives inside `folder`.
    package static func pack(_ names: [String], in folder: String, into path: String) throws(Failure) {
        let handle = try open(path, flags: ZIP_CREATE | ZIP_EXCL)
        let isListed = names.allSatisfy { name in
            guard let source = zip_source_file(handle, "\(folder)/\(name)", 0, 0) else { return false }
            let index = zip_file_add(handle, name, source, ZIP_FL_ENC_UTF_8)
            let isPacked = name.hasSuffix(".jpg") || name.hasSuffix(".png")
            return index >= 0
                && zip_set_file_compression(handle, UInt64(index), isPacked ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 6) == 0
        }
        guard !isListed || zip_close(handle) != 0 else { return }
        defer { zip_discard(handle) }
        throw Failure(FileCause.system(zip_error_code_system(zip_get_error(handle))))
    }

    private var damage: Failure { Failure(FileCause.damagedArchive(String(cString: zip_strerror(handle)))) }

    private func extract(_ member: Member, to path: String) throws(Failure) {
        guard let packed = zip_fopen_index(handle, member.index, 0) else { throw damage }
        defer { zip_fclose(packed) }
        let file = try SafeFile.check(Glibc.open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600))
        defer { close(file) }
        var block = [UInt8](repeating: 0, count: 1 << 16)
        var left = Int(member.bytes)
        while case let count = Int(zip_fread(packed, &block, UInt64(block.count))), count != 0 {
            guard count > 0 else { throw Failure(FileCause.damagedArchive(String(cString: zip_file_strerror(packed)))) }
            left -= count
            guard left >= 0 else { throw Failure(FileCause.largerThanDeclared) }
            guard try SafeFile.check(write(file, block, count)) == count else {
                throw Failure(FileCause.system(ENOSPC))
            }
        }
    }

    private static func open(_ path: String, flags: Int32) throws(Failure) -> OpaquePointer {
        try LateLibrary.zip.require()
        var code: Int32 = 0
        if let handle = zip_open(path, flags, &code) { return handle }
        var error = zip_error_t()
        zip_error_init_with_code(&error, code)
        defer { zip_error_fini(&error) }
        throw Failure(FileCause.damagedArchive(String(cString: zip_error_strerror(&error))))
    }
}

extension CardFile {
    private static let mostUnpacked: Int = 1_000_000_000

    package static func isArchive(_ path: String) -> Bool { path.lowercased().hasSuffix(".zip") }

    /// The one card in the archive at `path`, and its folder, which lasts as long as any copy of it.
    static func unpack(_ path: String) throws(Failure) -> (bytes: Data, folder: CardFolder) {
        do throws(Failure) {
            let place = try TemporaryFolder()
            let files = try Archive(path, limit: mostUnpacked).unpack(into: place.path)
            let cards = [ending, ".json"].lazy.map { ending in files.filter { $0.hasSuffix(ending) } }.first {
                !$0.isEmpty
            }
            guard let cards, cards.count == 1 else { throw Failure(FileCause.notOneCard(count: cards?.count ?? 0)) }
            return (try SafeFile.read(cards[0], limit: Limits.fileBytes), CardFolder(around: cards[0], keeping: place))
        } catch {
            throw error.about(path)
        }
    }
}
