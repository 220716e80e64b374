import Foundation
import Layout
import Testing

struct LibraryExampleTests {
    @Test func theExampleDoesWhatItSays() {
        #expect(dragHeart().pages[0].elements[0].transform.offset ~= [200, 300])
    }

    @Test func theManualHoldsTheSameText() throws {
        let folder = URL(filePath: #filePath).resolvingSymlinksInPath().deletingLastPathComponent()
        let example = try String(contentsOf: folder.appending(path: "Support/LibraryExample.swift"), encoding: .utf8)
        let manual = try String(contentsOf: folder.appending(path: "../../docs/library.md"), encoding: .utf8)
        #expect(manual.contains("```swift\n\(example)```"))
    }
}
