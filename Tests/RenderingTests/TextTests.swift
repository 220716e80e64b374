import Layout
import Output
import Rendering
import Testing

struct TextTests {
    private let box: Rect = Rect(center: .zero, size: Size(180, 140))

    private func paint(_ text: String, _ adjust: (inout TextContent) -> Void = { _ in }) throws -> Bitmap {
        var content = TextContent(text)
        adjust(&content)
        return try .painting(.make(.text(content), box.size))
    }

    private func ink(_ text: String, _ adjust: (inout TextContent) -> Void = { _ in }) throws -> Rect {
        try #require(paint(text, adjust).ink())
    }

    private func warnings(_ adjust: (inout Element) -> Void) -> [String] {
        let card = Card(pages: [Page(elements: [.make(.words("Hello"), Size(600, 200), adjust)])])
        return Inspection(card, pages: [0], pictures: PictureStore(NoMedia())).warnings
    }

    @Test func fittedTextFillsItsBoxAndBreaksOnlyWhereTyped() throws {
        let line = try ink("HHH HHH HHH")
        #expect(line.width > 170 && line.width <= 180 && line.height < 25 && abs(line.center.y) < 2)
        let column = try ink("H\nH\nH")
        #expect(column.height > 110 && column.height <= 140 && abs(column.center.x) < 2)
    }

    @Test func sizedTextKeepsItsSizeThenWrapsThenShrinks() throws {
        // Inter's capitals are 0.727 em high, and its lines 1.21 em apart.
        #expect(try abs(ink("HHH") { $0.fontSize = 40 }.height - 29.1) < 2)
        #expect(try abs(ink("HHHH HHHH") { $0.fontSize = 40 }.height - 77.5) < 2)
        for text in [String(repeating: "HHHH ", count: 40), String(repeating: "H", count: 30)] {
            let shrunk = try ink(text) { $0.fontSize = 40 }
            #expect(box.union(shrunk) == box && (shrunk.width > 150 || shrunk.height > 130))
        }
    }

    @Test(arguments: ["HH", "שלום"])
    func alignmentMeansTheSameSideInEitherDirection(text: String) throws {
        let inks = try TextContent.Alignment.allCases.map { side in
            try ink(text) { ($0.fontSize, $0.alignment) = (20, side) }
        }
        #expect(abs(inks[0].minX - box.minX) < 3 && abs(inks[1].center.x) < 2 && abs(inks[2].maxX - box.maxX) < 3)
    }

    @Test func colourWeightSlantAndFontShow() throws {
        #expect(try paint("I") { $0.color = .purple }.color(0, 0) == .purple)
        let plain = try ink("I")
        #expect(try ink("I") { $0.isBold = true }.width > plain.width * 1.3)
        let slanted = try paint("I") { $0.isItalic = true }
        let ends = [-35.0, 30].compactMap { slanted.ink(in: Rect(x: -90, y: $0, width: 180, height: 5)) }
        #expect(ends.count == 2 && ends[0].minX > ends[1].minX + 5)
        #expect(try ink("I") { $0.font = "EB Garamond" }.width > plain.width * 1.5)
    }

    @Test(arguments: ["", " ", "\n\n"])
    func blankTextDrawsNothing(text: String) throws {
        #expect(try Bitmap.painting(.make(.words(text)) { $0.hasShadow = true }).ink() == nil)
    }

    @Test func aFamilyEmojiIsOnePictureInItsOwnColours() throws {
        let bitmap = try paint("👨‍👩‍👧‍👦")
        let ink = try #require(bitmap.ink())
        #expect(ink.height > 100 && ink.width < ink.height * 1.2)
        // Newer fonts draw families in greys, so the text's colour having no effect is the proof.
        #expect(try paint("👨‍👩‍👧‍👦") { $0.color = .green }.difference(from: bitmap) == 0)
        let heart = try paint("❤️").color(0, 0)
        #expect(heart.red > 200 && heart.blue < 100)
    }

