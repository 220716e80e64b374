import Foundation
import Layout
import Testing

@testable import Storage

@Suite struct SavingTests {
    let box: Sandbox

    init() throws {
        box = try Sandbox()
    }

    @Test func openingAndClosingWritesNothing() throws {
        let open = OpenCard(try box.card("Mine"), versions: box.versions)
        #expect(open.saver.flush() == nil)
        #expect(try box.text("a.card.json") == json(titled: "Mine"))
        #expect(box.versions.files() == [])
    }

    @Test func theLastOfABurstOfEditsIsSavedUnasked() async throws {
        let open = OpenCard(try box.card("0"))
        for revision in 1...50 { open.saver.save(Card(title: "\(revision)"), revision: revision) }
        while try await open.next() != .saved(revision: 50) {}
        #expect(try box.title() == "50")
        #expect(try box.names() == ["a.card.json"])
    }

    @Test(arguments: [0o600, 0o664]) func permissionsAreKeptOnTheCardAndOnItsCopies(mode: Int) throws {
        let path = try box.write("// Note\n" + json(titled: "Mine"), to: "a.card.json")
        try SafeFile.check(chmod(path, mode_t(mode)))
        OpenCard(try CardFile(path)).save("Edited")
        #expect(try box.names().map(box.permissions) == [mode, mode])
    }

    @Test(arguments: [false, true]) func aLinkIsFollowedAndStaysALink(targetIsGone: Bool) throws {
        try box.card("Mine", at: "real/b.json")
        try box.link("desk/middle", to: "../real/b.json")
        let open = OpenCard(try CardFile(box.link("a.card.json", to: "desk/middle")))
        if targetIsGone { unlink(box["real/b.json"]) }
        open.save("Edited")
        #expect(try box.title("real/b.json") == "Edited")
        #expect(SafeFile.isLink(box["a.card.json"]) && SafeFile.isLink(box["desk/middle"]))
    }

    @Test func aFileWithCommentsIsKeptOnce() throws {
        let original = "// Note\n" + json(titled: "Mine")
        let open = OpenCard(try CardFile(box.write(original, to: "a.card.json")))
        open.save("One", revision: 1)
        open.save("Two", revision: 2)
        #expect(
            open.events() == [.keptOriginal(name: "a (original).card.json"), .saved(revision: 1), .saved(revision: 2)])
        #expect(try box.text("a (original).card.json") == original)
    }

    @Test func aCardWithTheLongestNameCanStillBeKept() throws {
        let name = String(repeating: "é", count: 122) + CardFile.ending
        let open = OpenCard(try box.card("Mine", at: name))
        try box.card("Theirs", at: name)
        #expect(open.save("Edited") == nil)
        #expect(try Set(box.names().map(box.title)) == ["Edited", "Theirs"])
    }

    @Test func twoCopiesSavingAtOnceLoseNothing() throws {
        let file = try box.card("Start")
        let copies = [OpenCard(file), OpenCard(file)]
        DispatchQueue.concurrentPerform(iterations: 2) { copy in
            for edit in 1...10 { copies[copy].save("\(copy): \(edit)", revision: edit) }
        }
        #expect(try Set(box.names().map(box.title)).isSuperset(of: ["0: 10", "1: 10"]))
    }

    @Test func aFailedSaveIsTriedAgain() async throws {
        let open = OpenCard(try box.card("Mine", at: "drive/a.card.json"))
        try SafeFile.check(rename(box["drive"], box["away"]))
        open.saver.save(Card(title: "Edited"), revision: 1)
        while try await open.next() != .failed(Failure("no such file or directory")) {}
        try SafeFile.check(rename(box["away"], box["drive"]))
        while try await open.next() != .saved(revision: 1) {}
        #expect(try box.title("drive/a.card.json") == "Edited")
    }

    /// In a process of its own, which can stop being root.
    @Test func aReadOnlyFolderOrFileKeepsTheOldCardAndTheUnsavedWork() async {
        await #expect(processExitsWith: .success) {
            if getuid() == 0 { try SafeFile.check(setuid(65534)) }
            let box = try Sandbox()
            let file = try box.card("Old")
            let open = OpenCard(file)
            for (path, title) in [(box.root, "First"), (file.path, "Second")] {
                let before = try box.text("a.card.json")
                try SafeFile.check(chmod(path, 0o500))
                #expect(open.save(title) == Failure("\(file.path): permission denied"))
                #expect(try box.text("a.card.json") == before)
                try SafeFile.check(chmod(path, 0o700))
                #expect(open.saver.flush() == nil)
                #expect(try box.title() == title)
            }
        }
    }

    /// A limit on file size stops a write part way, as a full disk does, and binds root too.
    @Test func aFullDiskKeepsTheOldCardAndTheUnsavedWork() async {
        await #expect(processExitsWith: .success) {
            let box = try Sandbox()
            let open = OpenCard(try box.card("Old"))
            let resource = __rlimit_resource_t(RLIMIT_FSIZE.rawValue)
            var roomy = rlimit()
            try SafeFile.check(getrlimit(resource, &roomy))
            signal(SIGXFSZ, SIG_IGN)
            try SafeFile.check(setrlimit(resource, [rlimit(rlim_cur: 50, rlim_max: roomy.rlim_max)]))
            #expect(open.save("New") == Failure("\(box["a.card.json"]): file too large"))
            #expect(try box.title() == "Old")
            try SafeFile.check(setrlimit(resource, &roomy))
            #expect(open.saver.flush() == nil)
            #expect(try box.title() == "New")
            #expect(try box.names() == ["a.card.json"])
        }
    }

    @Test func onlyOldTemporaryFilesOfOursAreRemoved() throws {
        for name in [".cards-old.tmp", "media/.cards-old.tmp", ".other.tmp"] {
            try SafeFile.check(utimes(box.write("", to: name), [timeval(), timeval()]))
        }
        try box.write("", to: ".cards-busy.tmp")
        OpenCard(try box.card("Mine")).save("Edited")
        #expect(try box.names() == [".cards-busy.tmp", ".other.tmp", "a.card.json", "media"])
        #expect(try box.names(in: "media") == [])
    }

    @Test func creatingReplacesNothingUnlessTold() throws {
        for path in [try box.card("Old").path, try box.link("link", to: "nowhere")] {
            #expect(errors { try CardFile.create(Card(), at: path) } == ["\(path): the file already exists"])
        }
        #expect(try CardFile.create(Card(title: "New"), at: box["a.card.json"], replacing: true).name == "New")
    }

    @Test(arguments: [("/a/b", "/a", "b"), ("/a/./b/", "/a", "b"), ("/a", "/", "a"), ("/a/\u{301}b", "/a", "\u{301}b")])
    func pathsSplitAtTheirLastSlash(path: String, folder: String, name: String) {
        #expect([SafeFile.folder(of: path), SafeFile.name(of: path)] == [folder, name])
    }

    @Test func preferencesSurviveAndDamageGivesTheDefaults() throws {
        var preferences = Preferences.load(from: box["config"])
        (preferences.magnification, preferences.unit) = (1.5, .inches)
        for color in Color.palette + [.pink] { preferences.remember(color) }
        try preferences.save(to: box["config"])
        #expect(Preferences.load(from: box["config"]) == preferences)
        #expect(preferences.recentColors == [.pink, .purple, .orange, .yellow, .gray, .blue, .red])
        try box.write("{", to: "config/preferences.json")
        #expect(Preferences.load(from: box["config"]) == Preferences())
    }
}
