package struct TextStyle: Hashable {
    package enum Weight: String {
        case regular, medium, semibold, bold
    }

    package let size: Double
    package let weight: Weight

    package init(size: Double, weight: Weight) {
        self.size = size
        self.weight = weight
    }

    package var isBold: Bool { weight == .bold || weight == .semibold }

    package static let title: TextStyle = TextStyle(size: 20, weight: .bold)
    package static let heading: TextStyle = TextStyle(size: 16, weight: .bold)
    package static let button: TextStyle = TextStyle(size: 14, weight: .semibold)
    package static let body: TextStyle = TextStyle(size: 14, weight: .medium)
    package static let section: TextStyle = TextStyle(size: 12, weight: .semibold)
    package static let caption: TextStyle = TextStyle(size: 12, weight: .medium)
}
