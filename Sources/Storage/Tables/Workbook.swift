import Foundation
import Layout
import Synchronization

/// One sheet of an XLSX, XLS or ODS file, with its cells as they are displayed. Gnumeric's `ssconvert` reads it.
struct Workbook {
    private struct Sheet {
        var name: String?
        let isVisible: Bool
        /// Of those with a cell. A sheet's text begins there.
        var firstRow: Int?
        var lastRow: Int = 0
        var lastColumn: Int = 0
        var hiddenRows: [Range<Int>] = []
    }

    private static let mostUnpacked: Int = 300_000_000

    /// Those that are visible.
    let sheetNames: [String]
    let sheetName: String
    let rows: [[String]]
    let notes: [TableCause]

    static func recognises(_ data: Data) -> Bool {
        data.starts(with: "PK\u{3}\u{4}".utf8) || data.starts(with: [0xD0, 0xCF, 0x11, 0xE0])
    }

    /// With nil, the first visible sheet that has anything on it.
    init(_ data: Data, sheet wanted: String?) throws(Failure) {
        let folder = try TemporaryFolder()
        defer { withExtendedLifetime(folder) {} }
        let path = folder.path + "/workbook"
        try SafeFile.write(data, to: path)
        let importer = data.first == 0xD0 ? "Gnumeric_Excel:excel" : try Workbook.importer(forZipAt: path)

        let sheets = try Workbook.sheets(in: Workbook.convert(path, from: importer, to: "Gnumeric_XmlIO:sax:0"))
        sheetNames = sheets.filter(\.isVisible).compactMap(\.name)
        let chosen = sheets.first { sheet in
            wanted.map { $0.lowercased() == sheet.name?.lowercased() } ?? (sheet.isVisible && sheet.firstRow != nil)
        }
        if let wanted, chosen == nil { throw Failure(TableCause.noWorksheet(wanted, among: sheetNames)) }
        guard let sheet = chosen, let name = sheet.name, let firstRow = sheet.firstRow else {
            throw Failure(TableCause.noRows)
        }
        guard sheet.lastRow - firstRow <= Limits.rows + Table.headRows else { throw Failure(TableCause.tooManyRows) }
        guard sheet.lastColumn < 1000 else { throw Failure(TableCause.tooManyColumns) }
        sheetName = name

        let hidden = IndexSet(sheet.hiddenRows.joined())
        let all = try Workbook.cells(of: name, at: path, from: importer).enumerated().filter { !$1.isEmpty }
        rows = all.filter { !hidden.contains(firstRow + $0.offset) }.map(\.element)
        notes = rows.count < all.count ? [.hiddenRows(all.count - rows.count)] : []
    }

    private static func importer(forZipAt path: String) throws(Failure) -> String {
        let names = try Archive(path, limit: mostUnpacked).names
        if names.contains("content.xml") { return "Gnumeric_OpenCalc:openoffice" }
        if names.contains(where: { $0.hasPrefix("xl/") }) { return "Gnumeric_Excel:xlsx" }
        throw Failure(TableCause.notATable)
    }

    /// Gnumeric's own XML tells what its text does not: which sheets and rows are hidden.
    private static func sheets(in xml: Data) throws(Failure) -> [Sheet] {
        var sheets: [Sheet] = []
        var isInName = false
        let number = { (text: String?) in text.flatMap { Int($0) } ?? 0 }
        let isWhole = XMLScan.read(xml) { tag in
            if tag.name == "gnm:Sheet" {
                sheets.append(Sheet(isVisible: tag["Visibility"]?.hasSuffix("HIDDEN") != true))
            }
            guard let last = sheets.indices.last else { return }
            isInName = tag.name == "gnm:Name" && sheets[last].name == nil
            if tag.name == "gnm:Cell" {
                sheets[last].lastRow = number(tag["Row"])
                sheets[last].firstRow = sheets[last].firstRow ?? sheets[last].lastRow
                sheets[last].lastColumn = max(sheets[last].lastColumn, number(tag["Col"]))
            } else if tag.name == "gnm:RowInfo", tag["Hidden"] == "1" {
                sheets[last].hiddenRows.append(number(tag["No"])..<number(tag["No"]) + max(1, number(tag["Count"])))
            }
        } onText: { bytes in
            if exchange(&isInName, with: false) {
                sheets[sheets.count - 1].name = String(decoding: bytes, as: UTF8.self)
            }
        }
        guard isWhole else { throw Failure(TableCause.damagedWorkbook) }
        return sheets
    }

    private static func cells(of sheet: String, at path: String, from importer: String) throws(Failure) -> [[String]] {
        let name = sheet.replacing("\\", with: "\\\\").replacing("'", with: "\\'")
        let texts = Mutex<[Result<[[String]], Failure>]>([.success([]), .success([])])
        DispatchQueue.concurrentPerform(iterations: 2) { number in
            let options =
                "sheet='\(name)' format=\(["preserve", "automatic"][number]) separator=, eol=unix charset=UTF-8"
            let rows = Result { () throws(Failure) in
                let text = try convert(path, from: importer, to: "Gnumeric_stf:stf_assistant", options: options)
                return try CSV.rows(of: text, separator: UInt8(ascii: ","), keepsBlankLines: true)
            }
            texts.withLock { $0[number] = rows }
        }
        let both = texts.withLock { $0 }
        return try zip(both[0].get(), both[1].get()).map { shown, plain in zip(shown, plain).map(cell) }
    }

    /// A number that is displayed cut short, for its column's width, gets all its digits.
    private static func cell(shown: String, plain: String) -> String {
        guard shown != plain else { return shown }
        let tidy = shown.replacing("−", with: "-").split(whereSeparator: \.isWhitespace).joined(separator: " ")
        let isCutShort = tidy.contains("E+") && Double(tidy.replacing(",", with: ".")) != nil || tidy.hasPrefix("##")
        return isCutShort ? plain : tidy
    }

    private static func convert(_ path: String, from importer: String, to exporter: String, options: String? = nil)
        throws(Failure) -> Data
    {
        let output = path + "-" + UUID().uuidString
        let words =
            ["ssconvert", "-I", importer, "-T", exporter] + (options.map { ["-O", $0] } ?? []) + [path, output]
        switch try ChildProcess(words, seconds: 300).wait().ending {
        case .succeeded: return try SafeFile.read(output)
        case .tookTooLong: throw Failure(TableCause.tookTooLong)
        case .notInstalled: throw Failure(FileCause.needsPackage("gnumeric"))
        case .failed: throw Failure(TableCause.damagedWorkbook)
        }
    }
}
