import Controls
import Layout

/// One control as AT-SPI knows it. The numbers are those of its `AtspiRole` and `AtspiStateType`.
struct Accessible: Equatable {
    enum Role: Int {
        case canvas = 6
        case checkBox = 7
        case dialog = 16
        case frame = 23
        case label = 29
        case listItem = 32
        case menu = 33
        case menuItem = 35
        case panel = 39
        case button = 43
        case slider = 51
        case application = 75
        case entry = 79
        case notification = 101
    }

    enum State: Int {
        case active = 1
        case checked = 4
        case editable = 7
        case enabled = 8
        case focusable = 11
        case focused = 12
        case modal = 16
        case selected = 23
        case sensitive = 24
        case showing = 25
        case visible = 30
    }

    enum Action: String {
        case click, showMenu
    }

    var role: Role
    var name: String
    var states: Set<State> = []
    var parent: String?
    var children: [String]
    var value: String = ""
    var caret: Int?
    var range: ClosedRange<Double>?
    var actions: [Action] = []
    /// In the window's pixels.
    var rect: Rect = .zero

    var isEditable: Bool { states.contains(.editable) }
    var hasText: Bool { isEditable || role == .label }
    var letters: [Unicode.Scalar] { Array((role == .label ? name : value).unicodeScalars) }

    /// What a chooser shows is said after its name.
    var description: String { role == .button || role == .notification ? value : "" }

    var interfaces: [String] {
        let offered: KeyValuePairs<String, Bool> = [
            "Accessible": true, "Application": role == .application, "Component": role != .application,
            "Action": !actions.isEmpty, "Text": hasText, "EditableText": isEditable, "Value": range != nil,
        ]
        return offered.filter(\.value).map { "org.a11y.atspi." + $0.key }
    }

    /// Two words of 32 bits.
    var stateBits: BusValue { .list("u", [.unsigned(states.reduce(0) { $0 | 1 << $1.rawValue }), .unsigned(0)]) }
}

extension Accessible {
    @MainActor init(_ node: ControlTree.Node, in tree: ControlTree, isActive: Bool) {
        let target = node.target
        let control = target.control
        let isWindow = control.id == ControlTree.root
        self.init(role: isWindow ? .frame : Role(control.role), name: control.label, children: node.children)
        parent = target.parent
        value = control.value
        range = control.range
        rect = target.rect * tree.scale
        caret = tree.focus == control.id ? tree.caret : nil
        actions = (target.onPress == nil ? [] : [.click]) + (target.onMenu == nil || role == .canvas ? [] : [.showMenu])
        let held: KeyValuePairs<State, Bool> = [
            .visible: true, .showing: target.clip.intersects(target.rect), .enabled: control.isEnabled,
            .sensitive: control.isEnabled, .active: isWindow && isActive, .modal: role == .dialog,
            .focusable: target.onKey != nil || [.canvas, .listItem, .dialog, .menu].contains(role),
            .focused: tree.focus == control.id, .selected: control.isChosen,
            .checked: [.checkBox, .menuItem].contains(role) && value == "true" || role == .button && control.isChosen,
            .editable: target.onSetValue != nil && range == nil,
        ]
        states = Set(held.filter(\.value).map(\.key))
    }
}

extension Accessible.Role {
    fileprivate init(_ role: Control.Role) {
        self =
            switch role {
            case .button, .key: .button
            case .toggle: .checkBox
            case .slider: .slider
            case .textField: .entry
            case .menuItem: .menuItem
            case .canvas: .canvas
            case .text: .label
            case .menu: .menu
            case .dialog: .dialog
            case .element: .listItem
            case .group, .scrollBar, .backdrop: .panel
            }
    }
}
