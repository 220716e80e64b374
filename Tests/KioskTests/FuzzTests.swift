import Chance
import Foundation
import Harness
import Kiosk
import Layout
import Output
import Pretend
import Storage
import Testing

/// Whatever comes in is used or refused with a reason, and nothing traps. A crash leaves its input in the scratch folder.
@MainActor struct FuzzTests {
    private let home: Scratch

    init() throws {
        home = try Scratch()
        try home.tool("cp", Scratch.project + "/Tests/Samples/star.svg", ".")
    }

    /// Has `use` try some mutants of `original` as the file `name`. It returns why not, if it refuses one.
    private func fuzz(
        _ original: Data, as name: String, seed: UInt64, rounds: Int, mutate: (Data, inout SeededGenerator) -> Data,
        use: (_ path: String) throws -> [Finding]
    ) throws {
        var random = SeededGenerator(seed: seed)
        try original.write(to: URL(filePath: home[name]))
        try #require(use(home[name]).errors.lines == [])
        for round in 0..<rounds {
            try (0...round % 3).reduce(original) { data, _ in mutate(data, &random) }.write(
                to: URL(filePath: home[name]))
            let findings: [Finding]
            do { findings = try use(home[name]) } catch let failure as Failure { findings = failure.findings }
            #expect(findings.allSatisfy { !$0.description.isEmpty })
        }
    }

    private func export(_ path: String, table: TableChoice = TableChoice(), as format: Exporter.Format) -> [Finding] {
        let batch = Batch([path], table: table)
        let outcome = Exporter(format: format, dpi: 20).render(batch.sources)
        let findings = batch.check() + outcome.findings
        #expect(!outcome.files.isEmpty || !findings.errors.isEmpty)
        return findings
    }

    @Test(arguments: seeds(1)) func oddCardsAllTheWayToPaper(seed: UInt64) throws {
        let sample = try SafeFile.read(Scratch.project + "/Tests/Samples/version-2.card.json")
        var table = TableChoice()
        table.path = try home.write("Name,Copies,Ruled\nSun,1,yes", to: "guests.csv")
        let mutate = { (data: Data, random: inout SeededGenerator) in data.withOddValue(using: &random) }
        try fuzz(sample, as: "a.card.json", seed: seed, rounds: 60, mutate: mutate) {
            export($0, table: table, as: .pdf) + export($0, table: table, as: .image(.png))
        }
    }

    @Test(arguments: seeds(4)) func damagedTables(seed: UInt64) throws {
        try home.write(
            """
            {"version": 2, "quantity": "Copies", "pages": [{"background": "{{Colour}}", "elements": [
              {"type": "text", "text": "{{Name}}", "showIf": "Note"}, {"type": "code", "value": "{{Note}}"},
              {"type": "image", "source": "{{Picture}}"}]}]}
            """, to: "a.card.json")
        let text = """
            Guests\r\nName,Note,Colour,Picture,Copies\r\nZoë,"a ""b""\nc",red,star.svg,2\r\n\r\nJosé,'=1,#ABC,,1\r\n
            """
        let encoding = [String.Encoding.utf8, .utf16, .windowsCP1252, .utf8][Int(seed % 4)]
        var original = try #require(text.data(using: encoding))
        if seed % 4 == 3 {
            try home.tool("ssconvert", home.write(text, to: "in.csv"), "in.xlsx")
            original = home.data("in.xlsx")
        }
        let mutate = { (data: Data, random: inout SeededGenerator) in data.mutated(using: &random) }
        try fuzz(original, as: "table", seed: seed, rounds: 30, mutate: mutate) { path in
            var choice = TableChoice()
            choice.path = path
            return export(home["a.card.json"], table: choice, as: .pdf)
        }
    }

    @Test(arguments: seeds(2)) func damagedArchives(seed: UInt64) throws {
        try home.card([element(#""type": "image", "source": "star.svg""#, 100, 100)])
        try home.tool("zip", seed % 2 == 0 ? "-0" : "-fz", "in.zip", "a.card.json", "star.svg")
        let overwrite = { (data: Data, random: inout SeededGenerator) in
            guard !data.isEmpty, !random.oneIn(4) else { return data.mutated(using: &random) }
            var data = data
            data[random.pick(Array(data.indices))] = random.pick([0, 1, 0x2E, 0x2F, 0x5C, 0x7F, 0xFF])
            return data
        }
        try fuzz(home.data("in.zip"), as: "a.card.zip", seed: seed, rounds: 200, mutate: overwrite) { path in
            let file = try CardFile(path)
            #expect(file.card.sources == ["star.svg"])
            return file.findings
        }
    }

    @Test(arguments: seeds(2)) func oddConfigs(seed: UInt64) throws {
        let config = """
            {"idle": 60, "printer": "photo", "paper": "4x6in", "pages": "front", "copies": 1, "maxCopies": 3, "printsPerHour": 9,
             "printWait": 9, "accent": "#8A5A44", "background": "#F6EFE6", "logo": "star.svg", "font": "Inter", "pin": "2468",
             "camera": {"pipeline": "videotestsrc", "command": ["true"]}, "after": ["true"], "outbox": "out", "keepDays": 3,
             "phone": {"address": "127.0.0.1", "port": 8080, "minutes": 9, "wifi": {"name": "Hall", "password": "12345678"}},
             "languages": ["en", "de"], "keyboard": "abc def ghi", "consumeInbox": true, "inboxLead": 5,
             "words": {"welcome": "Hello", "de": {"welcome": "Hallo"}}}
            """
        let mutate = { (data: Data, random: inout SeededGenerator) in
            seed % 2 == 0 ? data.withOddValue(using: &random) : data.mutated(using: &random)
        }
        try fuzz(Data(config.utf8), as: "kiosk.json", seed: seed, rounds: 200, mutate: mutate) { path in
            try KioskConfig(path: path).checkFolders()
            return []
        }
    }

    @Test(arguments: seeds(1)) func garbledRequestsFromPhones(seed: UInt64) throws {
        let booth = try Booth(#""phone": {"address": "127.0.0.1", "port": \#(Caller.freePort())}"#)
        try booth.guest.tap("attract", "fromPhone")
        let door = try #require(booth.guest.controls["link code"]?.value)
        let token = door.suffix(32)
        let requests = [
            "GET /\(token) HTTP/1.1\r\nHost: kiosk\r\n\r\n", "HEAD /page.css?a=%20 HTTP/1.0\r\n\r\n",
            "POST /\(token) HTTP/1.1\r\nHost: kiosk\r\nExpect: 100-continue\r\nContent-Length: 6\r\n\r\nGIF89a",
            "POST /\(token)/ HTTP/1.1\r\nHost: kiosk\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nab\r\n0\r\n\r\n",
        ]
        var random = SeededGenerator(seed: seed)
        for round in 0..<300 {
            let request = Data(random.pick(requests).utf8).mutated(using: &random).mutated(using: &random)
            let status = try Caller(door).send(request).fallSilent().answer().status
            #expect(status != 201, "\(String(decoding: request, as: UTF8.self))")
            if round % 20 == 0 { try #require(Caller.get(door).status == 200) }
        }
        try waitUntil("the drafts to go") { !booth.visitFiles.contains { $0.contains("upload") } }
    }
}
