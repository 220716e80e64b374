import Layout
import Testing

struct ActivityMonitorTests {
    let monitor: ActivityMonitor = ActivityMonitor()

    @Test func everyObserverHearsEveryKindOfInput() {
        var heard: [[ActivityMonitor.Activity]] = [[], []]
        for number in heard.indices { monitor.observe { heard[number].append($0) } }
        let inputs: [ActivityMonitor.Activity] = [
            .pointer(Pointer(1, .down, at: .zero, time: 0)), .pointer(Pointer(.mouse, .up, at: .zero, time: 0)), .wheel,
            .key,
        ]
        for input in inputs { monitor.hear(input) }
        #expect(heard == [inputs, inputs])
    }

    @Test func itCanBeSwitchedOffAndOnWhileRunning() {
        var heard: [ActivityMonitor.Activity] = []
        monitor.observe { heard.append($0) }
        monitor.isEnabled = false
        monitor.hear(.wheel)
        monitor.isEnabled = true
        monitor.hear(.key)
        #expect(heard == [.key])
    }

    @Test func aRemovedObserverHearsNoMore() {
        var heard: [String] = []
        let first = monitor.observe { _ in heard.append("first") }
        monitor.observe { _ in heard.append("second") }
        monitor.remove(first)
        monitor.hear(.key)
        #expect(heard == ["second"])
    }
}
