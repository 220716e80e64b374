import Layout
import Storage

extension ExportSource {
    /// What goes into each file of a folder, and its name without the ending. `rowName` is a pattern with fields; without
    /// one, rows are numbered after `stem`. Rows that would have one name are told apart by a number.
    func split(as stem: String, rowName: String?, by exporter: Exporter) throws(Failure) -> [(
        source: ExportSource, name: String
    )] {
        guard let merge else {
            guard rowName == nil else { throw Failure(TableCause.noTable).about(name) }
            return [(self, stem)]
        }
        guard exporter.layout.sheet == nil || rowName != nil else { return [(self, stem)] }
        let columns = Set(Field.all(in: rowName ?? "").map(\.column))
        let positions = Dictionary(
            uniqueKeysWithValues: try columns.map { column throws(Failure) in
                (column, try merge.table.position(of: column))
            })
        let digits = String(merge.table.rows.count).count
        var taken: Set<String> = []
        var repeats: [String: Int] = [:]
        return merge.rows.map { row in
            let cells = Filler {
                SafeFile.fileName(for: positions[$0].map { merge.table.rows[row][$0] } ?? "", orElse: "")
            }
            let number = String(repeating: "0", count: digits - String(row + 1).count) + String(row + 1)
            let filled = SafeFile.shortened(rowName.map(cells.words) ?? "", toBytes: 200)
            let wanted = filled.allSatisfy { $0.isWhitespace || $0 == "." } ? "\(stem)-\(number)" : filled
            var name = wanted
            // Some disks ignore case.
            while !taken.insert(name.lowercased()).inserted {
                repeats[wanted, default: 1] += 1
                name = "\(wanted) \(repeats[wanted, default: 1])"
            }
            var part = self
            // A picture is the same however many of it are wanted.
            part.merge = merge.only(row, keepingQuantity: exporter.format == .pdf)
            return (part, name)
        }
    }
}
