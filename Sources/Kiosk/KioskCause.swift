import Layout

/// What is wrong with a kiosk's set-up, or with how it is running. These go to the log and to staff, never to visitors.
package enum KioskCause: Cause, Equatable {
    case notAPaper, notAKeyboard, notAPIN, notLanguages, notACamera, fontNotInstalled
    case notAnAddress, notANetworkName, notAPassword, needsOutbox, noCardsToGather
    case cannotListen(on: String, reason: String)
    case picturesWouldShow(path: String, partOf: String)
    case picturesWouldGo(path: String)
    case noTemplates(in: String)
    case unknownPrinter(String, among: [String])
    case diskFull, noLongerKept
    case hourlyLimit(Int)
    case notAProgram(String)
    case tookTwoMinutes(String, on: String)
    case commandFailed(String, on: String, saying: String)

    package var description: String {
        switch self {
        case .notAPaper: tr("this must be a size such as 4x6in, 100x148mm or a6")
        case .notAKeyboard:
            tr("this must be qwerty, qwertz, azerty, or three rows of up to 14 letters with spaces between")
        case .notAPIN: tr("this must be 4 to 12 digits")
        case .notLanguages: tr("this must be up to 12 different language codes, such as [\"de\", \"en\"]")
        case .notACamera: tr("this must be \"auto\", a device's path, or an object with a pipeline or a command")
        case .fontNotInstalled: tr("this font is not installed; fc-list : family names those that are")
        case .notAnAddress: tr("this must be one of this machine's IPv4 addresses, such as 192.168.4.1")
        case .notANetworkName: tr("this must be 1 to 32 bytes long")
        case .notAPassword: tr("this must be 8 to 64 bytes long, or be left out for an open network")
        case .needsOutbox: tr("this needs an outbox")
        case .noCardsToGather: tr("there is no card in the outbox")
        case .cannotListen(let place, let reason): tr("phones cannot be served on \(place): \(reason)")
        case .picturesWouldShow(let path, let key):
            tr("\(path) is part of \(key), so visitors would see each other's pictures")
        case .picturesWouldGo(let path): tr("\(path) is part of inbox, whose pictures consumeInbox would delete")
        case .noTemplates(let folder): tr("there is no card in \(folder)")
        case .unknownPrinter(let name, let names): tr("\"\(name)\" is not one of \(names.joined(separator: ", "))")
        case .notAProgram(let name):
            tr("\"\(name)\" cannot be run; give a program, and each of its arguments as a word of its own")
        case .tookTwoMinutes(let name, let path): tr("\(name) took over two minutes on \(path)")
        case .commandFailed(let name, let path, let complaint): tr("\(name) failed on \(path). \(complaint)")
        case .diskFull: tr("the disk is full")
        case .noLongerKept: tr("that card is no longer in the outbox")
        case .hourlyLimit(let count): tr("the limit of \(count) prints an hour is reached")
        }
    }
}
