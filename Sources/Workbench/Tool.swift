import Controls

/// A drawer of things to put on the card, or to do to it. The desktop and the kiosk each offer some of them.
package enum Tool: CaseIterable {
    case designs, photos, text, pen, shapes, stickers, code, table, card, layers

    /// Whether its drawer is used along with the card, and so stays when that is touched.
    var worksOnCard: Bool { self == .pen || self == .layers }

    package var icon: Icon {
        switch self {
        case .designs: .card
        case .photos: .photo
        case .text: .text
        case .pen: .pen
        case .code: .code
        case .table: .table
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
    package private(set) var staysOpen: Bool = false

    /// The ids of the groups of properties that have been unfolded.
    package var unfolded: Set<String> = []

    package mutating func show(_ next: Tool) {
        tool = next
        staysOpen = true
    }

    package mutating func showProperties() { staysOpen = false }

    mutating func turnToCard() { if !tool.worksOnCard { showProperties() } }
}
