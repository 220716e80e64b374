import Layout
import Testing

struct PinchTests {
    let desk: Desk = Desk(.photo)

    @Test func twoFingersDragTurnAndScaleAtOnce() {
        desk.press(1, at: [-100, 0]).press(2, at: [100, 0]).move(1, to: [-70, -110]).move(2, to: [170, 210]).lift(1, 2)
        #expect(desk["photo"] ~= .box(800, 400, at: [50, 50], turned: 53.130102354))
        #expect(desk.editor.undoSteps == 1)
    }

    @Test func threeFingersGiveTheBestFit() {
        // Only the middle finger moves, which no turn or scale can follow: all that fits is a third of its shift.
        desk.press(1, at: [-100, 0]).press(2, at: [0, 0]).press(3, at: [100, 0]).move(2, to: [0, 90])
        #expect(desk["photo"] ~= .box(400, 200, at: [0, 30]))
    }

    @Test func aSecondFingerLandingMidDragMakesNoJump() {
        desk.press(1, at: [0, 0]).move(1, to: [50, 50]).press(2, at: [150, 50]).move(2, to: [150, 50])
        #expect(desk["photo"] ~= .box(400, 200, at: [50, 50]))
    }

    @Test(
        arguments: [(PointerID.finger(1), PointerID.finger(2), Point(0, 200)), (2, 1, [0, 0])]
            as [(PointerID, PointerID, Point)])
    func eitherFingerCanLeaveWithoutAJump(leaving: PointerID, staying: PointerID, place: Point) {
        desk.press(1, at: [0, 0]).press(2, at: [100, 0]).move(2, to: [0, 200]).lift(leaving).move(staying, to: place)
        #expect(desk["photo"] ~= .box(800, 400, turned: 90))
        desk.move(staying, to: place + [30, 40])
        #expect(desk["photo"] ~= .box(800, 400, at: [30, 40], turned: 90))
    }

    @Test func aTrembleBeforeTheSecondFingerLandsDoesNotShiftTheSpots() {
        let desk = Desk(.square("a", 400, at: [4, 0]))
        desk.press(1, at: [4, 0]).move(1, to: [4, 0]).press(2, at: [104, 0]).move(2, to: [204, 0])
        #expect(desk["a"] ~= .box(800, 800, at: [4, 0]))
    }

    @Test func turningRunsOnThroughHalfAndWholeTurns() {
        desk.press(1, at: [0, 0]).press(2, at: [90, 0])
        for degrees in stride(from: 20.0, through: 760, by: 20) {
            desk.move(2, to: polar(90, degrees))
            #expect(desk["photo"] ~= .box(400, 200, turned: degrees))
        }
    }

    @Test func fingersThatMeetAndCrossNeitherFlipNorLoseIt() {
        desk.press(1, at: [0, 0]).press(2, at: [100, 0])
        for x in stride(from: 80.0, through: -100, by: -20) {
            desk.move(2, to: [x, 0])
            #expect(desk["photo"].rotation == .zero && desk["photo"].size.width >= 16)
        }
    }

    @Test func fingersThatLandOnOneSpotCanPinchOnceApart() {
        desk.press(1, at: [0, 0]).press(2, at: [0, 0]).move(2, to: [40, 0])
        #expect(desk["photo"].size ~= Size(400, 200))
        desk.move(2, to: [80, 0])
        #expect(desk["photo"].size ~= Size(800, 400))
    }

    @Test func sizeHasAFloorAndACeiling() {
        desk.press(1, at: [0, 0]).press(2, at: [20, 0]).move(2, to: [2000, 0])
        #expect(desk["photo"].size ~= Size(8000, 4000))
        let small = Desk(.square("a", 20))
        small.press(1, at: [0, 0]).press(2, at: [150, 0]).move(2, to: [20, 0])
        #expect(small["a"].size ~= Size(16, 16))
    }

    @Test func fontSizeBorderAndCornerRadiusScaleToo() {
        let framed = Element.shape("a").with { ($0.border, $0.shape!.cornerRadius) = (Border(width: 5), 12) }
        let (shape, text) = (Desk(framed), Desk(.words.with { $0.text?.fontSize = 30 }))
        for desk in [shape, text] {
            desk.press(1, at: [0, 0]).press(2, at: [100, 0]).move(2, to: [200, 0]).lift(1, 2)
        }
        #expect(shape.editor.element("a")?.border?.width == 10)
        #expect(shape.editor.element("a")?.shape?.cornerRadius == 24)
        #expect(text.editor.element("words")?.text?.fontSize == 60)
    }

    @Test func aGroupMovesTurnsAndScalesAsOne() {
        let desk = Desk(.pair)
        desk.press(1, at: [-200, 0]).press(2, at: [200, 0]).move(1, to: [0, -100]).move(2, to: [0, 100]).lift(1, 2)
        #expect(desk["left"] ~= .box(100, 100, at: [0, -100], turned: 90))
        #expect(desk["right"] ~= .box(100, 100, at: [0, 100], turned: 90))
    }

    @Test func aFingerOnNothingJoinsAGrabWithin150Points() {
        desk.press(1, at: [0, 0]).press(2, at: [345, 0]).move(2, to: [690, 0])
        #expect(desk["photo"] ~= .box(800, 400))
    }

    @Test func aFingerFurtherAwayDoesNotJoin() {
        desk.press(1, at: [0, 0]).press(2, at: [355, 0]).move(2, to: [600, 0])
        #expect(desk["photo"] == .box(400, 200))
    }

    @Test func aSmallStickerIsPinchedWithOneFingerOnThePhotoBeneath() {
        let desk = Desk(.photo, .square("sticker", 50))
        desk.press(1, at: [0, 0]).press(2, at: [80, 0]).move(2, to: [160, 0])
        #expect(desk["sticker"] ~= .box(100, 100) && desk["photo"] == .box(400, 200))
    }

    @Test(arguments: [Canvas.Mode.desktop, .kiosk])
    func theFingerBesideAStickerMayLandFirst(mode: Canvas.Mode) {
        let desk = Desk(.square("sticker", 50), mode: mode)
        desk.press(2, at: [80, 0]).press(1, at: [0, 0]).move(2, to: [160, 0])
        #expect(desk["sticker"] ~= .box(100, 100))
        #expect(desk.canvas.overlay.marquee == nil)
    }

    @Test func aFingerThatHasLongRestedOnNothingIsNotDrawnIn() {
        let desk = Desk(.square("sticker", 50), mode: .kiosk)
        desk.press(2, at: [80, 0]).wait(2).drag(1, from: [0, 0], to: [-100, 200])
        #expect(desk["sticker"] ~= .box(50, 50, at: [-100, 200]))
    }
}
