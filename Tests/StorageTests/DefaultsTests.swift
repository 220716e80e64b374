import Foundation
import Layout
import Testing

@testable import Storage

struct DefaultsTests {
    @Test func aPreferenceThatIsMissingOrWrongLosesNoOther() throws {
        let box = try Sandbox()
        try box.write(
            #"{"magnification": "large", "unitName": "in", "photoFolder": "/photos"}"#, to: "preferences.json")
        let loaded = Preferences.load(from: box.root)
        #expect(loaded.magnification == 1 && loaded.unit == .inches && loaded.photoFolder == "/photos")
    }
}
