import Foundation
import Layout
import Storage
import Workbench

/// What a kiosk says and types in one language.
package struct Wording: Sendable {
    package let language: Language
    private(set) var keyboard: KeyboardLayout
    /// The operator's, which win over the translation.
    private var own: [Phrase: String] = [:]

    init(_ language: Language) {
        self.language = language
        keyboard = KeyboardLayout(for: language)
    }

    /// One for each of a config's `languages`. Words and a keyboard that name no language are the first one's.
    static func all(in fields: Fields) -> [Wording] {
        let codes = fields.strings("languages") ?? ["en"]
        guard codes.count <= 12, Set(codes).count == codes.count,
            codes.allSatisfy({ $0.wholeMatch(of: /[a-z]{2,3}(-[A-Za-z]{2,4})?/) != nil })
        else {
            fields.fail("languages", KioskCause.notLanguages)
            return [Wording(.english)]
        }
        let words = fields.object("words")
        let keyboards = fields.isObject("keyboard") ? fields.object("keyboard") : nil
        return codes.map { code in
            var wording = Wording(Assets.language(code))
            for given in [code == codes[0] ? words : nil, words?.object(code)].compactMap({ $0 }) {
                for phrase in Phrase.allCases {
                    wording.own[phrase] = given.string(phrase.rawValue) ?? wording.own[phrase]
                }
            }
            let keyboard =
                keyboards.map { $0.text(code, .notAKeyboard, KeyboardLayout.init) }
                ?? (code == codes[0] ? fields.text("keyboard", .notAKeyboard, KeyboardLayout.init) : nil)
            wording.keyboard = keyboard ?? wording.keyboard
            return wording
        }
    }

    package subscript(phrase: Phrase) -> String {
        own[phrase] ?? language.translation(of: phrase.english, context: phrase.context) ?? phrase.english
    }

    func linkLasts(minutes: Int) -> String { self[.linkLasts].replacing("{minutes}", with: "\(minutes)") }

    /// The language's name for itself.
    var name: String {
        let locale = Locale(identifier: language.code)
        let name = locale.localizedString(forIdentifier: language.code) ?? language.code
        return name.prefix(1).uppercased() + name.dropFirst()
    }

    /// What is left in English, as if by oversight.
    package var untranslated: [Phrase] {
        // A config may also translate by replacing most of the English.
        if language.family == "en" { return own.count > 10 ? Phrase.allCases.filter { own[$0] == nil } : [] }
        return Phrase.allCases.filter {
            own[$0] == nil && language.translation(of: $0.english, context: $0.context) == nil
        }
    }
}

extension Fields {
    /// A text that `read` must make sense of.
    func text<Value>(_ key: String, _ cause: KioskCause, _ read: (String) -> Value?) -> Value? {
        guard let text = string(key) else { return nil }
        let value = read(text)
        if value == nil { fail(key, cause) }
        return value
    }
}
