import Foundation
import Layout
import Testing

@testable import Storage

/// A card lies in `card/`, and `private.png` outside it.
@Suite struct MediaTests {
    let box: Sandbox
    let folder: CardFolder

    init() throws {
        box = try Sandbox()
        try box.write("private", to: "private.png")
        try box.write("private", to: "card2/near.png")
        try box.write("own", to: "card/own.png")
        try box.link("card/in.png", to: "own.png")
        try box.link("card/out.png", to: "../private.png")
        try box.link("card/next", to: "../card2")
        folder = CardFolder(box["card"])
    }

    private func open(showing source: String) throws -> CardFile {
        try CardFile(CardWriter.data(for: Card(showing: [source])), path: "a", folder: folder)
    }

    @Test(arguments: [
        ("../private.png", "leads outside the card's folder"),
        ("a/../../private.png", "leads outside the card's folder"),
        ("/private.png", "leads outside the card's folder"), ("../\u{301}", "leads outside the card's folder"),
        ("out.png", "is a link that leads outside the card's folder"),
        ("next/near.png", "is a link that leads outside the card's folder"),
        ("", "is not a file name"), ("own.png\0", "is not a file name"),
    ])
    func aSourceThatLeadsOutsideIsRefused(source: String, cause: String) {
        let quoted = JSONValue.string(source).brief
        #expect(errors { try open(showing: source) } == ["a: pages[0].elements[0].source: \(quoted) \(cause)"])
        #expect(errors { try folder.path(of: source) } == ["\(quoted) \(cause)"])
    }

    @Test(arguments: ["own.png", "./own.png", "in.png"]) func aSourceInsideIsFound(source: String) throws {
        #expect(try open(showing: source).folder.path(of: source) == box["card/own.png"])
    }

    @Test func aMissingPictureOpensAndIsCheckedAgainWhenItComes() throws {
        #expect(try open(showing: "late.png").card.sources == ["late.png"])
        #expect(errors { try folder.path(of: "late.png") } == [#""late.png" is missing"#])
        try box.link("card/late.png", to: "../private.png")
        #expect(
            errors { try folder.path(of: "late.png") } == [
                #""late.png" is a link that leads outside the card's folder"#
            ])
    }

    @Test func aPhotoIsCopiedOnceUnderItsHash() throws {
        let sources = try ["A.JPG", "b.jpg"].map { try folder.add(contentsOf: box.write("abc", to: $0)) }
        #expect(Set(sources) == ["media/ba7816bf8f01cfea414140de5dae2223.jpg"])
        #expect(try box.text("card/" + sources[0]) == "abc")
    }

    @Test func aRetouchedCopyIsNeitherReusedNorReplaced() throws {
        let first = try folder.add(contentsOf: box["private.png"])
        try box.write("retouched", to: "card/" + first)
        let second = try folder.add(contentsOf: box["private.png"])
        #expect(try [first, second].map { try box.text("card/" + $0) } == ["retouched", "private"])
    }

    @Test func nothingIsCopiedThroughAMediaLinkThatLeadsOutside() throws {
        try box.link("card/media", to: "../card2")
        #expect(errors { try folder.add(contentsOf: box["private.png"]) }.count == 1)
        #expect(try box.names(in: "card2") == ["near.png"])
    }

    @Test func aCardFromElsewhereBringsItsPicturesAndPicksUpNoOthers() throws {
        let card = Card(showing: ["own.png", "gone.png", "private.png"])
        let sources = try CardFile.create(card, at: box["a.card.json"], picturesFrom: folder).card.sources
        #expect(try box.text(sources[0]) == "own")
        #expect(sources.dropFirst() == ["gone.png", "missing/private.png"])
    }

    @Test func copiedElementsPasteWithTheirPicturesAfterTheOriginalIsGone() throws {
        let clipping = Clipping(folder: box["clipboard"])
        let group = Element(id: "g", grouping: Card(showing: ["own.png"]).allElements)
        let text = try clipping.copy([group], from: folder)
        unlink(box["card/own.png"])
        let pasted = try #require(try clipping.paste(text, into: CardFolder(box["card2"])))
        #expect(pasted.flattened.map(\.id) == ["g", "p0"])
        #expect(try pasted.sources.map { try box.text("card2/" + $0) } == ["own"])
        #expect(try box.permissions("clipboard") == 0o700)
        _ = try clipping.copy([], from: folder)
        #expect(try box.names(in: "clipboard") == [])
    }

    @Test func otherTextPastesNoElementsAndNoPictures() throws {
        let clipping = Clipping(folder: box["clipboard"])
        let forged = { (source: String) -> String in written(Card(title: "Cards clipboard", showing: [source])) }
        for text in ["Dear Ann", json(titled: "A card"), forged("../private.png")] {
            #expect(try clipping.paste(text, into: folder) == nil)
        }
        #expect(try clipping.paste(forged("own.png"), into: folder)?.sources == ["missing/own.png"])
    }

    @Test(arguments: [false, true])
    func theOpenCardsPhotosComeAlongAfterItsFolderWasRenamed(isNameTaken: Bool) throws {
        let box = try Sandbox()
        try box.write("pixels", to: "trip/media/a.jpg")
        let file = try CardFile.create(Card(showing: ["media/a.jpg", "gone.jpg"]), at: box["trip/a.card.json"])
            .anchored()
        rename(box["trip"], box["holiday"])
        let folder = isNameTaken ? "trip" : "elsewhere"
        try SafeFile.makeFolder(box[folder])
        let copy = try CardFile.create(file.card, at: box[folder + "/b.card.json"], picturesFrom: file.folder)
        #expect(try box.text(folder + "/" + copy.card.sources[0]) == "pixels" && copy.missingSources == ["gone.jpg"])
    }
}
