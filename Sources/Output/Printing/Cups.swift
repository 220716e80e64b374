import CCups
import Foundation
import LateLoading
import Layout

package struct Cups: PrintService {
    private let patience: Double?

    /// With `patience`, it gives up on a scheduler that is silent for that many seconds.
    package init(patience: Double? = nil) {
        self.patience = patience
    }

    package func names() -> [String] {
        guard LateLibrary.cups.load() else { return [] }
        var list: UnsafeMutablePointer<cups_dest_t>?
        let count = cupsGetDests2(nil, &list)
        defer { cupsFreeDests(count, list) }
        let all = UnsafeBufferPointer(start: list, count: Int(count)).filter { $0.instance == nil }
        return (all.filter { $0.is_default != 0 } + all.filter { $0.is_default == 0 }).map { String(cString: $0.name) }
    }

    package func printer(named name: String?) throws(Failure) -> Printer {
        let scheduler = try Scheduler(patience: patience)
        return try scheduler.withDestination(name) { destination, info in
            Printer(
                name: String(cString: destination.pointee.name),
                tray: scheduler.tray(of: destination, info: info),
                printsBothSides: info != nil
                    && cupsCheckDestSupported(scheduler.connection, destination, info, "sides", "two-sided-long-edge")
                        != 0,
                trouble: Cups.trouble(of: destination.pointee),
                isIdle: destination.pointee.isOpen
                    && destination.pointee["printer-state"] == "\(IPP_PSTATE_IDLE.rawValue)",
                isStopped: destination.pointee.isStopped)
        }
    }

    package func print(_ document: Data, on name: String, ticket: Ticket, onCreate: (Int) -> Void)
        throws(Failure) -> Int
    {
        let scheduler = try Scheduler(patience: patience)
        var count: Int32 = 0
        var options: UnsafeMutablePointer<cups_option_t>? = nil
        defer { cupsFreeOptions(count, options) }
        // The layout is all in the document, so the defaults of the queue must not add to it.
        let wishes = [
            "media": ticket.sheet.name, "PageSize": ticket.sheet.name,
            "sides": ticket.isTwoSided ? "two-sided-long-edge" : "one-sided",
            "print-scaling": ticket.fillsSheet ? "fill" : "none", "number-up": "1", "copies": "1",
        ]
        for (key, value) in wishes { count = cupsAddOption(key, value, count, &options) }
        let job = cupsCreateJob(scheduler.connection, name, String(ticket.title.prefix(60)), count, options)
        guard job > 0 else { throw Cups.lastFailure.about(name) }
        onCreate(Int(job))
        let isSent =
            cupsStartDocument(scheduler.connection, name, job, "card.pdf", "application/pdf", 1) == HTTP_STATUS_CONTINUE
            && document.withUnsafeBytes {
                cupsWriteRequestData(scheduler.connection, $0.bindMemory(to: CChar.self).baseAddress, $0.count)
            } == HTTP_STATUS_CONTINUE
        guard cupsFinishDocument(scheduler.connection, name).rawValue <= IPP_STATUS_OK_CONFLICTING.rawValue, isSent
        else {
            let failure = Cups.lastFailure.about(name)
            _ = cancel(job: Int(job), on: name)
            throw failure
        }
        return Int(job)
    }

    package func state(ofJob job: Int, on name: String) -> JobState? {
        guard let scheduler = try? Scheduler(patience: patience) else { return nil }
        var list: UnsafeMutablePointer<cups_job_t>?
        let count = cupsGetJobs2(scheduler.connection, &list, name, 0, CUPS_WHICHJOBS_ALL)
        defer { cupsFreeJobs(count, list) }
        guard count >= 0 else { return nil }
        // A scheduler that keeps no history forgets a job as it ends.
        switch UnsafeBufferPointer(start: list, count: Int(count)).first(where: { $0.id == job })?.state {
        case nil, IPP_JSTATE_COMPLETED: return .printed
        case IPP_JSTATE_CANCELED, IPP_JSTATE_ABORTED: return .failed
        default: return .waiting
        }
    }

    package func cancel(job: Int, on name: String) -> Bool {
        guard let scheduler = try? Scheduler(patience: patience) else { return false }
        return [IPP_STATUS_OK, IPP_STATUS_ERROR_NOT_FOUND].contains(
            cupsCancelJob2(scheduler.connection, name, Int32(job), 1))
    }

    /// CUPS allows this to the members of its `lpadmin` group.
    package func resume(_ name: String) throws(Failure) {
        let scheduler = try Scheduler(patience: patience)
        let request = ippNewRequest(IPP_OP_RESUME_PRINTER)
        let path = name.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? name
        ippAddString(request, IPP_TAG_OPERATION, IPP_TAG_URI, "printer-uri", nil, "ipp://localhost/printers/" + path)
        ippAddString(request, IPP_TAG_OPERATION, IPP_TAG_NAME, "requesting-user-name", nil, cupsUser())
        // Otherwise libcups would ask for a password on the terminal.
        cupsSetPasswordCB2({ _, _, _, _, _ in nil }, nil)
        ippDelete(cupsDoRequest(scheduler.connection, request, "/admin/"))
        let refusals = [
            IPP_STATUS_ERROR_FORBIDDEN, IPP_STATUS_ERROR_NOT_AUTHORIZED, IPP_STATUS_ERROR_NOT_AUTHENTICATED,
            IPP_STATUS_ERROR_CUPS_AUTHENTICATION_CANCELED,
        ]
        guard !refusals.contains(cupsLastError()) else {
            throw Failure(PrinterCause.mayNotResume)
        }
        guard cupsLastError().rawValue <= IPP_STATUS_OK_CONFLICTING.rawValue else { throw Cups.lastFailure }
    }

    private static func trouble(of destination: cups_dest_t) -> PrinterCause? {
        let reasons = destination["printer-state-reasons"].split(separator: ",")
        // One tray of several being empty is only a report or a warning.
        let serious = reasons.filter { $0 != "none" && !$0.hasSuffix("-warning") && !$0.hasSuffix("-report") }
        if serious.contains(where: { $0.hasPrefix("media-empty") || $0.hasPrefix("media-needed") }) {
            return .outOfPaper
        }
        if !destination.isOpen || reasons.contains(where: { $0.hasPrefix("offline") }) { return .offline }
        return serious.first { $0.hasSuffix("-error") || $0.hasPrefix("media-jam") }.map { .reports(String($0)) }
    }

    private static var lastFailure: Failure {
        Failure(PrinterCause.refused(cupsLastErrorString().map { String(cString: $0) }))
    }
}

extension cups_dest_t {
    fileprivate subscript(key: String) -> String {
        cupsGetOption(key, num_options, options).map { String(cString: $0) } ?? ""
    }

    fileprivate var isStopped: Bool { self["printer-state"] == "\(IPP_PSTATE_STOPPED.rawValue)" }
    fileprivate var isOpen: Bool { !isStopped && self["printer-is-accepting-jobs"] != "false" }
}
