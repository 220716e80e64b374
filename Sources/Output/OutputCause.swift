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
            "\"\(type)\" is not one of \(Element.Kind.allCases.map(\.rawValue).joined(separator: ", "))"
        case .emptySlot: "this photo slot is empty"
        case .unfilledPrompt(let prompt): "nothing has been typed for \"\(prompt)\""
        case .softPhoto(let resolution): "the photo has only \(resolution) pixels an inch here, and will print soft"
        case .missingFont(let font): "\"\(font)\" is not installed"
        case .missingGlyphs: "no installed font has all of its characters"
        case .textOffCard: "the text runs off the card"
        case .textNearCut: "the text is within 3 mm of the cut"
        case .overflows(let points): "it overflows its box, and shrinks to \(points.text(decimals: 1)) pt"
        case .notAColor(let cell): "\(cell.quoted) is not a colour"
        case .fieldWithoutTable(let field): "\(field.quoted) is not a colour, and the card has no table"
        case .notAPressProfile: "this is not the ICC profile of a CMYK press"
        case .tableGoesAlong(let rows, let columns):
            "the table goes along (rows: \(rows); columns: \(columns.joined(separator: ", ")))"
        case .tinyText: "it has shrunk to under 6 pt to fit its box"
        case .tinyCode: "the code is too small to scan reliably"
        case .paleCode: "the code is too pale against its background to scan reliably"
        case .cancelled: "cancelled"
        case .pdfFailed(let reason): "the file cannot be made: \(reason)"
        case .drawingHasNoPage: "it draws nothing"
        case .alreadyThere: "it already exists"
        case .sameName(let first, let second, let path): "\(first) and \(second) would both be written to \(path)"
        case .wouldReplaceWork: "an export never replaces a card, its table or one of its pictures"
        case .standardOutputFailed: "standard output cannot be written"
        case .severalToStandardOutput: "standard output takes one picture: choose it with --page, or make a PDF"
        }
    }
}
