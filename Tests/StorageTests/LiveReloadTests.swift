import Foundation
import Layout
import Testing

@testable import Storage

@Suite struct LiveReloadTests {
    let box: Sandbox

    init() throws {
        box = try Sandbox()
    }

    private func replace(_ name: String, with text: String) throws {
        try SafeFile.write(Data(text.utf8), to: box[name])
    }

    @Test func writingInPlaceAndByRenamingAreBothSeen() async throws {
        let open = OpenCard(try box.card("Mine"))
        for round in 1...2 {
            try replace("a.card.json", with: json(titled: "Renamed \(round)"))
            #expect(try await open.nextChange().card.title == "Renamed \(round)")
            try box.card("In place \(round)")
            #expect(try await open.nextChange().card.title == "In place \(round)")
        }
    }

    @Test func aChangeBetweenReadingAndWatchingIsSeen() async throws {
        let file = try box.card("Mine")
        try box.card("Theirs")
        #expect(try await OpenCard(file).nextChange().card.title == "Theirs")
    }

    @Test func ownWritesAndOtherFilesAreNotReported() async throws {
        let open = OpenCard(try box.card("Mine"))
        open.saver.save(Card(title: "Edited"), revision: 1)
        #expect(try await open.next() == .saved(revision: 1))
        try box.card("Another", at: "b.card.json")
        // This save comes after the look that the first one set off.
        open.saver.save(Card(title: "Edited again"), revision: 2)
        #expect(try await open.next() == .saved(revision: 2))
        try replace("a.card.json", with: json(titled: "Theirs"))
        #expect(try await open.nextChange().card.title == "Theirs")
    }

    @Test func aLinkedFileIsFollowedWhereverTheLinkLeads() async throws {
        try box.card("Mine", at: "one/real.json")
        let open = OpenCard(try CardFile(box.link("desk/a.card.json", to: "../one/real.json")))
        for title in ["First", "Second"] {
            try replace("one/real.json", with: json(titled: title))
            #expect(try await open.nextChange().card.title == title)
        }
        try box.card("Elsewhere", at: "two/real.json")
        try SafeFile.check(rename(box.link("desk/new", to: box["two/real.json"]), box["desk/a.card.json"]))
        #expect(try await open.nextChange().folder == CardFolder(box["two"]))
        try replace("two/real.json", with: json(titled: "Third"))
        #expect(try await open.nextChange().card.title == "Third")
    }

    @Test func anAdoptedCardIsSavedOverWithoutACopy() async throws {
        let open = OpenCard(try box.card("Mine"), versions: box.versions)
        try replace("a.card.json", with: json(titled: "Theirs"))
        open.saver.adopt(try await open.nextChange())
        open.save("Theirs, edited")
        #expect(open.events() == [.saved(revision: 1)])
        #expect(try box.names() == ["a.card.json"])
        #expect(box.versions.earlier(of: box["a.card.json"]).map(\.card.title) == ["Mine"])
    }

    @Test func aCardThatIsNotAdoptedIsKept() async throws {
        let open = OpenCard(try box.card("Mine"))
        try replace("a.card.json", with: json(titled: "Theirs"))
        _ = try await open.nextChange()
        open.save("Mine")
        #expect(open.events() == [.keptOtherVersion(name: "a (other version).card.json"), .saved(revision: 1)])
        #expect(try [box.title(), box.title("a (other version).card.json")] == ["Mine", "Theirs"])
    }

    @Test func damageIsReportedAndSoIsMending() async throws {
        let file = try box.card("Mine")
        let open = OpenCard(file)
        try replace("a.card.json", with: #"{"pages": 3}"#)
        #expect(try await open.next() == .damagedOnDisk(Failure("\(file.path): pages: 3 is not a list")))
        try replace("a.card.json", with: json(titled: "Mine"))
        #expect(try await open.nextChange() == file)
    }

    @Test(arguments: [#"{"pages": ["#, #"{"version": 3}"#]) func aDamagedFileIsKept(text: String) throws {
        let open = OpenCard(try box.card("Mine"))
        try box.write(text, to: "a.card.json")
        open.save("Edited")
        #expect(try box.text("a (other version).card.json") == text)
        #expect(try box.title() == "Edited")
    }

    @Test func aDeletedFileIsReportedAndSavedAgain() async throws {
        let file = try box.card("Mine")
        let open = OpenCard(file)
        unlink(file.path)
        #expect(try await open.next() == .damagedOnDisk(Failure("\(file.path): no such file or directory")))
        #expect(open.save("Mine") == nil)
        #expect(try box.title() == "Mine")
    }

    @Test func savingAnAdoptedCardBackWritesNothing() async throws {
        let open = OpenCard(try box.card("Mine"))
        try replace("a.card.json", with: json(titled: "Theirs"))
        let theirs = try await open.nextChange()
        open.saver.adopt(theirs)
        open.saver.save(theirs.card, revision: 1)
        #expect(open.saver.flush() == nil)
        #expect(try box.text("a.card.json") == json(titled: "Theirs"))
    }

    @Test func twoCopiesTakeTurnsWithoutConflict() async throws {
        let file = try box.card("Start")
        var (writer, reader) = (OpenCard(file), OpenCard(file))
        for turn in 1...4 {
            writer.save("Turn \(turn)", revision: turn)
            #expect(writer.events() == [.saved(revision: turn)])
            let change = try await reader.nextChange()
            #expect(change.card.title == "Turn \(turn)")
            reader.saver.adopt(change)
            swap(&writer, &reader)
        }
        #expect(try box.names() == ["a.card.json"])
    }

    @Test func droppingTheSaverEndsItsWatch() async throws {
        var status = stat()
        try SafeFile.check(stat(box.root, &status))
        let mark = " ino:\(String(status.st_ino, radix: 16)) "
        let watchCount = { () throws -> Int in
            try FileManager.default.contentsOfDirectory(atPath: "/proc/self/fdinfo").count {
                FileHandle(forReadingAtPath: "/proc/self/fdinfo/" + $0).flatMap { try? $0.read(upToCount: 4096) }?
                    .range(of: Data(mark.utf8)) != nil
            }
        }
        var open: OpenCard? = OpenCard(try box.card("Mine"))
        _ = try await eventually { try watchCount() == 1 ? true : nil }
        #expect(open?.save("Edited") == nil)
        open = nil
        _ = try await eventually { try watchCount() == 0 ? true : nil }
    }
}
