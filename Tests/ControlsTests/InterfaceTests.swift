import Controls
import Layout
import Pretend
import Testing

struct InterfaceTests {
    private let panel: Panel
    private var user: User { panel.user }

    init() throws { panel = try Panel() }

    private func admitStrangers() {
        panel.ui.policy = .strangers { [unowned panel] in panel.log.append($0) }
    }

    private func press(_ shortcuts: Shortcut...) {
        for shortcut in shortcuts { _ = panel.ui.typing?.press(shortcut, ui: panel.ui) }
    }

    @Test(arguments: [("2in", ["600"]), ("25,4", ["300"]), ("2 furlongs", []), ("wide", [])])
    func aLengthIsReadInTheUsersUnitOrTheOneTyped(typed: String, taken: [String]) {
        let field = lengthField("width", "Width", value: 1, in: .millimetres, dpi: 300, ui: panel.ui) {
            panel.log.append($0.text(decimals: 3))
        }
        field.begin(byFinger: false)
        panel.ui.typing?.insert(typed)
        press(Shortcut(.enter))
        #expect(panel.log == taken && panel.ui.typing == nil)
    }

    @Test(arguments: [false, true])
    func onlyTheOwnerReachesTheClipboard(isStranger: Bool) {
        if isStranger { admitStrangers() }
        user.host.window.clipboard = "secret"
        TextField(id: "name", label: "Name", text: "Ada", ui: panel.ui).begin(byFinger: false)
        press(.control("v"))
        #expect(panel.ui.typing?.buffer.text == (isStranger ? "Ada" : "secret"))
        user.host.window.clipboard = "other"
        press(.control("a"), .control("c"))
        #expect(user.host.window.clipboard == (isStranger ? "other" : "secret"))
    }

    @Test func aStrangerSeesNoMessageThatCouldNameAFile() {
        admitStrangers()
        panel.ui.alert("Trouble", "a.jpg is damaged")
        panel.ui.warn("b.jpg is small")
        #expect(panel.log == ["a.jpg is damaged", "b.jpg is small"])
        #expect(panel.ui.popups.isEmpty && panel.ui.advance(to: 0) == nil)
    }

    @Test func aLongerToastStaysLongerAndThenGoes() throws {
        panel.ui.toast("Saved")
        let short = try #require(panel.ui.advance(to: 0))
        panel.ui.toast("Saved as a copy, since the folder is read-only")
        let long = try #require(panel.ui.advance(to: short))
        #expect(long > short && panel.ui.advance(to: long) == nil)
    }

    @Test func aFingerGetsTheKeyboardOnTheScreen() throws {
        panel.page = { [unowned panel] in
            TextField(id: "name", label: "Name", text: "", ui: panel.ui) { panel.log.append($0) }
        }
        user.tap(at: try user.find("name").center)
        user.tap(at: try user.find("key a").center)
        #expect(panel.log == ["A"])
    }
}
