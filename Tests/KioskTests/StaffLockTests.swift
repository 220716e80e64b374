import Kiosk
import Layout
import Testing

struct StaffLockTests {
    private var lock = StaffLock(pin: "2468")

    private mutating func touch(_ phase: Pointer.Phase, at place: Point, time: Double) {
        lock.hear(Pointer(.finger(1), phase, at: place, time: time), screen: Rect(size: Size(800, 480)))
    }

    @Test mutating func onlyAFingerThatStaysInACornerAsksForThePIN() {
        touch(.down, at: [400, 10], time: 0)
        #expect(lock.deadline == nil)
        touch(.down, at: [790, 470], time: 1)
        touch(.move, at: [700, 470], time: 2)
        #expect(lock.deadline == nil)
        touch(.down, at: [10, 10], time: 10)
        #expect([12.9, 13, 14].map { lock.advance(to: $0) } == [false, true, false])
    }

    @Test mutating func eachWrongPINDoublesTheWait() {
        var waits: [Double] = []
        for _ in 1...10 {
            let time = max(0, lock.blockedUntil)
            _ = lock.open(with: "1111", at: time)
            waits.append(lock.blockedUntil - time)
        }
        #expect(waits == [2, 4, 8, 16, 32, 64, 128, 256, 300, 300])
        let end = lock.blockedUntil
        #expect([end - 1, end].map { lock.open(with: "2468", at: $0) } == [false, true])
    }
}
