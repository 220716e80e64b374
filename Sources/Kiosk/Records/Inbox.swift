import Foundation
import Layout
import Storage

/// The folder where a camera puts pictures. Each is offered to one visit at most: the one during which it arrives, or
/// that begins within the lead after it. Times are seconds on any one clock. Every call waits for the disk.
package struct Inbox {
    /// What is deleted.
    package enum Tidying: Sendable {
        case nothing
        /// The pictures that a visit was offered, as it ends.
        case offered
        /// Every picture, RAW file and film that no visit can still be offered.
        case all
    }

    private struct Visit {
        /// What arrived before this is not its own.
        let start: Double
        /// The paths that were its own before a crash.
        let own: Set<String>
        var offered: [FileEntry] = []
        var rejected: Set<FileEntry> = []
    }

    /// What cameras and phones write. Whatever else lies in the folder is the operator's.
    private static let cameraEndings: Set<Substring> = Set(
        """
        jpg jpeg jpe png heic heif hif avif jxl webp gif tif tiff bmp mpo 3fr arw cr2 cr3 crw dng erf iiq kdc mef mrw \
        nef nrw orf pef raf raw rw2 rwl sr2 srf srw x3f aae xmp thm mov mp4 avi mts
        """.split(separator: " "))

    private let lead: Double
    private let tidying: Tidying
    private var arrivals: Arrivals
    private var visit: Visit?
    private var lastEnd: Double = -.infinity

    package init(_ folder: String, lead: Double = 0, tidying: Tidying = .nothing) {
        arrivals = Arrivals(in: folder)
        self.lead = lead
        self.tidying = tidying
    }

    package mutating func beginVisit(at time: Double, offering own: [String] = []) {
        // Without a lead nobody has been looking, and whatever is there is old.
        if lead == 0 { arrivals = Arrivals(in: arrivals.folder) }
        arrivals.forgetDeparted()
        arrivals.look(at: time)
        visit = Visit(start: max(time - lead, lastEnd.nextUp), own: Set(own))
    }

    /// The visit's pictures, newest first. One counts as written once it has stopped changing and `isWhole`.
    /// Call it a few times a second, and between visits too if there is a lead or everything is tidied.
    package mutating func look(at time: Double, isWhole: (String) -> Bool) -> [FileEntry] {
        arrivals.look(at: time)
        guard var visit else {
            arrivals.forgetDeparted()
            if tidying == .all { deleteCameraFiles { $0.isSettled && $0.arrived < time - lead } }
            return []
        }
        let own = arrivals.files.filter { file in
            visit.own.contains(file.entry.path)
                || file.arrived >= visit.start && !file.entry.path.dropFirst(arrivals.folder.count).contains("/.")
        }
        let present = Set(own.map(\.entry))
        visit.offered.removeAll { !present.contains($0) }
        let known = visit.rejected.union(visit.offered)
        for file in own.sorted(by: { $0.arrived < $1.arrived }) where file.isSettled && !known.contains(file.entry) {
            if isWhole(file.entry.path) {
                visit.offered.insert(file.entry, at: 0)
            } else {
                visit.rejected.insert(file.entry)
            }
        }
        self.visit = visit
        return visit.offered
    }

    package mutating func endVisit(at time: Double) {
        guard let visit = visit.take() else { return }
        lastEnd = time
        arrivals.look(at: time)
        guard tidying != .nothing else { return }
        for entry in visit.offered where FileEntry(entry.path) == entry { unlink(entry.path) }
        if tidying == .all { deleteCameraFiles(where: \.isSettled) }
    }

    private func deleteCameraFiles(where isDue: (Arrivals.File) -> Bool) {
        for file in arrivals.files where isDue(file) {
            let parts = file.entry.name.lowercased().split(separator: ".").dropFirst()
            if parts.contains(where: Inbox.cameraEndings.contains) { unlink(file.entry.path) }
        }
    }
}
