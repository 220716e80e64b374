import Foundation
import Layout
import Storage

/// JSON for an element with the given keys and box.
public func element(_ keys: String, _ width: Double, _ height: Double, at offset: Point = .zero, turned: Double = 0)
    -> String
{
    """
    {\(keys), "transform": {"size": {"width": \(width), "height": \(height)}, "rotation": \(turned),
     "offset": {"x": \(offset.x), "y": \(offset.y)}}}
    """
}

public func box(_ id: String, _ fill: String, _ width: Double, _ height: Double, at offset: Point = .zero) -> String {
    element(#""id": "\#(id)", "type": "shape", "fill": "\#(fill)""#, width, height, at: offset)
}

extension Scratch {
    /// Writes a card with a page for each list of elements.
    @discardableResult
    public func card(
        named name: String = "a.card.json", size: Size = Size(1200, 900), keys: String = "", backgrounds: [String] = [],
        _ pages: [String]...
    ) throws -> String {
        let list = pages.enumerated().map { number, elements in
            #"{"background": "\#(number < backgrounds.count ? backgrounds[number] : "white")", "elements": [\#(elements.joined(separator: ","))]}"#
        }
        return try write(
            #"{\#(keys) "size": {"width": \#(size.width), "height": \#(size.height)}, "pages": [\#(list.joined(separator: ","))]}"#,
            to: name)
    }

    public func save(_ card: Card, as name: String = "a.card.json") throws {
        try CardWriter.data(for: card).write(to: URL(filePath: self[name]))
    }

    @discardableResult
    public func drawing(_ body: String, width: Int = 400, height: Int = 300, named name: String) throws -> String {
        try write("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 \(width) \(height)'>\(body)</svg>", to: name)
    }

    /// A JPEG of 1200 × 900, red on the left and blue on the right, with a green spot in the red and a private note.
    @discardableResult
    public func photo(_ name: String) throws -> String {
        try folder((name as NSString).deletingLastPathComponent)
        try tool(
            "convert", "-size", "1200x900", "xc:#FF3B30", "-fill", "#007AFF", "-draw", "rectangle 600,0 1200,900",
            "-fill", "#34C759", "-draw", "circle 300,450 300,530", "-set", "comment", "PRIVATE-NOTE", "jpeg:" + name)
        return self[name]
    }

    /// A kiosk's config, with one yellow template: a slot, and a locked purple logo over everything.
    @discardableResult
    public func kioskConfig(_ keys: String) throws -> String {
        try card(
            named: "templates/t.card.json", size: Size(1200, 800), backgrounds: ["yellow"],
            [
                element(#""type": "image""#, 600, 450),
                element(#""type": "shape", "fill": "purple", "locked": true"#, 100, 100),
            ])
        return try write(#"{"templates": "templates", \#(keys)}"#, to: "kiosk.json")
    }

    /// The keys of a kiosk's config for GStreamer's colour bars as its camera: white at the left, blue at the right.
    public static let testCamera: String =
        #""camera": {"pipeline": "videotestsrc is-live=true pattern=smpte100 ! video/x-raw,format=I420,width=1600,height=900,framerate=10/1"}"#

    /// Waits until the saved card is as `isExpected` says.
    @discardableResult
    public func saved(
        _ name: String = "a.card.json", line: Int = #line, where isExpected: (Card) -> Bool
    ) throws -> Card {
        try waitFor("the card of line \(line), not \(text(name))") {
            let card = try CardFile(self[name]).card
            return isExpected(card) ? card : nil
        }
    }
}

extension Card {
    public subscript(id: String) -> Transform { allElements.first { $0.id == id }?.transform ?? Transform(size: .zero) }
}
