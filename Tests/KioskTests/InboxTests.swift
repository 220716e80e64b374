import Foundation
import Harness
import Kiosk
import Storage
import Testing

final class InboxTests {
    private let box: Scratch
    private var inbox: Inbox
    private var time: Double = 0

    init() throws {
        box = try Scratch()
        try box.write("old", to: "in/old.jpg")
        inbox = Inbox(box["in"])
    }

    /// The names on offer after `seconds` of looking.
    @discardableResult
    private func offered(after seconds: Int = 2) -> [String] {
        let looks = (0..<seconds).map { _ in
            time += 1
            return inbox.look(at: time) { !$0.hasSuffix(".CR3") }.map(\.name)
        }
        return looks.last ?? []
    }

    /// The clock of the looks runs decades ahead of the one that stamps the files.
    @Test func aNewPhotoAppearsWhateverTimeItCarries() throws {
        time = Date().timeIntervalSince1970 + 1e9
        inbox.beginVisit(at: time)
        try FileManager.default.setAttributes(
            [.modificationDate: Date(timeIntervalSince1970: 315_532_800)],
            ofItemAtPath: box.write("new", to: "in/day/new.jpg"))
        #expect(offered() == ["new.jpg"])
    }

    @Test func anOldPhotoStaysOldWhenItGoesAndComesBack() throws {
        inbox.beginVisit(at: time)
        rename(box["in/old.jpg"], box["aside.jpg"])
        offered()
        rename(box["aside.jpg"], box["in/back.jpg"])
        #expect(offered() == [])
    }

    @Test func aFolderThatCouldNotBeListedAtFirstHoldsOnlyOldPhotos() throws {
        rename(box["in"], box["unmounted"])
        inbox.beginVisit(at: time)
        offered()
        rename(box["unmounted"], box["in"])
        offered()
        try box.write("new", to: "in/new.jpg")
        #expect(offered() == ["new.jpg"])
    }

    @Test func aDriveThatComesLateHoldsOnlyOldPhotos() throws {
        let drive = "/dev/shm/cards-" + UUID().uuidString
        try SafeFile.makeFolder(drive)
        defer { try? FileManager.default.removeItem(atPath: drive) }
        try SafeFile.write(Data("old".utf8), to: drive + "/stranger.jpg")
        symlink(box["in"], box["mount"])
        inbox = Inbox(box["mount"])
        inbox.beginVisit(at: time)
        unlink(box["mount"])
        symlink(drive, box["mount"])
        offered()
        try SafeFile.write(Data("new".utf8), to: drive + "/new.jpg")
        #expect(offered() == ["new.jpg"])
    }

    @Test func aLeadOffersRecentPhotosButNoneOfTheLastVisit() throws {
        inbox = Inbox(box["in"], lead: 10)
        offered()
        try box.write("a", to: "in/early.jpg")
        offered(after: 12)
        try box.write("b", to: "in/recent.jpg")
        offered(after: 3)
        inbox.beginVisit(at: time)
        #expect(offered() == ["recent.jpg"])
        try box.write("c", to: "in/last moment.jpg")
        inbox.endVisit(at: time)
        inbox.beginVisit(at: time + 1)
        #expect(offered() == [])
    }

    @Test(arguments: [
        (Inbox.Tidying.nothing, ["a.CR3", "a.jpg", "late.jpg", "notes.txt", "old.jpg"]),
        (.offered, ["a.CR3", "late.jpg", "notes.txt", "old.jpg"]), (.all, ["notes.txt"]),
    ])
    func onlyWhatTheOperatorAskedForIsDeleted(tidying: Inbox.Tidying, left: [String]) throws {
        inbox = Inbox(box["in"], tidying: tidying)
        inbox.beginVisit(at: time)
        for name in ["a.jpg", "a.CR3"] { try box.write(name, to: "in/" + name) }
        #expect(offered() == ["a.jpg"])
        inbox.endVisit(at: time)
        for name in ["late.jpg", "notes.txt"] { try box.write(name, to: "in/" + name) }
        offered(after: 3)
        #expect(box.files(in: "in") == left)
    }
}
