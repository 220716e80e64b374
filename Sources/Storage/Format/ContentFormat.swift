import Layout

// The keys of each kind of element: how they are read, and how they are written.

extension CardReader {
    mutating func readContent(_ kind: Element.Kind, into element: inout Element, from fields: Fields, depth: Int) {
        switch kind {
        case .shape: element.content = .shape(shape(fields))
        case .image: element.content = .image(image(fields))
        case .text: element.content = .text(text(fields))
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
                width: fields.number("width", in: Limits.thickness) ?? Border().width)
        }
    }

    private func shape(_ fields: Fields) -> ShapeContent {
        var shape = ShapeContent(fields.choice("shape") ?? .rectangle, fill: fields.color("fill") ?? .blue)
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
        image.frame = fields.choice("frame") ?? .rectangle
        image.isFlipped = fields.flag("flipped") ?? false
        image.border = border(fields)
        return image
    }

    private func text(_ fields: Fields) -> TextContent {
        var text = TextContent(fields.words("text"))
        text.font = fields.string("font") ?? text.font
        text.isBold = fields.flag("bold") ?? false
        text.isItalic = fields.flag("italic") ?? false
        text.color = fields.color("color") ?? text.color
        text.alignment = fields.choice("align") ?? text.alignment
        text.fontSize = fields.number("fontSize", in: Limits.length)
        text.wraps = fields.flag("wrap") ?? false
        text.prompt = fields.has("prompt") ? fields.words("prompt") : nil
        return text
    }
}

extension CardWriter {
    static func content(of element: Element) -> [JSONValue.Member] {
        switch element.content {
        case .shape(let shape):
            members([
                "shape": name(shape.shape), "fill": color(shape.fill),
                "cornerRadius": shape.cornerRadius.map { JSONValue($0) }, "border": shape.border.map(border),
            ])
        case .image(let image):
            members([
                "source": image.source.map(JSONValue.string), "fit": image.fit == .cover ? nil : name(image.fit),
                "crop": image.crop == .unit && !holdsForeignKeys(element, in: "crop") ? nil : crop(image.crop),
                "frame": image.frame == .rectangle ? nil : name(image.frame),
                "flipped": flag(image.isFlipped), "border": image.border.map(border),
            ])
        case .text(let text):
            members([
                "text": .string(text.text), "font": .string(text.font), "fontSize": text.fontSize.map { JSONValue($0) },
                "bold": flag(text.isBold), "italic": flag(text.isItalic), "color": color(text.color),
                "align": text.alignment == .center ? nil : name(text.alignment), "wrap": flag(text.wraps),
                "prompt": text.prompt.map(JSONValue.string),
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

    private static func border(_ border: Border) -> JSONValue {
        object(["color": color(border.color), "width": JSONValue(border.width)])
    }
}
