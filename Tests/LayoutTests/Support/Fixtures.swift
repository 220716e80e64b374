import Foundation
import Layout

/// Every picture is 800 × 400 pixels, and the left half of "sticker.png" is clear.
struct Pictures: PictureProbe {
    func size(of source: String) -> Size? { Size(800, 400) }
    func isClear(_ source: String, at fraction: Point) -> Bool { source == "sticker.png" && fraction.x < 0.5 }
}

extension Transform {
    static func box(_ width: Double, _ height: Double, at offset: Point = .zero, turned degrees: Double = 0) -> Self {
        Transform(size: Size(width, height), rotation: Angle(degrees: degrees), offset: offset)
    }
}

extension Element {
    static func shape(_ id: ID, _ shape: Shape = .rectangle, _ box: Transform = .box(400, 200)) -> Element {
        Element(id: id, .shape(ShapeContent(shape)), transform: box)
    }

    static func square(_ id: ID, _ side: Double = 200, at offset: Point = .zero) -> Element {
        shape(id, .rectangle, .box(side, side, at: offset))
    }

    static func image(_ id: ID, _ source: String?, fit: ImageContent.Fit = .cover, _ box: Transform) -> Element {
        Element(id: id, .image(ImageContent(source: source, fit: fit)), transform: box)
    }

    static func slot(_ id: ID, at offset: Point = .zero) -> Element { image(id, nil, .box(300, 300, at: offset)) }

    /// 400 × 200 at the card's centre, showing all of its picture.
    static let photo: Element = image("photo", "photo.jpg", .box(400, 200))
    static let words: Element = Element(id: "words", .text(TextContent("Hi")), transform: .box(400, 200))
    /// Two squares of 200, "left" and "right", with a gap of 200 at the card's centre.
    static let pair: Element = Element(
        id: "pair", grouping: [square("left", at: [-200, 0]), square("right", at: [200, 0])])

    var locked: Element { with { $0.isLocked = true } }

    func with(_ change: (inout Element) -> Void) -> Element {
        var changed = self
        change(&changed)
        return changed
    }
}

extension Card {
    init(_ elements: [Element]) {
        self.init(pages: [Page(elements: elements)])
    }
}

extension Editor {
    init(_ elements: Element..., selecting ids: [Element.ID] = []) {
        self.init(Card(elements), seed: 1)
        select(ids)
    }

    var order: [Element.ID] { page.elements.map(\.id) }

    subscript(id: Element.ID) -> Transform { element(id)?.transform ?? Transform(size: .zero) }

    var undoSteps: Int {
        var (editor, steps) = (self, 0)
        while editor.canUndo {
            editor.undo()
            steps += 1
        }
        return steps
    }
}

/// The point at `radius` from the origin, `degrees` clockwise from the right.
func polar(_ radius: Double, _ degrees: Double) -> Point {
    Point(radius * cos(degrees * .pi / 180), radius * sin(degrees * .pi / 180))
}

// In these tests `~=` is equality that allows for rounding.

extension Double {
    static func ~= (a: Double, b: Double) -> Bool { abs(a - b) < 1e-6 }
}

extension Point {
    static func ~= (a: Point, b: Point) -> Bool { a.x ~= b.x && a.y ~= b.y }
}

extension Size {
    static func ~= (a: Size, b: Size) -> Bool { a.width ~= b.width && a.height ~= b.height }
}

extension Rect {
    static func ~= (a: Rect, b: Rect) -> Bool { a.origin ~= b.origin && a.size ~= b.size }
}

extension Transform {
    /// Whole turns count.
    static func ~= (a: Transform, b: Transform) -> Bool {
        a.offset ~= b.offset && a.size ~= b.size && a.rotation.degrees ~= b.rotation.degrees
    }
}
