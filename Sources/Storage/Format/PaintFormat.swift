import Layout

// A fill: a colour, "none" or a gradient.

extension Fields {
    func paint(_ key: String) -> Paint? {
        guard isObject(key), let fields = object(key) else {
            return has(key, saying: "none") ? .clear : color(key).map(Paint.color)
        }
        fields.require("gradient")
        fields.require("colors")
        var gradient = Gradient(fields.choice("gradient") ?? .linear, fields.colors("colors") ?? [.black, .white])
        gradient.angle = fields.number("angle", in: Limits.offset).map(Angle.init(degrees:)) ?? gradient.angle
        return .gradient(gradient)
    }
}

extension CardWriter {
    static func paint(_ paint: Paint) -> JSONValue {
        switch paint {
        case .color(.clear): .string("none")
        case .color(let plain): color(plain)
        case .gradient(let gradient):
            object([
                "gradient": name(gradient.kind), "colors": .array(gradient.colors.map(color)),
                "angle": gradient.kind == .linear ? JSONValue(gradient.angle.degrees) : nil,
            ])
        }
    }
}
