import CImaging
import Layout

/// The bars of a PDF's codes. Cairo would spend ten times the bytes and the time on them, so it draws only a mark for
/// each code, which is replaced afterwards.
///
/// A mark is the code's four corners and then a line whose length is its number. It is filled by the even-odd rule,
/// which nothing else in a page is.
package struct PDFBars {
    package static let markOperator: String = "f*"
    /// Six points, each with its operator.
    package static let markTokens: Int = 18
    private static let rectangleOperator: [UInt8] = Array("re\n".utf8)
    private static let numbersInARow: Int = 100

    private var codes: [(size: Size, rectangles: [UInt8])] = []

    package var isEmpty: Bool { codes.isEmpty }

    /// `bars` lie in a rectangle of `size` at the pen's origin.
    mutating func mark(_ bars: [Rect], in size: Size, with pen: Pen) {
        let corners = Rect(size: size).corners
        let (row, column) = codes.count.quotientAndRemainder(dividingBy: PDFBars.numbersInARow)
        cairo_move_to(pen.context, 0, 0)
        for corner in corners.dropFirst() { cairo_line_to(pen.context, corner.x, corner.y) }
        cairo_move_to(pen.context, 0, 0)
        pen.scoped {
            cairo_identity_matrix(pen.context)
            cairo_rel_line_to(pen.context, Double(column + 1), Double(row + 1))
            cairo_set_fill_rule(pen.context, CAIRO_FILL_RULE_EVEN_ODD)
            cairo_fill(pen.context)
        }
        var rectangles: [UInt8] = []
        rectangles.reserveCapacity(bars.count * 14)
        for bar in bars {
            rectangles.append(number: bar.minX)
            rectangles.append(number: bar.minY)
            rectangles.append(number: bar.width)
            rectangles.append(number: bar.height)
            rectangles.append(contentsOf: PDFBars.rectangleOperator)
        }
        codes.append((size, rectangles))
    }

    /// What takes the place of the mark with these numbers.
    package func content(replacing numbers: [Double]) -> [UInt8]? {
        guard numbers.count == 12 else { return nil }
        let points = stride(from: 0, to: 12, by: 2).map { Point(numbers[$0], numbers[$0 + 1]) }
        let line = (points[5] - points[4]).rounded
        let number = (Int(line.y) - 1) * PDFBars.numbersInARow + Int(line.x) - 1
        guard codes.indices.contains(number) else { return nil }
        let across = (points[1] - points[0]) / codes[number].size.width
        let down = (points[3] - points[0]) / codes[number].size.height
        var content = Array("q ".utf8)
        for value in [across.x, across.y, down.x, down.y, points[0].x, points[0].y] { content.append(number: value) }
        return content + "cm\n".utf8 + codes[number].rectangles + "f Q".utf8
    }
}

extension [UInt8] {
    /// As a PDF has it, and then a space.
    package mutating func append(number: Double) {
        if number < 0 { append(UInt8(ascii: "-")) }
        let (whole, fraction) = Int((abs(number) * 1e6).rounded()).quotientAndRemainder(dividingBy: 1_000_000)
        append(digitsOf: whole)
        if fraction > 0 {
            append(UInt8(ascii: "."))
            append(contentsOf: String(1_000_000 + fraction).utf8.dropFirst())
            while last == UInt8(ascii: "0") { removeLast() }
        }
        append(32)
    }

    private mutating func append(digitsOf number: Int) {
        if number > 9 { append(digitsOf: number / 10) }
        append(UInt8(ascii: "0") + UInt8(number % 10))
    }
}
