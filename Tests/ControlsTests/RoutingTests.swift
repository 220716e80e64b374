import Controls
import Layout
import Testing

struct RoutingTests {
    private let panel = Panel()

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
        Slider(id: "slider", value: 0) { [unowned panel] in panel.log.append("\($1) \($0.text(decimals: 2))") }
    }

    @Test func aTapPressesAndADragScrollsInstead() throws {
        showList()
        let row = try #require(panel.rect(of: "row 4"))
        panel.tap(at: row.center)
        panel.drag(through: [0, -30, -130].map { row.center + Point(0, $0) })
        #expect(panel.log == ["row 4"])
        #expect(panel.rect(of: "row 4")?.minY == row.minY - 100)
    }

    @Test func twoFingersEachPressTheirOwnButton() throws {
        showList()
        let first = try #require(panel.rect(of: "row 0")).center
        let second = try #require(panel.rect(of: "row 5")).center
        panel.touch(.down, at: first, finger: 1)
        panel.touch(.down, at: second, finger: 2)
        panel.touch(.up, at: second, finger: 2)
        panel.touch(.up, at: first, finger: 1)
        #expect(panel.log == ["row 5", "row 0"])
    }

    @Test func aCancelledPressDoesNothing() throws {
        showList()
        panel.drag(through: [try #require(panel.rect(of: "row 0")).center], ending: .cancel)
        #expect(panel.log == [] && panel.ui.controls.pressed == [])
    }

    @Test func aSmallButtonAnswersToAFingersWidth() throws {
        panel.page = { [unowned panel] in
            Layers {
                Drawing { $1.add(Target("ground"), at: $0) }
                panel.button("small").frame(width: 20, height: 20).aligned()
            }
        }
        panel.tap(at: [223, 200])
        #expect(panel.log == [])
        panel.tap(at: [221, 200])
        #expect(panel.log == ["small"])
    }

    @Test func aSliderInAListTakesASidewaysDragAndLeavesAnUprightOne() {
        showList(startingWith: slider)
        panel.drag(through: [[12, 16], [100, 18], [200, 90]])
        #expect(panel.log.last == "ended 0.5")
        panel.log = []
        panel.drag(through: [[200, 30], [202, 10], [202, 0]])
        #expect(panel.log == [])
    }

    @Test func aSliderHearsThatItsDragWasCancelled() {
        showList(startingWith: slider)
        panel.drag(through: [[12, 16], [200, 16]], ending: .cancel)
        #expect(panel.log.last?.hasPrefix("cancelled") == true)
    }

    @Test func focusScrollsItsControlIntoView() throws {
        showList()
        panel.describe()
        panel.router.moveFocus(backwards: false)
        panel.router.moveFocus(backwards: false)
        #expect(panel.router.offerToFocus(Shortcut(.enter)) && panel.log == ["row 1"])
        for _ in 0..<12 {
            panel.describe()
            panel.router.moveFocus(backwards: false)
        }
        #expect(try #require(panel.rect(of: "row 13")).maxY <= 400)
    }

    @Test func aDialogKeepsFingersAndKeysFromWhatIsBehindIt() throws {
        showList()
        let row = try #require(panel.rect(of: "row 0"))
        panel.ui.alert("Trouble", "The disk is full")
        panel.describe()
        panel.router.moveFocus(backwards: false)
        #expect(panel.ui.controls.focused?.hasPrefix("row") == false)
        panel.tap(at: row.origin + Point(4, 4))
        #expect(panel.log == [])
    }
}
