import Foundation
import Layout
import Rendering
import Testing

/// A temporary folder of pictures, made by other programs than ours, which serves as a card's media.
final class Fixtures: Media {
    /// The colours of `quarters.png`: top left, top right, bottom left, bottom right. All can be printed in CMYK.
    static let quarters: [Color] = [0xC82828, 0x46A050, 0x466496, 0xE6C846].map(Color.init(rgb:))

    private let folder: URL = FileManager.default.temporaryDirectory.appending(path: "cards-\(UUID())")

    /// Starts with `quarters.png`, of 96 × 64 pixels, and `quarters.svg`, which looks the same.
    init() throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let cells = Fixtures.quarters.enumerated().map { (x: $0 % 2 * 48, y: $0 / 2 * 32, fill: $1.hex) }
        try run(
            ["convert", "-size", "96x64", "xc:white", "+antialias"]
                + cells.flatMap { ["-fill", $0.fill, "-draw", "rectangle \($0.x),\($0.y) \($0.x + 47),\($0.y + 31)"] }
                + ["-strip", "PNG24:quarters.png"])
        let rects = cells.map { "<rect x='\($0.x)' y='\($0.y)' width='48' height='32' fill='\($0.fill)'/>" }
        try writeSVG(rects.joined(), to: "quarters.svg")
    }

    deinit {
        try? FileManager.default.removeItem(at: folder)
    }

    func path(of source: String) -> String { folder.appending(path: source).path }

    func read(_ name: String) throws -> Data { try Data(contentsOf: folder.appending(path: name)) }

    func write(_ data: Data, to name: String) throws { try data.write(to: folder.appending(path: name)) }

    func writeSVG(_ body: String, to name: String) throws {
        let spaces = "xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'"
        try write(Data("<svg \(spaces) viewBox='0 0 96 64'>\(body)</svg>".utf8), to: name)
    }

    /// Runs a command, whose words are parted by spaces, in the folder, and returns what it printed.
    @discardableResult
    func run(_ command: String) throws -> String { try run(command.split(separator: " ").map(String.init)) }

    @discardableResult
    private func run(_ words: [String]) throws -> String {
        // Not a pipe: Foundation traps if a signal interrupts reading one.
        try write(Data(), to: "printed")
        let (process, output) = (Process(), try FileHandle(forWritingTo: folder.appending(path: "printed")))
        process.executableURL = URL(filePath: "/usr/bin/env")
        process.arguments = ["-C", folder.path] + words
        process.standardOutput = output
        try process.run()
        process.waitUntilExit()
        try #require(process.terminationStatus == 0, "\(words.joined(separator: " ")) failed")
        return String(decoding: try read("printed"), as: UTF8.self)
    }
}

extension Data {
    /// This JPEG file with an EXIF block that holds an orientation and a camera's make.
    func withEXIF(orientation: UInt8, make: String = "Pinhole") -> Data {
        let text = Array(make.utf8) + [0]
        let header: [UInt8] = Array("Exif\0\0MM\0*".utf8) + [0, 0, 0, 8, 0, 2]
        let makeEntry: [UInt8] = [0x01, 0x0F, 0, 2, 0, 0, 0, UInt8(text.count), 0, 0, 0, 38]
        let orientationEntry: [UInt8] = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0]
        let block: [UInt8] = header + makeEntry + orientationEntry + [0, 0, 0, 0] + text
        return Data([0xFF, 0xD8, 0xFF, 0xE1, 0, UInt8(block.count + 2)] + block) + dropFirst(2)
    }
}
