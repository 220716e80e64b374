import Foundation
import Layout

/// Why a file cannot be read, written or used. A picture's source is given as it may be shown.
package enum FileCause: Cause, Equatable {
    /// With the system's error number.
    case system(Int32)
    case notAFile, alreadyExists, nothingOpensIt
    case tooLarge(bytes: Int)
    case notAFileName(String)
    case outsideFolder(String)
    case linkOutsideFolder(String)
    case missing(String)
    case needsPackage(String)
    case noSuchStock(String)
    /// In libzip's own words.
    case damagedArchive(String)
    case unpacksTooLarge(bytes: Int)
    case tooManyFiles, largerThanDeclared, notForAnArchive
    case outsideArchive(String)
    case notOneCard(count: Int)

    package var description: String {
        switch self {
        case .system(let number):
            let reason = String(cString: strerror(number))
            return reason.prefix(1).lowercased() + reason.dropFirst()
        case .notAFile: return tr("this is not a file")
        case .nothingOpensIt: return tr("no program on this computer opens it")
        case .alreadyExists: return tr("the file already exists")
        case .tooLarge(let bytes): return tr("the file is over the limit of \(bytes / 1_000_000) MB")
        case .notAFileName(let source): return tr("\(source) is not a file name")
        case .outsideFolder(let source): return tr("\(source) leads outside the card's folder")
        case .linkOutsideFolder(let source): return tr("\(source) is a link that leads outside the card's folder")
        case .missing(let source): return tr("\(source) is missing")
        case .needsPackage(let name): return tr("this needs the package \(name), which is not installed")
        case .noSuchStock(let name): return tr("there is no stock \(name.quoted); cards stocks lists them")
        case .damagedArchive(let reason): return tr("the archive cannot be read: \(reason.lowercased())")
        case .unpacksTooLarge(let bytes): return tr("unpacked, it is over the limit of \(bytes / 1_000_000) MB")
        case .tooManyFiles: return tr("the archive is over the limit of 20,000 files")
        case .largerThanDeclared: return tr("a file in the archive is larger than it says")
        case .notForAnArchive: return tr("end the name in .card.json; cards share makes an archive of that")
        case .outsideArchive(let name): return tr("\(name.quoted) leads outside the archive")
        case .notOneCard(let count): return tr("the archive holds \(count) cards, and should hold one")
        }
    }
}
