import CGLib

extension String {
    /// As it must be written in HTML or XML to stay text.
    package var asMarkup: String {
        let escaped: UnsafeMutablePointer<CChar> = g_markup_escape_text(self, -1)
        defer { g_free(escaped) }
        return String(cString: escaped)
    }
}
