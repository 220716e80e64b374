import CImaging
import Dispatch
import Layout
import Synchronization

/// The fonts that are installed, by fontconfig.
package enum Fonts {
    /// Reads the system's font list, which takes a moment, so that the first text need not wait for it.
    package static func warmUp() {
        DispatchQueue.global().async {
            // Two, as each has fonts of its own, and a first frame is painted on at least that many threads.
            PainterPool.shared.withPainter { first in
                _ = first.typesetter.set(TextContent("a"), fontSize: 1)
                PainterPool.shared.withPainter { _ = $0.typesetter.set(TextContent("a"), fontSize: 1) }
            }
            _ = isInstalled(Settings.defaultFont)
        }
    }

    /// A family, and words for a weight or a width as Pango reads them.
    struct Face {
        let family: String
        var style: String = ""
    }

    private struct Installed {
        /// The main one, then any for its weight or in other languages.
        let families: [String]
        let englishFamilies: [String]
        /// Without what Bold and Italic can choose.
        let style: String
        /// Those of a variable font are a range.
        let weights: ClosedRange<Int>
        /// Owned by fontconfig, which only ever reads it.
        nonisolated(unsafe) let characters: OpaquePointer?
    }

    private static let installed: [Installed] = {
        guard FcInit() != 0, let fonts = FcConfigGetFonts(nil, FcSetSystem)?.pointee else { return [] }
        let usual: Set<Substring> = ["regular", "normal", "book", "roman", "bold", "italic", "oblique"]
        return (0..<Int(fonts.nfont)).map { number in
            let font = fonts.fonts[number]
            let families = strings(FC_FAMILY, of: font)
            let english = zip(families, strings(FC_FAMILYLANG, of: font)).filter { $1.hasPrefix("en") }.map(\.0)
            let words = (strings(FC_STYLE, of: font).first ?? "").split(separator: " ")
            let style = words.filter { !usual.contains($0.lowercased()[...]) }.joined(separator: " ")
            var characters: OpaquePointer?
            FcPatternGetCharSet(font, FC_CHARSET, 0, &characters)
            return Installed(
                families: families, englishFamilies: english, style: style, weights: weights(of: font),
                characters: characters)
        }
    }()

    private static let families: Set<String> = Set(
        Set(installed.flatMap(\.families)).map(folded) + ["serif", "sans", "sans-serif", "monospace"])

    /// The faces that have no family name of their own, such as the weights of a variable font, by the name they get.
    private static let unnamed: [String: Face] = {
        let fonts = installed.filter { $0.englishFamilies.count == 1 && isStyle($0.style) }
        let faces = fonts.map { Face(family: $0.englishFamilies[0], style: $0.style) }.filter { face in
            !folded(face.family).hasSuffix(folded(face.style)) && !families.contains(folded(face.family + face.style))
        }
        return Dictionary(faces.map { ("\($0.family) \($0.style)", $0) }) { first, _ in first }
    }()

    /// A name for every face, but for those that Bold and Italic choose.
    package static let names: [String] = Set(installed.flatMap { $0.families.prefix(1) + $0.englishFamilies })
        .union(unnamed.keys).sorted()

    package static func isInstalled(_ name: String) -> Bool {
        verdicts.withLock { $0.value(for: name) { families.contains(folded(name)) || unnamed[name] != nil } } == true
    }

    private static let verdicts: Mutex<Cache<String, Bool>> = Mutex(Cache(capacity: 100))

    /// The names of the faces that have every letter and digit of `text` themselves.
    package static func names(covering text: String) -> Set<String> {
        let wanted = Set(text.unicodeScalars.filter { $0.properties.isAlphabetic || $0.properties.numericType != nil })
        let fonts = installed.filter { font in wanted.allSatisfy { FcCharSetHasChar(font.characters, $0.value) != 0 } }
        let families = Set(fonts.flatMap(\.families))
        return families.union(unnamed.filter { families.contains($0.value.family) }.keys)
    }

    /// Those of 100, 200 and so on to 900 that the font has a face for.
    package static func weights(of name: String) -> [Int] {
        let family = face(named: name).family
        let ranges = installed.filter { $0.families.contains(family) }.map(\.weights)
        return stride(from: 100, through: 900, by: 100).filter { weight in ranges.contains { $0.contains(weight) } }
    }

    private static func weights(of font: OpaquePointer?) -> ClosedRange<Int> {
        var range: OpaquePointer?
        var lightest = Double(FC_WEIGHT_REGULAR)
        FcPatternGetDouble(font, FC_WEIGHT, 0, &lightest)
        var heaviest = lightest
        if FcPatternGetRange(font, FC_WEIGHT, 0, &range) == FcResultMatch {
            FcRangeGetDouble(range, &lightest, &heaviest)
        }
        let ends = [lightest, heaviest].map { Int((FcWeightToOpenTypeDouble($0) / 100).rounded()) * 100 }
        return min(ends[0], ends[1])...max(ends[0], ends[1])
    }

    static func face(named name: String) -> Face {
        (name.unicodeScalars.contains(" ") ? unnamed[name] : nil) ?? Face(family: name)
    }

    /// Whether Pango knows all of `words` as a weight or a width.
    private static func isStyle(_ words: String) -> Bool {
        let description = pango_font_description_from_string(words)
        defer { pango_font_description_free(description) }
        return !words.isEmpty && pango_font_description_get_family(description) == nil
    }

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
        var found: [String] = []
        var value: UnsafeMutablePointer<FcChar8>? = nil
        while FcPatternGetString(pattern, property, Int32(found.count), &value) == FcResultMatch, let value {
            found.append(String(cString: value))
        }
        return found
    }
}
