import Controls
import Harness
import Layout
import Pretend
import Testing

@Suite struct AnimationTests {
    let home: Scratch
    let user: User
    let red = Color(rgb: 0xFF0000)

    init() throws {
        home = try Scratch()
        user = try User(editing: [box("a", "#FF0000", 100, 100, at: [-400, 0])], home: home)
        try user.waitUntil("the box") { try user.color(at: user.at([-400, 0])) == red }
    }

    @Test func aSheetFadesInEndsAsItWouldWithoutMotionAndThenNothingIsDrawn() throws {
        let corner = Point(30, 700)
        let plain = user.color(at: corner)
        user.press(Shortcut(.function(1)))
        let first = user.color(at: corner)
        user.wait(0.3)
        let last = user.color(at: corner)
        #expect(plain.red > first.red && first.red > last.red)
        let frames = user.frames
        user.wait(2)
        #expect(user.frames == frames && user.host.refresh() == nil)

        user.ui.animates = false
        user.press(Shortcut(.escape))
        #expect(user.color(at: corner) == plain)
        user.press(Shortcut(.function(1)))
        #expect(user.color(at: corner) == last)
    }

    @Test func aDragShowsFirstAndItsPropertiesInTheFrameThatFollowsAtOnce() throws {
        let start = try user.at([-400, 0])
        let end = try user.at([-200, 0])
        user.press(1, at: start)
        user.move(1, to: end)
        let next = user.host.refresh()
        #expect(user.host.described?.targets.contains { $0.id == "opacity" } == false && next == user.ui.clock.now)
        #expect(user.shows("opacity") && user.color(at: end + [20, 20]) == red)
    }

    @Test func anExposedWindowIsGivenItsFrameAgain() {
        user.wait(1)
        let frames = user.frames
        user.send(.exposed)
        user.wait(1)
        #expect(user.frames == frames + 1)
    }

    @Test func controlsAnswerWhileTheyAreStillArrivingAndAReversalDoesNotJump() throws {
        let corner = Point(30, 700)
        let plain = user.color(at: corner)
        user.press(Shortcut(.function(1)))
        let partWay = user.color(at: corner)
        user.press(Shortcut(.escape))
        #expect(!user.shows("panel help") && (partWay.red...plain.red).contains(user.color(at: corner).red))
        user.press(1, at: [600, 700])
        #expect(user.color(at: corner) == plain)
    }

    @Test func undoGlidesWhileTheCardIsAlreadyAsItWas() throws {
        user.drag(through: try [[-400, 0], [0, 0], [400, 0]].map { try user.at($0) })
        user.wait(1)
        user.press(.control("z"))
        #expect(try user.saved(in: home).pages[0].elements[0].transform.offset.x == -400)
        var places: [Double] = []
        for _ in 0..<20 {
            places +=
                try stride(from: -450.0, to: 450, by: 20).first { try user.color(at: user.at([$0, 10])) == red }.map {
                    [$0]
                } ?? []
            user.wait(0.016)
        }
        #expect(places.count == 20 && places == places.sorted(by: >) && Set(places).count > 6 && places[19] < -420)
    }

    @Test func zoomEasesAndASecondStepBuildsOnTheFirst() throws {
        let fitted = try user.find("card").height
        user.press(.control("-"))
        user.wait(0.05)
        #expect((fitted / 1.39...fitted * 0.99).contains(try user.find("card").height))
        user.press(.control("-"))
        user.wait(0.5)
        #expect(abs(try user.find("card").height - fitted / 1.96) < 1)
    }

    @Test(arguments: [false, true])
    func aPanCarriesOnUntilAFingerLands(isCaught: Bool) throws {
        user.press(.control("-"), .control("-"))
        user.wait(0.5)
        user.press(1, at: [120, 100])
        user.press(2, at: [120, 400])
        for step in 1...6 {
            user.move(1, to: [120 + Double(step) * 20, 100])
            user.move(2, to: [120 + Double(step) * 20, 400])
        }
        user.lift(1)
        user.lift(2)
        let released = try user.find("card").minX
        if isCaught { user.press(1, at: [120, 100]) }
        user.wait(0.3)
        #expect(try (user.find("card").minX > released + 30) == !isCaught)
    }
}
