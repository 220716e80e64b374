import Harness
import Layout
import Output
import Rendering
import Storage
import Testing

struct CodeTests {
    private func findings(_ code: CodeContent, side: Double = 600) -> [String] {
        let card = Card(pages: [
            Page(elements: [Element(id: "a", .code(code), transform: Transform(size: Size(square: side)))])
        ])
        return Inspection(card, pages: [0], pictures: PictureStore(LooseFiles())).findings.map {
            "\($0.severity): \($0.cause)"
        }
    }

    @Test(arguments: [
        (CodeContent.Kind.ean13, "12345", "ean13 takes 12 digits, or 13 with the check digit"),
        (.ean13, "4006381333932", "ean13 cannot hold this: invalid check digit '2', expecting '1'"),
        (.upcA, "1234567890A", "upcA takes 11 digits"), (.itf, "123", "an even number"),
        (.code39, "abc", "no small letters"),
        (.code128, "日本", "code128 cannot hold this"), (.qr, "", "needs a value"),
        (.qr, String(repeating: "x", count: 3000), "too long"),
    ])
    func aValueThatDoesNotFitIsAnErrorThatSaysWhy(kind: CodeContent.Kind, value: String, reason: String) {
        let found = findings(CodeContent(value, kind: kind))
        #expect(found.count == 1 && found[0].hasPrefix("error") && found[0].contains(reason), "\(found)")
    }

    @Test func oneThatIsSmallOrPaleIsAWarning() {
        var code = CodeContent("https://example.com")
        #expect(findings(code) == [] && findings(code, side: 80) == ["warning: the code is too small to scan reliably"])
        code.color = .yellow
        #expect(findings(code) == ["warning: the code is too pale against its background to scan reliably"])
    }
}