    @Test func hebrewEndsWithItsPunctuationOnTheLeft() throws {
        let bitmap = try paint("שלום.")
        let all = try #require(bitmap.ink())
        let ends = [all.minX, all.maxX - 6].compactMap { bitmap.ink(in: Rect(x: $0, y: -70, width: 6, height: 140)) }
        #expect(ends.count == 2 && ends[0].height < all.height / 3 && ends[1].height > all.height / 3)
    }

    @Test func japaneseWrapsWithoutSpaces() throws {
        // Twelve square characters, of which six fit a line.
        let ink = try ink("誕生日おめでとうございま") { $0.fontSize = 28 }
        #expect(abs(ink.width - 6 * 28) < 8 && ink.height > 2 * 28 && ink.height < 3 * 28)
    }

    @Test func aMissingFontFallsBackAndWarns() throws {
        #expect(try paint("Hello") { $0.font = "No Such Font" }.difference(from: paint("Hello")) == 0)
        #expect(
            warnings { $0.text?.font = "No Such Font" } == [
                "pages[0].elements[0].font: \"No Such Font\" is not installed"
            ])
        #expect(warnings { $0.text?.font = "eb garamond" } == [])
    }

    @Test func missingGlyphsAndTinyTextWarn() {
        let unknown = warnings { $0.text?.text = "\u{10FFFD}" }
        #expect(unknown.contains { $0.contains("no installed font") })
        #expect(warnings { $0.transform.size = Size(40, 10) }.contains { $0.contains("under 6 pt") })
    }

    @Test func aLongWishWrapsToBeAsLargeAsItCan() {
        var wish = TextContent(String(repeating: "Wishing you a wonderful year ahead. ", count: 3) + "Love!")
        let box = Rect(center: .zero, size: Size(840, 168))
        let typesetter = Typesetter()
        let line = typesetter.set(wish, in: box)
        wish.wraps = true
        let wrapped = typesetter.set(wish, in: box)
        #expect(
            line.fontSize < 17 && wrapped.fontSize > 40
                && wrapped.rect.corners.allSatisfy(box.expanded(by: 0.01).contains))
        wish.text = "Hi there"
        #expect(typesetter.set(wish, in: box).fontSize == typesetter.set(TextContent("Hi there"), in: box).fontSize)
    }

    @Test func aPromptShowsInTheEditorAndNotOnPaper() throws {
        let element = Element.make(.words("")) { $0.text?.prompt = "Your name" }
        #expect(try Bitmap.painting(element).ink() == nil && Bitmap.painting(element, showsSlots: true).ink() != nil)
    }

    @Test(arguments: ["Several words that need more lines", "Unbreakable"])
    func aGrownBoxGivesATextItsOwnSize(words: String) {
        var text = TextContent(words)
        text.fontSize = 90
        let typesetter = Typesetter()
        let size = typesetter.room(for: text, growing: Size(400, 100))
        #expect(abs(typesetter.set(text, in: Rect(size: size)).fontSize - 90) < 0.01 && size.width < 620)
    }

    /// Pango takes the square of a line's length to order it.
    @Test func noLineThatRunsBothWaysIsEndless() {
        let text = TextContent(String(repeating: "aא", count: Limits.textLength / 2))
        let block = Typesetter().set(text, in: Rect(size: Size(1000, 1000)))
        #expect(block.line(at: 0).range.count < 2000 && block.line(at: 29_999).range.upperBound == 30_000)
    }

    @Test func everyFaceCanBeChosenAndLooksLikeItself() throws {
        #expect(
            ["Inter Light", "Inter Black", "Noto Sans Arabic", "Noto Naskh Arabic"].filter { !Fonts.names.contains($0) }
                == [])
        #expect(Fonts.names.allSatisfy(Fonts.isInstalled))
        let inks = try ["Inter Light", "Inter", "Inter Black"].map { font in
            let bitmap = try Bitmap.painting(
                .make(.words("HI")) {
                    $0.text?.font = font
                    $0.text?.fontSize = 60
                })
            return bitmap.differences(from: try Bitmap.painting(), in: bitmap.bounds).reduce(0, +)
        }
        #expect(inks[0] * 11 < inks[1] * 10 && inks[1] * 11 < inks[2] * 10)
    }
}
