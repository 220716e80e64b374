import Controls
import Layout

/// One thing about the selection that can be changed. The desktop's panel and the kiosk's tray each show it their way.
package struct Property {
    /// What a number stands for.
    package enum Measure {
        /// From 0 to 1, or from -1.
        case share
        /// In card units.
        case length
    }

    package enum Value {
        /// Nil if none is chosen.
        case color(Color?, offered: [Color], set: (Color, Slider.Phase) -> Void)
        case shape(Shape, set: (Shape) -> Void)
        /// A nil for `isBold` leaves the weight as it is.
        case font(String, set: (_ font: String, _ isBold: Bool?) -> Void)
        case amount(Double, in: ClosedRange<Double>, Measure, set: (Double, Slider.Phase) -> Void)
        /// In points, with the switch that has it chosen for you.
        case fontSize(Double, fitting: Command, set: (Double) -> Void)
        case toggle(Bool, set: (Bool) -> Void)
        /// Those with icons show by them.
        case choice([Command])
    }

    package let id: String
    package let label: String
    package let value: Value
    /// Whether it is among the few that a passer-by is offered.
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

    package init(_ id: String, _ title: String, _ properties: [Property]) {
        self.id = id
        self.title = title
        self.properties = properties
    }
}
