/// Guesses which word a misspelt one was meant to be.
package enum Spelling {
    /// Nil unless one is close.
    package static func nearest(to word: String, among candidates: [String]) -> String? {
        guard word.utf8.count < 40 else { return nil }
        return ranked(candidates, against: word).first.flatMap { $0.edits <= min(2, word.count / 2) ? $0.word : nil }
    }

    /// The nearest first.
    package static func ranked(_ candidates: [String], against word: String) -> [(word: String, edits: Int)] {
        let letters = { (word: String) in Array(word.prefix(60).lowercased()) }
        return candidates.map { ($0, letters($0).difference(from: letters(word)).count) }.sorted { $0.edits < $1.edits }
    }
}
