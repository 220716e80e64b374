/// The three rows of letters of an on-screen keyboard.
public struct KeyboardLayout: Sendable {
    public static let qwerty: KeyboardLayout = KeyboardLayout(rows: ["qwertyuiop", "asdfghjkl'", "zxcvbnm,."])
    private static let qwertz: KeyboardLayout = KeyboardLayout(rows: ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß,."])
    private static let azerty: KeyboardLayout = KeyboardLayout(rows: ["azertyuiop", "qsdfghjklm", "wxcvbn'é,."])
    private static let named: [String: KeyboardLayout] = ["qwerty": qwerty, "qwertz": qwertz, "azerty": azerty]
    private static let byLanguage: [Substring: KeyboardLayout] = [
        "de": qwertz,
        "fr": azerty,
        "es": KeyboardLayout(rows: ["qwertyuiop", "asdfghjklñ", "zxcvbnm,."]),
        "ar": KeyboardLayout(rows: ["ضصثقفغعهخحجد", "شسيبلاتنمكطذ", "ءئؤأإآرىةوزظ"], marks: "،؟."),
        "ja": KeyboardLayout(
            rows: ["あいうえおかきくけこさしすせそ", "たちつてとなにぬねのはひふへほ", "まみむめもやゆよらりるれろわ"], marks: "をんー。"),
        "el": KeyboardLayout(rows: ["ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ,."]),
        "he": KeyboardLayout(rows: ["קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"], marks: ",."),
        "ru": KeyboardLayout(rows: ["йцукенгшщзх", "фывапролджэ", "ячсмитьбю"], marks: ",."),
    ]

    public let rows: [String]
    /// What has no room in the rows, and stands beside the space bar.
    public let marks: String

    private init(rows: [String], marks: String = "") {
        self.rows = rows
        self.marks = marks
    }

    public init(for language: Language) { self = KeyboardLayout.byLanguage[language.family] ?? .qwerty }

    /// Reads a layout's name, or three rows of up to 14 letters with spaces between.
    public init?(_ text: String) {
        let rows = text.split(separator: " ").map(String.init)
        let own = rows.count == 3 && rows.allSatisfy { $0.count <= 14 } ? KeyboardLayout(rows: rows) : nil
        guard let layout = KeyboardLayout.named[text.lowercased()] ?? own else { return nil }
        self = layout
    }

    public var isLatin: Bool { rows.contains { $0.contains("a") } }
    /// Whether a sentence starts with a capital.
    public var hasCapitals: Bool { rows[0].uppercased() != rows[0] }
    public var hasShift: Bool { rows[0].contains { KeyboardLayout.shifted($0) != String($0) } }

    /// A letter's capital, or a hiragana's katakana.
    public static func shifted(_ letter: Character) -> String {
        let scalar = letter.unicodeScalars.first?.value ?? 0
        if (0x3041...0x3096).contains(scalar), let katakana = Unicode.Scalar(scalar + 0x60) { return String(katakana) }
        return letter == "ß" ? "ß" : letter.uppercased()
    }

    /// What holding a key offers.
    public static func variants(of key: Character) -> String? {
        variants.first { $0.first == key }.map { String($0.dropFirst()) }
    }

    /// Each is a key and then its variants.
    private static let variants: [Substring] = """
        aàáâäãåæą cçćč dďð eèéêëěę gğ iìíîïı lł nñńň oòóôöõøœő rř sßśšş tťþ uùúûüůű yýÿ zźżž \
        '’‘“”«» ,!?;: .…!?¡¿ -–—_ €$£¥ !¡ ?¿ \
        اأإآٱ وؤ يئى هة ،؛:«» ؟! 0٠ 1١ 2٢ 3٣ 4٤ 5٥ 6٦ 7٧ 8٨ 9٩ \
        あぁ いぃ うぅゔ えぇ おぉ かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ ちぢ つっづ てで とど \
        はばぱ ひびぴ ふぶぷ へべぺ ほぼぽ やゃ ゆゅ よょ 。、！？「」 \
        αά εέ ηή ιίϊ οό υύϋ ωώ её ьъ
        """.split(separator: " ")
}
