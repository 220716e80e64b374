import Layout

/// Consecutive elements that share one sprite. Usually that is a single element.
struct Piece {
    /// Where they lie among the page's elements.
    let positions: Range<Int>
    var elements: [Element]
    var isHeld: Bool
    /// How the scene's load has moved them, if they are a part of it.
    var loadMotion: Motion?
    var sprite: Sprite?

    var key: Element.ID { elements[0].id }

    var shown: [Element] { loadMotion.map { motion in elements.map { $0.moved(by: motion) } } ?? elements }

    /// Whether a frame can afford to paint it. A thousand points of ink take about 3 ms.
    var isQuickToPaint: Bool {
        elements.count == 1 && elements.flattened.reduce(0) { $0 + ($1.drawing?.pointCount ?? 0) } < 3000
    }

    /// Takes what `scene` now has at its positions, and returns whether that is anything new.
    mutating func follow(_ scene: Scene) -> Bool {
        let wasHeld = exchange(&isHeld, with: scene.isInHand(positions.lowerBound))
        let hasMoved = exchange(&loadMotion, with: scene.loadMotion(at: positions.lowerBound)) != loadMotion
        // An array that stays is quickly seen to be its sprite's.
        let isSame = zip(positions, elements).allSatisfy { scene.live[$0] ?? scene.page.elements[$0] == $1 }
        if !isSame { elements = scene.elements(at: positions) }
        return !isSame || hasMoved || wasHeld != isHeld
    }

    /// The same, for a piece that has followed every edit of the page already.
    mutating func followHand(in scene: Scene) -> Bool {
        // Unless it was held on its own, it has the committed elements, which are all that a part of the load needs.
        guard let motion = scene.loadMotion(at: positions.lowerBound), loadMotion != nil || !isHeld else {
            return follow(scene)
        }
        isHeld = true
        return exchange(&loadMotion, with: motion) != motion
    }

    /// Sprites may cover the view this many times over before elements must share them.
    private static let overdrawBudget: Double = 20
    /// A bundle's sprite may be as large as the view, so a page has about this many at most.
    private static let mostBundles: Int = 32

    /// How many neighbours must share a sprite, because one for each would take too much memory.
    /// A change means painting everything again, so the `present` number stays as long as it is good enough.
    static func bundleLength(for elements: [Element], visible: Rect, present: Int) -> Int {
        let area = elements.lazy.map { $0.transform.bounds.intersection(visible) }.filter { !$0.isEmpty }
            .reduce(0) { $0 + $1.size.area }
        guard area > overdrawBudget * visible.size.area / (present > 1 ? 2 : 1) else { return 1 }
        var length = 1
        while length * mostBundles < elements.count { length *= 2 }
        return present == 2 * length ? present : length
    }

    /// Cuts `scene` into pieces of about `bundle` elements, but for those in `loose`, which stay alone.
    /// A bundle ends after an element chosen by its id, so an edit disturbs only the bundles near it.
    static func cut(_ scene: Scene, bundle: Int, loose: Set<Element.ID>) -> [Piece] {
        let elements = scene.page.elements
        var pieces: [Piece] = []
        var start: Int = 0
        var lastEnd: Int = -1
        let isLoose = { (position: Int) in loose.contains(elements[position].id) }
        for position in elements.indices {
            let isHeld = scene.isInHand(position)
            let loadMotion = scene.loadMotion(at: position)
            // The first half is certain, since chance alone would make some bundles several times too long.
            let isEnd =
                bundle == 1 || position - lastEnd > bundle / 2 && isChosen(elements[position].id, oneIn: bundle / 2)
            if isEnd { lastEnd = position }
            guard
                isEnd || position + 1 == elements.count || isHeld != scene.isInHand(position + 1)
                    || loadMotion != scene.loadMotion(at: position + 1) || isLoose(position) || isLoose(position + 1)
            else { continue }
            pieces.append(
                Piece(
                    positions: start..<position + 1, elements: scene.elements(at: start..<position + 1), isHeld: isHeld,
                    loadMotion: loadMotion)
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

    /// Whether the same elements are in hand, wherever they are.
    func holdsSame(as other: Scene) -> Bool {
        guard live.keys == other.live.keys else { return false }
        guard let load, let otherLoad = other.load else { return load == other.load }
        return load.hasSameElements(as: otherLoad)
    }
}
