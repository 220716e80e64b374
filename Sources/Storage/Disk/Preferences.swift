import Foundation
import Layout

/// What the user has chosen for the interface. A missing or damaged file gives the defaults.
package struct Preferences: Codable, Equatable, Sendable {
    package var magnification: Double = 1
    package var showsTouchSpots: Bool = false
    package var photoFolder: String?
    private var unitName: String?
    private var colorNames: [String] = []

    private static var path: String { UserFolders.config + "/preferences.json" }

    package static func load() -> Preferences {
        (try? JSONDecoder().decode(Preferences.self, from: SafeFile.read(path))) ?? Preferences()
    }

    package func save() throws {
        try SafeFile.makeFolder(UserFolders.config)
        try SafeFile.write(JSONEncoder().encode(self), to: Preferences.path)
    }

    package var unit: LengthUnit {
        get { unitName.flatMap(LengthUnit.init) ?? (UserFolders.usesLetterPaper ? .inches : .millimetres) }
        set { unitName = newValue.rawValue }
    }

    /// The latest first.
    package var recentColors: [Color] { colorNames.compactMap(Color.init) }

    package mutating func remember(_ color: Color) {
        colorNames = Array(([color.hex] + colorNames.filter { $0 != color.hex }).prefix(7))
    }
}
