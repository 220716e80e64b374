import Foundation
import Layout
import Testing

@testable import Storage

@Suite struct VersionsTests {
    let box: Sandbox

    init() throws {
        box = try Sandbox()
    }

    private func titles(of name: String = "a.card.json") -> [String?] {
        box.versions.earlier(of: box[name]).map(\.card.title)
    }

    /// Opens a card, saves each title in turn and closes it.
    private func edit(_ name: String = "a.card.json", to titles: String..., versions: Versions? = nil) throws {
        let open = OpenCard(try CardFile(box[name]), versions: versions ?? box.versions)
        for title in titles { #expect(open.save(title) == nil) }
    }

    @Test func eachOpeningThatEditsKeepsTheCardAsItWasOpened() throws {
        try box.card("One")
        try edit(to: "Passing", "Two")
        try edit()
        try edit(to: "Three")
        #expect(titles() == ["Two", "One"])
        let dates = box.versions.earlier(of: box["a.card.json"]).map(\.date)
        #expect(dates == dates.sorted(by: >))
    }

    @Test func versionsBelongToTheFileHoweverItIsReached() throws {
        try box.card("One")
        try box.card("Other", at: "b.card.json")
        try box.link("link.json", to: "a.card.json")
        try edit("link.json", to: "Two")
        #expect([titles(), titles(of: "link.json"), titles(of: "b.card.json")] == [["One"], ["One"], []])
        unlink(box["a.card.json"])
        #expect(titles() == ["One"])
    }

    @Test func onlyTheOwnerCanReadThem() throws {
        try box.card("One")
        try edit(to: "Two")
        let name = try #require(box.names(in: ".state/versions").first)
        #expect(try box.permissions(".state/versions") == 0o700)
        #expect(try box.permissions(".state/versions/" + name) == 0o600)
    }

    @Test func aCardKeepsItsFiveNewestWithoutRepeats() throws {
        for title in ["1", "2", "3", "4", "5", "6", "4"] {
            try box.versions.keep(Data(json(titled: title).utf8), of: box["a.card.json"])
        }
        #expect(titles() == ["4", "6", "5", "3", "2"])
    }

    @Test(arguments: [Versions.Bounds(files: 2), Versions.Bounds(bytes: json(titled: "a").utf8.count * 2)])
    func theOldestOfAllGoFirst(bounds: Versions.Bounds) throws {
        var versions = box.versions
        versions.bounds = bounds
        for name in ["a", "b", "c"] { try versions.keep(Data(json(titled: name).utf8), of: box[name]) }
        #expect(["a", "b", "c"].map(titles) == [[], ["b"], ["c"]])
    }

    @Test func aDamagedVersionOrAStrayFileIsPassedOver() throws {
        try box.versions.keep(Data(json(titled: "Whole").utf8), of: box["a.card.json"])
        try box.versions.keep(Data("{".utf8), of: box["a.card.json"])
        try box.write("", to: ".state/versions/notes-1.txt")
        #expect(titles() == ["Whole"])
    }

    @Test func aStateFolderThatCannotBeMadeDoesNotStopSaving() throws {
        try box.card("One")
        try edit(to: "Two", versions: Versions(folder: box["a.card.json/versions"]))
        #expect(try box.title() == "Two")
    }
}
