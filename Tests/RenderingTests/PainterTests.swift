import Layout
import Output
import Rendering
import Testing

struct PainterTests {
    private let box: Rect = Rect(center: .zero, size: Size(120, 80))

    @Test(arguments: Shape.frames)
    func shapesFillTheirBoxAndAgreeWithHitTesting(shape: Shape) throws {
        let content = Element.Content.shape(ShapeContent(shape, fill: .black))
        #expect(try #require(Bitmap.painting(.make(content)).ink()).isNear(box))

        let element = Element.make(content, at: [9, -6], turned: 25)
        let (bitmap, outline) = (try Bitmap.painting(element), shape.path(in: box))
        var inside = 0
        for x in stride(from: -70.5, to: 80, by: 9) {
            for y in stride(from: -65.5, to: 60, by: 9) where [.black, .white].contains(bitmap.color(x, y)) {
                let isHit = outline.contains(element.transform.localPoint(Point(x, y)))
                #expect(isHit == (bitmap.color(x, y) == .black), "at \(x), \(y)")
                inside += isHit ? 1 : 0
            }
        }
        #expect(inside > 25)
    }

    @Test func rotationIsClockwiseAndLaterElementsLieOnTop() throws {
        let bitmap = try Bitmap.painting(
            .make(.box(.red), Size(140, 10), turned: 45), .make(.box(.green), Size(20, 20)), on: .yellow)
        #expect(bitmap.shows([.red, .yellow, .yellow, .red], reach: [30, 30]))
        #expect(bitmap.color(0, 0) == .green)
    }

    @Test func cornersAreRoundedByTheirRadius() throws {
        let bitmap = try Bitmap.painting(.make(.box(.black)) { $0.shape?.cornerRadius = 30 })
        // Along the diagonal, the arc lies 30 · (1 − √½) = 8.8 from each side.
        #expect(bitmap.color(-53, -33) == .white)
        #expect(bitmap.color(-50, -30) == .black)
    }

    @Test func aBorderLiesInsideTheOutlineAndLeavesNoFringe() throws {
        let bordered = Element.make(.box(.red)) { $0.border = Border(color: .black, width: 10) }
        let bitmap = try Bitmap.painting(bordered)
        #expect([-61, -60, -51, -50].map { bitmap.color($0, 0) } == [.white, .black, .black, .red])

        let turned = try Bitmap.painting(bordered.moved(by: Motion(rotation: Angle(degrees: 4), shift: .zero)))
        for x in stride(from: -50.0, to: 50, by: 1) {
            let edge = turned.color(x, -40 + x * 0.07)
            #expect(edge.red == edge.blue)
        }
    }

    @Test func opacityAppliesOnceToAWholeElement() throws {
        let grey = Color(rgb: 0x808080)
        let plain = Element.make(.box(.black)) { $0.opacity = 0.5 }
        #expect(try Bitmap.painting(plain).color(0, 0).isNear(grey))
        #expect(try Bitmap.painting(plain, on: .clear).color(0, 0).isNear(Color.black.opacity(0.5)))

        var group = Element(id: "g", grouping: [.make(.box(.red)), .make(.box(.black), id: "b")])
        group.opacity = 0.5
        #expect(try Bitmap.painting(group).color(0, 0).isNear(grey))
        group.opacity = 0
        #expect(try Bitmap.painting(group).ink() == nil)
    }

    @Test(arguments: [0.0, 180])
    func aShadowFadesDownwardsHoweverTheElementIsTurned(degrees: Double) throws {
        let bitmap = try Bitmap.painting(.make(.box(.red), turned: degrees) { $0.hasShadow = true })
        let below = [40, 42, 44, 52].map { bitmap.color(0, $0).green }
        #expect(below == below.sorted() && below[0] < 215 && below[3] == 255)
        #expect(bitmap.color(0, -41).green > below[0] + 20)
        #expect(bitmap.color(0, 39) == .red)
    }

