import Foundation
import Layout

/// A picture as ImageMagick or the X server gives it, with none of Cards' own code in between.
public struct Pixels {
    public let width: Int
    /// 0xRRGGBB in the low bytes, row by row.
    let values: [UInt32]

    public var height: Int { values.count / width }
    public var size: Size { Size(Double(width), Double(height)) }

    public subscript(point: Point) -> Color { Color(rgb: values[Int(point.y) * width + Int(point.x)]) }

    public func part(_ rect: Rect) -> Pixels {
        let left = Int(rect.minX.rounded())
        let top = Int(rect.minY.rounded())
        let across = Int(rect.width)
        return Pixels(
            width: across,
            values: (top..<top + Int(rect.height)).flatMap { values[($0 * width + left)...].prefix(across) })
    }

    /// The share of the pixels that are about `color`.
    public func share(of color: Color, tolerance: Int = 24) -> Double {
        Double(values.count { Color(rgb: $0).isNear(color, tolerance: tolerance) }) / Double(values.count)
    }

    public func places(of color: Color) -> [Point] {
        let wanted = UInt32(color.red) << 16 | UInt32(color.green) << 8 | UInt32(color.blue)
        return values.indices.filter { values[$0] & 0xFFFFFF == wanted }.map {
            Point(Double($0 % width), Double($0 / width))
        }
    }

    /// The share of the pixels that differ from those of `other`, where the two overlap.
    public func difference(from other: Pixels, tolerance: Int = 24) -> Double {
        let common = Rect(size: size).intersection(Rect(size: other.size))
        let count = zip(part(common).values, other.part(common).values).count {
            $0 != $1 && !Color(rgb: $0).isNear(Color(rgb: $1), tolerance: tolerance)
        }
        return Double(count) / common.size.area
    }

    /// Writes any format that ImageMagick does.
    public func write(to path: String) throws {
        let scratch = try Scratch()
        try values.withUnsafeBytes { try Data($0).write(to: URL(filePath: scratch["raw"])) }
        try scratch.tool(
            "convert", "-size", "\(width)x\(height)", "-depth", "8", "bgra:raw", "-alpha", "off", "-strip", path)
    }
}

extension Scratch {
    public func pixels(_ name: String) throws -> Pixels {
        guard let width = Int(try tool("identify", "-format", "%w", name)) else {
            throw Mishap("\(name) is not a picture")
        }
        let bytes = try run(["convert", name, "-alpha", "off", "-depth", "8", "bgra:-"]).bytes
        return Pixels(width: width, values: bytes.withUnsafeBytes { Array($0.bindMemory(to: UInt32.self)) })
    }

    /// A page of a PDF as poppler draws it, counted from 1.
    public func page(_ number: Int, of name: String, dpi: Int) throws -> Pixels {
        try tool("pdftoppm", "-r", "\(dpi)", "-f", "\(number)", "-singlefile", name, ".page")
        return try pixels(".page.ppm")
    }
}

extension Color {
    public func isNear(_ other: Color, tolerance: Int = 24) -> Bool {
        abs(Int(red) - Int(other.red)) <= tolerance && abs(Int(green) - Int(other.green)) <= tolerance
            && abs(Int(blue) - Int(other.blue)) <= tolerance
    }
}
