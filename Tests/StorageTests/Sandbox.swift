import Foundation
import Layout
import Testing

@testable import Storage

/// A temporary folder that is removed with its last reference. Tests use no other, the user's least of all.
final class Sandbox: Sendable {
    /// The top of the repository.
    static let project: String = (0..<3).reduce(#filePath) { path, _ in SafeFile.folder(of: path) }
    static let samples: String = project + "/Tests/Samples"
    /// Uses every key of version 1. It must never be edited, and must open for ever.
    static let sample: String = samples + "/version-1.card.json"

    let root: String

    init() throws {
        let path = NSTemporaryDirectory() + "/cards-test-" + UUID().uuidString
        try SafeFile.makeFolder(path)
        root = try #require(SafeFile.realPath(path))
    }

    deinit {
        try? FileManager.default.removeItem(atPath: root)
    }

    subscript(name: String) -> String { root + "/" + name }

    var versions: Versions { Versions(folder: self[".state/versions"]) }

    /// Writes in place, as a plain editor does, and returns the path.
    @discardableResult
    func write(_ text: String, to name: String) throws -> String {
        try SafeFile.makeFolder(SafeFile.folder(of: self[name]))
        try Data(text.utf8).write(to: URL(filePath: self[name]))
        return self[name]
    }

    /// Writes a card that has only a title, and opens it.
    @discardableResult
    func card(_ title: String, at name: String = "a.card.json") throws -> CardFile {
        try CardFile(write(json(titled: title), to: name))
    }

    @discardableResult
    func link(_ name: String, to target: String) throws -> String {
        try SafeFile.makeFolder(SafeFile.folder(of: self[name]))
        try SafeFile.check(symlink(target, self[name]))
        return self[name]
    }

    func text(_ name: String) throws -> String { String(decoding: try SafeFile.read(self[name]), as: UTF8.self) }

    func title(_ name: String = "a.card.json") throws -> String? { try CardFile(self[name]).card.title }

    /// What is in a folder, hidden files too, but not the versions.
    func names(in folder: String = "") throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: self[folder]).filter { $0 != ".state" }.sorted()
    }

    func permissions(_ name: String) throws -> Int? {
        try FileManager.default.attributesOfItem(atPath: self[name])[.posixPermissions] as? Int
    }
}

func json(titled title: String) -> String { #"{"title": "\#(title)", "pages": [{}]}"# }

/// A card of one page with these elements.
func json(elements: String) -> String { #"{"pages": [{"elements": [\#(elements)]}]}"# }

func read(_ data: Data) throws(Failure) -> CardReader.Reading { try CardReader.read(data) { _ in nil } }

func read(_ json: String) throws(Failure) -> CardReader.Reading { try read(Data(json.utf8)) }

func written(_ card: Card) -> String { String(decoding: CardWriter.data(for: card), as: UTF8.self) }

/// What `body` fails with, line by line; nothing if it succeeds.
func errors<Value>(_ body: () throws -> Value) -> [String] {
    do {
        _ = try body()
        return []
    } catch {
        return (error as? Failure)?.lines ?? ["not a Failure: \(error)"]
    }
}

extension Card {
    /// A card of one page that shows these pictures.
    init(title: String? = nil, showing sources: [String]) {
        let images = sources.enumerated().map { Element(id: "p\($0)", .image(ImageContent(source: $1))) }
        self.init(title: title, pages: [Page(elements: images)])
    }

    var sources: [String] { allElements.compactMap(\.image?.source) }
}

func repeated(_ item: String, _ count: Int) -> String { Array(repeating: item, count: count).joined(separator: ",") }

/// Stands for any cause with these words.
struct Words: Cause {
    let description: String
}

extension Failure {
    init(_ words: String) { self.init(Words(description: words)) }
}

extension CardFile {
    var warnings: [String] { findings.warnings.lines }
}

extension CardReader.Reading {
    var warnings: [String] { findings.warnings.lines }
}