    @Test func membersFollowTheirGroupsAxes() throws {
        let members: [Element] = [
            .make(.box(.red), Size(20, 20), at: [-40, 0]), .make(.box(.green), Size(20, 20), at: [40, 0], id: "b"),
        ]
        let group = Element(id: "g", grouping: members, placement: Transform(rotation: .right, offset: [30, 0]))
        let bitmap = try Bitmap.painting(group)
        #expect([-40, 0, 40].map { bitmap.color(30, $0) } == [.red, .white, .green])
    }

    @Test func anEmptySlotShowsOnlyInTheEditor() throws {
        let slot = Element.make(.photo(nil)) { ($0.hasShadow, $0.border) = (true, Border()) }
        #expect(try Bitmap.painting(slot).ink() == nil)
        #expect(try Bitmap.painting(.make(.photo(nil)), showsSlots: true).ink() == box)
    }

    @Test(arguments: [Element.Content.photo("gone.jpg"), .unknown(type: "video")])
    func whatCannotBeDrawnGetsAPlaceholderAndAnError(content: Element.Content) throws {
        #expect(try Bitmap.painting(.make(content)).ink() == box)
        let card = Card(pages: [Page(elements: [.make(content)])])
        let errors = Inspection(card, pages: [0], pictures: PictureStore(NoMedia())).errors
        #expect(errors.count == 1 && errors[0].hasPrefix("pages[0].elements[0]."))
    }

    @Test(arguments: ["quarters.png", "quarters.svg"])
    func picturesAreFittedCroppedFlippedAndFramed(source: String) throws {
        let (media, colors) = (try Fixtures(), Fixtures.quarters)
        func paint(_ size: Size = Size(120, 80), _ adjust: (inout Element) -> Void) throws -> Bitmap {
            try .painting(.make(.photo(source), size, adjust), media: media)
        }
        let tall = Size(60, 120)
        let covered = try paint(tall) { _ in }
        #expect(covered.shows(colors) && covered.ink() == Rect(center: .zero, size: tall))
        #expect(try paint(tall) { $0.image?.fit = .contain }.ink() == Rect(center: .zero, size: Size(60, 40)))
        #expect(try paint { $0.image?.isFlipped = true }.shows([1, 0, 3, 2].map { colors[$0] }))

        for isFlipped in [false, true] {
            let cropped = try paint {
                $0.image?.crop = Rect(x: 0.5, y: 0, width: 0.5, height: 0.5)
                $0.image?.isFlipped = isFlipped
            }
            #expect(cropped.shows(Array(repeating: colors[1], count: 4), reach: [55, 35]))
        }

        let bordered = try paint(tall) { $0.image = ImageContent(source: source, fit: .contain, border: Border()) }
        #expect([-22, -18, -12].map { bordered.color(-15, $0) } == [.white, .black, colors[0]])

        // On a clear card, a frame lets as much through as the shape of that name covers.
        for frame in Shape.frames {
            let framed = try Bitmap.painting(
                .make(.photo(source)) { $0.image?.frame = frame }, on: .clear, media: media)
            let shape = try Bitmap.painting(.make(.shape(ShapeContent(frame))), on: .clear)
            #expect(framed.tinted(.black).difference(from: shape.tinted(.black)) <= 24, "\(frame)")
        }
    }

    @Test func aStickersShadowAndHitAreaFollowItsTransparency() throws {
        let media = try Fixtures()
        try media.run("convert quarters.png -background none -extent 192x64 PNG32:half.png")
        let sticker = Element.make(.photo("half.png"), Size(180, 60)) { $0.hasShadow = true }
        let pictures = PictureStore(media)
        let bitmap = try PageImage.paint(Page(elements: [sticker]), size: Size(200, 160), scale: 1, pictures: pictures)
        #expect(bitmap.color(-45, 30).green < 230 && bitmap.color(45, 30) == .white)
        #expect(!pictures.isClear("half.png", at: [0.25, 0.5]) && pictures.isClear("half.png", at: [0.75, 0.5]))
    }
}

extension ImageContent {
    fileprivate init(source: String, fit: Fit, border: Border) {
        self.init(source: source, fit: fit)
        self.border = border
    }
}
