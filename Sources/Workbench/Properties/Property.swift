import Controls
import Layout

/// One thing about the selection that can be changed. The desktop's panel and the kiosk's tray each show it their way.
package struct Property {
    /// What a number stands for.
    package enum Measure {
        /// From 0 to 1, or from −1.
        case percentage
        /// In card units.
        case length
        case degrees
        case multiple
    }

    package struct ColorChoice {
        /// Nil if none is chosen.
        package let color: Color?
        /// Whether it is a main one, which earns more swatches.
        package let isMain: Bool
        /// Whether `Color.clear` is on offer.
        package let mayBeClear: Bool
        package let set: (Color, Slider.Phase) -> Void

        package init(
            color: Color?, isMain: Bool = true, mayBeClear: Bool = false, set: @escaping (Color, Slider.Phase) -> Void
        ) {
            self.color = color
            self.isMain = isMain
            self.mayBeClear = mayBeClear
            self.set = set
        }
    }

    package enum Value {
        case color(ColorChoice)
        case shape(Shape, among: [Shape], set: (Shape) -> Void)
        /// For these words. A nil for `isBold` leaves the weight as it is.
        case font(String, words: String, set: (_ font: String, _ isBold: Bool?) -> Void)
        /// A slider has `range`; what is typed may go as far as `limits`.
        case amount(
            Double, in: ClosedRange<Double>, limits: ClosedRange<Double>, Measure, set: (Double, Slider.Phase) -> Void)
        /// In points, with the switch that has it chosen for you.
        case fontSize(Double, fitting: Command, set: (Double) -> Void)
        case toggle(Bool, set: (Bool) -> Void)
        /// Side by side. Those with icons show by them.
        case choice([Command])
        case menu([Command])
        /// One of the table's; or nil, which is called `otherwise`.
        case column(String?, otherwise: String, set: (String?) -> Void)
        case words(String, set: (String) -> Void)
        case look(of: ImageContent, set: (PhotoFilter?) -> Void)
        case action(Command)
    }

    package let id: String
    package let label: String
    package let value: Value
    /// Whether it is among the few that even the simplest presentation has.
    package private(set) var isBasic: Bool = false

    package init(_ id: String, _ label: String, _ value: Value) {
        self.id = id
        self.label = label
        self.value = value
    }

    var basic: Property {
        var property = self
        property.isBasic = true
        return property
    }
}

/// Properties under one title.
package struct PropertyGroup {
    package let id: String
    package let title: String
    package let properties: [Property]
    /// Whether it is seldom used, and so starts folded away.
    package let folds: Bool

    package init(_ id: String, _ title: String, folds: Bool = false, _ properties: [Property]) {
        self.folds = folds
        self.id = id
        self.title = title
        self.properties = properties
    }
}
