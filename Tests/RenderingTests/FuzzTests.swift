import Chance
import Layout
import Rendering
import Testing

struct FuzzTests {
    private static let texts: [String] = [
        "", "\0", "\n", String(repeating: "W", count: 2000), String(repeating: "a \n", count: 300),
        "e" + String(repeating: "\u{301}", count: 300), "\u{202E}abc\u{200D}שלום\t👩‍👩‍👧\u{FFFF}",
    ]

    private func mutate(_ element: inout Element, _ random: inout SeededGenerator) {
        let length = random.pick([0.001, 0.03, 1, 700, 33_000, 1_000_000])
        let share = random.pick([Limits.smallestCrop, 0.01, 1])
        switch Int.random(in: 0..<12, using: &random) {
        case 0 where element.group == nil: element.transform.size.width = length
        case 1 where element.group == nil: element.transform.size.height = length
        case 2 where element.group == nil: element.transform.size = Size(square: length)
        case 3: element.transform.offset.x = length * random.pick([-1, 1])
        case 4: element.transform.rotation = Angle(degrees: random.pick([1e-12, 45, 90, -180, 1e15]))
        case 5: element.border = Border(width: random.pick([0, length]))
        case 6: (element.opacity, element.hasShadow) = (random.pick([0, 1e-9, 0.5, 1]), true)
        case 7: element.shape?.cornerRadius = length
        case 8: element.text?.fontSize = length
        case 9: element.text?.text = random.pick(FuzzTests.texts)
        case 10: element.image?.crop = Rect(x: 0, y: 1 - share, width: random.pick([share, 1]), height: share)
        default: element.image?.fit = .contain
        }
    }

    /// Cairo stops drawing for good after an error, so a last element that still shows proves there was none.
    private func expectSurvival(of elements: [Element], size: Size, media: any Media, _ comment: Comment) throws {
        let last = Element.make(.box(.green), size * 0.2, id: "last")
        let card = Card(size: size, pages: [Page(elements: elements + [last])])
        try #require(Limits.breach(in: card) == nil)
        let bitmap = try PageImage.paint(
            card.pages[0], size: size, scale: 120 / size.width, pictures: PictureStore(media), showsSlots: true)
        #expect(bitmap.color(0, 0) == .green, comment)

        let (screen, viewport) = (Screen(media), Viewport(area: Screen.area, cardSize: size))
        var scene = Scene(size: size, page: card.pages[0])
        try screen.settle(scene, in: viewport)
        scene.live[0] = elements[0].moved(by: Motion(scale: 1.2, rotation: Angle(degrees: 33), shift: .zero))
        try screen.settle(scene, in: viewport)
        #expect(screen.frame.color(0, 0) == .green, comment)
    }

    @Test(arguments: 0..<4)
    func extremeElementsNeitherTrapNorStopThePainter(batch: Int) throws {
        let media = try Fixtures()
        for seed in batch * 100..<batch * 100 + 100 {
            var random = SeededGenerator(seed: UInt64(seed))
            let size = Size(square: random.pick([1, 600, 600, 30_000]))
            var element = random.element(in: Rect(center: .zero, size: Size(square: max(size.width, 100))))
            for _ in 0..<6 { mutate(&element, &random) }
            if random.oneIn(4) {
                element = Element(id: "group", grouping: [element])
                mutate(&element, &random)
            }
            try expectSurvival(of: [element], size: size, media: media, "seed \(seed)")
        }
    }

    /// Seen from so close that the largest elements overflow Cairo's fixed-point numbers.
    @Test(arguments: [1.0, 8, 20, 120], [0.0, 30])
    func theLargestElementsStillCoverTheCard(scale: Double, degrees: Double) throws {
        let (media, huge) = (try Fixtures(), Size(square: Limits.length.upperBound))
        let corner = Rect(x: 0.2, y: 0.2, width: Limits.smallestCrop, height: Limits.smallestCrop)
        let contents = [.box(Fixtures.quarters[0]), Element.Content.photo("quarters.png"), .photo("quarters.svg")]
        for content in contents {
            for size in [huge, Size(square: 200)] {
                let element = Element.make(content, size, turned: degrees) { $0.image?.crop = corner }
                let bitmap = try PageImage.paint(
                    Page(elements: [element]), size: Size(square: 120 / scale), scale: scale,
                    pictures: PictureStore(media))
                #expect(
                    bitmap.shows(Array(repeating: Fixtures.quarters[0], count: 4)),
                    "\(element.image?.source ?? "") \(size)")
            }
        }
    }

    @Test func theDeepestGroupsWithShadowsArePainted() throws {
        var element = Element.make(.box(.red))
        for depth in 0..<Limits.groupDepth {
            element = Element(id: "\(depth)", grouping: [element])
            (element.hasShadow, element.opacity) = (true, 0.99)
        }
        try expectSurvival(of: [element], size: Size(600, 600), media: NoMedia(), "nested")
    }

    @Test func theLongestTextIsPainted() throws {
        let text = Element.make(.words(String(repeating: "word ", count: Limits.textLength / 5))) {
            $0.text?.fontSize = 40
        }
        try expectSurvival(of: [text], size: Size(600, 600), media: NoMedia(), "long")
    }

    @Test func aPageOverTheLimitIsRefusedBeforeItIsAllocated() {
        #expect(throws: Failure.self) { try Bitmap.painting(size: Size(square: 30_000)) }
    }
}
