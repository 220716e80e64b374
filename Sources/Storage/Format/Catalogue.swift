import CGettext
import Layout

/// Translations in gettext's PO format.
package enum Catalogue {
    /// Empty if there is no such file.
    package static func translations(at path: String) -> [String: String] {
        guard SafeFile.exists(path) else { return [:] }
        var handler = po_xerror_handler(
            xerror: { _, _, _, _, _, _, _ in }, xerror2: { _, _, _, _, _, _, _, _, _, _, _, _, _ in })
        guard let file = po_file_read_v3(path, &handler) else { return [:] }
        defer { po_file_free(file) }
        let messages = po_message_iterator(file, nil)
        defer { po_message_iterator_free(messages) }
        var translations: [String: String] = [:]
        while let message = po_next_message(messages) {
            let english = String(cString: po_message_msgid(message))
            let translated = String(cString: po_message_msgstr(message))
            guard !english.isEmpty, !translated.isEmpty, po_message_is_fuzzy(message) == 0 else { continue }
            translations[Language.key(english, context: po_message_msgctxt(message).map { String(cString: $0) })] =
                translated
        }
        return translations
    }
}
