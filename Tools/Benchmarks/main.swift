import Foundation

// Prints the tables of docs/performance.md. Name some parts to run only those; CARDS_SEED chooses other layouts.
let scenes: Scenes = try Scenes(seed: ProcessInfo.processInfo.environment["CARDS_SEED"].flatMap { UInt64($0) } ?? 1)
let chosen: [String] = Array(CommandLine.arguments.dropFirst())
let kinds: [Scenes.Kind] = chosen.compactMap(Scenes.Kind.init)
let parts: KeyValuePairs<String, () throws -> Void> = [
    "race": { try Race(scenes).run() },
    "pinches": Editing(scenes: scenes).runFivePinches,
    "pen": Editing(scenes: scenes).runPen,
    "editing": {
        try Editing(scenes: scenes).run(kinds.isEmpty ? [.collage, .album, .giant, .crowd, .throng] : kinds)
    },
    "moving": Moving(scenes: scenes).run,
    "browsing": Browsing(scenes: scenes).run,
    "booth": Booth(scenes: scenes).run,
    "exporting": Exporting(scenes: scenes).run,
    "features": Features(scenes: scenes).run,
    "merging": { try Merging(scenes).run() },
    "mergeRace": MergeRace(scenes: scenes).run,
]
let outcome: Result<Void, any Error> = Result {
    for (name, run) in parts where chosen.isEmpty || chosen.contains(name) { try run() }
}
// The end of a program releases nothing.
try FileManager.default.removeItem(atPath: scenes.folder.root)
if case .failure(let error) = outcome {
    print(error)
    exit(1)
}
