import Controls
import Harness
import Layout
import Pretend
import Storage
import Testing

@Suite struct MonkeyTests {
    /// These lead out of the test's own folders, or end it.
    private static let avoided = ["upOneFolder", "places", "output now", "takePhoto", "menu quit", "back"]

    @Test(arguments: UInt64(1)...4)
    func anyControlInAnyOrderLeavesACardThatOpensAndAScreenAtRest(seed: UInt64) throws {
        let home = try Scratch()
        try home.photo("p.jpg")
        let photos = [-300.0, 0, 300].map { element(#""type": "image", "source": "p.jpg""#, 280, 200, at: [$0, 0]) }
        let user = try User(editing: photos + [element(#""type": "text", "text": "Hi""#, 200, 100)], home: home)
        try user.tap("layout 1")
        var random = SeededGenerator(seed: seed)
        for _ in 0..<150 {
            let entries = user.controls.entries
            let inReach = entries[(entries.lastIndex { $0.role == "backdrop" } ?? 0)...]
            let id = try #require(
                inReach.map(\.id).filter { !MonkeyTests.avoided.contains($0) }.randomElement(using: &random))
            _ = user.host.act(on: id) { ($0.onPress ?? { user.press(Shortcut(.escape), Shortcut(.tab)) })() }
            user.wait([0, 0.02, 0.1].randomElement(using: &random) ?? 0)
        }
        #expect(try !user.saved(in: home).pages.isEmpty)
        user.wait(15)
        #expect(user.host.refresh() == nil)
    }
}
