import Foundation
import Layout

/// Writes a card over its file, first setting aside whatever that would destroy.
struct Rewriter {
    /// What the file held when it was last read or written here.
    private(set) var known: (card: Card, bytes: Data)
    private let path: String
    private let versions: Versions?
    /// The file as it was opened, until that is among the versions.
    private var opened: Data?
    private var hasTidied: Bool = false

    init(_ file: CardFile, versions: Versions?) {
        known = (file.card, file.bytes)
        path = file.path
        self.versions = versions
        opened = file.bytes
    }

    /// Takes what another program wrote as known, so that it is no longer set aside.
    mutating func adopt(_ file: CardFile) {
        keepOpened()
        known = (file.card, file.bytes)
    }

    /// Writes `card`, unless the file holds it already. `report` hears of each copy that is kept beside it.
    mutating func write(_ card: Card, report: (Autosaver.Event) -> Void) throws(Failure) {
        let data = try CardWriter.checkedData(for: card)
        let folder = CardFolder(around: path)
        // Another copy of Cards must not save between this one's looking and its writing.
        let lock = open(folder.root, O_RDONLY | O_CLOEXEC)
        defer { close(lock) }
        flock(lock, LOCK_EX)
        let present = try contents()
        if present == data || present == known.bytes && card == known.card, let present {
            known = (card, present)
            return
        }
        if !hasTidied { folder.removeLeftovers() }
        hasTidied = true
        keepOpened()
        // Other programs take no lock, so the last look comes after the slow part of the writing.
        try SafeFile.write(data, to: path) { () throws(Failure) in
            guard let present = try contents() else { return }
            if present != known.bytes {
                report(.keptOtherVersion(name: try keep(present, as: "other version")))
            } else if !JSONSyntax.isPlain(present) {
                report(.keptOriginal(name: try keep(present, as: "original")))
            }
        }
        known = (card, data)
    }

    private func contents() throws(Failure) -> Data? { SafeFile.exists(path) ? try SafeFile.read(path) : nil }

    private mutating func keepOpened() {
        // A full or read-only state folder must not stop the card from being saved. The next save tries again.
        if let bytes = opened, (try? versions?.keep(bytes, of: path)) != nil || versions == nil { opened = nil }
    }

    /// Writes `data` beside the card, unless an earlier try already has, and returns the copy's name.
    private func keep(_ data: Data, as label: String) throws(Failure) -> String {
        let real = SafeFile.realPath(path) ?? path
        let name = SafeFile.shortened(CardFile.stem(of: SafeFile.name(of: real)), toBytes: 200)
        let stem = "\(SafeFile.folder(of: real))/\(name) (\(label))"
        let copy = SafeFile.freePath(stem, ending: CardFile.ending, orHolding: data)
        if !SafeFile.exists(copy) { try SafeFile.write(data, to: copy, permissionsOf: path) }
        return SafeFile.name(of: copy)
    }
}
