import Foundation
import Layout

/// A printer as it was when it was looked up.
package struct Printer: Equatable, Sendable {
    package let name: String
    package let tray: PaperTray
    package let printsBothSides: Bool
    package var trouble: PrinterCause?
    /// Whether it takes jobs and has none. Most queues hear of new paper only as they print, so the trouble of an
    /// idle one may be long over.
    package var isIdle: Bool
    /// Whether it prints nothing until somebody resumes it. Some drivers stop it when the paper runs out.
    package var isStopped: Bool
}

package enum JobState: Sendable {
    case waiting, printed, failed
}

/// What to ask of a printer for one document.
package struct Ticket: Sendable {
    package let title: String
    package let sheet: PaperTray.Sheet
    package let isTwoSided: Bool
    /// Whether the document is enlarged to all that the printer reaches; otherwise the size is true.
    package let fillsSheet: Bool
}

/// The system's printers. Every call waits for an answer, so none belongs on the main thread.
package protocol PrintService: Sendable {
    /// The default one first.
    func names() -> [String]
    /// With nil, the default one.
    func printer(named name: String?) throws(Failure) -> Printer
    /// Sends a PDF and returns the job's number, which `onCreate` is told before anything can come out.
    func print(_ document: Data, on name: String, ticket: Ticket, onCreate: (Int) -> Void) throws(Failure) -> Int
    /// Nil if there is no answer.
    func state(ofJob job: Int, on name: String) -> JobState?
    /// Ends a job if it has not ended, and has it and its document forgotten. Returns whether it is gone.
    func cancel(job: Int, on name: String) -> Bool
    /// Has a stopped printer print again.
    func resume(_ name: String) throws(Failure)
}

/// Why a printer does not print.
package enum PrinterCause: Cause, Equatable {
    case outOfPaper, offline
    /// In the printer's own words, such as `toner-empty-error`.
    case reports(String)
    /// In the print service's own words.
    case refused(String?)
    case noAnswer, noDefault, mayNotResume
    case unknown(name: String)
    /// In printer's points.
    case lacksPaper(Size)

    package var description: String {
        switch self {
        case .outOfPaper: tr("the printer is out of paper")
        case .offline: tr("the printer is offline or paused")
        case .reports(let reason): tr("the printer reports \(reason)")
        case .refused(let reason): reason ?? tr("the printer refused")
        case .noAnswer: tr("the print service does not answer")
        case .noDefault: tr("there is no default printer")
        case .mayNotResume: tr("only a user in the group lpadmin may resume the printer")
        case .unknown(let name): tr("there is no printer called \"\(name)\", or the print service does not answer")
        case .lacksPaper(let size): tr("this printer takes no paper of \(size.inMillimetres)")
        }
    }
}
