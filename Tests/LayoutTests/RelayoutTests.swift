import Layout
import Testing

struct RelayoutTests {
    private let headline = Element(
        id: "words", .text(TextContent("Hello")), transform: Transform(size: Size(1600, 200), offset: [0, 450]))

    @Test func aCollageKeepsClearOfText() {
        let photos = (0..<5).map { Element(id: "\($0)", .image(ImageContent(source: "p"))) }
        var editor = Editor(Card(size: Size(1800, 1200), pages: [Page(elements: photos + [headline])]), seed: 1)
        editor.arrangeCollage(pictures: NoPictures())
        let area = Transform(around: editor.page.elements.prefix(5).map(\.transform)).bounds
        #expect(area.maxY < 350 && area.width > 1600 && area.height > 800)
    }

    @Test func turningACardOnEndKeepsItsDesignWholeAndItsBackdropFull() {
        let backdrop = Element(id: "backdrop", .shape(ShapeContent()), transform: Transform(size: Size(1800, 1200)))
        var card = Card(size: Size(1800, 1200), pages: [Page(elements: [backdrop, headline])])
        card.resize(to: Size(1200, 1800))
        #expect(card.pages[0].elements[0].transform.isClose(to: Transform(size: Size(1200, 1800))))
        // The words went 11/12 of the way to the foot, and now go as far towards the sides.
        let scale = 600.0 * 11 / 12 / 800
        #expect(
            card.pages[0].elements[1].transform.isClose(
                to: Transform(size: Size(1600, 200) * scale, offset: [0, 450 * scale])))
    }
}
