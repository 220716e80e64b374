import Layout
import Rendering
import Testing

/// Inter's capital I is a bar 0.727 em high, and its lines are 1.21 em apart.
struct TypographyTests {
    private func text(_ keys: String, size: Double = 50, box: Size = Size(400, 200)) throws -> Bitmap {
        try .keys(#""type": "text", "fontSize": \#(size), \#(keys)"#, box: box)
    }

    @Test func letterSpacingIsInEms() throws {
        let steps = try ["0", "0.5"].map { spacing in
            let bars = try text(#""text": "III", "letterSpacing": \#(spacing)"#).darkRuns(along: 0)
            return bars[2].lowerBound - bars[0].lowerBound
        }
        #expect(abs(steps[1] - steps[0] - 50) <= 1)
    }

    @Test func spacingLeavesArabicJoined() throws {
        #expect(try text(#""text": "محمد", "letterSpacing": 0.5"#).difference(from: text(#""text": "محمد""#)) == 0)
    }

    @Test(arguments: [(1.0, 60), (2, 121)])
    func lineSpacingMultipliesTheFonts(spacing: Double, step: Int) throws {
        let bars = try text(#""text": "I\nI", "lineSpacing": \#(spacing)"#).darkRuns(along: 0, upright: true)
        #expect(abs(bars[1].lowerBound - bars[0].lowerBound - step) <= 1)
    }

    @Test(arguments: [("top", -70.0), ("center", 0), ("bottom", 70)])
    func linesLieWhereVerticalAlignSays(place: String, middle: Double) throws {
        let ink = try #require(try text(#""text": "I", "verticalAlign": "\#(place)""#).ink())
        #expect(abs(ink.center.y - middle) <= 1.5)
    }

    @Test func aHeavierWeightHasThickerStems() throws {
        let stems = try [100, 300, 400, 600, 900].map {
            try text(#""text": "I", "weight": \#($0)"#, size: 150).darkRuns(along: 0)[0].count
        }
        #expect(stems == Set(stems).sorted())
        #expect(try text(#""text": "I", "weight": 700"#).difference(from: text(#""text": "I", "bold": true"#)) == 0)
    }

    @Test func anUnderlineRunsUnbrokenUnderTheWordsAndTheirSpaces() throws {
        let picture = try text(#""text": "I I I", "underline": true"#)
        let line = try #require(picture.darkRuns(along: 0, upright: true).last)
        #expect(
            line.lowerBound > 19
                && picture.darkRuns(along: Double(line.lowerBound + line.count / 2)).map { $0.count > 60 } == [true])
    }

    @Test func justifiedLinesFillTheBoxButForTheLast() throws {
        let picture = try text(#""text": "III III III III III III III III III III", "align": "justify""#)
        let first = picture.darkRuns(along: -30)
        let last = picture.darkRuns(along: 30)
        #expect(first[0].lowerBound < -192 && first[first.count - 1].upperBound > 192)
        #expect(last[0].lowerBound < -192 && last[last.count - 1].upperBound < 100)
    }

    @Test(arguments: [("red", Color.red), ("none", .white)])
    func anOutlineLiesOutsideTheLetters(fill: String, inside: Color) throws {
        let plain = try #require(try text(#""text": "I""#, size: 150).ink())
        let picture = try text(
            #""text": "I", "color": "\#(fill)", "outline": {"color": "blue", "width": 10}"#, size: 150)
        #expect(picture.ink()?.isNear(plain.expanded(by: 10)) == true)
        #expect([picture.color(plain.minX + 2, 0), picture.color(plain.minX - 5, 0)] == [inside, .blue])
    }

    @Test func aWholeTurnOfCurveIsARingAndAnArchIsHighestInTheMiddle() throws {
        let bars = String(repeating: "I", count: 40)
        let ring = try text(#""text": "\#(bars)", "curve": 360"#, box: Size(400, 380))
        // Forty bars of 0.264 em make a circle of 86 units, on which they stand 36 high.
        #expect(ring.ink()?.isNear(Rect(center: .zero, size: Size(square: 245)), within: 4) == true)
        #expect(ring.ink(in: Rect(center: .zero, size: Size(square: 110))) == nil)
        for (curve, sign) in [(90, 1.0), (-90, -1)] {
            let arch = try text(#""text": "\#(bars)", "curve": \#(curve)"#, size: 30)
            let middle = try #require(arch.ink(in: Rect(x: -10, y: -190, width: 20, height: 380)))
            let side = try #require(arch.ink(in: Rect(x: 120, y: -190, width: 20, height: 380)))
            #expect((side.center.y - middle.center.y) * sign > 30)
        }
    }

    @Test func aRunHasItsOwnColourSizeAndSlant() throws {
        let picture = try text(
            ##""text": ["I ", {"text": "I", "color": "#0000FF", "scale": 2}, {"text": " I", "italic": true}]"##)
        let bars = picture.darkRuns(along: 20).map { Double($0.lowerBound + $0.count / 2) }
        let inks = try bars.map { try #require(picture.ink(in: Rect(x: $0 - 10, y: -100, width: 20, height: 200))) }
        #expect(bars.map { picture.color($0, 20) }.prefix(2) == [.black, Color(rgb: 0x0000FF)])
        #expect(abs(inks[1].height - 2 * inks[0].height) <= 3 && inks[2].width > inks[0].width + 3)
    }

    @Test(arguments: [
        ("a *b* c", #"["a ", {"text": "b", "italic": true}, " c"]"#),
        ("**a** b", #"[{"text": "a", "bold": true}, " b"]"#),
        ("***a***", #"[{"text": "a", "bold": true, "italic": true}]"#), ("2 * 3 * 4 *", #""2 * 3 * 4 *""#),
    ])
    func emphasisLooksLikeItsRuns(starred: String, runs: String) throws {
        #expect(
            try text(#""text": "\#(starred)", "emphasis": true"#).difference(from: text(#""text": \#(runs)"#)) <= 24)
    }

    @Test func anIconStandsForItsNameALineHigh() throws {
        let picture = try Bitmap.keys(
            #""type": "text", "text": ":q:", "fontSize": 100"#, card: #""icons": {":q:": "quarters.png"},"#,
            media: Fixtures())
        #expect(picture.shows(Fixtures.quarters) && abs((picture.ink()?.width ?? 0) - 110) <= 2)
    }

    @Test func theCaretFollowsACurveAndStepsOverHiddenStars() {
        var content = TextContent("ab *cd* שלום ef")
        content.hasEmphasis = true
        content.curve = Angle(degrees: 200)
        let block = Typesetter().set(content, in: Rect(center: .zero, size: Size(400, 400)))
        #expect(block.caret(at: 3) == block.caret(at: 4))
        for offset in [0, 1, 5, 10, 18] {
            let shown = block.shape(of: block.caret(at: offset)).polygon.centroid
            #expect(block.offset(at: block.straightened(shown)) == offset)
        }
    }

    @Test func fontsAreKnownByTheirLettersAndWeights() {
        let covering = Fonts.names(covering: "Привет!")
        #expect(covering.contains("Inter") && !covering.contains("Dancing Script"))
        #expect(Fonts.weights(of: "Inter").count == 9 && Fonts.weights(of: "Comic Neue") == [300, 400, 700])
    }
}
