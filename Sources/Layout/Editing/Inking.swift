/// Putting ink on the page and rubbing it out. Places are in card space.
extension Editor {
    /// Adds `stroke` to a drawing of the page, or with nil as a new one, and returns the drawing's id.
    mutating func add(_ stroke: Stroke, to drawing: Element.ID?) -> Element.ID {
        var element = drawing.flatMap(self.element) ?? Element(id: newID(), .drawing(DrawingContent([])))
        element.setStrokes((element.drawing?.strokes ?? []) + [stroke.moved(by: element.transform.placement.inverse)])
        editMembers(of: nil) { members in
            if let position = members.firstIndex(where: { $0.id == drawing }) {
                members[position] = element
            } else {
                members.append(element)
            }
        }
        return element.id
    }

    /// Rubs out what a disc passes over, in the page's unlocked drawings. One that is left with no ink goes.
    mutating func eraseInk(from start: Point, to end: Point, radius: Double, run: String) {
        let swept = Rect(around: [start, end]).expanded(by: radius)
        editMembers(of: nil, run: run) { members in
            members = members.compactMap { element in
                guard let drawing = element.drawing, !element.isLocked, element.transform.bounds.intersects(swept)
                else {
                    return element
                }
                let ends = [start, end].map(element.transform.localPoint)
                let left = drawing.strokes.flatMap { $0.erased(from: ends[0], to: ends[1], radius: radius) }
                guard left != drawing.strokes else { return element }
                var rest = element
                rest.setStrokes(left)
                return left.isEmpty ? nil : rest
            }
        }
    }
}

extension Stroke {
    fileprivate func erased(from start: Point, to end: Point, radius: Double) -> [Stroke] {
        let reach = radius + width / 2
        let swept = Rect(around: [start, end]).expanded(by: reach)
        guard bounds.intersects(swept) else { return [self] }
        // Long steps are cut up where the eraser is, so that it takes no more of them than it touches.
        var fine = self
        fine.points =
            [points[0]]
            + zip(points, points.dropFirst()).flatMap { from, to -> [Point] in
                guard Rect(around: [from, to]).expanded(by: reach).intersects(swept) else { return [to] }
                let count = Int((from.distance(to: to) / reach * 4).rounded(.up).clamped(to: 1...1000))
                return (1...count).map { from + (to - from) * (Double($0) / Double(count)) }
            }
        let parts = fine.parts { (($0 + $1) / 2).distance(toSegment: start, end) < reach }
        return parts == [fine] ? [self] : parts
    }
}
