import Synchronization

/// A language that the interface speaks.
public struct Language: Sendable {
    public static let english: Language = Language(code: "en")
    private static let rightToLeft: Set<Substring> = ["ar", "ckb", "dv", "fa", "he", "ps", "ur", "yi"]

    private static let spoken: Mutex<Language> = Mutex(.english)

    /// The user's, which the program sets as it starts. A kiosk's visitors each choose their own.
    package static var current: Language {
        get { spoken.withLock { $0 } }
        set { spoken.withLock { $0 = newValue } }
    }

    package var decimalMark: Character = "."
    /// Whether values in a sentence are fenced with marks of direction, which a screen needs and a script does not want.
    package var marksDirection: Bool = false
    /// Such as `de` or `pt-BR`.
    public let code: String
    /// By the English words. A context stands before them, as `Language.key` puts it.
    private let translations: [String: String]

    public init(code: String, translations: [String: String] = [:]) {
        self.code = code
        self.translations = translations
    }

    /// The code without its region.
    public var family: Substring { code.prefix(while: \.isLetter) }
    public var isRightToLeft: Bool { Language.rightToLeft.contains(family) }

    /// `context` tells apart two meanings of the same English words.
    public static func key(_ english: String, context: String?) -> String {
        context.map { $0 + "\u{4}" + english } ?? english
    }

    public func translation(of english: String, context: String? = nil) -> String? {
        family == "en" ? english : translations[Language.key(english, context: context)]
    }
}
