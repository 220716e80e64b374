import Controls
import Dispatch
import Layout

/// Answers the calls of screen readers, and other clients of AT-SPI, from the window's tree of controls.
@MainActor final class ScreenReader: Reader {
    private let bus: Bus
    private unowned let host: ScreenHost
    private var tree: AccessibleObjects
    /// The parent of all applications, once the registry has taken this one in.
    private var desktop: BusValue?

    init(on bus: Bus, host: ScreenHost) {
        self.bus = bus
        self.host = host
        tree = AccessibleObjects(on: bus)
        bus.serve { [weak self, mailbox = host.mailbox] call in
            mailbox.post(changesScreen: false) { [weak self] in self?.bus.answer(call, with: self?.answer(call)) }
        }
        host.mailbox.perform(on: .global()) { [root = tree.reference(to: AccessibleObjects.application)] in
            bus.call(
                "org.a11y.atspi.Registry", at: AccessibleObjects.rootPath, "org.a11y.atspi.Socket", "Embed", root)?[0]
        } then: { [weak self] in
            self?.desktop = try? $0.get()
        }
    }

    func read(_ controls: ControlTree) { tree.update(to: controls, isActive: host.window.isActive) }

    func announce(_ news: String) { tree.announce(news) }

    private func answer(_ call: Bus.Message) -> [BusValue]? {
        // With nothing in the cache, clients ask for what they need.
        if call.member == "GetItems" { return [.list("((so)(so)(so)iiassusau)", [])] }
        guard let id = tree.id(at: call.path), let object = tree.objects[id] else { return nil }
        let arguments = call.arguments
        let text = AccessibleText(letters: object.letters)
        switch call.interface.split(separator: ".").last {
        case "Properties": return answer(call.member, ofProperties: arguments, id, object)
        case "Accessible": return answer(call.member, arguments[0].integer, of: id, object).map { [$0] }
        case "Application": return [.text("")]
        case "Component": return answer(call.member, arguments, ofBox: id, object)
        case "Action": return answer(call.member, ofAction: arguments[0].integer, id, object).map { [$0] }
        case "Text": return text.answer(call.member, arguments)
        case "EditableText": return text.edited(by: call.member, arguments).map { [.flag(set($0, of: id))] }
        default: return nil
        }
    }

    private func set(_ value: String, of id: String) -> Bool { host.act(on: id) { $0.onSetValue?(value) } }

    private func answer(_ method: String, ofProperties arguments: BusValue, _ id: String, _ object: Accessible)
        -> [BusValue]?
    {
        let range = object.range ?? 0...0
        let properties: [String: BusValue] = [
            "Name": .text(object.name), "Description": .text(object.description), "AccessibleId": .text(id),
            "Parent": object.parent == nil ? desktop ?? tree.reference(to: nil) : tree.reference(to: object.parent),
            "ChildCount": .whole(object.children.count), "Locale": .text(Language.current.code),
            "ToolkitName": .text("Cards"), "Version": .text(""), "AtspiVersion": .text("2.1"), "Id": .whole(0),
            "NActions": .whole(object.actions.count),
            "CharacterCount": .whole(object.letters.count), "CaretOffset": .whole(object.caret ?? 0),
            "MinimumValue": .number(range.lowerBound), "MaximumValue": .number(range.upperBound),
            "MinimumIncrement": .number((range.upperBound - range.lowerBound) / 100),
            "CurrentValue": .number(Double(object.value) ?? 0),
        ]
        switch method {
        case "Get": return properties[arguments[1].string].map { [.variant($0)] }
        case "GetAll": return [.list("{sv}", properties.map { .entry(.text($0), .variant($1)) })]
        case "Set": return arguments[1] != .text("CurrentValue") || set(arguments[2].string, of: id) ? [] : nil
        default: return nil
        }
    }

    private func answer(_ method: String, _ number: Int, of id: String, _ object: Accessible) -> BusValue? {
        switch method {
        case "GetChildAtIndex":
            tree.reference(to: object.children.indices.contains(number) ? object.children[number] : nil)
        case "GetChildren": .list("(so)", object.children.map(tree.reference))
        case "GetIndexInParent": .whole(object.parent.flatMap { tree.objects[$0]?.children.firstIndex(of: id) } ?? -1)
        case "GetRole": .unsigned(object.role.rawValue)
        case "GetRoleName", "GetLocalizedRoleName": .text("\(object.role)")
        case "GetState": object.stateBits
        case "GetInterfaces": .list("s", object.interfaces.map(BusValue.text))
        case "GetApplication": tree.reference(to: AccessibleObjects.application)
        case "GetRelationSet": .list("(ua(so))", [])
        case "GetAttributes": .list("{ss}", [])
        default: nil
        }
    }

    /// Places are in the window, whatever is asked for: Wayland does not tell where that is on the screen.
    private func answer(_ method: String, _ arguments: BusValue, ofBox id: String, _ object: Accessible) -> [BusValue]?
    {
        let rect = object.rect
        let numbers = [rect.minX, rect.minY, rect.width, rect.height].map {
            BusValue.whole(Int($0.clamped(to: -1e9...1e9)))
        }
        let point = Point(Double(arguments[0].integer), Double(arguments[1].integer))
        return switch method {
        case "GetExtents": [.tuple(numbers)]
        case "GetPosition": Array(numbers.prefix(2))
        case "GetSize": Array(numbers.suffix(2))
        case "Contains": [.flag(rect.contains(point))]
        case "GetAccessibleAtPoint":
            [tree.reference(to: object.children.last { tree.objects[$0]?.rect.contains(point) == true })]
        case "GrabFocus": [.flag(host.act(on: id, host.focus))]
        default: nil
        }
    }

    private func answer(_ method: String, ofAction number: Int, _ id: String, _ object: Accessible) -> BusValue? {
        let described = object.actions.map { BusValue.tuple([.text($0.rawValue), .text(""), .text("")]) }
        if method == "GetActions" { return .list("(sss)", described) }
        guard object.actions.indices.contains(number) else { return nil }
        let action = object.actions[number]
        return switch method {
        case "GetName", "GetLocalizedName": .text(action.rawValue)
        case "GetDescription", "GetKeyBinding": .text("")
        case "DoAction": .flag(host.act(on: id) { action == .click ? $0.onPress?() : $0.onMenu?($0.rect.center) })
        default: nil
        }
    }
}
