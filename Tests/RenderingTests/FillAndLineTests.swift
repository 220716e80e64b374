import Layout
import Rendering
import Testing

struct FillAndLineTests {
    private let ramp = #"{"gradient": "linear", "colors": ["black", "white"], "angle": 90}"#

    private func grey(_ share: Double) -> Color { Color(rgb: 0x010101 * UInt32((share * 255).rounded())) }

    @Test(
        arguments: [(90, Point(-100, 50), 0.25), (0, [0, 50], 0.25), (180, [0, 50], 0.75), (45, [100, -50], 0.75)]
            as [(Int, Point, Double)])
    func aLinearGradientRunsAsInCSS(angle: Int, spot: Point, share: Double) throws {
        let picture = try Bitmap.keys(#""type": "shape", "fill": \#(ramp.replacing("90", with: "\(angle)"))"#)
        #expect(picture.color(spot.x, spot.y).isNear(grey(share)))
    }

    @Test func aRadialGradientReachesItsLastColourAtTheCorners() throws {
        let picture = try Bitmap.keys(#""type": "shape", "fill": {"gradient": "radial", "colors": ["white", "black"]}"#)
        for (spot, share) in [(Point(0, 0), 1), ([100, 50], 0.5), ([-141, 0], 0.5), ([198, 99], 0)] {
            #expect(picture.color(spot.x, spot.y).isNear(grey(share), within: 4))
        }
    }

    @Test func backgroundsAndLettersTakeGradientsToo() throws {
        let page = try Bitmap.keys(#""type": "shape", "fill": "none""#, page: #""background": \#(ramp),"#)
        #expect(page.color(-125, 0).isNear(grey(0.25)) && page.color(125, 190).isNear(grey(0.75)))
        let letters = try Bitmap.keys(#""type": "text", "text": "████", "font": "DejaVu Sans", "color": \#(ramp)"#)
        #expect(
            letters.color(-100, 0).isNear(grey(0.25), within: 6) && letters.color(100, 0).isNear(grey(0.75), within: 6))
    }

    @Test func aLineRunsAlongTheMiddleOfItsBox() throws {
        let picture = try Bitmap.keys(#""type": "shape", "shape": "line", "border": {"color": "red", "width": 6}"#)
        #expect(picture.ink() == Rect(x: -200, y: -3, width: 400, height: 6) && picture.color(0, 0) == .red)
    }

    @Test(arguments: [("dashed", 8, 32), ("dotted", 20, 10)])
    func dashesFitTheirLineFromEndToEnd(dash: String, count: Int, length: Int) throws {
        let marks = try Bitmap.keys(#""type": "shape", "shape": "line", "border": {"width": 10, "dash": "\#(dash)"}"#)
            .darkRuns(along: 0)
        #expect(marks.count == count && marks.allSatisfy { abs($0.count - length) <= 1 })
        #expect(marks.first?.lowerBound == -200 && abs((marks.last?.upperBound ?? 0) - 200) <= 1)
    }

    @Test func aDottedBorderIsRoundDotsInsideTheOutline() throws {
        let picture = try Bitmap.keys(#""type": "shape", "fill": "none", "border": {"width": 20, "dash": "dotted"}"#)
        #expect(picture.ink()?.isNear(Rect(center: .zero, size: Size(400, 200))) == true)
        #expect(picture.darkRuns(along: -90).count == 10 && picture.darkRuns(along: -99).allSatisfy { $0.count < 14 })
    }

    @Test func aStrokeIsRoundInkThroughItsPoints() throws {
        let strokes =
            #"[{"color": "red", "width": 20, "points": [[-100, 0], [100, 0], [100, 50]]}, {"width": 30, "points": [[-100, -60]]}]"#
        let picture = try Bitmap.keys(#""type": "drawing", "strokes": \#(strokes)"#, box: Size(10, 10))
        #expect(picture.ink()?.isNear(Rect(around: [[-115, -75], [110, 60]])) == true)
        #expect(
            [picture.color(0, 8), picture.color(-108, 0), picture.color(-109, 9), picture.color(-100, -60)] == [
                .red, .red, .white, .black,
            ])
    }

    @Test func aCodeHasItsColoursAndItsQuietZoneInsideItsBox() throws {
        // Version 1 has 21 modules and 4 of quiet zone a side, so at 10 units each its finder rings start at −105.
        let picture = try Bitmap.keys(
            #""type": "code", "value": "HI", "color": "purple", "background": "yellow""#, box: Size(square: 290))
        let diagonal = [-150, -140, -110, -100, -90, -80].map { picture.color($0, $0) }
        #expect(diagonal == [.white, .yellow, .yellow, .purple, .yellow, .purple])
    }

    /// The first quarter is #C82828, whose grey by BT.709 is 74.
    @Test(
        arguments: [
            (#""filter": "mono""#, 0x4A4A4A), (#""filter": "sepia""#, 0x5A4E41),
            (#""adjust": {"saturation": -0.5}"#, 0x893939),
            (#""adjust": {"brightness": -1}"#, 0x641414), (#""adjust": {"brightness": 0.25}"#, 0xFA3232),
            (#""adjust": {"contrast": -1}"#, 0x926A6A), (#""adjust": {"warmth": 1}"#, 0xE82820),
        ] as [(String, UInt32)])
    func aLookChangesPhotosAndDrawingsAlike(keys: String, rgb: UInt32) throws {
        let media = try Fixtures()
        for source in ["quarters.png", "quarters.svg"] {
            let picture = try Bitmap.keys(#""type": "image", "source": "\#(source)", \#(keys)"#, media: media)
            #expect(picture.color(-100, -50).isNear(Color(rgb: rgb)))
        }
    }

    /// Somewhere on a disc of skin colour.
    @Test(arguments: [Point(0.15, 0.5), Point(0.8, 0.3)])
    func aPhotosSubjectIsFound(place: Point) throws {
        let media = try Fixtures()
        try media.writeSVG(
            "<rect width='96' height='64' fill='#789'/><circle cx='\(place.x * 96)' cy='\(place.y * 64)' r='7' fill='#E0A080'/>",
            to: "a.svg")
        try media.run("vips thumbnail a.svg a.jpg 900")
        let subject = try #require(PictureStore(media).subject(of: "a.jpg"))
        #expect(subject.distance(to: place) < 0.11, "\(subject)")
    }
}
