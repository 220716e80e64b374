import CTables
import Foundation
import Layout

/// Separated values in UTF-8, read and written by libcsv.
final class CSV {
    private static let mostColumns: Int = 1000
    private static let mostCells: Int = 10_000_000
    private static let longestCell: Int = 200_000
    /// Limits are checked after each.
    private static let blockLength: Int = 1 << 15

    private var rows: [[String]] = []
    private var row: [String] = []
    private var filledRows: Int = 0
    private var cellCount: Int = 0
    private var breach: TableCause?

    /// Cells have no spaces around them, and a row with nothing in it has no cells. Blank lines are left out, unless it
    /// `keepsBlankLines`. A quote inside a cell is taken as it stands, as long as no row can have been lost by that.
    static func rows(of data: Data, separator: UInt8, keepsBlankLines: Bool = false) throws(Failure) -> [[String]] {
        let options = keepsBlankLines ? CSV_REPALL_NL : 0
        let strict = CSV()
        if try strict.parse(data, separator: separator, options: options | CSV_STRICT | CSV_STRICT_FINI) {
            return strict.rows
        }
        let lenient = CSV()
        _ = try lenient.parse(data, separator: separator, options: options)
        if let cell = lenient.rows.dropFirst(strict.rows.count).joined().first(where: { $0.utf8.contains(10) }) {
            throw Failure(TableCause.strayQuote(near: cell))
        }
        return lenient.rows
    }

    /// The start of `data`, to judge a separator by.
    static func firstRows(of data: Data, separator: UInt8) -> [[String]] {
        let csv = CSV()
        _ = try? csv.parse(data.prefix(blockLength), separator: separator, options: 0)
        return Array(
            csv.rows.filter { !$0.isEmpty }.dropLast(data.count > blockLength ? 1 : 0).prefix(4 * Table.headRows))
    }

    /// With a mark that tells spreadsheets that it is UTF-8, and with no cell that they would take for a formula.
    static func data(for table: Table) -> Data {
        let lines = ([table.columns] + table.rows).map { $0.map(quoted).joined(separator: ",") + "\r\n" }
        return Data(("\u{FEFF}" + lines.joined()).utf8)
    }

    private static func quoted(_ cell: String) -> String {
        let bytes = Array((looksLikeFormula(cell) ? "'" + cell : cell).utf8)
        return String(unsafeUninitializedCapacity: 2 * bytes.count + 2) {
            csv_write($0.baseAddress, $0.count, bytes, bytes.count)
        }
    }

    /// Takes off the apostrophe that keeps a cell from being a formula.
    static func unguarded(_ cell: String) -> String {
        cell.utf8.first == UInt8(ascii: "'") && looksLikeFormula(cell) ? String(cell.dropFirst()) : cell
    }

    private static func looksLikeFormula(_ cell: String) -> Bool {
        cell.utf8.first { $0 != UInt8(ascii: "'") }.map("=+-@".utf8.contains) == true && Double(cell) == nil
    }

    /// Returns whether the data kept to the rules that `options` ask for.
    private func parse(_ data: Data, separator: UInt8, options: Int32) throws(Failure) -> Bool {
        let onCell: @convention(c) (UnsafeMutableRawPointer?, Int, UnsafeMutableRawPointer?) -> Void = {
            bytes, count, csv in
            Unmanaged<CSV>.fromOpaque(csv!).takeUnretainedValue().take(
                UnsafeRawBufferPointer(start: bytes, count: count))
        }
        let onRow: @convention(c) (Int32, UnsafeMutableRawPointer?) -> Void = { _, csv in
            Unmanaged<CSV>.fromOpaque(csv!).takeUnretainedValue().endRow()
        }
        let own = Unmanaged.passUnretained(self).toOpaque()
        var parser = csv_parser()
        csv_init(&parser, UInt8(options))
        defer { csv_free(&parser) }
        csv_set_delim(&parser, separator)
        csv_set_blk_size(&parser, CSV.blockLength)
        for start in stride(from: 0, to: data.count, by: CSV.blockLength) {
            let block = data.dropFirst(start).prefix(CSV.blockLength)
            let parsed = block.withUnsafeBytes { csv_parse(&parser, $0.baseAddress, $0.count, onCell, onRow, own) }
            if let cause = parser.entry_pos > CSV.longestCell ? .cellTooLong : breach { throw Failure(cause) }
            guard parsed == block.count else { return false }
        }
        return csv_fini(&parser, onCell, onRow, own) == 0
    }

    private func take(_ bytes: UnsafeRawBufferPointer) {
        guard row.count < CSV.mostColumns else {
            if !bytes.isEmpty { breach = .tooManyColumns }
            return
        }
        var cell = String(decoding: bytes, as: UTF8.self)
        if bytes.contains(13) { cell = TextContent(pasted: cell).text }
        let ends = [cell.unicodeScalars.first, cell.unicodeScalars.last]
        let isPadded = ends.contains { $0?.properties.isWhitespace == true }
        row.append(isPadded ? cell.trimmingCharacters(in: .whitespacesAndNewlines) : cell)
    }

    private func endRow() {
        let cells = exchange(&row, with: [])
        row.reserveCapacity(cells.count)
        guard cells.contains(where: { !$0.isEmpty }) else { return rows.append([]) }
        rows.append(cells)
        filledRows += 1
        cellCount += cells.count
        if filledRows > Limits.rows + Table.headRows { breach = .tooManyRows }
        if cellCount > CSV.mostCells { breach = .tooManyCells }
    }
}
