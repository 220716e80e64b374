import CImaging
import Foundation
import Layout

/// One of the interface's own icons. Loading librsvg for them would make every start wait, so their files keep to a
/// little of SVG: `rect`, `circle`, and `path` with absolute M, L, C, circular A and Z, all set off by spaces.
/// A test holds each against librsvg.
package struct IconFile {
    private typealias Attributes = [Substring: Substring]

    /// What each view box measures.
    private static let grid: Double = 24

    /// The first is the `svg`, from which the others inherit.
    private let tags: [Attributes]

    package init?(named name: String) {
        guard let file = FileManager.default.contents(atPath: "\(Installation.assets)/icons/\(name).svg") else {
            return nil
        }
        tags = String(decoding: file, as: UTF8.self).utf8.split(separator: UInt8(ascii: "<")).dropLast().map { tag in
            let parts = tag.split(separator: UInt8(ascii: "\""))
            return stride(from: 1, to: parts.count, by: 2).reduce(into: [:]) { attributes, value in
                let name = parts[value - 1].split(separator: UInt8(ascii: " ")).last?.dropLast()
                attributes[name.map(Substring.init) ?? ""] = Substring(parts[value])
            }
        }
    }

    package func drawn(side: Int) -> Bitmap {
        let bitmap = Bitmap(width: side, height: side)
        let pen = Pen(bitmap)
        pen.enter(Motion(scale: Double(side) / IconFile.grid))
        cairo_set_line_cap(pen.context, CAIRO_LINE_CAP_ROUND)
        cairo_set_line_join(pen.context, CAIRO_LINE_JOIN_ROUND)
        for tag in tags.dropFirst() { draw(tag.merging(tags[0]) { own, _ in own }, with: pen) }
        return bitmap
    }

    private func draw(_ tag: Attributes, with pen: Pen) {
        func number(_ name: Substring) -> Double { tag[name].flatMap(Double.init) ?? 0 }
        func color(_ name: Substring) -> Color? { tag[name].flatMap { Color(String($0)) } }
        cairo_new_path(pen.context)
        if let steps = tag["d"] {
            trace(steps, on: pen.context)
        } else if tag["r"] != nil {
            let box = Rect(center: Point(number("cx"), number("cy")), size: Size(square: 2 * number("r")))
            pen.trace(Path(ellipseIn: box))
        } else {
            let rect = Rect(x: number("x"), y: number("y"), width: number("width"), height: number("height"))
            pen.trace(Path(rect, radius: number("rx")))
        }
        if let fill = color("fill") {
            pen.use(fill)
            cairo_set_fill_rule(
                pen.context, tag["fill-rule"] == "evenodd" ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
            cairo_fill_preserve(pen.context)
        }
        if let stroke = color("stroke") { pen.stroke(with: stroke, width: number("stroke-width"), dash: nil) }
    }

    private func trace(_ steps: Substring, on context: OpaquePointer) {
        var words = steps.utf8.split(separator: UInt8(ascii: " ")).map(Substring.init)[...]
        // Cairo rounds its own current point, which would throw an arc with a very short chord far off.
        var end = Point.zero
        while let command = words.popFirst() {
            let start = end
            let numbers = words.prefix { Double($0) != nil }.compactMap(Double.init)
            words = words.dropFirst(numbers.count)
            if numbers.count >= 2 { end = Point(numbers[numbers.count - 2], numbers[numbers.count - 1]) }
            switch (command, numbers.count) {
            case ("M", 2): cairo_move_to(context, end.x, end.y)
            case ("L", 2): cairo_line_to(context, end.x, end.y)
            case ("C", 6): cairo_curve_to(context, numbers[0], numbers[1], numbers[2], numbers[3], end.x, end.y)
            case ("A", 7):
                traceArc(
                    from: start, to: end, radius: numbers[0], isLong: numbers[3] == 1, isClockwise: numbers[4] == 1,
                    on: context)
            case ("Z", 0): cairo_close_path(context)
            default: assertionFailure("\(command) \(numbers)")
            }
        }
    }

    private func traceArc(
        from start: Point, to end: Point, radius: Double, isLong: Bool, isClockwise: Bool, on context: OpaquePointer
    ) {
        let half = (end - start) / 2
        let radius = max(radius, half.length)
        let rise = (radius * radius - half.length * half.length).squareRoot()
        let centre = start + half + Point(-half.y, half.x) * ((isLong == isClockwise ? -rise : rise) / half.length)
        let first = Angle(of: start - centre)
        var sweep = Angle(of: end - centre) - first
        if (sweep > .zero) != isClockwise { sweep += Angle(degrees: isClockwise ? 360 : -360) }
        // A curve for each quarter turn or less.
        let count = (sweep.magnitude.degrees / 90.05).rounded(.up)
        let step = sweep * (1 / count)
        let reach = radius * 4 / 3 * tan(step.radians / 4)
        for number in 0..<Int(count) {
            let from = first + step * Double(number)
            let to = from + step
            let corner = centre + Point(angle: to, length: radius)
            let near = centre + Point(angle: from, length: radius) + Point(angle: from + .right, length: reach)
            let far = corner - Point(angle: to + .right, length: reach)
            cairo_curve_to(context, near.x, near.y, far.x, far.y, corner.x, corner.y)
        }
    }
}
