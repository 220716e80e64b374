import Foundation
import Layout
import Storage

/// The folder of a kiosk's finished cards, which only its owner can read.
package struct Outbox: Sendable {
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

    /// Deletes what a crash left half-written and, if `days` is given, the kiosk's own files that are older.
    package func tidy(keepingDays days: Double?) {
        SafeFile.removeLeftovers(in: folder)
        for name in (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? [] {
            guard name.wholeMatch(of: /\.?card-[0-9-]{10}T[0-9]{6}-[0-9a-f]{4}(-[0-9]+)?\.(png|pdf)/) != nil,
                let entry = FileEntry("\(folder)/\(name)"),
                let life = name.hasPrefix(".") ? 600 : days.map({ $0 * 86_400 })
            else { continue }
            if -entry.modified.timeIntervalSinceNow > life { unlink(entry.path) }
        }
    }

    /// Makes the folder if it is missing. One that holds other things keeps its permissions; the cards get their own.
    package func prepare() throws(Failure) {
        try SafeFile.makeFolder(folder, isPrivate: true)
        try SafeFile.check(access(folder + "/.", W_OK | X_OK))
        if (try? FileManager.default.contentsOfDirectory(atPath: folder))?.isEmpty == true { chmod(folder, 0o700) }
    }
}
