/// Elements on their way to where an edit has put them. The card itself has them there already.
package struct Glide: Sendable {
    /// More would not hold the frame rate, and nobody could follow them.
    private static let mostElements: Int = 120
    /// How much larger a new element starts, before it settles onto the card.
    private static let hover: Double = 1.18

    package let tween: Tween
    /// By their positions on the page.
    private var starts: [Int: (id: Element.ID, box: Transform)] = [:]

    /// Nil if nothing has moved or come. `old` are the elements as they last showed.
    package init?(from old: [Element], to new: [Element], _ tween: Tween) {
        self.tween = tween
        lazy var boxes = Dictionary(old.map { ($0.id, $0.transform) }) { first, _ in first }
        lazy var known = Set(old.flattened.map(\.id))
        for (position, element) in new.enumerated() {
            let isInPlace = position < old.count && old[position].id == element.id
            if let box = isInPlace ? old[position].transform : boxes[element.id] {
                if !box.isClose(to: element.transform) { starts[position] = (element.id, box) }
            } else if ![element].flattened.contains(where: { known.contains($0.id) }) {
                let above = Motion(scale: Glide.hover, about: element.transform.offset)
                starts[position] = (element.id, above.apply(to: element.transform))
            }
            guard starts.count <= Glide.mostElements else { return nil }
        }
        if starts.isEmpty { return nil }
    }

    /// Whatever is in somebody's hand stays there.
    package func apply(to scene: inout Scene, at time: Double) {
        let share = tween.progress(at: time)
        for (position, start) in starts where !scene.isInHand(position) && position < scene.page.elements.count {
            let element = scene.page.elements[position]
            guard element.id == start.id else { continue }
            let box = start.box.moved(towards: element.transform, by: share)
            scene.live[position] = element.moved(by: Motion(from: element.transform, to: box))
        }
    }
}
