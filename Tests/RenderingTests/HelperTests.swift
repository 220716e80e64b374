import Foundation
import Layout
import Rendering
import Testing

/// The process in which pictures are opened, and pictures that change on disk.
struct HelperTests {
    private let media: Fixtures

    init() throws {
        media = try Fixtures()
    }

    private func paint(_ sources: [String], from pictures: PictureStore) throws -> Bitmap {
        let elements = sources.enumerated().map {
            Element.make(.photo($1), Size(96, 64), at: [Double($0) * 100, 0], id: $1)
        }
        return try PageImage.paint(Page(elements: elements), size: Size(400, 100), scale: 1, pictures: pictures)
    }

    /// The processes that have `name` open.
    private func readers(of name: String) -> [pid_t] {
        let files = FileManager.default
        return ((try? files.contentsOfDirectory(atPath: "/proc")) ?? []).compactMap { pid_t($0) }.filter { process in
            process != getpid()
                && ((try? files.contentsOfDirectory(atPath: "/proc/\(process)/fd")) ?? []).contains {
                    (try? files.destinationOfSymbolicLink(atPath: "/proc/\(process)/fd/\($0)")) == media.path(of: name)
                }
        }
    }

    private func parent(of process: pid_t) throws -> pid_t {
        let status = try FileHandle(forReadingAtPath: "/proc/\(process)/status")?.readToEnd() ?? Data()
        return try #require(
            String(decoding: status, as: UTF8.self).firstMatch(of: /PPid:\s+(\d+)/).flatMap { pid_t($0.1) })
    }

    @Test(arguments: [SIGKILL, SIGSEGV])
    func killingTheHelperMidDecodeCostsOnlyAMoment(signal: Int32) async throws {
        try media.run("convert quarters.png -scale 6000x -interlace PNG PNG24:slow.png")
        let pictures = PictureStore(media, helper: PictureHelper())
        try #require(pictures.size(of: "slow.png") != nil)
        let painting = Task.detached { try paint(["slow.png", "quarters.png"], from: pictures) }
        var worker: pid_t?
        for _ in 0..<20_000 where worker == nil { worker = readers(of: "slow.png").first }
        let victim = try #require(worker, "no worker was seen at the file")
        for process in [try parent(of: victim), victim] { #expect(kill(process, signal) == 0) }
        let bitmap = try await painting.value
        #expect(bitmap.shows(Fixtures.quarters) && bitmap.color(80, -15).isNear(Fixtures.quarters[0]))
        #expect(pictures.failure(of: "slow.png") == nil)
    }

    @Test func aPictureThatTakesTooLongIsNamedAndTheOthersAreDrawn() throws {
        try media.writeSVG(
            "<filter id='f'><feTurbulence baseFrequency='0.01' numOctaves='9'/><feMorphology radius='9'/></filter>"
                + String(repeating: "<rect width='96' height='64' filter='url(#f)'/>", count: 5000), to: "slow.svg")
        var limits = PictureHelper.Limits()
        limits.seconds = 0.5
        let pictures = PictureStore(media, helper: PictureHelper(limits: limits))
        #expect(try paint(["quarters.svg", "slow.svg"], from: pictures).shows(Fixtures.quarters))
        #expect(
            pictures.failure(of: "slow.svg")?.description.hasPrefix(#""slow.svg": the picture takes too long"#) == true)
    }

    @Test func aPictureThatNeedsTooMuchMemoryIsNamedAndTheOthersAreDrawn() throws {
        try media.run("vips black large.png[interlace] 6000 6000 --bands 3")
        var limits = PictureHelper.Limits()
        limits.bytes = 60_000_000
        limits.bytesAMegapixel = 0
        let pictures = PictureStore(media, helper: PictureHelper(limits: limits))
        #expect(try paint(["quarters.png", "large.png"], from: pictures).shows(Fixtures.quarters))
        #expect(
            pictures.failure(of: "large.png")?.description.contains("needs too much memory") == true,
            "\(pictures.failure(of: "large.png") as Any)")
    }

    /// From iOS 18 on, one auxiliary image belongs to two others.
    @Test func aHEICThatIsTooNewSaysSo() throws {
        try media.run("convert quarters.png -alpha set -channel A -evaluate set 90% PNG32:a.png")
        try media.run("vips copy a.png a.heic")
        var file = Array(try media.read("a.heic"))
        let start = try #require(file.firstRange(of: Array("meta".utf8))).lowerBound - 4
        var meta = Array(file[start...].prefix(Int(file[start + 2]) << 8 | Int(file[start + 3])))
        let reference = try #require(meta.firstRange(of: Array("auxl".utf8))).upperBound
        meta[reference + 3] += 1
        meta.insert(contentsOf: meta[reference + 4..<reference + 6], at: reference + 4)
        for box in ["meta", "iref", "auxl"] {
            let end = try #require(meta.firstRange(of: Array(box.utf8))).lowerBound
            let length = (Int(meta[end - 2]) << 8 | Int(meta[end - 1])) + 2
            meta.replaceSubrange(end - 2..<end, with: [UInt8(length >> 8), UInt8(length & 255)])
        }
        // The longer description goes last, so that the pixels stay where it says that they are.
        file.replaceSubrange(start + 4..<start + 8, with: Array("free".utf8))
        try media.write(Data(file + meta), to: "new.heic")
        let failure = PictureStore(media).failure(of: "new.heic")?.description
        let version = try media.run("pkg-config --modversion libheif").split(separator: ".").compactMap { Int($0) }
        if version.lexicographicallyPrecedes([1, 18]) {
            #expect(failure?.contains("needs libheif 1.18 or later") == true, "\(failure as Any)")
        } else {
            #expect(failure == nil)
        }
    }

    @Test func aPictureThatComesOrChangesIsDrawnAfresh() throws {
        let screen = Screen(media)
        let scene = Scene(size: Size(200, 160), page: Page(elements: [.make(.photo("late.png"))]))
        let viewport = Viewport(area: Screen.area, cardSize: scene.size)
        try screen.settle(scene, in: viewport)
        #expect(!screen.pictures.refresh())
        for color in [Color.green, .purple] {
            try media.run("convert -size 96x64 xc:\(color.hex) late.png")
            #expect(screen.pictures.refresh())
            try screen.settle(scene, in: viewport)
            #expect(screen.frame.color(0, 0) == color)
        }
    }
}
