import Foundation
import Layout

/// What the user has chosen for the interface. Whatever is missing or damaged has its default.
package struct Preferences: Codable, Equatable, Sendable {
    package var magnification: Double = 1
    package var showsTouchSpots: Bool = false
    /// Nil to follow the desktop.
    package var isDark: Bool?
    /// As it last was, so that the window need not wait to be told.
    package var isDesktopDark: Bool = false
    package var photoFolder: String?
    /// The latest first.
    package var recentFonts: [String] = []
    /// Whether the canvas shows where a print shop cuts.
    package var showsPrintGuides: Bool = false
    /// In printer's points.
    package var bleed: Double = PrintGuides.usualBleed
    /// The path of the print shop's own.
    package var pressProfile: String?
    /// By printer: how far its fronts are moved right and down, and then its backs, in printer's points.
    package var nudges: [String: [Double]] = [:]
    private var unitName: String?
    private var colorNames: [String] = []

    package static func load(from folder: String = UserFolders.config) -> Preferences {
        (try? JSONDecoder().decode(Preferences.self, from: SafeFile.read(path(in: folder)))) ?? Preferences()
    }

    package func save(to folder: String = UserFolders.config) throws {
        try SafeFile.makeFolder(folder)
        try SafeFile.write(JSONEncoder().encode(self), to: Preferences.path(in: folder))
    }

    private static func path(in folder: String) -> String { folder + "/preferences.json" }

    package var unit: LengthUnit {
        get { unitName.flatMap(LengthUnit.init) ?? (UserLocale.current.usesLetterPaper ? .inches : .millimetres) }
        set { unitName = newValue.rawValue }
    }

    /// The latest first.
    package var recentColors: [Color] { colorNames.compactMap(Color.init) }

    package mutating func remember(font: String) {
        recentFonts = Array(([font] + recentFonts.filter { $0 != font }).prefix(5))
    }

    package mutating func remember(_ color: Color) {
        colorNames = Array(([color.hex] + colorNames.filter { $0 != color.hex }).prefix(7))
    }
}

extension Preferences {
    package init(from decoder: any Decoder) throws {
        let keys = try decoder.container(keyedBy: CodingKeys.self)
        keys.read(.magnification, into: &magnification)
        keys.read(.showsTouchSpots, into: &showsTouchSpots)
        keys.read(.isDark, into: &isDark)
        keys.read(.isDesktopDark, into: &isDesktopDark)
        keys.read(.photoFolder, into: &photoFolder)
        keys.read(.recentFonts, into: &recentFonts)
        keys.read(.showsPrintGuides, into: &showsPrintGuides)
        keys.read(.bleed, into: &bleed)
        bleed = bleed.clamped(to: 0...72)
        keys.read(.pressProfile, into: &pressProfile)
        keys.read(.nudges, into: &nudges)
        keys.read(.unitName, into: &unitName)
        keys.read(.colorNames, into: &colorNames)
    }
}
