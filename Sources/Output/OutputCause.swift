import Layout

/// Why a card will not come out as it should, or not at all.
package enum OutputCause: Cause, Equatable {
    case unknownType(String)
    case emptySlot
    case unfilledPrompt(String)
    /// In pixels an inch.
    case softPhoto(Int)
    case missingFont(String)
    case missingGlyphs, textOffCard, textNearCut, tinyText, tinyCode, paleCode

    case overflows(points: Double)
    case notAColor(String)
    case fieldWithoutTable(String)
    case notAPressProfile
    case tableGoesAlong(rows: Int, columns: [String])
    case cancelled
    /// In Cairo's or qpdf's own words.
    case pdfFailed(String)
    case drawingHasNoPage
    case alreadyThere
    case sameName(String, String, path: String)
    case wouldReplaceWork
    case standardOutputFailed, severalToStandardOutput

    package var description: String {
        switch self {
        case .unknownType(let type):
            tr("\"\(type)\" is not one of \(Element.Kind.allCases.map(\.rawValue).joined(separator: ", "))")
        case .emptySlot: tr("this photo slot is empty")
        case .unfilledPrompt(let prompt): tr("nothing has been typed for \"\(prompt)\"")
        case .softPhoto(let resolution): tr("the photo has only \(resolution) pixels an inch here, and will print soft")
        case .missingFont(let font): tr("\"\(font)\" is not installed")
        case .missingGlyphs: tr("no installed font has all of its characters")
        case .textOffCard: tr("the text runs off the card")
        case .textNearCut: tr("the text is within 3 mm of the cut")
        case .overflows(let points): tr("it overflows its box, and shrinks to \(points.shown(decimals: 1)) pt")
        case .notAColor(let cell): tr("\(cell.quoted) is not a colour")
        case .fieldWithoutTable(let field): tr("\(field.quoted) is not a colour, and the card has no table")
        case .notAPressProfile: tr("this is not the ICC profile of a CMYK press")
        case .tableGoesAlong(let rows, let columns):
            tr("the table goes along (rows: \(rows); columns: \(columns.joined(separator: ", ")))")
        case .tinyText: tr("it has shrunk to under 6 pt to fit its box")
        case .tinyCode: tr("the code is too small to scan reliably")
        case .paleCode: tr("the code is too pale against its background to scan reliably")
        case .cancelled: tr("cancelled")
        case .pdfFailed(let reason): tr("the file cannot be made: \(reason)")
        case .drawingHasNoPage: tr("it draws nothing")
        case .alreadyThere: tr("it already exists")
        case .sameName(let first, let second, let path): tr("\(first) and \(second) would both be written to \(path)")
        case .wouldReplaceWork: tr("an export never replaces a card, its table or one of its pictures")
        case .standardOutputFailed: tr("standard output cannot be written")
        case .severalToStandardOutput: tr("standard output takes one picture: choose it with --page, or make a PDF")
        }
    }
}
