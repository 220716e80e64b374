/// A job for the picture helper. It comes with two open files: one to read, and an empty one for the result.
package struct Request: BitwiseCopyable, Sendable {
    package enum Job: BitwiseCopyable, Sendable {
        /// Reads a picture's header. A drawing's preview is the result.
        case describe
        /// A photo, upright and in sRGB, with each side divided by `shrink` and then resampled to `size`.
        case decode(shrink: Int, size: Extent)
        /// A photo, upright and in sRGB, as a JPEG that holds nothing else.
        case recode
        /// Where the eye goes first in a photo: two doubles, in fractions of its upright sides.
        case findSubject(shrink: Int)
        /// The part of a drawing that `placement` puts on pixels of `size`.
        case draw(placement: Affine, size: Extent)
        /// A drawing as a PDF of one page.
        case drawPDF
        /// A drawing as an SVG that holds nothing but what is drawn.
        case redrawSVG
        /// Rows of `bands` bytes a pixel, as a file. With `dpi`, it states that and its colour space.
        case encode(Encoding, size: Extent, bands: Int, dpi: Double?)

        package var isOnDrawing: Bool {
            switch self {
            case .draw, .drawPDF, .redrawSVG: true
            case .describe, .decode, .recode, .findSubject, .encode: false
            }
        }
    }

    package enum Encoding: BitwiseCopyable, Sendable {
        case jpeg, webp
    }

    /// What a job may use before it is stopped.
    package struct Allowance: BitwiseCopyable, Sendable {
        /// Of processor time, so that a busy machine refuses no picture.
        package var seconds: Double
        package var bytes: Int

        package init(seconds: Double, bytes: Int) {
            self.seconds = seconds
            self.bytes = bytes
        }
    }

    package static let previewSize: Extent = Extent(width: 96, height: 96)

    package let job: Job
    package let allowance: Allowance
    /// The priority of the thread that asks, as `nice` counts it.
    package let niceness: Int32

    package init(_ job: Job, allowance: Allowance, niceness: Int32) {
        self.job = job
        self.allowance = allowance
        self.niceness = niceness
    }

    package init?(_ bytes: [UInt8]) {
        guard bytes.count == MemoryLayout<Request>.size else { return nil }
        self = bytes.withUnsafeBytes { $0.loadUnaligned(as: Request.self) }
    }

    package var bytes: [UInt8] { withUnsafeBytes(of: self, Array.init) }
}

/// A size in whole pixels.
package struct Extent: BitwiseCopyable, Hashable, Sendable {
    package let width: Int
    package let height: Int

    package init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    /// With each side divided by `shrink`.
    package func reduced(by shrink: Int) -> Extent {
        Extent(width: max(1, width / shrink), height: max(1, height / shrink))
    }
}

/// Where a map puts the unit square: the images of its top edge, its left edge and its top left corner.
package struct Affine: BitwiseCopyable, Hashable, Sendable {
    package let across: SIMD2<Double>
    package let down: SIMD2<Double>
    package let corner: SIMD2<Double>

    package init(across: SIMD2<Double>, down: SIMD2<Double>, corner: SIMD2<Double>) {
        self.across = across
        self.down = down
        self.corner = corner
    }
}

extension Affine {
    package init(filling size: Extent) {
        self.init(across: [Double(size.width), 0], down: [0, Double(size.height)], corner: .zero)
    }
}
