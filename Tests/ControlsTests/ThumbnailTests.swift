import Dispatch
import Rendering
import Testing

@testable import Controls

struct ThumbnailTests {
    @Test(arguments: [false, true]) func oneThatIsBeingMadeAsAVisitorLeavesIsKeptUnlessItIsTheirs(isPersonal: Bool) {
        let (begun, goOn, woken) = (
            DispatchSemaphore(value: 0), DispatchSemaphore(value: 0), DispatchSemaphore(value: 0)
        )
        let thumbnails = Thumbnails { woken.signal() }
        _ = thumbnails.picture("a", isPersonal: isPersonal) {
            begun.signal()
            goOn.wait()
            return Bitmap(width: 1, height: 1)
        }
        thumbnails.noteWanted()
        thumbnails.start()
        begun.wait()
        thumbnails.forgetPersonal()
        goOn.signal()
        woken.wait()
        #expect(thumbnails.collect())
        #expect((thumbnails.picture("a", isPersonal: isPersonal) { nil } == nil) == isPersonal)
    }
}
