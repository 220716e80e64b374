import Layout
import Testing

struct PrintLayoutTests {
    private func card(_ size: String, pages: Int = 1) -> Card {
        Card(size: PaperSize(size)?.cardSize() ?? .zero, pages: Array(repeating: Page(), count: pages))
    }

    private func layout(on paper: Paper, bleed: Double = 0) -> PrintLayout {
        var layout = PrintLayout()
        (layout.sheet, layout.bleed) = (paper.size, bleed)
        return layout
    }

    @Test(arguments: [
        ("85x55mm", Paper.a4, 10), ("55x85mm", .a4, 10), ("3.5x2in", .letter, 10), ("2.5x3.5in", .a4, 9),
        ("2.5x3.5in", .letter, 9), ("3.5x2.5in", .letter, 9), ("5x7in", .letter, 2), ("a6", .a4, 2), ("a4", .a4, 1),
    ])
    func oneCardFillsTheSheet(size: String, paper: Paper, count: Int) throws {
        #expect(try layout(on: paper).impose([card(size)]).sides.map(\.placements.count) == [count])
    }

    @Test(arguments: 0..<40 as Range<UInt64>)
    func mixedCardsNeverOverlapAndEachBackIsBehindItsFront(seed: UInt64) throws {
        var generator = SeededGenerator(seed: seed)
        let sizes = ["85x55mm", "55x85mm", "a6", "40x40mm", "7x5in"]
        let cards = (0..<12).map { _ in card(sizes.randomElement(using: &generator) ?? "", pages: 2) }
        let sides = try layout(on: .a4, bleed: Double(seed % 3) * 4).impose(cards).sides
        #expect(sides.flatMap(\.placements).filter { $0.face.page == 0 }.map(\.face.card) == Array(0..<12))
        for number in stride(from: 0, to: sides.count, by: 2) {
            let (fronts, backs) = (sides[number].placements.map(\.box), sides[number + 1].placements.map(\.box))
            for (front, back) in zip(fronts, backs) {
                #expect(front.corners.allSatisfy(Rect(size: Paper.a4.size).expanded(by: -19).contains))
                #expect(fronts.count { $0.bounds.intersects(front.bounds.expanded(by: -0.01)) } == 1)
                #expect(
                    Point(Paper.a4.size.width - front.corners[0].x, front.corners[0].y).distance(to: back.corners[1])
                        < 0.01)
                #expect(!sides[number].marks.contains { front.contains($0.from) || front.contains($0.to) })
            }
        }
    }

    @Test func aBorderlessPrintIsTurnedAndCroppedAboutTheCentre() {
        let side = PrintLayout.side(Card(size: Size(2100, 1500)), page: 0, covering: Size(288, 432))
        #expect(Transform(side.placements[0].face.region).isClose(to: Transform(size: Size(2100, 1400))))
        #expect(Transform(side.placements[0].box.bounds).isClose(to: Transform(Rect(size: Size(288, 432)))))
    }

    @Test func ninePlayingCardsTakeOneSheetOfLetterWithEveryCutMarked() throws {
        var nine = layout(on: .letter)
        nine.copies = 9
        let imposition = try nine.impose([card("2.5x3.5in")])
        #expect(imposition.sides.map(\.marks.count) == [16] && imposition.notes.isEmpty)
        #expect(imposition.sides[0].marks.allSatisfy { Rect(size: Paper.letter.size).contains($0.to) })
    }

    @Test func aCardAsLongAsThePaperHasItsLongCutsMarkedAndItsRimNamed() throws {
        var folded = card("148x105mm", pages: 2)
        folded.fold = .half
        let imposition = try layout(on: .a4).impose([folded])
        let side = imposition.sides[0]
        let box = side.placements[0].box.bounds
        for x in [box.minX, box.maxX] {
            let along = side.marks.filter { !$0.isFold && abs($0.from.x - x) < 1 && abs($0.to.x - x) < 1 }
            #expect(along.count == 2 && along.allSatisfy { (12...830).contains($0.to.y) })
        }
        #expect(
            imposition.notes.count == 1 && imposition.notes[0].description.contains("within 0.5 mm of the paper's edge")
        )
    }

    @Test(arguments: [Size(288, 432), Size(432, 288)])
    func aStripCoversPhotoPaperTwiceAndWhole(paper: Size) {
        let side = PrintLayout.side(Card(size: Size(600, 1800)), page: 0, covering: paper)
        let halves = side.placements.map(\.box.bounds)
        #expect(
            side.placements.map { Transform(size: $0.face.region.size).isClose(to: Transform(size: Size(600, 1800))) }
                == [true, true])
        #expect(
            halves[0].union(halves[1]).size.area.rounded() == paper.area
                && halves[0].size.area.rounded() == paper.area / 2)
    }
}
