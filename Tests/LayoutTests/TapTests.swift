import Layout
import Testing

struct TapTests {
    let desk: Desk = Desk(.photo)

    @Test func aTapSelectsAtOnceAndOnNothingDeselects() {
        #expect(desk.tap(at: [0, 0]).selection == ["photo"])
        #expect(desk.tap(at: [500, 800]).selection.isEmpty)
        #expect(desk.requests.isEmpty && !desk.editor.canUndo)
    }

    @Test func aDoubleTapEditsText() {
        #expect(Desk(.words).doubleTap(at: [0, 0]).requests == [.editText("words", by: 1)])
    }

    @Test func tapsTooFarApartInTimeOrPlaceAreSingle() {
        #expect(Desk(.words).tap(at: [0, 0]).wait(0.28).tap(at: [0, 0]).requests.count == 1)
        #expect(Desk(.words).tap(at: [0, 0]).wait(0.31).tap(at: [0, 0]).requests.isEmpty)
        #expect(Desk(.words).tap(at: [-100, 0]).tap(at: [100, 0]).requests.isEmpty)
    }

    @Test func aDoubleTapCropsAPhotoAndFillsASlot() {
        #expect(desk.doubleTap(at: [0, 0]).canvas.cropping == "photo")
        #expect(Desk(.slot("slot")).doubleTap(at: [0, 0]).requests == [.fillSlot("slot")])
    }

    @Test func aDoubleTapEntersAGroupWhoseMembersThenMoveAlone() {
        let desk = Desk(.pair).doubleTap(at: [200, 0])
        #expect(desk.selection == ["right"])
        desk.drag(from: [200, 0], to: [230, 350])
        #expect(desk["right"].offset ~= [230, 350] && desk["left"].offset ~= [-200, 0])
    }

    @Test func aLongPressOpensTheMenuAfterHalfASecondAndDoesNothingMore() {
        #expect(desk.press(1, at: [10, 10]).wait(0.49).requests.isEmpty)
        #expect(desk.wait(0.02).requests == [.contextMenu(at: [10, 10])])
        desk.move(1, to: [300, 300]).lift(1)
        #expect(desk.selection == ["photo"] && !desk.editor.canUndo && desk.requests.count == 1)
    }

    @Test func aDragOrAHeldMouseButtonIsNoLongPress() {
        desk.press(1, at: [0, 0]).move(1, to: [50, 0]).wait(1).lift(1).wait(1).press(.mouse, at: [0, 0]).wait(1)
        #expect(desk.requests.isEmpty)
    }

    @Test func aRightClickOpensTheMenuOfEvenALockedElement() {
        let desk = Desk(.photo.locked)
        #expect(desk.canvas.openMenu(by: .mouse, at: [5, 5]) == .contextMenu(at: [5, 5]))
        #expect(desk.selection == ["photo"])
    }

    @Test func aSecondFingerCancelsTheFirstOnesTapAndLongPress() {
        desk.press(1, at: [0, 0]).wait(0.4).press(2, at: [100, 0]).wait(1).lift(2, 1)
        #expect(desk.requests.isEmpty && desk.selection.isEmpty)
    }

    @Test(arguments: [Point(0, 0), [-100, 600]])
    func twoFingersUndoAndThreeRedoWithoutASingleTap(place: Point) {
        desk.tapTogether(place, place + [60, 0]).wait(1).tapTogether(place, place + [60, 0], place + [120, 0])
        #expect(desk.requests == [.undo, .redo])
        #expect(desk.selection.isEmpty && desk.canvas.viewport.isFitted)
    }

    @Test func aMiddleFingerLinksTheOuterOnesOfAHand() {
        #expect(desk.tapTogether([-200, 600], [200, 600], [0, 600]).requests == [.redo])
    }

    @Test func fingersThatAreSlowFarApartOrPinchingDoNotUndo() {
        desk.press(1, at: [0, 0]).press(2, at: [60, 0]).wait(0.34).lift(1, 2).wait(1)
        desk.tapTogether([-130, 600], [130, 600]).wait(1)
        desk.press(1, at: [0, 0]).press(2, at: [60, 0]).move(2, to: [75, 0]).lift(1, 2)
        #expect(desk.requests.isEmpty)
    }

    @Test func twoFingersDoNotUndoWhileSomethingIsBeingMoved() {
        desk.press(1, at: [0, 0]).move(1, to: [50, 0]).tapTogether([0, 800], [60, 800])
        #expect(desk.requests.isEmpty)
        // Nor if the drag ends in the middle of the tap, which would undo it at once.
        desk.press(2, at: [0, 800]).press(3, at: [60, 800]).lift(1, 2, 3)
        #expect(desk.requests.isEmpty)
    }

    @Test func twoFingersDoNotUndoWhileTheStillFingerOfAPinchHoldsOn() {
        desk.press(1, at: [0, 0]).press(2, at: [100, 0]).move(2, to: [150, 0]).lift(2)
        #expect(desk.tapTogether([0, 800], [60, 800]).requests.isEmpty)
    }

    @Test func aCancelledPressIsNoTap() {
        #expect(desk.press(1, at: [0, 0]).interrupt().wait(1).selection.isEmpty)
        #expect(desk.requests.isEmpty)
    }
}
