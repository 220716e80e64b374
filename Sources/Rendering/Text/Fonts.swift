import CImaging
import Dispatch
import Layout

/// The fonts that are installed, by fontconfig.
package enum Fonts {
    /// Reads the system's font list, which takes a moment, so that the first text need not wait for it.
    package static func warmUp() {
        DispatchQueue.global().async {
            PainterPool.shared.withPainter { _ = $0.typesetter.set(TextContent("a"), fontSize: 1) }
        }
    }

    /// Each font's family names: the main one, then any for its weight or in other languages.
    private static let names: [[String]] = {
        guard FcInit() != 0, let fonts = FcConfigGetFonts(nil, FcSetSystem)?.pointee else { return [] }
        return (0..<Int(fonts.nfont)).map { strings(FC_FAMILY, of: fonts.fonts[$0]) }
    }()

    package static let families: [String] = Set(names.compactMap(\.first)).sorted()

    private static let known: Set<String> = Set(
        Set(names.joined()).map(folded) + ["serif", "sans", "sans-serif", "monospace"])

    package static func isInstalled(_ family: String) -> Bool { known.contains(folded(family)) }

    /// The file of the font that best matches a fontconfig pattern such as `Inter:medium`.
    package static func file(matching name: String) -> String? {
        guard let pattern = FcNameParse(name) else { return nil }
        defer { FcPatternDestroy(pattern) }
        FcConfigSubstitute(nil, pattern, FcMatchPattern)
        FcDefaultSubstitute(pattern)
        var result = FcResultMatch
        guard let match = FcFontMatch(nil, pattern, &result) else { return nil }
        defer { FcPatternDestroy(match) }
        return strings(FC_FILE, of: match).first
    }

    /// Fontconfig ignores case and spaces in a family's name.
    private static func folded(_ family: String) -> String { family.lowercased().filter { $0 != " " } }

    private static func strings(_ property: String, of pattern: OpaquePointer?) -> [String] {
        var (found, value): ([String], UnsafeMutablePointer<FcChar8>?) = ([], nil)
        while FcPatternGetString(pattern, property, Int32(found.count), &value) == FcResultMatch, let value {
            found.append(String(cString: value))
        }
        return found
    }
}
