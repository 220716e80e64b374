/// What a control is, for the focus, for tests and for whoever cannot see it.
package struct Control {
    package enum Role: String {
        case button, toggle, slider, textField, menuItem, key
        case canvas, text, group, menu, dialog, scrollBar
        /// Something on a card.
        case element
        /// What lies behind controls and only catches touches.
        case backdrop
    }

    /// The same in every language, and from one description of the screen to the next.
    package let id: String
    package var role: Role
    package var label: String
    /// What it holds, as it shows.
    package var value: String
    package var isEnabled: Bool = true
    package var isChosen: Bool = false
    /// Of a slider.
    package var range: ClosedRange<Double>?

    package init(_ id: String, _ role: Role, label: String = "", value: String = "") {
        self.id = id
        self.role = role
        self.label = label
        self.value = value
    }
}
