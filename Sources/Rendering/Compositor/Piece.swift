import Layout

/// Consecutive elements that share one sprite. Usually that is a single element.
struct Piece {
    /// Where they lie among the page's elements.
    let positions: Range<Int>
    var elements: [Element]
    let isHeld: Bool
    var sprite: Sprite?

    var key: Element.ID { elements[0].id }

    /// Sprites may cover the view this many times over before elements must share them.
    private static let overdrawBudget: Double = 20

    /// Cuts `scene` into pieces. When a sprite for each element would take too much memory, neighbours are bundled.
    /// A bundle ends after an element chosen by its id, so an edit disturbs only the bundle that it falls in.
    /// Those in `loose` are never bundled.
    static func cut(_ scene: Scene, visible: Rect, loose: Set<Element.ID> = []) -> [Piece] {
        let elements = scene.page.elements
        let areas = elements.lazy.map { $0.transform.bounds.intersection(visible).size.area }.filter { $0 > 0 }
        let (count, area) = areas.reduce((0, 0.0)) { ($0.0 + 1, $0.1 + $1) }
        var bundle = 1
        if area > overdrawBudget * visible.size.area { while bundle * 32 < count { bundle *= 2 } }

        var (pieces, start, lastEnd): ([Piece], Int, Int) = ([], 0, -1)
        let isLoose = { (position: Int) in loose.contains(elements[position].id) }
        for position in elements.indices {
            let isHeld = scene.live[position] != nil
            // The first half is certain, since chance alone would make some bundles several times too long.
            let isEnd =
                bundle == 1 || position - lastEnd > bundle / 2 && isChosen(elements[position].id, oneIn: bundle / 2)
            if isEnd { lastEnd = position }
            guard
                isEnd || position + 1 == elements.count || isHeld != (scene.live[position + 1] != nil)
                    || isLoose(position) || isLoose(position + 1)
            else { continue }
            pieces.append(
                Piece(
                    positions: start..<position + 1, elements: scene.elements(at: start..<position + 1), isHeld: isHeld)
            )
            start = position + 1
        }
        return pieces
    }

    /// Unlike `hashValue`, this is the same in every run.
    private static func isChosen(_ id: Element.ID, oneIn count: Int) -> Bool {
        var generator = SeededGenerator(seed: id.utf8.reduce(0) { $0 &* 257 &+ UInt64($1) })
        return generator.next().isMultiple(of: UInt64(count))
    }
}

extension Scene {
    func elements(at positions: Range<Int>) -> [Element] { positions.map { live[$0] ?? page.elements[$0] } }
}
