/// Finds the element under a pointer.
public struct HitTest {
    let pictures: any PictureProbe
    /// The card: what lies off it does not show, so it cannot be hit.
    let card: Rect
    /// The side, in card units, to which smaller elements are enlarged.
    let target: Double
    /// Groups whose members can be hit on their own.
    var entered: Set<Element.ID> = []
    /// Elements whose outline shows even off the card.
    var outlined: Set<Element.ID> = []
    var includesLocked: Bool = false

    /// The frontmost element at `point`.
    func element(at point: Point, among elements: some BidirectionalCollection<Element>) -> Element? {
        // The margin of a tiny element wins over all beneath it but the very body of another tiny one.
        var nearMiss: Element?
        var lastResort: Element?
        for element in elements.reversed() {
            let box = element.transform
            guard includesLocked || !element.isLocked,
                box.offset.distance(to: point) <= box.size.longerSide + target
            else { continue }
            if entered.contains(element.id) {
                if let member = self.element(at: point, among: element.placedMembers) { return nearMiss ?? member }
            } else if card.contains(point) || outlined.contains(element.id), holds(point, element) {
                guard box.size.longerSide < target else { return nearMiss ?? element }
                if box.contains(point) { return element }
                nearMiss = nearMiss ?? element
            } else if lastResort == nil, isWithinMargin(point, of: element) {
                lastResort = element
            }
        }
        return nearMiss ?? lastResort
    }

    /// Whether `point`, in the space that the element lies in, is on its body.
    func holds(_ point: Point, _ element: Element) -> Bool {
        let box = element.transform.localRect
        let local = element.transform.localPoint(point)
        if box.size.longerSide < target { return enlarged(box).contains(local) }
        return element.body.holds(local, in: box, for: self)
    }

    /// Whether `point` is on the border that lies just inside `outline`, or within a pointer's reach of the outline.
    func isOn(_ outline: Path, border: Border?, _ point: Point) -> Bool {
        let gap = outline.distance(to: point)
        return gap <= target / 2 || gap <= border?.width ?? 0 && outline.contains(point)
    }

    /// Thin elements, and those that hang off the card, take a touch near them that nothing else wants.
    private func isWithinMargin(_ point: Point, of element: Element) -> Bool {
        let box = element.transform
        let isAwkward = box.size.shorterSide < target || !card.contains(box.offset) && card.contains(point)
        return isAwkward && enlarged(box.localRect).contains(box.localPoint(point))
    }

    private func enlarged(_ box: Rect) -> Rect {
        Rect(center: .zero, size: Size(max(box.width, target), max(box.height, target)))
    }
}
