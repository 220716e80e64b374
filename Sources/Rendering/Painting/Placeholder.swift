import Layout

/// What stands where a picture cannot be shown.
enum Placeholder {
    /// A template's place for a photo.
    case slot
    case loading
    /// A missing or unreadable picture, or an element of an unknown type.
    case broken

    func paint(_ outline: Path, in box: Rect, with pen: Pen) {
        pen.fill(outline, with: Color(rgb: self == .broken ? 0xF3DEDC : 0xE4E3DF))
        let emblem = Rect(center: box.center, size: Size(square: box.size.shorterSide * 0.3))
        switch self {
        case .loading: break
        case .slot:
            let ink = Color(rgb: 0xA9A8A6)
            let hills: [Point] = [[0, 0.9], [0.36, 0.34], [0.6, 0.7], [0.76, 0.52], [1, 0.9]]
            pen.fill(Path(polygon: hills.map(emblem.point), radius: emblem.width * 0.04), with: ink)
            pen.fill(Path(ellipseIn: emblem.part(Rect(x: 0.64, y: 0.1, width: 0.24, height: 0.24))), with: ink)
        case .broken:
            let sign = Shape.triangle.path(in: emblem, cornerRadius: emblem.width * 0.08)
            pen.fill(sign, with: Color(rgb: 0xC9655C))
            for mark in [
                Rect(x: 0.45, y: 0.36, width: 0.1, height: 0.34), Rect(x: 0.45, y: 0.77, width: 0.1, height: 0.1),
            ] {
                pen.fill(Shape.capsule.path(in: emblem.part(mark)), with: .white)
            }
        }
    }
}
