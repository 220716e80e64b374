/// A knob on the selection's outline.
public enum Handle: Hashable, Sendable {
    /// On the given side of the box along its own x and y: −1, 0 or 1.
    case resize(x: Int, y: Int)
    case turn

    /// Where the handle lies in the unit square about the box's centre.
    var direction: Point {
        switch self {
        case .resize(let x, let y): Point(Double(x), Double(y))
        case .turn: Point(0, -1)
        }
    }

    var isCorner: Bool { direction.x != 0 && direction.y != 0 }

    /// Its place on the outline of `box`, in the box's own space.
    func anchor(on box: Rect) -> Point { Point(direction.x * box.width, direction.y * box.height) / 2 }

    /// The handles of `elements`, whose box on the screen is `box`. A short side has no room for its own.
    static func places(for elements: [Element], on box: Transform, in view: Viewport) -> [Handle: Point] {
        guard !elements.isEmpty, !elements.contains(where: { $0.isLocked || $0.isFixed }) else { return [:] }
        var handles: [Handle] = [-1, 1].flatMap { [.resize(x: $0, y: -1), .resize(x: $0, y: 1)] }
        if elements.count == 1, elements[0].body.hasFreeProportions {
            let room = Settings.fingerTarget
            if box.size.width >= room { handles += [.resize(x: 0, y: -1), .resize(x: 0, y: 1)] }
            if box.size.height >= room || box.size.width >= 2 * room {
                handles += [.resize(x: -1, y: 0), .resize(x: 1, y: 0)]
            }
        }
        var places = Dictionary(
            uniqueKeysWithValues: handles.map { ($0, box.placement.apply(to: $0.anchor(on: box.localRect))) })
        places[.turn] = turningPlace(on: box, in: view)
        return places
    }

    /// Above the box; or below it, or else pulled into the view, where a bar would hide it.
    private static func turningPlace(on box: Transform, in view: Viewport) -> Point {
        let reach = box.size.height / 2 + Settings.turnHandleDistance
        let places = [-reach, reach].map { box.placement.apply(to: Point(0, $0)) }
        let clear = Rect(origin: view.area.origin, size: Size(view.area.width, view.area.height - view.footroom))
            .expanded(by: -10)
        return places.first(where: clear.contains)
            ?? (box.bounds.intersects(clear) ? clear.nearestPoint(to: places[0]) : places[0])
    }
}

extension Element {
    /// The element with `rect`, given in its own space, as its box. Nothing in it is scaled with the box: a photo
    /// stays where it is and shows more or less, and grows about `anchor` only when it runs out.
    public func reshaped(to rect: Rect, about anchor: Point, pictures: any PictureProbe) -> Element {
        var result = self
        result.transform = transform.part(rect)
        guard let picture = picturePlacement(pictures)?.picture, image?.fit == .cover else { return result }
        let growth = zip(rect.corners, picture.corners).flatMap { needed, present in
            Axis.allCases.map { axis in
                let have = abs(axis.of(present - anchor))
                return have < 1e-6 ? 1 : abs(axis.of(needed - anchor)) / have
            }
        }
        let grown = Motion(scale: max(1, growth.max() ?? 1), about: anchor).apply(to: Transform(picture)).bounds
        result.image?.crop(to: ImageContent.Placement(picture: grown, window: rect))
        return result
    }
}
