import Layout

/// What is wrong with a kiosk's set-up, or with how it is running. These go to the log and to staff, never to visitors.
package enum KioskCause: Cause, Equatable {
    case notAPaper, notAKeyboard, notAPIN
    case picturesWouldShow(path: String, partOf: String)
    case picturesWouldGo(path: String)
    case noTemplates(in: String)
    case unknownPrinter(String, among: [String])
    case diskFull, nothingKept, nothingMissed, noLongerKept
    case hourlyLimit(Int)

    package var description: String {
        switch self {
        case .notAPaper: "this must be a size such as 4x6in, 100x148mm or a6"
        case .notAKeyboard: "this must be qwerty, qwertz, azerty, or three rows of up to 14 letters with spaces between"
        case .notAPIN: "this must be 4 to 12 digits"
        case .picturesWouldShow(let path, let key):
            "\(path) is part of \(key), so visitors would see each other's pictures"
        case .picturesWouldGo(let path): "\(path) is part of inbox, whose pictures consumeInbox would delete"
        case .noTemplates(let folder): "there is no card in \(folder)"
        case .unknownPrinter(let name, let names): "\"\(name)\" is not one of \(names.joined(separator: ", "))"
        case .diskFull: "the disk is full"
        case .nothingKept: "no card has been kept"
        case .nothingMissed: "no card is waiting"
        case .noLongerKept: "that card is no longer in the outbox"
        case .hourlyLimit(let count): "the limit of \(count) prints an hour is reached"
        }
    }
}
