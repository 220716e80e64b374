import Foundation
import Harness
import Kiosk
import Layout
import Storage
import Testing

@Suite(.serialized) struct DocsTests {
    private static let pages =
        ["README.md", "CONTRIBUTING.md"]
        + ((try? FileEntry.all(in: Scratch.project + "/docs")) ?? []).filter { !$0.isFolder }.map { "docs/" + $0.name }

    private func text(of page: String) throws -> String {
        try String(contentsOfFile: "\(Scratch.project)/\(page)", encoding: .utf8)
    }

    /// A JSON block is saved under the name that the line before it gives, or else must be a card.
    @Test(arguments: pages)
    func everyExampleWorksAndEveryLinkLeadsSomewhere(page: String) throws {
        let (home, text) = (try Scratch(), try text(of: page))
        for link in text.matches(of: /\]\(([^):#]+)[)#]/) {
            #expect(SafeFile.exists(SafeFile.folder(of: "\(Scratch.project)/\(page)") + "/" + link.1), "\(link.1)")
        }
        let blocks = text.matches(of: /(?s)(?:`([\w.]+)`:\n\n)?```(sh|json)\n(.*?)```/)
        let printers = blocks.isEmpty ? nil : try PrintServer()
        try FileManager.default.copyItem(
            atPath: Scratch.project + "/Tests/Samples/phone.rwcard", toPath: home["phone.rwcard"])
        for block in blocks {
            guard block.2 == "sh" else {
                try home.write(String(block.3), to: String(block.1 ?? "example.json"))
                if block.1 == nil { try home.succeed("export example.json -o example.pdf") }
                continue
            }
            for line in block.3.split(separator: "\n") {
                try run(String(line), in: home, environment: printers?.environment ?? [:])
            }
        }
    }

    @Test func theKioskReferenceListsEveryPhrase() throws {
        let page = try text(of: "docs/kiosk-reference.md")
        #expect(Phrase.allCases.filter { !page.contains("`\($0)` | \($0.english) |") } == [])
    }

    private func run(_ line: String, in home: Scratch, environment: [String: String]) throws {
        let words = line.split(separator: " ").map(String.init)
        if words[0] == "cards", !words.contains("--check"),
            ["kiosk", "touch-test"].contains(words[1]) || words[1].hasSuffix(".json")
        {
            let app = try App(
                Array(words.dropFirst()), home: home, on: TouchScreen(Size(640, 480)), adding: environment)
            #expect(app.process.stop() == 0, "\(line)")
        } else {
            let setup =
                "cards() { '\(App.program)' \"$@\"; }; make() { command make -n -C '\(Scratch.project)' MAKE=: \"$@\"; }; "
            let shell = try home.run(["sh", "-c", setup + line], adding: environment)
            #expect(shell.status == 0, "\(line): \(shell.errors)")
        }
    }
}
