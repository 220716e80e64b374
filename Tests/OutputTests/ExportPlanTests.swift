import Harness
import Layout
import Output
import Storage
import Testing

struct ExportPlanTests {
    private let home: Scratch

    init() throws {
        home = try Scratch()
        for (name, pages) in [("one", "{}"), ("two", "{}, {}"), ("other/one", "{}")] {
            try home.write(#"{"size": {"width": 30, "height": 20}, "pages": [\#(pages)]}"#, to: name + ".card.json")
        }
    }

    private func plan(
        _ names: [String], to destination: ExportPlan.Destination, as format: Exporter.Format = .image(.png)
    )
        throws(Failure) -> ExportPlan
    {
        try ExportPlan(Batch(names.map { home[$0 + ".card.json"] }), to: destination, by: Exporter(format: format))
    }

    private func cause(of attempt: () throws -> ExportPlan) -> OutputCause? {
        (Result(catching: attempt).failure as? Failure)?.findings.first?.cause as? OutputCause
    }

    @Test func pagesAsPicturesAreNumberedAndAPDFIsOneFile() throws {
        #expect(try plan(["two"], to: .file("a.b.jpeg"), as: .image(.jpeg)).paths == ["a.b-1.jpeg", "a.b-2.jpeg"])
        #expect(try plan(["one", "two"], to: .file("all.pdf"), as: .pdf).paths == ["all.pdf"])
    }

    @Test func inAFolderEachCardGivesItsOwnName() throws {
        #expect(try plan(["one", "two"], to: .folder(home["out"])).write().isEmpty)
        #expect(home.files(in: "out") == ["one.png", "two-1.png", "two-2.png"])
    }

    @Test func namesThatCollideOrBelongToACardAreRefused() throws {
        let photo = try home.write("", to: "media/a.png")
        let collision = OutputCause.sameName(home["one.card.json"], home["other/one.card.json"], path: "out/one.png")
        #expect(cause { try plan(["one", "other/one"], to: .folder("out")) } == collision)
        #expect(cause { try plan(["one"], to: .file(photo)) } == .wouldReplaceWork)
        #expect(cause { try plan(["one"], to: .file(home["two.card.json"])) } == .wouldReplaceWork)
        #expect(cause { try plan(["two"], to: .standardOutput) } == .severalToStandardOutput)
    }

    @Test(arguments: ["b.card.zip", "B.CARD.ZIP", "photo.png", "photos/é.png"])
    func norIsAnArchiveOrAnotherCardsPictureReplaced(name: String) throws {
        let images = ["photo.png", #"photos/\u00e9.png"#].map {
            #"{"type": "image", "source": "\#($0)", "opacity": 7}"#
        }
        try home.write(#"{"pages": [{"elements": [\#(images.joined(separator: ","))]}]}"#, to: "bad.card.json")
        let path = try home.write("mine", to: name)
        #expect(cause { try plan(["one"], to: .file(path)) } == .wouldReplaceWork)
        #expect(try plan(["one"], to: .file(home.write("old", to: "photos/other.png"))).write().isEmpty)
    }

    @Test func aNewCardNeverTakesAnArchivesName() throws {
        let path = try home.write("mine", to: "b.card.zip")
        #expect(throws: Failure.self) { try CardFile.create(Card(), at: path, replacing: true) }
        #expect(home.text("b.card.zip") == "mine")
    }

    @Test func theWindowNeverReplacesAFile() throws {
        let batch = Batch([home["one.card.json"]])
        let source = ExportSource(name: "Hi/there", card: batch.files[0].card, pictures: batch.sources[0].pictures)
        let paths = try (1...2).flatMap { _ in
            try ExportPlan.writeAnew(
                source, named: SafeFile.fileName(for: source.name), into: home.root, by: Exporter(),
                progress: JobProgress())
        }
        #expect(paths == [home["Hi there.png"], home["Hi there 2.png"]])
    }

    @Test func aFindingKnowsItsPlaceItsCauseAndItsSeverity() throws {
        let path = try home.write(#"{"pages": [{}, {"elements": [{"type": "image"}]}]}"#, to: "slot.card.json")
        let finding = try #require(Batch([path]).check().first)
        #expect(finding.place == Place.page(1)["elements"][0] && finding.place?.page == 1)
        #expect(finding.cause as? OutputCause == .emptySlot && finding.severity == .warning)
    }
}
