import Foundation
import Harness
import Layout
import Testing

/// A PDF for a print shop, as qpdf, poppler and Ghostscript see it.
@Suite(.serialized) struct PressTests {
    private let home: Scratch

    init() throws {
        home = try Scratch()
    }

    /// The share of cyan, magenta, yellow and black, on each page.
    private func inks() throws -> [[Double]] {
        try home.tool("gs", "-q", "-o", "-", "-sDEVICE=inkcov", "a.pdf").split(separator: "\n").map {
            $0.split(separator: " ").compactMap { Double($0) }
        }
    }

    private func unpacked() throws -> String {
        String(
            decoding: try home.run(["qpdf", "--qdf", "--object-streams=disable", "a.pdf", "-"]).bytes, as: UTF8.self)
    }

    @Test func itHasItsBoxesItsIntentAndBlackTextInBlackAlone() throws {
        let words = element(#""type": "text", "text": "1 0 0 rg (ink)", "shadow": true"#, 800, 200)
        let code = element(#""type": "code", "value": "a", "color": "\#u{23}333""#, 200, 200, at: [0, 250])
        try home.card(keys: #""version": 2, "title": "A <b> & c","#, backgrounds: ["white", "red"], [words, code], [])
        let export = try home.cards("export a.card.json --press --marks -o a.pdf")
        #expect(export.status == 0 && export.errors.contains("ISO Coated v2 300%"))
        try home.tool("qpdf", "--check", "a.pdf")

        let info = try home.tool("pdfinfo", "-box", "a.pdf")
        let box = { (name: String) in
            info.split(separator: "\n").first { $0.hasPrefix(name) }?.split(separator: " ").compactMap { Double($0) }
        }
        #expect(box("TrimBox") == [28.35, 28.35, 316.35, 244.35] && box("BleedBox") == [19.84, 19.84, 324.85, 252.85])
        #expect(info.contains("PDF/X-4") && info.contains("A <b> & c"), "\(info)")
        #expect(try home.tool("pdfinfo", "-meta", "a.pdf").contains("A &lt;b&gt; &amp; c"))
        #expect(
            try ["/S /GTS_PDFX", "(FOGRA39)", "/DestOutputProfile", "/N 4", "/Trapped /False"].allSatisfy(
                unpacked().contains))

        let inks = try inks()
        #expect(inks[0].prefix(3) == [0, 0, 0] && inks[0][3] > 0.01)
        #expect(inks[1][1] > 0.5 && inks[1][2] > 0.5)
        #expect(try home.tool("pdftotext", "a.pdf", "-").contains("1 0 0 rg (ink)"))
        #expect(try home.tool("pdffonts", "a.pdf").contains("yes yes yes"))
    }

    @Test(arguments: ["birthday", "summer", "wedding", "ticket"])
    func noRGBIsLeftAndItLooksTheSame(template: String) throws {
        try home.succeed("new a.card.json --template \(template)")
        try home.photo("photo.jpg")
        var card = try home.saved { _ in true }.mapElements { if $0.isEmptySlot { $0.image?.source = "photo.jpg" } }
        var emoji = Element(id: "emoji", .text(TextContent("🎂 cake")))
        emoji.text?.color = .gradient(Gradient(.radial, [.red, Color.blue.opacity(0.5)]))
        emoji.opacity = 0.8
        card.pages[0].elements.append(emoji)
        try home.save(card)
        try home.succeed("export a.card.json --press -o a.pdf")
        try home.succeed("export a.card.json --bleed 3mm -o screen.pdf")

        try home.tool("qpdf", "--qdf", "--object-streams=disable", "a.pdf", "unpacked")
        let rgb = #"/DeviceRGB|/CalRGB|/ICCBased|[0-9.]+ [0-9.]+ [0-9.]+ (rg|RG)\b"#
        #expect(try home.run(["grep", "-acE", rgb, "unpacked"]).output == "0\n")
        let spaces = try home.tool("pdfimages", "-list", "a.pdf").split(separator: "\n").dropFirst(2).map {
            $0.split(separator: " ")[5]
        }
        #expect(Set(spaces).isSubset(of: ["cmyk", "gray"]) && spaces.contains("cmyk"))
        // Inks reach fewer colours than a screen does.
        let printed = try home.page(1, of: "a.pdf", dpi: 40)
        #expect(try printed.difference(from: home.page(1, of: "screen.pdf", dpi: 40), tolerance: 110) < 0.01)
    }

    @Test func theShopsProfileIsUsedAndAnyOtherFileRefused() throws {
        try home.card([element(#""type": "text", "text": "Edge", "align": "left""#, 400, 150, at: [-395, 0])])
        let folder = "/usr/share/color/icc/ghostscript"
        let export = try home.cards("export a.card.json --press --profile \(folder)/default_cmyk.icc -o a.pdf")
        #expect(export.errors.contains("SWOP") && export.errors.contains("within 3 mm of the cut"))
        #expect(try unpacked().contains("SWOP Profile)"))
        #expect(
            try home.cards("export a.card.json --press --profile \(folder)/srgb.icc -o a.pdf").errors.contains(
                "not the ICC profile"))
    }
}
