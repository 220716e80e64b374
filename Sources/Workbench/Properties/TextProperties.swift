import Controls
import Layout

extension Selection {
    func groups(of text: TextContent) -> [PropertyGroup] {
        let font = Property.Value.font(text.font) { font, isBold in
            document.editSelection { element in
                element.text?.font = font
                if let isBold { element.text?.isBold = isBold }
            }
        }
        let styles = [
            command("bold", "Bold", .bold, isOn: text.isBold) { $0.text?.isBold = !text.isBold },
            command("italic", "Italic", .italic, isOn: text.isItalic) { $0.text?.isItalic = !text.isItalic },
        ]
        let alignments: [(value: TextContent.Alignment, title: String, icon: Icon)] = [
            (.left, "Lines to the left", .textLeft), (.center, "Lines centred", .textCenter),
            (.right, "Lines to the right", .textRight),
        ]
        let aligning = alignments.map { value, title, icon in
            command("lines \(value)", title, icon, isOn: text.alignment == value) { $0.text?.alignment = value }
        }
        let ink = color("ink", "Text colour", text.color) { $0.text?.color = $1 }
        return [
            PropertyGroup(
                "font", "Font",
                [Property("font", "Font", font).basic, Property("style", "Style", .choice(styles + aligning))]),
            PropertyGroup("colour", "Colour", [ink.basic]), PropertyGroup("size", "Size", [size(of: text)]),
        ]
    }

    private func size(of text: TextContent) -> Property {
        let typesetter = bench.ui.artwork.typesetter
        let shown = typesetter.set(text, in: first.transform.localRect).fontSize
        let point = document.card.dpi / 72
        let fits = text.fontSize == nil
        let fitting = command("fitBox", "Fit the box", isOn: fits) { $0.text?.fontSize = fits ? shown : nil }
        let resize = atOnce { (element, points: Double) in
            element.text?.fontSize = points * point
            guard let text = element.text, Limits.length.contains(points * point) else { return }
            // The box grows if it must, or the text would only shrink again.
            element.transform.size = typesetter.room(for: text, growing: element.transform.size)
        }
        return Property("fontSize", "Font size", .fontSize(shown / point, fitting: fitting, set: resize))
    }
}
