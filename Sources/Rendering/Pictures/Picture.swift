import Foundation
import Layout
import PictureWire

/// A picture file as it was when the helper read its header.
package struct Picture: Sendable {
    /// Why a file is of no use as a picture.
    package enum Trouble: Error, Equatable, Sendable {
        case fault(PictureFault)
        case tooManyPixels(Size)
    }

    /// The drawings that come with Cards, in which nothing is anybody's secret.
    private static let bundled: Set<Fingerprint> = {
        let names = (FileManager.default.subpaths(atPath: Installation.assets) ?? []).filter { $0.hasSuffix(".svg") }
        return Set(names.compactMap { try? Fingerprint(of: open("\(Installation.assets)/\($0)").file) })
    }()

    package let path: String
    let stamp: FileStamp
    /// What it is known by, wherever it lies.
    let content: Fingerprint
    let facts: PictureFacts
    /// A drawing, stretched over a few pixels; nil for a photo.
    let preview: Bitmap?
    private let helper: PictureHelper

    /// Upright, in pixels.
    package var size: Size { Size(facts.width, facts.height) }
    package var hasAlpha: Bool { facts.hasAlpha }
    package var isVector: Bool { facts.kind != .photo }
    /// Whether reading its pixels from a disk is much quicker than decoding them.
    var isWorthCaching: Bool { !isVector && !hasAlpha && size.area > 1_000_000 }
    var isBundled: Bool { isVector && Picture.bundled.contains(content) }

    /// Reads the header of the file at `path`, whatever its name.
    package init(path: String, helper: PictureHelper = .shared, disk: DiskCache? = nil) throws(Trouble) {
        var isNew = false
        do throws(PictureFault) {
            let (file, stamp) = try Picture.open(path)
            self.stamp = stamp
            if let known = disk?.facts(for: stamp) {
                (facts, content) = known
                preview = nil
            } else {
                let answer = try helper.perform(.describe, on: file, pixels: 0)
                guard let facts = answer.facts else { throw .crashed }
                self.facts = facts
                content = Fingerprint(of: file)
                preview = facts.kind == .photo ? nil : try answer.output.bitmap(Request.previewSize)
                guard FileStamp(path: path) == stamp else { throw .changed }
                isNew = true
            }
        } catch {
            throw .fault(error)
        }
        self.path = path
        self.helper = helper
        guard isVector || size.area <= Double(Limits.imagePixels) else { throw .tooManyPixels(size) }
        if isNew, isWorthCaching { disk?.keepFacts(of: self) }
    }

    /// Reads the whole picture, to find out now whether it is cut off or damaged.
    package func verify() throws(Trouble) {
        if !isVector { _ = try decode(shrink: 8) }
    }

    /// The picture at `path`, if all of it can be read.
    package static func verified(at path: String) throws(Failure) -> Picture {
        do {
            let picture = try Picture(path: path)
            try picture.verify()
            return picture
        } catch {
            throw error.failure
        }
    }

    /// The size of a photo with each side divided by `shrink`.
    func pixelSize(shrink: Int) -> PixelRect {
        let reduced = Extent(width: Int(size.width), height: Int(size.height)).reduced(by: shrink)
        return PixelRect(width: reduced.width, height: reduced.height)
    }

    /// Decodes a photo, upright and in sRGB, with each side divided by `shrink`, a power of two. With `size` it is
    /// resampled on the way, so that the larger picture need never be in memory.
    package func decode(shrink: Int, resizedTo size: PixelRect? = nil) throws(Trouble) -> Bitmap {
        let extent = (size ?? pixelSize(shrink: shrink)).extent
        return try perform(.decode(shrink: shrink, size: extent), pixels: self.size.area) {
            output throws(PictureFault) in
            try output.bitmap(extent)
        }
    }

    /// Where the eye goes first in a photo, in fractions of its sides.
    func subject() -> Point? {
        guard !isVector, let answer = try? perform(.findSubject(shrink: 8), pixels: size.area, read: { $0.contents }),
            answer.count == MemoryLayout<SIMD2<Double>>.size
        else { return nil }
        let spot = answer.withUnsafeBytes { $0.loadUnaligned(as: SIMD2<Double>.self) }
        // In a picture with nothing to notice, libvips names the first cell.
        return Point(spot.x, spot.y).isFinite && max(spot.x, spot.y) > 0.02 ? Point(spot.x, spot.y) : nil
    }

    /// A drawing stretched over a new bitmap.
    package func drawn(width: Int, height: Int) throws(Trouble) -> Bitmap {
        let size = Extent(width: max(width, 1), height: max(height, 1))
        return try drawn(at: Affine(filling: size), on: size)
    }

    func drawn(at placement: Affine, on size: Extent) throws(Trouble) -> Bitmap {
        let bitmap = try perform(.draw(placement: placement, size: size), pixels: Double(size.width * size.height)) {
            output throws(PictureFault) in try output.bitmap(size)
        }
        // Its frame softens its edge, and twice would be too pale.
        if !hasAlpha { bitmap.hardenEdges() }
        return bitmap
    }

    /// The file that `job` makes of it.
    package func converted(by job: Request.Job) throws(Trouble) -> Data {
        try perform(job, pixels: isVector ? 4e6 : size.area) { $0.contents }
    }

    private func perform<Result>(
        _ job: Request.Job, pixels: Double, read: (Descriptor) throws(PictureFault) -> Result
    ) throws(Trouble) -> Result {
        do throws(PictureFault) {
            let output = try helper.perform(job, on: Picture.open(path).file, pixels: pixels).output
            guard FileStamp(path: path) == stamp else { throw .changed }
            return try read(output)
        } catch {
            throw .fault(FileStamp(path: path) == stamp ? error : .changed)
        }
    }

    private static func open(_ path: String) throws(PictureFault) -> (file: Descriptor, stamp: FileStamp) {
        guard let file = Descriptor(Glibc.open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)) else {
            throw errno == EACCES ? .forbidden : .notAFile
        }
        var status = stat()
        guard fstat(file.number, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { throw .notAFile }
        return (file, FileStamp(status))
    }
}

extension PixelRect {
    var extent: Extent { Extent(width: width, height: height) }
}

extension Bitmap {
    /// Makes every pixel that has any colour opaque.
    fileprivate func hardenEdges() {
        for position in 0..<stride * height where (1..<255).contains(pixels[position] >> 24) {
            let pixel = pixels[position]
            pixels[position] = [16, 8, 0].reduce(255) { $0 << 8 | min(255, (pixel >> $1 & 255) * 255 / (pixel >> 24)) }
        }
    }

    func resized(to size: PixelRect) -> Bitmap {
        guard size != bounds else { return self }
        let result = Bitmap(width: size.width, height: size.height)
        PixelBuffer(pixels, width: width, height: height).resample(
            into: PixelBuffer(result.pixels, width: result.width, height: result.height))
        return withExtendedLifetime(self) { result }
    }
}
