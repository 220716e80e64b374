import Chance
import Layout

extension SeededGenerator {
    /// An ordinary element of any kind somewhere in `rect`. Its pictures are those that `Fixtures` start with.
    mutating func element(in rect: Rect) -> Element {
        let id = String(next())
        var element: Element
        if oneIn(8) {
            let near = Rect(center: .zero, size: rect.size * 0.2)
            element = Element(id: id, grouping: [self.element(in: near), self.element(in: near)])
        } else {
            let shape = Element.Content.shape(ShapeContent(pick(Shape.allCases), fill: pick(Color.palette)))
            let content = pick([
                shape, shape, .photo("quarters.png"), .photo("quarters.svg"), .photo(nil),
                .words("Many happy returns 🎂"),
            ])
            element = .make(content, Size(number(0.1...0.4) * rect.width, number(0.1...0.4) * rect.height), id: id)
        }
        element.transform.offset = point(in: rect)
        element.transform.rotation = Angle(degrees: oneIn(3) ? 0 : number(-180...180))
        element.opacity = oneIn(4) ? 0.6 : 1
        element.hasShadow = oneIn(5)
        element.border = oneIn(4) ? Border(color: pick(Color.palette), width: 6) : nil
        element.image?.frame = pick(Shape.allCases)
        element.text?.fontSize = oneIn(2) ? rect.height / 12 : nil
        return element
    }
}
