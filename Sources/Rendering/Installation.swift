import Foundation

/// Where the parts of Cards lie: around an installed program, or in the checkout that it was built from.
package enum Installation {
    /// The icons, stickers and templates.
    package static let assets: String =
        find(["share/cards/assets", "Assets"], holding: "/icons/turningCursor.svg") ?? "/usr/share/cards/assets"

    static let pictureHelper: String =
        find(["cards-pictures", "libexec/cards/cards-pictures"]) ?? "/usr/libexec/cards/cards-pictures"

    private static func find(_ names: [String], holding part: String = "") -> String? {
        let program = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath()
        let folders = [program, URL(filePath: #filePath)].flatMap { start in
            sequence(first: start) { $0.deletingLastPathComponent() }.dropFirst().prefix(4)
        }
        let candidates = folders.flatMap { folder in names.map { folder.appending(path: $0).path } }
        return candidates.first { access($0 + part, F_OK) == 0 }
    }
}
