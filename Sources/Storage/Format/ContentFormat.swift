import Layout

// The keys of each kind of element: how they are read, and how they are written.

extension CardReader {
    mutating func readContent(_ kind: Element.Kind, into element: inout Element, from fields: Fields, depth: Int) {
        switch kind {
        case .shape: element.content = .shape(shape(fields))
        case .image: element.content = .image(image(fields))
        case .text: element.content = .text(text(fields))
        case .drawing: readDrawing(into: &element, from: fields)
        case .code: element.content = .code(code(fields))
        case .group:
            element = Element(
                id: element.id, grouping: elements(of: fields, depth: depth + 1), placement: element.transform)
        }
    }

    private func border(_ owner: Fields) -> Border? {
        owner.object("border").map { fields in
            setAside(VersionOne.borderKeys, of: fields)
            return Border(
                color: fields.color("color") ?? Border().color,
                width: fields.number("width", in: Limits.thickness) ?? Border().width,
                dash: fields.choice("dash") ?? .solid)
        }
    }

    private func shape(_ fields: Fields) -> ShapeContent {
        var shape = ShapeContent(fields.choice("shape") ?? .rectangle)
        shape.fill = fields.paint("fill") ?? shape.fill
        shape.cornerRadius = fields.number("cornerRadius", in: Limits.thickness)
        shape.border = border(fields)
        return shape
    }

    private mutating func image(_ fields: Fields) -> ImageContent {
        var image = ImageContent(source: fields.string("source"), fit: fields.choice("fit") ?? .cover)
        if let cause = image.source.flatMap({ refusal(of: $0) }) { fields.fail("source", cause) }
        if let crop = fields.object("crop") {
            let starts = 0...1 - Limits.smallestCrop
            let origin = Point(crop.number("x", in: starts) ?? 0, crop.number("y", in: starts) ?? 0)
            let rest = Size(max(1 - origin.x, Limits.smallestCrop), max(1 - origin.y, Limits.smallestCrop))
            image.crop = Rect(origin: origin, size: size(crop, default: rest, in: Limits.smallestCrop...1))
            // Thirds written as 0.334 and 0.667 are not a mistake.
            if max(image.crop.maxX, image.crop.maxY) > 1.002 {
                fields.fail("crop", FormatCause.cropPastEdge)
            }
        }
        image.frame = fields.choice("frame", among: Shape.frames) ?? .rectangle
        image.isFlipped = fields.flag("flipped") ?? false
        image.border = border(fields)
        image.filter = fields.choice("filter")
        if let adjust = fields.object("adjust") {
            let amount = { adjust.number($0, in: -1...1) ?? 0 }
            image.adjustments = Adjustments(
                brightness: amount("brightness"), contrast: amount("contrast"), saturation: amount("saturation"),
                warmth: amount("warmth"))
        }
        return image
    }

    /// A box that is too small for the ink grows about its centre.
    private func readDrawing(into element: inout Element, from fields: Fields) {
        var room = Limits.drawingPoints
        let anyNumber = { (_: Int) in true }
        let strokes = fields.list("strokes", admit: anyNumber) { fields -> Stroke? in
            fields.require("points")
            var stroke = Stroke(points: fields.points("points", room: room) ?? [.zero])
            stroke.color = fields.color("color") ?? stroke.color
            stroke.width = fields.number("width", in: Limits.inkWidth) ?? stroke.width
            stroke.foreign = fields.foreignKeys()
            room -= stroke.points.count
            return stroke
        }
        let drawing = DrawingContent(strokes)
        let ink = drawing.bounds
        element.content = .drawing(drawing)
        guard !ink.corners.allSatisfy(element.transform.localRect.expanded(by: 0.01).contains) else { return }
        element.transform.size = element.transform.localRect.union(ink).union(Rect(around: ink.corners.map(-))).size
    }

    private func code(_ fields: Fields) -> CodeContent {
        fields.require("value")
        var code = CodeContent(fields.string("value") ?? "", kind: fields.choice("kind") ?? .qr)
        if code.breach != nil { fields.fail("value", FormatCause.codeTooLong) }
        code.color = fields.color("color") ?? code.color
        code.background = fields.paint("background") ?? code.background
        return code
    }
}

extension CardWriter {
    static func content(of element: Element) -> [JSONValue.Member] {
        switch element.content {
        case .shape(let shape):
            members([
                "shape": name(shape.shape), "fill": paint(shape.fill),
                "cornerRadius": shape.cornerRadius.map { JSONValue($0) }, "border": shape.border.map(border),
            ])
        case .image(let image):
            members([
                "source": image.source.map(JSONValue.string), "fit": image.fit == .cover ? nil : name(image.fit),
                "crop": crop(image.crop) == crop(.unit) && !holdsForeignKeys(element, in: "crop")
                    ? nil : crop(image.crop),
                "frame": image.frame == .rectangle ? nil : name(image.frame),
                "flipped": flag(image.isFlipped), "border": image.border.map(border),
                "filter": image.filter.map(name),
                "adjust": image.adjustments == Adjustments() && !holdsForeignKeys(element, in: "adjust")
                    ? nil : adjust(image.adjustments),
            ])
        case .text(let text): keys(of: text)
        case .drawing(let drawing): members(["strokes": .array(drawing.strokes.map(stroke))])
        case .code(let code):
            members([
                "kind": name(code.kind), "value": .string(code.value), "color": color(code.color),
                "background": paint(code.background),
            ])
        case .group, .unknown: []
        }
    }

    private static func crop(_ crop: Rect) -> JSONValue {
        let fraction = { JSONValue($0, decimals: 6) }
        return object([
            "x": fraction(crop.minX), "y": fraction(crop.minY), "width": fraction(crop.width),
            "height": fraction(crop.height),
        ])
    }

    private static func adjust(_ amounts: Adjustments) -> JSONValue {
        object([
            "brightness": number(amounts.brightness, unless: 0), "contrast": number(amounts.contrast, unless: 0),
            "saturation": number(amounts.saturation, unless: 0), "warmth": number(amounts.warmth, unless: 0),
        ])
    }

    private static func stroke(_ stroke: Stroke) -> JSONValue {
        let points = stroke.points.map { JSONValue.array([JSONValue($0.x), JSONValue($0.y)]) }
        let json = object(["color": color(stroke.color), "width": JSONValue(stroke.width), "points": .array(points)])
        return adding(stroke.foreign, to: json)
    }

    static func border(_ border: Border) -> JSONValue {
        object([
            "color": color(border.color), "width": JSONValue(border.width),
            "dash": border.dash == .solid ? nil : name(border.dash),
        ])
    }
}
