import Controls

/// A drawer of things to put on the card, or to do to it. The desktop and the kiosk each offer some of them.
package enum Tool: CaseIterable {
    case designs, photos, text, shapes, stickers, card, layers

    package var icon: Icon {
        switch self {
        case .designs: .card
        case .photos: .photo
        case .text: .text
        case .shapes: .shapes
        case .stickers: .sticker
        case .card: .palette
        case .layers: .layers
        }
    }
}

/// Whether a panel shows a tool or the selection's properties.
package struct ToolChoice {
    package private(set) var tool: Tool = .photos
    /// Whether the tool stays in the panel although something is selected.
    package private(set) var isHeld: Bool = false

    package mutating func show(_ next: Tool) {
        tool = next
        isHeld = true
    }

    package mutating func showProperties() { isHeld = false }
}
