import Foundation
import Harness
import Layout
import Pretend
import Storage
import Testing

@MainActor struct CameraTests {
    private static let fileCamera =
        #""camera": {"pipeline": "multifilesrc location=lens.jpg loop=true caps=image/jpeg,framerate=10/1"}"#

    private func cameras(of booth: Booth) -> [pid_t] {
        let all = (try? booth.home.run(["pgrep", "-x", "gst-launch-1.0"]).output) ?? ""
        return all.split(separator: "\n").filter { SafeFile.realPath("/proc/\($0)/cwd") == booth.home.root }.compactMap
        { pid_t($0) }
    }

    @Test func theViewIsMirroredAndThePhotoIsNotAndEachSlotGetsOne() throws {
        let home = try Scratch()
        try home.photo("lens.jpg")
        let slots = [
            element(#""type": "image", "fixed": true"#, 400, 300, at: [-300, 0]),
            element(#""type": "image", "frame": "ellipse""#, 300, 300, at: [300, 0]),
        ]
        try home.card(named: "own/t.card.json", keys: #""version": 2,"#, slots)
        let booth = try Booth(config: #"{"templates": "own", "outbox": "out", \#(CameraTests.fileCamera)}"#, home: home)
        let guest = booth.guest
        try guest.tap("attract")
        #expect(cameras(of: booth).isEmpty)
        try guest.tap("takePhoto")
        try booth.pose(until: "viewfinder")
        let view = try guest.find("viewfinder")
        #expect(abs(view.width / view.height - 4.0 / 3) < 0.01)
        #expect(
            guest.color(at: view.point(at: [0.1, 0.9])).isNear(.blue)
                && guest.color(at: view.point(at: [0.9, 0.9])).isNear(.red))

        try guest.tap("shutter")
        #expect(guest.controls["countdown"]?.label == "3")
        try booth.pose(until: "retake")
        try guest.tap("retake")
        try booth.pose(until: "keep")
        try guest.tap("keep")
        try booth.pose(until: "viewfinder")
        let round = try guest.find("viewfinder")
        #expect(round.width == round.height && guest.color(at: round.point(at: [0.03, 0.97])).luminance < 0.02)
        try booth.pose(until: "keep")
        try guest.tap("keep")

        try booth.card { !$0.allElements.contains(where: \.isEmptySlot) && $0.allElements.count == 2 }
        let photos = booth.visitFiles.filter { $0.contains("/camera-") }
        let photo = try home.pixels("state/" + photos[0])
        #expect(photos.count == 2 && photo.size == Size(1200, 900) && photo[[50, 50]].isNear(.red))
        try waitUntil("the camera to be off") { cameras(of: booth).isEmpty }
    }

    @Test func aCameraThatIsMissingUnpluggedOrHungComesBack() throws {
        let booth = try Booth(#""idle": 3000, "# + CameraTests.fileCamera)
        try booth.guest.tap("attract", "takePhoto")
        try booth.pose(until: "notice")
        #expect(booth.logged.contains("the camera has stopped") && booth.guest.controls["shutter"]?.state == "disabled")
        try booth.home.photo("lens.jpg")
        try booth.pose(until: "viewfinder")

        for camera in cameras(of: booth) { kill(camera, SIGSTOP) }
        try booth.pose(until: "notice")
        #expect(booth.logged.contains("does not answer"))
        try booth.pose(until: "viewfinder")

        // With photos waiting in its pipe, GStreamer falls silent instead of ending, and only the clock shows that.
        unlink(booth.home["lens.jpg"])
        pause(1)
        booth.guest.settle()
        booth.guest.wait(1)
        try booth.guest.tap("shutter")
        try booth.pose(until: "notice")
        booth.guest.wait(4)
        #expect(!booth.guest.shows("keep") && !booth.visitFiles.contains { $0.contains("camera-") })
    }

    @Test func idlenessTurnsTheCameraOff() throws {
        let booth = try Booth(#""idle": 9, "# + Scratch.testCamera)
        try booth.guest.tap("attract", "takePhoto")
        try booth.guest.waitUntil("the view") { booth.guest.shows("viewfinder") }
        try booth.pose(until: "stillThere")
        try waitUntil("the camera to be off") { cameras(of: booth).isEmpty }
    }

    @Test func aCommandTakesThePhotoAndMayFail() throws {
        let booth = try Booth(#""camera": {"command": ["cp", "a lens; b.jpg", "{file}"]}"#)
        try booth.guest.tap("attract", "takePhoto", "shutter")
        try booth.pose(until: "notice")
        #expect(booth.logged.contains("a lens; b.jpg"))
        try booth.home.photo("a lens; b.jpg")
        try booth.guest.tap("shutter")
        try booth.pose(until: "keep")
        try booth.guest.tap("keep")
        try booth.card { !$0.allElements.contains(where: \.isEmptySlot) }
    }
}
