/// Guesses which word a misspelt one was meant to be.
enum Spelling {
    static func nearest(to word: String, among candidates: [String]) -> String? {
        guard word.utf8.count < 40 else { return nil }
        let letters = Array(word.lowercased())
        let gaps = candidates.map { (word: $0, edits: Array($0.lowercased()).difference(from: letters).count) }
        return gaps.filter { $0.edits <= min(2, letters.count / 2) }.min { $0.edits < $1.edits }?.word
    }
}
