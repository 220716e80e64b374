import Foundation
import Layout

/// A table as it was read from a file.
package struct TableFile: Sendable {
    package static let endings: Set<String> = ["csv", "tsv", "tab", "txt", "xlsx", "xlsm", "xls", "ods"]
    static let mostBytes: Int = 100_000_000
    private static let wordsForTotal: Set<String> = ["total", "totals", "grand total", "sum", "summe", "gesamt", "合計"]

    package let path: String
    /// That of the file just before it was read.
    package let version: String?
    package let table: Table
    /// The visible ones of a workbook, and the one that was read.
    package private(set) var worksheets: [String] = []
    package private(set) var worksheet: String?
    /// What the user should know of how it was read.
    package internal(set) var notes: [Finding] = []

    package static func isNamedLikeOne(_ path: String) -> Bool {
        endings.contains(URL(filePath: path).pathExtension.lowercased())
    }

    /// The header is the row that names the `wanted` columns, so that a title may stand above it.
    package init(_ path: String, worksheet: String? = nil, naming wanted: [String] = []) throws(Failure) {
        do throws(Failure) {
            try self.init(path, worksheet: worksheet, naming: wanted) { _ in }
        } catch {
            throw error.about(path)
        }
    }

    /// `keep` is given the bytes once they have turned out to be a table.
    init(_ path: String, worksheet: String?, naming wanted: [String], keep: (Data) -> Void) throws(Failure) {
        version = FileEntry(path)?.version
        let data = try SafeFile.read(path, limit: TableFile.mostBytes)
        let rows: [[String]]
        let causes: [TableCause]
        if Workbook.recognises(data) {
            let workbook = try Workbook(data, sheet: worksheet)
            worksheets = workbook.sheetNames
            self.worksheet = workbook.sheetName
            rows = workbook.rows
            causes = workbook.notes
        } else {
            if let worksheet { throw Failure(TableCause.noWorksheet(worksheet, among: [])) }
            let text = try TextTable(data, naming: wanted)
            rows = text.rows
            causes = text.notes
        }
        self.path = path
        table = try TableFile.table(of: rows, naming: wanted)
        notes = (causes + doubts(naming: wanted)).map { Finding($0, .advice) }.about(path)
        keep(data)
    }

    /// What suggests that these are not the rows that were meant.
    private func doubts(naming wanted: [String]) -> [TableCause] {
        var doubts: [TableCause] = []
        let others = worksheets.filter { $0 != worksheet }
        if let worksheet, !others.isEmpty, wanted.contains(where: { (try? table.position(of: $0)) == nil }) {
            doubts.append(.otherWorksheets(read: worksheet, others: others))
        }
        let label = table.rows.last?.first { !$0.isEmpty }?.lowercased() ?? ""
        if table.rows.count > 1, TableFile.wordsForTotal.contains(label) { doubts.append(.totalsRow(table.rows.count)) }
        return doubts
    }

    private static func table(of rows: [[String]], naming wanted: [String]) throws(Failure) -> Table {
        let top = Table.header(among: rows, naming: wanted).row
        guard rows.count > top + 1 else { throw Failure(TableCause.noRows) }
        let header = rows[top]
        // Lists that have been joined repeat their header.
        let body = rows[(top + 1)...].filter { header.count == 1 || $0 != header }
        guard body.count <= Limits.rows else { throw Failure(TableCause.tooManyRows) }
        if let long = body.firstIndex(where: { $0.dropFirst(header.count).contains { !$0.isEmpty } }) {
            throw Failure([Finding(TableCause.tooManyCellsInRow).about(.row(long, body[long][0]))])
        }
        return Table(
            columns: header.map { $0.split(whereSeparator: \.isWhitespace).joined(separator: " ") }, rows: body)
    }
}

extension Table {
    package var csv: Data { CSV.data(for: self) }
}
