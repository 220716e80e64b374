import Layout
import Testing

/// A selection of many, which is carried as one.
struct LoadTests {
    /// Thirty squares in rows of six, with a loose one among them in the stack, far below.
    private static let card: Card = {
        var squares = (0..<30).map { Element.square("\($0)", 60, at: home(of: $0)) }
        squares.insert(.square("other", at: [0, 800]), at: 10)
        return Card(pages: [Page(elements: squares), Page()])
    }()

    private let desk: Desk = Desk(card: card).holding(.control).edit { $0.select((0..<30).map(String.init)) }

    private static func home(of number: Int) -> Point { Point(Double(number % 6) * 100, Double(number / 6) * 100) }

    @discardableResult
    private func carry() -> Desk { desk.press(1, at: .zero).move(1, to: [-400, -700]) }

    private func allShow(shiftedBy shift: Point) -> Bool {
        let shown = desk.canvas.scene.shown.filter { $0.id != "other" }
        return !shown.isEmpty
            && shown.allSatisfy { element in
                let expected = Self.home(of: Int(element.id)!) + shift
                return element.transform.offset ~= expected && desk[element.id].offset ~= expected
            }
    }

    @Test func itFollowsTheFingerAndIsCommittedAsOneStep() {
        carry()
        #expect(desk.canvas.scene.load?.positions.count == 30 && desk.editor.card == Self.card)
        #expect(allShow(shiftedBy: [-400, -700]) && desk["other"].offset == [0, 800])
        desk.lift(1)
        #expect(desk.canvas.scene.hasNothingInHand && allShow(shiftedBy: [-400, -700]) && desk.editor.undoSteps == 1)
    }

    @Test func aCancelPutsItBack() {
        carry().interrupt()
        #expect(desk.canvas.scene.hasNothingInHand && desk.editor.card == Self.card)
    }

    @Test func aSecondFingerFindsItWhereItShowsAndPinches() {
        carry().press(2, at: [100, -700]).move(2, to: [-400, -450]).lift(1, 2)
        #expect(desk["5"] ~= .box(30, 30, at: [-400, -450], turned: 90))
        #expect(desk["0"].offset ~= [-400, -700] && desk.editor.undoSteps == 1)
    }

    @Test func itStaysInHandWhileSomebodyElseMovesAndUndoes() {
        carry().drag(2, from: [0, 800], to: [200, 800])
        #expect(allShow(shiftedBy: [-400, -700]) && desk.editor["0"].offset == .zero)
        desk.edit { $0.undo() }.move(1, to: [-300, -600]).lift(1)
        #expect(allShow(shiftedBy: [-300, -600]) && desk["other"].offset == [0, 800])
    }

    @Test func deletingOneOfThemPutsTheRestBack() {
        carry().select("7").edit { $0.deleteSelection() }.move(1, to: [-300, -600]).lift(1)
        #expect(allShow(shiftedBy: .zero) && desk.editor.page.elements.count == 30)
    }

    @Test func aPhotoThatIsCroppedMeanwhileStaysWithIt() throws {
        desk.edit { $0.editElements(["8"]) { $0 = .image("8", "photo.jpg", $0.transform) } }
        carry().select("8").canvas.setCropping(true)
        let pair = try #require(desk.canvas.scene.live[8]).placedMembers
        #expect(pair.count == 2 && pair.allSatisfy { $0.transform.offset ~= [-200, -600] })
    }

    @Test func turningThePageLeavesItWhereItShowed() {
        carry().edit { $0.showPage(1) }.lift(1).edit { $0.showPage(0) }
        #expect(desk.canvas.scene.hasNothingInHand && allShow(shiftedBy: [-400, -700]))
    }
}
