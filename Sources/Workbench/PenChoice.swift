import Controls
import Layout

/// The pen as the user has set it.
package struct PenChoice {
    /// As shares of the card's shorter side.
    package static let widths: [Double] = [0.003, 0.006, 0.013, 0.03]

    /// Nil for black or white, whichever shows on the page.
    private var color: Color?
    package var width: Double = PenChoice.widths[1]
    package var isErasing: Bool = false

    package func ink(on page: Page) -> Color { color ?? (page.background.mean.isLight ? .black : .white) }

    package mutating func take(ink: Color) {
        color = ink.opacity(1)
        isErasing = false
    }

    func nib(for editor: Editor) -> Nib {
        let side = editor.card.size.shorterSide
        return isErasing ? .eraser(width: side * (0.02 + 2 * width)) : .ink(ink(on: editor.page), width: side * width)
    }
}

extension Workbench {
    /// A button for each.
    package var penWidths: [Button] {
        PenChoice.widths.enumerated().map { number, width in
            Button("width \(number)", label: tr("Width \(number + 1)"), action: { self.pen.width = width }) { color in
                Drawing { $1.disc(at: $0.center, diameter: 3 + width * 600, color) }.frame(height: Theme.control)
            }.chosen(width == pen.width)
        }
    }
}
