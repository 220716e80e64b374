import Foundation
import Harness
import Layout
import Pretend
import Testing

/// What a guest does between choosing a design and taking the card.
@MainActor struct MakingTests {
    @Test(arguments: [Size(800, 480), Size(480, 800)])
    func aPhotoIsDraggedOntoASlotAndGivenALook(size: Size) throws {
        let booth = try Booth(size: size)
        let guest = booth.guest
        let carry = { (id: String, end: Point) throws in
            let start = try guest.find(id).center
            let away = size.width > size.height ? Point(-30, 0) : Point(0, -30)
            guest.drag(through: [start, start + away, end])
        }
        try guest.tap("attract")
        try carry("photo autumn.svg", guest.at([200, 100]))
        let first = try booth.card { !$0.allElements.contains(where: \.isEmptySlot) }.allElements[0].image?.source
        try carry("photo balloons.svg", [3, 3])
        try carry("photo balloons.svg", guest.at([200, 100]))
        try booth.card { $0.allElements.count == 2 && $0.allElements[0].image?.source != first }
        guest.tap(at: try guest.at([200, 100]))
        try guest.tap("look sepia")
        try booth.card { $0.allElements[0].image?.filter == .sepia }
    }

    @Test func aGuestSignsUnderTheLogo() throws {
        let booth = try Booth()
        try booth.guest.tap("attract", "tool pen", "width 3", "colour #FF3B30")
        booth.guest.drag(through: try [[-400, 0], [0, 10], [400, 0]].map { try booth.guest.at($0) })
        let card = try booth.card { $0.allElements.map(\.typeName) == ["image", "drawing", "shape"] }
        #expect(card.allElements[1].drawing?.strokes.map(\.color) == [.red])
    }

    @Test func slappingPrintsNothingAndAPressPrintsTheChosenCopies() throws {
        let booth = try Booth(#""printer": "photo", "outbox": "kept", "maxCopies": 3"#)
        let guest = booth.guest
        try guest.tap("attract", "done", "more", "more", "more")
        #expect(guest.controls["copies"]?.value == "3")
        let button = try guest.find("print").center
        guest.tap(at: button, times: 12)
        for fingers in [[1, 2, 3], [3, 2, 1]] {
            for finger in fingers { guest.press(finger, at: finger == 1 ? button : [Double(finger) * 30, 200]) }
            guest.wait(2)
            fingers.forEach(guest.lift)
        }
        #expect(guest.shows("preview") && booth.printer.state.withLock(\.tickets.count) == 0)

        guest.press(5, at: [100, 200])
        guest.wait(1)
        try guest.hold("print")
        #expect(guest.shows("thanks") && booth.office.ledger.tally.waiting.map(\.sheets) == [3])
    }

    @Test func aCardCanBeKeptWithoutPrinting() throws {
        let booth = try Booth(#""printer": "photo", "outbox": "kept""#)
        try booth.guest.tap("attract", "done", "save")
        #expect(booth.guest.shows("thanksSaved") && booth.home.files(in: "kept").count == 2)
        #expect(booth.printer.state.withLock(\.tickets.count) == 0)
    }

    @Test func aLanguageBringsItsWordsKeyboardAndDirectionAndEndsWithTheVisit() throws {
        let booth = try Booth(
            #""languages": ["de", "en", "ar"], "outbox": "kept", "words": {"done": "Los", "ar": {"save": "خذها"}}"#)
        let guest = booth.guest
        #expect(guest.controls["attract"]?.label == "Zum Starten berühren")
        try guest.tap("attract")
        let card = try guest.find("card")
        #expect(try guest.controls["done"]?.label == "Los" && guest.find("tool text").minX > card.maxX)
        try guest.tap("language", "language ar")
        #expect(try guest.controls["done"]?.label == "تم" && guest.find("tool text").maxX < guest.find("card").minX)
        try guest.tap("tool text", "style Inter", "key أ", "key ئ", "key ؟", "key script")
        #expect(try guest.find("key q").minX < guest.find("key p").minX)
        try guest.tap("key a", "key done", "done")
        try booth.card { $0.allElements.contains { $0.text?.text == "أئ؟a" } }
        #expect(guest.controls["save"]?.label == "خذها")
        try guest.tap("save")
        #expect(guest.controls["newCard"]?.label == "بطاقة جديدة")
        guest.wait(7)
        #expect(guest.controls["attract"]?.label == "Zum Starten berühren")
        try guest.tap("language en")
        guest.wait(61)
        #expect(guest.controls["attract"]?.label == "Zum Starten berühren")
    }

    @Test func onATallScreenASeatedGuestReachesAllThatTheyNeed() throws {
        let config =
            #"{"printer": "photo", "maxCopies": 2, "languages": ["en", "de"], "camera": {"command": ["true"]}}"#
        let guest = try Booth(config: config, size: Size(720, 1280)).guest
        let steps = [
            "attract", "template thank-you.card.json", "takePhoto", "shoot back", "photo autumn.svg", "tool text",
            "words signature", "key done", "startOver", "stay", "done", "more",
        ]
        for id in steps + ["print", "newCard"] {
            let high = guest.controls.entries.filter {
                ["button", "key"].contains($0.role) && !$0.rect.isEmpty && $0.rect.minY < 620
            }
            #expect(high.map(\.id).filter { $0 != "attract" } == [], "before \(id)")
            #expect(guest.shows("language") || guest.shows("language de") || id == "key done")
            id == "print" ? try guest.hold(id) : try guest.tap(id)
        }
    }
}
