import Layout
import Testing

struct CropTests {
    /// A square frame on the middle half of a wide picture.
    let desk: Desk = Desk(.image("photo", "photo.jpg", .box(400, 400))).doubleTap(at: [0, 0]).wait(1)
    private var crop: Rect { desk.editor.shown("photo")?.image?.crop ?? .zero }

    @Test func aDragMovesThePictureAndNotItsFrame() {
        desk.drag(from: [0, 0], to: [80, 0])
        #expect(crop ~= Rect(x: 0.15, y: 0, width: 0.5, height: 1))
        #expect(desk["photo"] == .box(400, 400))
    }

    @Test func thePictureAlwaysCoversItsFrame() {
        desk.drag(from: [0, 0], to: [600, 300])
        #expect(crop ~= Rect(x: 0, y: 0, width: 0.5, height: 1))
    }

    @Test func aPinchEnlargesThePicture() {
        desk.press(1, at: [0, 0]).press(2, at: [100, 0]).move(2, to: [200, 0])
        #expect(crop ~= Rect(x: 0.375, y: 0.25, width: 0.25, height: 0.5))
    }

    @Test func aFingerJustBesideThePictureJoinsThePinch() {
        desk.press(1, at: [0, 0]).press(2, at: [0, 250]).move(2, to: [0, 500])
        #expect(crop.size ~= Size(0.25, 0.5) && desk.canvas.cropping == "photo")
    }

    @Test func theWheelEnlargesThePictureAsOneUndoStep() {
        desk.wheel(1).wheel(1)
        #expect(crop.height ~= 1 / 1.21 && desk.editor.undoSteps == 1)
    }

    @Test func theWholePictureShowsUntilATapElsewhere() {
        #expect(desk.canvas.scene.live[0]?.transform.size == Size(800, 400))
        desk.tap(at: [0, 800])
        #expect(desk.canvas.cropping == nil && desk.canvas.scene.live.isEmpty)
    }
}
