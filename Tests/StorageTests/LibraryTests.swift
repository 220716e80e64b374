import Foundation
import Layout
import Testing

@testable import Storage

@Suite struct LibraryTests {
    let box: Sandbox
    let library: Library

    init() throws {
        box = try Sandbox()
        library = try Library(box["cards"], versions: box.versions)
    }

    private func add(_ title: String, showing sources: String...) throws -> FileEntry {
        try #require(FileEntry(library.add(Card(title: title, showing: sources)).path))
    }

    private func photo(_ content: String) throws -> String {
        try library.folder.add(contentsOf: box.write(content, to: "photo.png"))
    }

    private func photosLeft() throws -> Set<String> {
        Set(try box.names(in: "cards/media").map { try box.text("cards/media/" + $0) })
    }

    @discardableResult
    private func trash(_ entry: FileEntry) throws -> FileEntry { try #require(try library.move(entry, toTrash: true)) }

    @Test func aLibraryIsNewOnceAndMustBeAFolder() throws {
        #expect(try library.isNew && !Library(box["cards"], versions: nil).isNew)
        let file = try box.write("", to: "file")
        #expect(errors { try Library(file, versions: nil) } == ["\(file): not a directory"])
    }

    @Test func cardsAreListedNewestFirstWithTheDamagedOnes() throws {
        try SafeFile.check(utimes(add("Old").path, [timeval(), timeval()]))
        for name in ["damaged.card.json", "notes.txt", ".hidden.json", "folder.json/a"] {
            try box.write("{", to: "cards/" + name)
        }
        #expect(library.entries().map(\.name) == ["damaged.card.json", "Old.card.json"])
        #expect(errors { try library.rename(library.entries()[0], to: "New") }.count == 1)
        #expect(try box.text("cards/damaged.card.json") == "{")
    }

    @Test func titlesBecomeSafeAndDistinctFileNames() throws {
        let names = try ["Hi, Ann!", "Hi Ann", "../.x/y", "🎉"].map { CardFile.stem(of: try add($0).name) }
        #expect(names == ["Hi Ann", "Hi Ann 2", "x y", "Card"])
        #expect(try add(String(repeating: "語", count: 300)).name.utf8.count < 200)
    }

    @Test func renamingKeepsTheFileAndDuplicatingMakesAnother() throws {
        let entry = try #require(FileEntry(box.write("// Note\n" + json(titled: "Old"), to: "cards/a.card.json")))
        #expect(try library.rename(entry, to: "New") == "a (original).card.json")
        try library.duplicate(entry)
        #expect(try box.names(in: "cards").map { try box.title("cards/" + $0) } == ["New copy", "Old", "New"])
    }

    @Test func aCardComesBackFromTheTrashWithItsPicturesAndVersions() throws {
        let source = try photo("sun")
        let entry = try add("A", showing: source)
        try library.rename(entry, to: "Renamed")
        let trashed = try trash(entry)
        #expect(library.entries() == [] && library.entries(inTrash: true) == [trashed])
        #expect(try library.read(trashed).folder.path(of: source) == box["cards/" + source])
        #expect(try box.versions.earlier(of: add("A").path).isEmpty)
        let back = try #require(try library.move(trashed, toTrash: false))
        #expect(back.name == "A 2.card.json")
        #expect(box.versions.earlier(of: back.path).map(\.card.title) == ["A"])
    }

    @Test func emptyingRemovesOnlyOurCopiesThatNothingElseUses() throws {
        let contents = ["alone", "shared", "damaged", "unknown", "wide", "earlier", "retouched"]
        let sources = try contents.map(photo)
        try box.write("by hand", to: "cards/media/mine.png")
        try box.write("retouched since", to: "cards/" + sources[6])
        _ = try add("Shares", showing: sources[1])
        try box.write(#"{"source": "\#(sources[2])"#, to: "cards/damaged.json")
        try box.write(json(elements: #"{"type": "video", "poster": "\#(sources[3])"}"#), to: "cards/unknown.json")
        try written(Card(showing: [sources[4]])).data(using: .utf16)?.write(to: URL(filePath: box["cards/wide.json"]))
        OpenCard(try library.read(add("Edited", showing: sources[5])), versions: box.versions).save("No photo now")
        try trash(#require(FileEntry(library.add(Card(showing: sources + ["media/mine.png"])).path)))
        try library.emptyTrash()
        #expect(try photosLeft() == ["shared", "damaged", "unknown", "wide", "earlier", "retouched since", "by hand"])
        #expect(library.entries(inTrash: true) == [] && library.entries().count == 5)
    }

    @Test func emptyingRemovesACardsVersionsAndThePicturesOnlyTheyShowed() throws {
        let (doomed, spared) = (try add("Doomed", showing: photo("secret")), try add("Spared"))
        for entry in [doomed, spared] { OpenCard(try library.read(entry), versions: box.versions).save("Edited") }
        try trash(doomed)
        try library.emptyTrash()
        #expect(box.versions.files() == box.versions.files(of: spared.path) && box.versions.files().count == 1)
        #expect(try photosLeft() == [])
    }

    @Test func ofALinkedCardOnlyTheLinkIsThrownAway() throws {
        OpenCard(try box.card("Real"), versions: box.versions).save("Edited")
        let trashed = try trash(#require(FileEntry(box.link("cards/link.json", to: "../a.card.json"))))
        #expect(try library.read(trashed).name == "Edited")
        try library.emptyTrash()
        #expect(try box.names(in: "cards/.trash") == [])
        #expect(try box.title() == "Edited" && box.versions.files().count == 1)
    }
}
