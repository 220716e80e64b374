import Foundation
import Layout
import Testing

@testable import Storage

@Suite struct ErrorTests {
    @Test func everyErrorIsListedWithFilePlaceAndCause() throws {
        let box = try Sandbox()
        let elements = #"{"type": "shape", "fill": "bleu"}, 7, {"type": "group", "elements": [{"type": "text"}]}"#
        let path = try box.write(json(elements: elements), to: "a.card.json")
        #expect(
            errors { try CardFile(path) } == [
                #"\#(path): pages[0].elements[0].fill: "bleu" is not a colour"#,
                "\(path): pages[0].elements[1]: 7 is not an object",
                "\(path): pages[0].elements[2].elements[0].text: this key is required",
            ])
    }

    @Test func whatIsNoFileIsNamed() throws {
        let box = try Sandbox()
        try SafeFile.check(mkfifo(box["pipe"], 0o600))
        #expect(errors { try CardFile(box["none"]) } == ["\(box["none"]): no such file or directory"])
        #expect(errors { try CardFile(box["pipe"]) } == ["\(box["pipe"]): this is not a file"])
        #expect(errors { try CardFile(box.root) } == ["\(box.root): this is not a file"])
    }

    @Test(arguments: [
        ("[]", "a list is not an object"),
        ("{}", "pages: this key is required"),
        (#"{"pages": []}"#, "pages: a card needs at least one page"),
        (#"{"pages": {}}"#, "pages: an object is not a list"),
        (#"{"pages": [null, {}]}"#, "pages[0]: null is not an object"),
        (#"{"pages": [{"background": 0}]}"#, "pages[0].background: 0 is not a colour"),
        (#"{"version": 3, "pages": 0}"#, "version: this card needs a newer Cards; this one reads up to version 2"),
        (#"{"version": 0, "pages": [{}]}"#, "version: 0 is not between 1 and 1000000000"),
        (#"{"title": 5, "pages": [{}]}"#, "title: 5 is not text"),
        (#"{"dpi": "300", "pages": [{}]}"#, #"dpi: "300" is not a number"#),
        (#"{"dpi": 0, "pages": [{}]}"#, "dpi: 0 is not between 1 and 10000"),
        (#"{"fold": "z", "pages": [{}]}"#, #"fold: "z" is not one of half, quarter, top"#),
        (#"{"size": [1, 2], "pages": [{}]}"#, "size: a list is not an object"),
        (#"{"size": {"width": 30001}, "pages": [{}]}"#, "size.width: 30001 is not between 1 and 30000"),
        (#"{"size": {"height": -1}, "pages": [{}]}"#, "size.height: -1 is not between 1 and 30000"),
    ])
    func inACard(text: String, message: String) {
        #expect(errors { try read(text) } == [message])
    }

    @Test(arguments: [
        ("", "type: this key is required"),
        (#""type": true"#, "type: true is not text"),
        (#""type": "shape", "locked": "yes""#, #"locked: "yes" is not true or false"#),
        (#""type": "shape", "opacity": 50"#, "opacity: 50 is not between 0 and 1"),
        (#""type": "shape", "cornerRadius": -1"#, "cornerRadius: -1 is not between 0 and 1000000"),
        (##""type": "shape", "border": {"color": "#12"}"##, ##"border.color: "#12" is not a colour"##),
        (
            #""type": "a", "transform": {"size": {"width": 0}}"#,
            "transform.size.width: 0 is not between 0.001 and 1000000"
        ),
        (
            #""type": "a", "transform": {"rotation": 1e308}"#,
            "transform.rotation: 1e+308 is not between -1000000 and 1000000"
        ),
        (#""type": "image", "fit": "fill""#, #"fit: "fill" is not one of cover, contain"#),
        (#""type": "image", "crop": {"x": 0.5, "width": 0.6}"#, "crop: it reaches past the picture's edge"),
        (#""type": "image", "crop": {"height": 0}"#, "crop.height: 0 is not between 0.0001 and 1"),
        (#""type": "text", "text": null"#, "text: this key is required"),
        (#""type": "text", "text": "", "fontSize": 0"#, "fontSize: 0 is not between 0.001 and 1000000"),
        (
            #""type": "text", "text": "", "align": "centre""#,
            #"align: "centre" is not one of left, center, right, justify"#
        ),
    ])
    func inAnElement(keys: String, message: String) {
        #expect(errors { try read(json(elements: "{\(keys)}")) } == ["pages[0].elements[0].\(message)"])
    }

    @Test(arguments: [
        ("dpi", "1e999"), ("dpi", "NaN"), ("title", #""C:\photos""#), ("title", "\"a\nb\""), ("x", "[1e999]"),
    ])
    func aValueThatCannotBeRead(key: String, value: String) {
        let json = #"{"\#(key)": \#(value), "pages": [{}]}"#
        #expect(errors { try read(json) } == ["\(key): \(FormatCause.unreadable)"])
    }

    @Test(arguments: [
        ("", "the file is empty"),
        (" \n", "the file is empty"),
        ("Dear Ann", "line 1, column 1: this is not valid JSON"),
        ("{\n  \"pages\": [", "line 2, column 13: the file ends before the JSON does"),
        ("{\n  \"é\": 1 \"pages\": []}", "line 2, column 10: this is not valid JSON"),
        ("// é \"\n{/* a\n*/ \"a//\": [1,],\n  \"b\" 2}", "line 4, column 7: this is not valid JSON"),
        (String(repeating: "[", count: 600), "line 1, column 514: the JSON is nested too deeply"),
    ])
    func inTheSyntax(text: String, message: String) throws {
        #expect(errors { try read(text) } == [message])
        let wide = try #require(text.data(using: .utf16))
        #expect(errors { try read(wide) } == [message])
    }

    @Test(arguments: [String.Encoding.utf8, .utf16, .utf16BigEndian])
    func anExponentWithoutDigitsIsAnErrorOnlyInANumber(encoding: String.Encoding) throws {
        for text in ["// A\n{\"dpi\": 3e+}", "{x: '\"', y: [.1E-]}", ".1e-"] {
            let data = try #require(text.data(using: encoding))
            #expect(errors { try read(data) }.count == 1)
        }
        #expect(
            try read(#require(("// 1e+\n" + json(titled: "2e-mail")).data(using: encoding))).card.title == "2e-mail")
    }

    @Test func anotherEncodingIsNamed() throws {
        let latin = try #require(json(titled: "Café").data(using: .isoLatin1))
        #expect(errors { try read(latin) } == ["the file is not UTF-8 text"])
        #expect(errors { try read(Data([UInt8(ascii: "{"), 0xFF, 0x80, 0x80])) } == ["the file is not UTF-8 text"])
    }
}
