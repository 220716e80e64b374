import Layout
import Testing

struct ArrangingTests {
    @Test func groupingAndUngroupingMoveNothingEvenWhenNested() {
        let boxes: [Element.ID: Transform] = [
            "a": .box(100, 50, at: [-200, 30], turned: 25), "b": .box(80, 300, at: [150, -90], turned: -70),
            "c": .box(60, 60, at: [10, 400]),
        ]
        var editor = Editor(Card(boxes.keys.sorted().map { .shape($0, .star, boxes[$0]!) }), seed: 1)
        let commands: [(inout Editor) -> Void] = [
            { $0.select(["a", "b"]) }, { $0.group() }, { $0.selectAll() }, { $0.group() }, { $0.ungroup() },
            { $0.ungroup() },
        ]
        for (command, count) in zip(commands, [3, 2, 2, 1, 2, 3]) {
            command(&editor)
            #expect(editor.order.count == count && boxes.allSatisfy { editor[$0.key] ~= $0.value })
        }
        #expect(editor.order == ["a", "b", "c"])
    }

    @Test func ungroupingATurnedAndScaledNestLeavesItsMembersWhereTheyShow() {
        var editor = Editor(Element(id: "outer", grouping: [.pair, .square("c", at: [0, 400])]), selecting: ["outer"])
        editor.moveSelection(by: Motion(scale: 0.5, rotation: .right, shift: [10, 0]))
        editor.ungroup()
        editor.ungroup()
        #expect(editor.order == ["left", "right", "c"])
        #expect(editor["left"] ~= .box(100, 100, at: [10, -100], turned: 90))
        #expect(editor["c"] ~= .box(100, 100, at: [-190, 0], turned: 90))
    }

    @Test func aGroupLiesAtTheDepthOfItsFrontmostMember() {
        var editor = Editor(.square("a"), .square("b"), .square("c"), .square("d"), selecting: ["a", "c"])
        editor.group()
        #expect(editor.order == ["b"] + editor.selection + ["d"])
    }

    @Test func aGroupShrinksAsItsMembersAreDeletedAndGoesWithTheLast() {
        var editor = Editor(.pair, selecting: ["left"])
        editor.deleteSelection()
        #expect(editor["pair"] ~= .box(200, 200, at: [200, 0]))
        editor.select(["right"])
        editor.deleteSelection()
        #expect(editor.order.isEmpty)
    }

    @Test(arguments: [(Restacking.front, "acebd"), (.forward, "acbed"), (.backward, "badce"), (.back, "bdace")])
    func restackingKeepsTheSelectionsOwnOrder(way: Restacking, order: String) {
        var editor = Editor(Card("abcde".map { .square(String($0)) }), seed: 1)
        editor.select(["d", "b"])
        editor.restack(way)
        #expect(editor.order.joined() == order)
        #expect(editor.selected.map(\.id) == ["b", "d"])
    }

    @Test func aLockedElementIsLeftAloneUntilUnlocked() {
        var editor = Editor(.square("a", at: [50, 50]).locked, .square("b"), selecting: ["a"])
        editor.moveSelection(by: Motion(shift: [1, 0]))
        editor.align(.start, along: .horizontal)
        editor.resizeSelection(to: 90, along: .vertical, pictures: Pictures())
        editor.restack(.front)
        editor.deleteSelection()
        #expect(!editor.canUndo)
        editor.setLocked(false)
        editor.deleteSelection()
        #expect(editor.order == ["b"])
    }

    @Test func aDuplicateLiesBesideItsOriginalUnderNewIDs() throws {
        var editor = Editor(.pair, selecting: ["pair"])
        editor.duplicate()
        #expect(try #require(editor.onlySelected).transform ~= .box(600, 200, at: [40, 40]))
        #expect(Set(editor.card.allElements.map(\.id)).count == 6)
    }

    @Test func copiesLandOnTheCard() throws {
        var editor = Editor(.square("a", 30, at: [635, 985]), selecting: ["a"])
        editor.duplicate()
        #expect(try #require(editor.onlySelected).transform.offset ~= [595, 945])
        editor.paste([.square("far", at: [5000, 0])])
        #expect(try #require(editor.onlySelected).transform.offset ~= [0, 0])
    }

    @Test(arguments: [(Edge.start, -200.0, -250.0), (.middle, -25, -25), (.end, 150, 200)])
    func severalElementsAlignWithEachOther(edge: Edge, a: Double, b: Double) {
        var editor = Editor(.square("a", at: [-200, 0]), .square("b", 100, at: [200, 300]), selecting: ["a", "b"])
        editor.align(edge, along: .horizontal)
        #expect(editor["a"].offset ~= [a, 0] && editor["b"].offset ~= [b, 300])
    }

    @Test func oneElementAlignsWithTheCardByItsTurnedBounds() {
        var editor = Editor(.shape("a", .rectangle, .box(400, 200, turned: 90)), selecting: ["a"])
        editor.align(.end, along: .vertical)
        #expect(editor["a"].offset ~= [0, 800])
    }

    @Test func distributingMakesTheGapsEqual() {
        var editor = Editor(
            .square("c", 300, at: [0, 500]), .square("a", 100, at: [0, -500]), .square("b", at: [7, 90]))
        editor.selectAll()
        editor.distribute(along: .vertical)
        #expect(["a", "b", "c"].map { editor[$0].offset } == [[0, -500], [7, -50], [0, 500]])
    }

    @Test func arrowsNudgeByOneOrTen() {
        var editor = Editor(.photo, selecting: ["photo"])
        editor.moveSelection(by: Motion(shift: [Settings.nudge, Settings.largeNudge]))
        #expect(editor["photo"].offset == [1, 10])
    }

    @Test func selectAllSkipsTheLockedAndTabGoesRound() {
        var editor = Editor(.square("a"), .square("b").locked, .square("c"))
        editor.selectAll()
        #expect(editor.selection == ["a", "c"])
        editor.selectNeighbour()
        #expect(editor.selection == ["a"])
        editor.selectNeighbour(backwards: true)
        #expect(editor.selection == ["c"])
    }
}
