import Controls
import Layout

extension Workbench {
    /// What can be changed about the selection. Elements of several kinds have only what all elements have.
    package var properties: [PropertyGroup] {
        let selected = document.editor.selected
        guard let first = selected.first else { return [] }
        let selection = Selection(bench: self, first: first)
        let isOneKind = selected.allSatisfy { $0.typeName == first.typeName }
        return (isOneKind ? selection.ofKind : []) + [selection.appearance]
    }
}

extension Selection {
    fileprivate var ofKind: [PropertyGroup] {
        switch first.content {
        case .shape(let shape): groups(of: shape)
        case .image(let image): groups(of: image)
        case .text(let text): groups(of: text)
        case .group, .unknown: []
        }
    }

    fileprivate var appearance: PropertyGroup {
        let opacity = amount("opacity", "Opacity", first.opacity, in: 0...1, .share) {
            $0.opacity = ($1 * 100).rounded() / 100
        }
        let shadow = toggle("shadow", "Shadow", first.hasShadow) { $0.hasShadow = $1 }
        return PropertyGroup("appearance", "Opacity", [opacity, shadow])
    }

    private func groups(of shape: ShapeContent) -> [PropertyGroup] {
        let size = first.transform.size
        let fill = color("fill", "Fill", shape.fill) { $0.shape?.fill = $1 }
        let reshape = atOnce { (element, new: Shape) in
            element.shape?.shape = new
            element.shape?.cornerRadius = nil
        }
        let radius = shape.cornerRadius ?? shape.shape.defaultCornerRadius(in: size)
        let corners = amount("corners", "Corners", radius, in: 0...size.shorterSide / 2, .length) {
            $0.shape?.cornerRadius = $1.rounded()
        }
        return [
            PropertyGroup("colour", "Colour", [fill.basic]),
            PropertyGroup("shape", "Shape", [Property("shape", "Shape", .shape(shape.shape, set: reshape))]),
        ] + (shape.shape.hasCorners ? [PropertyGroup("corners", "Corners", [corners])] : []) + [border]
    }

    private func groups(of image: ImageContent) -> [PropertyGroup] {
        let frame = Property("frame", "Frame", .shape(image.frame, set: atOnce { $0.image?.frame = $1 }))
        let fits = [
            command("fit cover", "Fill the frame", isOn: image.fit == .cover) { $0.image?.fit = .cover },
            command("fit contain", "Show whole", isOn: image.fit == .contain) { element in
                element.image?.fit = .contain
                element.image?.crop = .unit
            },
        ]
        let isPhoto = image.source != nil && image.fit == .cover
        return [
            PropertyGroup("frame", "Frame", [isPhoto ? frame.basic : frame, Property("fit", "Fit", .choice(fits))]),
            border,
        ]
    }

    private var border: PropertyGroup {
        let width = first.border?.width ?? 0
        let side = first.transform.size.shorterSide
        let offered = Array(Color.strong.prefix(2) + Color.strong[3...6])
        let color = color("border", "Border", width > 0 ? first.border?.color : nil, offered: offered) {
            $0.border = Border(color: $1, width: width > 0 ? width : max(1, (side * 0.03).rounded()))
        }
        let thickness = amount("borderWidth", "Border width", width, in: 0...max(side / 6, 2), .length) {
            $0.border = $1 < 0.5 ? nil : Border(color: $0.border?.color ?? .white, width: $1.rounded())
        }
        return PropertyGroup("border", "Border", [color, thickness])
    }
}
