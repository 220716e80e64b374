import Foundation
import Layout
import Synchronization

@testable import Output

/// A photo printer and a clock. Like a real queue it answers a job's state only when asked, forgets a job that is
/// purged, and keeps its last complaint after it is resumed.
final class PretendPrinter: PrintService {
    struct State {
        var time = Date(timeIntervalSinceReferenceDate: 0)
        var answers = true
        var isStopped = false
        var complaint: PrinterCause?
        var jobs: [Int: JobState] = [:]
        var tickets: [Ticket] = []
    }

    let state = Mutex(State())

    func names() -> [String] { ["photo"] }

    func printer(named name: String?) throws(Failure) -> Printer {
        let state = state.withLock { $0 }
        guard state.answers else { throw Failure(PrinterCause.noAnswer) }
        let sheet = PaperTray.Sheet(name: "4x6", size: Size(288, 432), margin: 0)
        return Printer(
            name: "photo", tray: PaperTray([sheet], usual: sheet, takesAnySize: false), printsBothSides: false,
            trouble: state.complaint, isIdle: !state.isStopped && !state.jobs.values.contains(.waiting),
            isStopped: state.isStopped)
    }

    func print(_ document: Data, on name: String, ticket: Ticket, onCreate: (Int) -> Void) -> Int {
        let job = state.withLock { state in
            state.tickets.append(ticket)
            state.jobs[state.tickets.count] = .waiting
            return state.tickets.count
        }
        onCreate(job)
        return job
    }

    func state(ofJob job: Int, on name: String) -> JobState? { state.withLock { $0.jobs[job] ?? .printed } }

    func cancel(job: Int, on name: String) -> Bool {
        state.withLock { $0.jobs[job] = nil }
        return true
    }

    func resume(_ name: String) { state.withLock { $0.isStopped = false } }
}
