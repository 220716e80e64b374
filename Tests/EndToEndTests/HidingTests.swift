import Chance
import Foundation
import Harness
import Layout
import Testing

/// A card is exported twice, with different secrets under the same covers. If any trace of a secret is left, in pixels,
/// text, fonts, images or masks, the two files differ.
@Suite(.serialized) struct HidingTests {
    private enum Carrier: CaseIterable {
        case letters, photo, transparentPicture, drawing, richDrawing, ink, icon, code
    }

    private static let cardSize: Size = Size(600, 450)
    /// Where the secret lies in every picture, which is 400 × 300.
    private static let patch: Rect = Rect(x: 0.425, y: 0.4, width: 0.15, height: 0.2)

    private let home: Scratch

    init() throws {
        home = try Scratch()
    }

    private static func carrier(for seed: UInt64) -> Carrier { Carrier.allCases[Int(seed) % Carrier.allCases.count] }

    private func writePictures(secret: Int, for carrier: Carrier) throws {
        let mark = ["rectangle 170,120 229,179", "polygon 170,120 229,150 170,179"][secret]
        let shape = [
            "<rect x='170' y='120' width='60' height='60'/>", "<text x='175' y='170' font-size='40'>73</text>",
        ][secret]
        switch carrier {
        case .letters, .ink, .code: break
        case .photo, .icon:
            try home.tool(
                "convert", "-size", "400x300", "gradient:orange-blue", "-fill", "red", "-draw", mark, "PNG24:secret")
        case .transparentPicture:
            try home.tool(
                "convert", "-size", "400x300", "xc:none", "-fill", "green", "-draw", "circle 60,60 60,110", "-draw",
                mark, "PNG32:secret")
        case .drawing:
            let plain = secret == 0 ? shape : "<circle cx='200' cy='150' r='25'/>"
            try home.drawing("<circle cx='60' cy='60' r='50' fill='teal'/>" + plain, named: "secret")
        case .richDrawing:
            try home.drawing(
                "<rect width='400' height='300' fill='gold'/><text y='50' font-size='40'>Hi</text>" + shape,
                named: "secret")
        }
        try home.tool("convert", "-size", "40x30", "xc:navy", "PNG24:lid.png")
    }

    /// The element, and where in it the secret lies.
    private func bearer(_ carrier: Carrier, secret: Int, _ random: inout SeededGenerator) -> (Element, Rect) {
        let scale = random.number(0.6...1.6)
        let box = Transform(size: Size(400, 300) * scale)
        let patch = box.localRect.part(Self.patch)
        switch carrier {
        case .letters:
            // The digits of this font are all 0.572 em wide.
            var text = TextContent("(Hi)  \(["4071", "9358"][secret])  (Hi)")
            text.font = "Noto Sans"
            text.fontSize = 30 * scale
            random.dress(&text, mayMove: false)
            text.curve = Angle(degrees: random.pick([0, 0, 20]))
            let box = Transform(size: Size(400, 80) * scale)
            return (Element(id: "secret", .text(text), transform: box), Rect(center: .zero, size: Size(70, 50) * scale))
        case .ink:
            let scribble = [[[0, 0], [1, 1], [0, 1]], [[1, 0], [0.3, 0.6]]][secret].map {
                patch.point(at: Point($0[0], $0[1]))
            }
            let line =
                [box.localRect.point(at: [0.1, 0.1]), patch.center] + scribble + [
                    patch.center, box.localRect.point(at: [0.9, 0.2]),
                ]
            return (Element(id: "secret", .drawing(DrawingContent([Stroke(points: line)])), transform: box), patch)
        case .icon:
            var text = TextContent(":secret:")
            text.fontSize = 200 * scale
            return (Element(id: "secret", .text(text), transform: box), patch.expanded(by: 8))
        case .code:
            // Their bars differ only in the right half.
            let code = CodeContent(["9638507", "9638123"][secret], kind: .ean8)
            return (
                Element(id: "secret", .code(code), transform: box),
                box.localRect.part(Rect(x: 0.5, y: 0, width: 0.42, height: 1))
            )
        case .photo, .transparentPicture, .drawing, .richDrawing: break
        }
        var image = ImageContent(source: "secret", fit: random.pick([.cover, .contain]))
        image.isFlipped = random.oneIn(2)
        image.frame = random.pick([.rectangle, .rectangle, .ellipse, .roundedRectangle])
        image.border = random.oneIn(4) ? Border(color: .white, width: 6, dash: random.pick(Border.Dash.allCases)) : nil
        random.dress(&image)
        return (Element(id: "secret", .image(image), transform: box), patch)
    }

    /// Opaque elements that together hide `area` and a rim around it.
    private func covers(for area: Rect, _ random: inout SeededGenerator) -> [Element] {
        let area = area.expanded(by: 14)
        guard !random.oneIn(4) else {
            let cut = random.number(0.2...0.8)
            return [Rect(x: 0, y: 0, width: cut, height: 1), Rect(x: cut, y: 0, width: 1 - cut, height: 1)].map {
                Element(id: "lid \($0.minX)", .shape(ShapeContent(fill: .black)), transform: Transform(area.part($0)))
            }
        }
        let shape = random.pick(Shape.frames)
        var photo = ImageContent(source: "lid.png")
        photo.frame = shape
        var lid = Element(
            id: "lid", random.oneIn(3) ? .image(photo) : .shape(ShapeContent(shape, fill: .purple)),
            transform: Transform(area))
        lid.transform.rotation = random.oneIn(2) ? .zero : Angle(degrees: random.number(-180...180))
        if random.oneIn(3) { lid.shape?.fill = .gradient(Gradient(.radial, [.purple, .pink])) }
        lid.hasShadow = random.oneIn(3)
        lid.border = random.oneIn(4) ? Border(color: .red, width: 9) : nil
        let rim = (0...8).flatMap { x in
            (0...8).map { area.expanded(by: -0.01).point(at: Point(Double(x), Double($0)) / 8) }
        }
        while case let outline = shape.path(in: lid.transform.localRect),
            !rim.allSatisfy({ outline.contains(lid.transform.localPoint($0)) })
        {
            lid.transform.size = lid.transform.size * 1.15
        }
        return [random.oneIn(3) ? Element(id: "lids", grouping: [lid]) : lid]
    }

