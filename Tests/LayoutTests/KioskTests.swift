import Layout
import Testing

struct KioskTests {
    let desk: Desk = Desk(.photo, mode: .kiosk)

    @Test func severalFingersNeitherUndoNorRedo() {
        desk.tapTogether([0, 0], [60, 0]).wait(1).tapTogether([0, 600], [60, 600], [120, 600])
        #expect(desk.requests.isEmpty)
    }

    @Test(arguments: [PointerID.mouse, 1])
    func thereIsNoMarquee(id: PointerID) {
        desk.press(id, at: [-500, -500]).move(id, to: [500, 500])
        #expect(desk.selection.isEmpty && desk.canvas.overlay.marquee == nil)
    }

    @Test func onlyTheProgramMovesTheView() {
        desk.press(1, at: [0, 600]).press(2, at: [100, 600]).move(2, to: [400, 700]).lift(1, 2)
        desk.wheel(2).holding(.control).wheel(2).holding(.space).drag(.mouse, from: [0, -600], to: [90, -500])
        #expect(desk.canvas.viewport.isFitted)
        desk.press(1, at: [0, 600]).canvas.changeView { $0.zoom(by: 2) }
        #expect(desk.canvas.viewport.zoom ~= 2)
    }

    @Test(arguments: [PointerID.mouse, 1])
    func aSlowPressTapsOrDrags(id: PointerID) {
        #expect(desk.press(id, at: [0, 0]).wait(2).lift(id).selection == ["photo"])
        desk.press(id, at: [0, 0]).wait(2).move(id, to: [50, 70]).lift(id)
        #expect(desk["photo"].offset == [50, 70] && desk.requests.isEmpty)
    }

    @Test func aLockedElementIsNeverSelected() {
        let desk = Desk(.photo.locked, .pair.locked).select("photo")
        desk.canvas.mode = .kiosk
        #expect(desk.selection.isEmpty)
        _ = desk.canvas.openMenu(by: .mouse, at: [0, 0])
        #expect(desk.selection.isEmpty)
        #expect(desk.tap(at: [0, 0]).selection.isEmpty)
        #expect(desk.edit { $0.selectNeighbour() }.selection.isEmpty)
        #expect(desk.select("left").selection.isEmpty)
    }

    @Test(arguments: [PointerID.mouse, 1])
    func oneTapFillsASlot(id: PointerID) {
        let desk = Desk(.slot("slot"), mode: .kiosk).tap(id, at: [0, 0])
        #expect(desk.selection == ["slot"] && desk.requests == [.fillSlot("slot")])
    }

    @Test(arguments: [PointerID.mouse, 1])
    func aTapOnTheSelectedTextEditsIt(id: PointerID) {
        let desk = Desk(.words, mode: .kiosk)
        #expect(desk.tap(id, at: [0, 0]).requests.isEmpty)
        #expect(desk.wait(5).tap(id, at: [90, 0]).requests == [.editText("words", by: id)])
    }

    @Test func theMouseHasAFingersSlopAndTargets() {
        let dot = Desk(.square("dot", 8), mode: .kiosk).drag(.mouse, from: [20, 0], to: [29, 0])
        #expect(dot.selection == ["dot"] && !dot.editor.canUndo)
        desk.select("photo").drag(.mouse, from: [214, 114], to: [414, 214])
        #expect(desk["photo"].size ~= Size(600, 300))
        #expect(desk.tap(.mouse, at: [0, 0]).tap(.mouse, at: [30, 0]).canvas.cropping == "photo")
    }
}
