import Controls
import Layout
import Pretend
import Testing

struct RoutingTests {
    private let panel: Panel
    private var user: User { panel.user }

    init() throws { panel = try Panel() }

    private func showList(startingWith first: (any View)? = nil) {
        panel.page = { [unowned panel] in
            let list = column {
                if let first { first }
                for number in 0..<30 { panel.button("row \(number)") }
            }
            return ScrollView("list", list)
        }
    }

    private var slider: Slider {
        Slider(id: "slider", label: "Amount", value: 0) { [unowned panel] in
            panel.log.append("\($1) \($0.text(decimals: 2))")
        }
    }

    @Test func aTapPressesAndADragScrollsInstead() throws {
        showList()
        let row = try user.find("row 4")
        user.tap(at: row.center)
        user.press(0, at: row.center)
        for shift in [-30.0, -130] { user.move(0, to: row.center + Point(0, shift)) }
        user.wait(1)
        user.lift(0)
        #expect(panel.log == ["row 4"])
        #expect(try user.find("row 4").minY == row.minY - 100)
    }

    @Test func twoFingersEachPressTheirOwnButton() throws {
        showList()
        let first = try user.find("row 0").center
        let second = try user.find("row 5").center
        user.press(1, at: first)
        user.press(2, at: second)
        user.lift(2)
        user.lift(1)
        #expect(panel.log == ["row 5", "row 0"])
    }

    @Test func aCancelledPressDoesNothing() throws {
        showList()
        user.press(0, at: try user.find("row 0").center)
        user.send(.interrupted)
        #expect(panel.log == [] && panel.ui.controls.pressed == [])
    }

    @Test func aSmallButtonAnswersToAFingersWidth() throws {
        panel.page = { [unowned panel] in
            Layers {
                Drawing { $1.add(Target(Control("ground", .backdrop)), at: $0) }
                panel.button("small").frame(width: 20, height: 20).aligned()
            }
        }
        user.tap(at: [223, 200])
        #expect(panel.log == [])
        user.tap(at: [221, 200])
        #expect(panel.log == ["small"])
    }

    @Test func aSliderInAListTakesASidewaysDragAndLeavesAnUprightOne() {
        showList(startingWith: slider)
        user.drag(through: [[12, 16], [100, 18], [200, 90]])
        #expect(panel.log.last == "ended 0.5")
        panel.log = []
        user.drag(through: [[200, 30], [202, 10], [202, 0]])
        #expect(panel.log == [])
    }

    @Test func aSliderHearsThatItsDragWasCancelled() {
        showList(startingWith: slider)
        user.press(0, at: [12, 16])
        user.move(0, to: [200, 16])
        user.send(.interrupted)
        #expect(panel.log.last?.hasPrefix("cancelled") == true)
    }

    @Test func focusScrollsItsControlIntoView() throws {
        showList()
        user.press(Shortcut(.tab))
        user.press(Shortcut(.tab))
        user.press(Shortcut(.enter))
        #expect(panel.log == ["row 1"])
        for _ in 0..<12 {
            user.press(Shortcut(.tab))
        }
        #expect(try user.find("row 13").height == 40)
    }

    @Test func aDialogKeepsFingersAndKeysFromWhatIsBehindIt() throws {
        showList()
        let row = try user.find("row 0")
        panel.ui.alert("Trouble", "The disk is full")
        panel.ui.needsDescribing = true
        user.press(Shortcut(.tab))
        #expect(panel.ui.controls.focused?.hasPrefix("row") == false)
        user.tap(at: row.origin + Point(4, 4))
        #expect(panel.log == [])
    }

    @Test func theControlMapIsATreeWithRolesLabelsAndValues() throws {
        showList(startingWith: slider)
        let entries = try ["slider", "row 0"].map { try #require(user.controls[$0]) }
        #expect(
            entries.map { [$0.parent, $0.role, $0.label, $0.value] } == [
                ["list", "slider", "Amount", "0"], ["list", "button", "ROW 0", ""],
            ])
    }

    @Test func themeAndDirectionComeFromTheInterface() throws {
        panel.ui.theme.accent = .purple
        panel.ui.direction = .rightToLeft
        panel.page = { [unowned panel] in
            row { [Button("first", "One", look: .primary) {}, panel.button("second"), Spacer()] as [any View] }
        }
        let first = try user.find("first")
        let second = try user.find("second")
        #expect(first.maxX == 400 && second.maxX < first.minX)
        #expect(user.color(at: first.center) == .purple)
    }
}
