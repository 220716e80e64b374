import Foundation
import Layout
import Storage

/// The folder of a kiosk's finished cards, which only its owner can read.
package struct Outbox: Sendable {
    /// One finished card's files.
    package struct Kept: Hashable, Sendable {
        package let name: String
        package let time: Date
        /// Paths, in the order of the pages.
        package let pictures: [String]
        let files: [String]
    }

    package let folder: String

    package init(_ folder: String) throws(Failure) {
        self.folder = folder
        do { try prepare() } catch { throw error.about("outbox: \(folder)") }
    }

    /// Keeps one card's files, all of them or none, and returns their paths.
    package func keep(_ files: [(ending: String, data: Data)]) throws(Failure) -> [String] {
        try prepare()
        let time = Date().ISO8601Format(.init(timeSeparator: .omitted, timeZone: .current)).prefix(17)
        let name = "card-\(time)-\(UUID().uuidString.prefix(4).lowercased())"
        let paths = files.map { (draft: "\(folder)/.\(name)\($0.ending)", final: "\(folder)/\(name)\($0.ending)") }
        do {
            for (file, path) in zip(files, paths) { try SafeFile.write(file.data, to: path.draft, isPrivate: true) }
            for path in paths { try SafeFile.check(rename(path.draft, path.final)) }
        } catch {
            for path in paths.flatMap({ [$0.draft, $0.final] }) { unlink(path) }
            throw error
        }
        return paths.map(\.final)
    }

    func remove(cardWith pictures: [String]) {
        for path in cards.first(where: { $0.pictures == pictures })?.files ?? [] { unlink(path) }
    }

    /// Newest first.
    package var cards: [Kept] {
        let files = Outbox.ownFiles(in: folder).filter { !$0.entry.name.hasPrefix(".") }
        return Dictionary(grouping: files, by: \.card).compactMap { name, files in
            let paths = files.map(\.entry.path).sorted { ($0.count, $0) < ($1.count, $1) }
            let pictures = paths.filter { $0.hasSuffix(".png") }
            return pictures.isEmpty
                ? nil : Kept(name: name, time: files[0].entry.modified, pictures: pictures, files: paths)
        }.sorted { ($0.time, $0.name) > ($1.time, $1.name) }
    }

    /// Deletes what a crash left half-written and, if `days` is given, the kiosk's own files that are older, those of
    /// ended events too.
    package func tidy(keepingDays days: Double?) {
        SafeFile.removeLeftovers(in: folder)
        let events = ((try? FileEntry.all(in: folder)) ?? []).filter {
            $0.isFolder && EventFolder.isNamedLikeOne($0.name)
        }
        for (_, entry) in ([folder] + events.map(\.path)).flatMap(Outbox.ownFiles) {
            guard let life = entry.name.hasPrefix(".") ? 600 : days.map({ $0 * 86_400 }) else { continue }
            if -entry.modified.timeIntervalSinceNow > life { unlink(entry.path) }
        }
    }

    private static func ownFiles(in folder: String) -> [(card: String, entry: FileEntry)] {
        let pattern = /\.?(card-[0-9-]{10}T[0-9]{6}-[0-9a-f]{4})(-[0-9]+)?\.(png|pdf)/
        return ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).compactMap { name in
            guard let match = name.wholeMatch(of: pattern), let entry = FileEntry("\(folder)/\(name)") else {
                return nil
            }
            return (String(match.1), entry)
        }
    }

    /// Makes the folder if it is missing. One that holds other things keeps its permissions; the cards get their own.
    package func prepare() throws(Failure) {
        try SafeFile.makeFolder(folder, isPrivate: true)
        try SafeFile.check(access(folder + "/.", W_OK | X_OK))
        if (try? FileManager.default.contentsOfDirectory(atPath: folder))?.isEmpty == true { chmod(folder, 0o700) }
    }
}