    private func export(seed: UInt64, secret: Int, isCovered: Bool) throws -> [Data] {
        var random = SeededGenerator(seed: seed)
        let carrier = Self.carrier(for: seed)
        try writePictures(secret: secret, for: carrier)
        var (bearer, area) = self.bearer(carrier, secret: secret, &random)
        bearer.hasShadow = random.oneIn(2)
        bearer.opacity = random.oneIn(4) ? 0.7 : 1
        var inner = Element(id: "inner", grouping: [bearer])
        inner.hasShadow = random.oneIn(2)
        let lids = covers(for: area, &random)
        var elements = [random.oneIn(3) ? inner : bearer] + (isCovered ? lids : [])
        if random.oneIn(3) {
            var group = Element(id: "all", grouping: elements)
            group.hasShadow = random.oneIn(2)
            group.opacity = random.pick([1, 0.8])
            elements = [group]
        }
        // Often the bearer ends at the card's edge, or the secret lies within the bleed's reach of it.
        let card = Rect(center: .zero, size: Self.cardSize)
        let flush = card.minX + bearer.transform.size.width / 2 + random.pick([0, 0.2, -0.4, 0.6])
        let x = random.pick([flush, card.minX + area.width / 2 + random.number(0...30), random.number(-250...250)])
        let turn = random.pick([0, 0, 90, random.number(-180...180)])
        let motion = Motion(rotation: Angle(degrees: turn), shift: Point(x, random.number(-200...200)))
        var whole = Card(
            size: Self.cardSize, pages: [Page(background: .yellow, elements: elements.map { $0.moved(by: motion) })])
        whole.icons = [":secret:": "secret"]
        try home.save(whole)

        let options = random.pick(["", " --bleed 3mm", " --bleed 25mm", " --bleed 8mm --sheet a4 --copies 2"])
        try home.succeed("export a.card.json -o a.pdf" + options)
        let picture = random.pick(["a.png", "a.png", "a.jpg"])
        try home.succeed("export a.card.json -o " + picture + options)
        if isCovered { #expect(try !home.tool("pdftotext", "a.pdf", "-").contains(where: \.isNumber)) }
        return [try comparable("a.pdf"), home.data(picture)]
    }

    @Test(arguments: seeds(40))
    func noExportHoldsATraceOfWhatIsCovered(seed: UInt64) throws {
        let first = try export(seed: seed, secret: 0, isCovered: true)
        let second = try export(seed: seed, secret: 1, isCovered: true)
        #expect(first.allSatisfy { $0.count > 1000 })
        let isPDFClean = first[0] == second[0]
        #expect(isPDFClean)
        guard first[1] != second[1] else { return }
        // Cairo samples a row of letters on 15 lines or exactly, by what else lies in it. That shades the edges of those that show.
        try #require([.letters, .ink, .code].contains(Self.carrier(for: seed)))
        let pictures = try [first[1], second[1]].map { file in
            try file.write(to: URL(filePath: home["picture"]))
            return try home.pixels("picture")
        }
        #expect(
            pictures[0].difference(from: pictures[1], tolerance: 17) == 0
                && pictures[0].difference(from: pictures[1], tolerance: 3) < 0.0005)
    }

    @Test(arguments: 0..<8 as Range<UInt64>)
    func withoutItsCoverEachSecretIsFound(seed: UInt64) throws {
        let files = try [0, 1].map { try export(seed: seed, secret: $0, isCovered: false) }
        #expect(zip(files[0], files[1]).map(==) == [false, false])
    }

    @Test(arguments: [
        #""crop": {"x": 0.6}"#, #""crop": {"height": 0.3}, "shadow": true"#,
        #""frame": "chevron", "crop": {"y": 0.65}"#,
    ])
    func whatIsCroppedOffADrawingIsInNoExportNorItsBleed(keys: String) throws {
        try home.card(size: Size(300, 300), [element(#""type": "image", "source": "secret", \#(keys)"#, 300, 300)])
        let files = try [0, 1].map { secret in
            try writePictures(secret: secret, for: .drawing)
            try home.succeed("export a.card.json --bleed 20mm -o a.png")
            try home.succeed("export a.card.json --bleed 20mm -o a.pdf")
            return [home.data("a.png"), try comparable("a.pdf")]
        }
        #expect(zip(files[0], files[1]).map(==) == [true, true])
    }

    /// Every object unpacked, without the time and the id that depends on it.
    private func comparable(_ name: String) throws -> Data {
        let lines = try home.run(["qpdf", "--qdf", name, "-"]).bytes.split(separator: 10)
        return Data(
            lines.filter { !$0.starts(with: "  /CreationDate".utf8) && !$0.starts(with: "  /ID".utf8) }.joined())
    }
}
