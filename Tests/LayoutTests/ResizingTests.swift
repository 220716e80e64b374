import Layout
import Testing

struct ResizingTests {
    private static let sizes: [Size] = [Size(2000, 1300), Size(1240, 1748), Size(1654, 1654), Size(650, 1004)]

    /// A backdrop, a photo across the top, an ornament over a corner, and words and a photo that stand free.
    private let design: Card = Card([
        .shape("backdrop", .rectangle, .box(1300, 2000)), .image("top", "a.jpg", .box(1300, 700, at: [0, -650])),
        .shape("ornament", .star, .box(300, 300, at: [550, 900])),
        Element.words.with { $0.transform.offset = [0, 500] }, .photo,
    ])

    @Test(arguments: sizes)
    func thereAndBackGivesTheSameCardEvenAfterItWasClosed(size: Size) {
        var card = design
        card.resize(to: size)
        card.resize(to: design.size)
        #expect(card.allElements.elementsEqual(design.allElements) { $0.looksLike($1) })
    }

    @Test(arguments: sizes)
    func whatReachedAnEdgeStillDoes(size: Size) {
        var editor = Editor(design, seed: 1)
        editor.resizeCard(to: size)
        let card = editor.card.rect
        #expect(editor["backdrop"].bounds ~= card)
        #expect(editor["top"].bounds ~= Rect(origin: card.origin, size: Size(size.width, size.height * 0.35)))
        let ornament = editor["ornament"].bounds
        #expect(ornament.maxX > card.maxX && ornament.maxY > card.maxY && ornament.width ~= ornament.height)
        #expect(editor["photo"].size.width ~= 2 * editor["photo"].size.height)
        #expect(editor["words"].corners.allSatisfy(card.contains))
    }

    @Test func artworkAlongAnEdgeKeepsItsShareOfTheCardAndWordsStayOnTheirStrip() {
        let header = Element.shape("header", .rectangle, .box(1800, 300, at: [0, -450]))
        let waves = Element.image("waves", "waves.svg", fit: .contain, .box(1900, 400, at: [0, 450]))
        let title = Element.shape("title", .star, .box(1000, 100, at: [0, -400]))
        var editor = Editor(Card(size: Size(1800, 1200), pages: [Page(elements: [header, waves, title])]), seed: 1)
        editor.resizeCard(to: Size(1200, 1800))
        #expect(editor["waves"].bounds.minY ~= 375 && editor["waves"].bounds.maxY >= 900)
        #expect(editor["title"].corners.allSatisfy(editor["header"].bounds.contains))
    }

    @Test func aTypedSizeGivesWhatItsPresetGives() {
        var typed = Editor(design, seed: 1)
        var preset = typed
        typed.resizeCard(to: Size(2600, 2000))
        typed.resizeCard(to: Size(2600, 4000))
        preset.resizeCard(to: Size(2600, 4000))
        #expect(typed.card == preset.card && typed["photo"] ~= .box(800, 400))
    }

    @Test func aGridOfPhotosStaysClosed() {
        let places = [-700.0, 0, 700].flatMap { y in [-500.0, 0, 500].map { Point($0, y) } }
        let cells = places.map { Element.image("\($0)", "a.jpg", .box(500, 700, at: $0)) }
        var card = Card(size: Size(1500, 2100), pages: [Page(elements: cells)])
        card.resize(to: Size(1240, 1748))
        #expect(card.allElements.allSatisfy { $0.transform.size ~= Size(1240, 1748) * (1.0 / 3) })
    }
}
