import Layout
import Synchronization

/// What planning a page has found, for the many cards of a document that differ only in their words.
package final class PlanMemory: Sendable {
    /// All that an excerpt depends on.
    struct Question: Equatable {
        let element: Element
        private let above: [Element]
        let region: Rect
        private let scale: Double
        private let pictures: ObjectIdentifier

        init(_ element: Element, under above: [Element], region: Rect, scale: Double, pictures: PictureStore) {
            self.element = element
            self.above = above.map { cover in
                var plain = cover
                if cover.code?.background.isOpaque == true { plain.code?.value = "" }
                return plain
            }
            self.region = region
            self.scale = scale
            self.pictures = ObjectIdentifier(pictures)
        }
    }

    /// All that a page's seams depend on.
    struct SeamQuestion: Equatable {
        let solids: [Element]
        let mirrors: [[Bleed.Mirror]?]
        let trim: Rect
        let region: Rect
        let depth: Double
        let pictures: ObjectIdentifier
    }

    private struct Key: Hashable {
        let id: Element.ID
        let region: Rect
    }

    private let answers: Mutex<Cache<Key, (question: Question, excerpt: Excerpt?)>> = Mutex(Cache(capacity: 64 << 20))

    private let seams: Mutex<[Rect: (question: SeamQuestion, seams: Seams)]> = Mutex([:])

    package init() {}

    func answer(_ question: SeamQuestion, orFind find: () -> Seams) -> Seams {
        if let known = seams.withLock({ $0[question.region] }), known.question == question { return known.seams }
        let found = find()
        seams.withLock { $0[question.region] = (question, found) }
        return found
    }

    func answer(_ question: Question, orFind find: () -> Excerpt?) -> Excerpt? {
        let key = Key(id: question.element.id, region: question.region)
        if let known = answers.withLock({ $0.value(for: key) }), known.question == question { return known.excerpt }
        let excerpt = find()
        let cost = if case .pixels(let picture, _) = excerpt { picture.bitmap.byteCount } else { 1000 }
        answers.withLock { $0.insert((question, excerpt), for: key, cost: cost) }
        return excerpt
    }
}
