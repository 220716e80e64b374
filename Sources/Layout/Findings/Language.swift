/// A language that the interface speaks.
public struct Language: Sendable {
    public static let english: Language = Language(code: "en")
    private static let rightToLeft: Set<Substring> = ["ar", "ckb", "dv", "fa", "he", "ps", "ur", "yi"]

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
