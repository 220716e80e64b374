import Layout
import Testing

struct HitTests {
    private let ground: Element = .square("ground", 1000)

    private func taken(by id: PointerID = 1, at point: Point, among elements: Element...) -> Element.ID? {
        Desk(card: Card(elements)).tap(id, at: point).selection.first
    }

    @Test func theTopmostUnlockedElementIsTaken() {
        #expect(taken(at: [0, 0], among: ground, .square("middle"), .square("top").locked) == "middle")
    }

    @Test func theCornerOfAHeartsBoxBelongsToWhatLiesBeneath() {
        let heart = Element.shape("heart", .heart, .box(400, 400))
        #expect(taken(at: [0, 0], among: ground, heart) == "heart")
        #expect(taken(at: [180, 180], among: ground, heart) == "ground")
    }

    @Test func theClearPartOfAStickerBelongsToWhatLiesBeneath() {
        let sticker = Element.image("sticker", "sticker.png", fit: .contain, .box(400, 200))
        #expect(taken(at: [100, 0], among: ground, sticker) == "sticker")
        #expect(taken(at: [-100, 0], among: ground, sticker) == "ground")
        #expect(taken(at: [100, 0], among: ground, sticker.with { $0.image?.isFlipped = true }) == "ground")
    }

    @Test func aPhotoIsHitByItsFrameAndTextByItsBox() {
        #expect(taken(at: [195, 95], among: ground, .photo.with { $0.image?.frame = .ellipse }) == "ground")
        #expect(taken(at: [195, 95], among: ground, .words) == "words")
    }

    @Test func aTurnedElementIsHitWhereItShows() {
        let turned = Element.shape("a", .rectangle, .box(400, 100, turned: 90))
        #expect(taken(at: [0, 180], among: turned) == "a")
        #expect(taken(at: [180, 0], among: turned) == nil)
    }

    @Test func theGapInAGroupBelongsToWhatLiesBeneath() {
        #expect(taken(at: [200, 0], among: ground, .pair) == "pair")
        #expect(taken(at: [0, 0], among: ground, .pair) == "ground")
    }

    @Test func aTinyElementHasAFingerSizedMargin() {
        #expect(taken(at: [20, 0], among: ground, .square("dot", 8)) == "dot")
        #expect(taken(at: [25, 0], among: ground, .square("dot", 8)) == "ground")
        #expect(taken(by: .mouse, at: [20, 0], among: ground, .square("dot", 8)) == "ground")
    }

    @Test func aTinyElementsMarginDoesNotHideItsTinyNeighbour() {
        #expect(taken(at: [0, 0], among: ground, .square("under", 16), .square("over", 16, at: [18, 0])) == "under")
    }

    @Test func aThinLineCanBeTaken() {
        #expect(taken(at: [100, 15], among: .shape("line", .rectangle, .box(600, 2))) == "line")
    }

    @Test func toAFingerTheBodyWinsOverItsHandles() {
        let finger = Desk(.photo).select("photo").drag(1, from: [196, 96], to: [296, 146])
        #expect(finger["photo"] ~= .box(400, 200, at: [100, 50]))
        let mouse = Desk(.photo).select("photo").drag(.mouse, from: [196, 96], to: [296, 146])
        #expect(mouse["photo"].size ~= Size(500, 250))
    }

    @Test func aFrameWithAClearFillIsHitByItsBorder() {
        let frame = Element.shape("frame", .rectangle, .box(800, 600)).with { frame in
            frame.shape?.fill = .color(Color.white.opacity(0))
            frame.border = Border(width: 40)
        }
        let desk = Desk(.words, frame)
        let hits = [Point(0, 0), [0, 200], [365, 0], [404, 0], [420, 0]].map { desk.canvas.element(at: $0)?.id }
        #expect(hits == ["words", nil, "frame", "frame", nil])
    }

    @Test func aBorderDoesNotMakeAStickersClearPartSolid() {
        let sticker = Element.image("sticker", "sticker.png", .box(800, 400)).with { $0.border = Border(width: 20) }
        let desk = Desk(.words, sticker)
        #expect(
            [Point(-100, 0), [-385, 0], [100, 0]].map { desk.canvas.element(at: $0)?.id } == [
                "words", "sticker", "sticker",
            ])
    }
}
