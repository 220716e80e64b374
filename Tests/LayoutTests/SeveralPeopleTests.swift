import Layout
import Testing

struct SeveralPeopleTests {
    let desk: Desk = Desk(.square("a", at: [-300, -500]), .square("b", at: [300, 500]))

    /// Takes "a" from (−300, −500) to (−250, −430), and holds on.
    private func holdA() -> Desk { desk.press(1, at: [-300, -500]).move(1, to: [-250, -430]) }

    @Test func fivePeoplePinchFiveElementsWithAnUndoStepEach() {
        let rows = (0..<5).map { (number: $0, centre: Point(0, Double($0) * 400 - 800)) }
        let desk = Desk(card: Card(rows.map { .square("\($0.number)", at: $0.centre) }))
        for (number, centre) in rows { desk.press(.finger(number), at: centre) }
        for (number, centre) in rows { desk.press(.finger(number + 5), at: centre + [80, 0]) }
        for (number, centre) in rows { desk.move(.finger(number + 5), to: centre + polar(120, Double(number * 10))) }
        for number in 0..<10 { desk.lift(.finger(number)) }
        for (number, centre) in rows {
            #expect(desk["\(number)"] ~= .box(300, 300, at: centre, turned: Double(number * 10)))
        }
        #expect(desk.editor.undoSteps == 5)
    }

    @Test func oneReleaseCommitsOnlyItsOwnElement() {
        holdA().drag(2, from: [300, 500], to: [330, 560])
        #expect(desk.editor["a"].offset == [-300, -500] && desk.editor["b"].offset == [330, 560])
        desk.lift(1).edit { $0.undo() }
        #expect(desk["a"].offset == [-300, -500] && desk["b"].offset == [330, 560])
    }

    @Test func aSlowPressStillDragsWhileSomebodyElseIsAtWork() {
        holdA().press(2, at: [300, 500]).wait(1).move(2, to: [330, 560])
        #expect(desk["b"].offset == [330, 560] && desk.requests.isEmpty)
    }

    @Test func anUndoLeavesAHeldElementInHand() {
        desk.drag(from: [-300, -500], to: [-200, -300]).press(1, at: [-200, -300]).move(1, to: [-150, -250])
        #expect(desk.edit { $0.undo() }["a"].offset ~= [-150, -250])
        #expect(desk.lift(1).editor["a"].offset ~= [-150, -250])
    }

    @Test func aChangeOfColourToAHeldElementIsKept() {
        holdA().edit { $0.editElements(["a"]) { $0.shape?.fill = .red } }.lift(1)
        #expect(desk.editor.element("a")?.shape?.fill == .red && desk["a"].offset == [-250, -430])
    }

    @Test func aDeletedElementIsNotBroughtBackByItsHolder() {
        holdA().edit { $0.deleteSelection() }.move(1, to: [0, 0]).lift(1)
        #expect(desk.editor.order == ["b"] && desk.canvas.isAtRest && desk.editor.undoSteps == 1)
    }

    @Test func deletingWhatLiesBeneathLeavesAGrabAlone() {
        desk.press(2, at: [300, 500]).move(2, to: [330, 560]).select("a").edit { $0.deleteSelection() }
        #expect(desk.canvas.scene.live.mapValues(\.id) == [0: "b"])
        #expect(desk.lift(2).editor["b"].offset == [330, 560])
    }

    @Test func lockingAHeldElementPutsItBack() {
        holdA().edit { $0.setLocked(true) }.move(1, to: [0, 0]).lift(1)
        #expect(desk["a"].offset == [-300, -500])
    }

    @Test func aPageChangeSetsDownWhatIsHeld() {
        desk.edit { $0.addPage() }.edit { $0.showPage(0) }
        holdA().edit { $0.showPage(1) }.move(1, to: [0, 0]).lift(1)
        #expect(desk.editor.card.pages[0].elements[0].transform.offset == [-250, -430])
        #expect(desk.editor.order.isEmpty && desk.canvas.isAtRest)
    }

    @Test(arguments: [0, 1.0])
    func aRestingFingerDoesNothingToThePageThatAppearsUnderIt(rest: Double) {
        desk.press(1, at: [300, 500]).edit { $0.addPage(copying: true) }.wait(rest).lift(1)
        #expect(desk.selection.isEmpty && desk.requests.isEmpty)
    }

    @Test func twoPeopleMoveMembersOfOneGroup() {
        let desk = Desk(.pair).select("left").holding(.control)
        desk.press(1, at: [-200, 0]).press(2, at: [200, 0]).move(1, to: [-220, -300]).move(2, to: [250, 300])
        #expect(desk.canvas.scene.live[0]?.placedMembers.map(\.transform.offset) == [[-220, -300], [250, 300]])
        desk.lift(1, 2)
        #expect(desk["left"].offset ~= [-220, -300] && desk["right"].offset ~= [250, 300])
    }

    @Test func aMemberOfAHeldGroupCannotBeResized() {
        let desk = Desk(.pair).press(1, at: [-200, 0]).select("right").drag(.mouse, from: [304, 0], to: [500, 0])
        #expect(desk["right"].size == Size(200, 200))
    }
}
