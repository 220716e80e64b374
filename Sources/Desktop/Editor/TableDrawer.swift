import Controls
import Layout
import Storage
import Workbench

/// The card's table: its file, its fields, and what is wrong with its rows.
struct TableDrawer {
    private static let mostFindings: Int = 200

    let bench: Workbench
    let preflight: Preflight
    let chooseFile: () -> Void

    private var document: Document { bench.document }

    var body: any View {
        guard let name = document.table.name else {
            return Columns(width: 220, spacing: 8) {
                Button("attachTable", tr("Attach a table…"), icon: .table, look: .primary, action: chooseFile)
                note(
                    tr(
                        "Each row of a spreadsheet or a CSV file gives a card: name badges, place cards, a deck. You can also drop one on the card."
                    )
                )
                .padding(y: 4)
            }
        }
        if document.table.reading != nil { preflight.update() }
        return Columns(width: 236, spacing: 16) {
            source(named: name)
            if let table = document.table.table {
                fields(of: table)
                settings
            }
            if document.table.reading != nil { findings }
        }
    }

    private func source(named name: String) -> any View {
        let file = document.table.file
        return column {
            row {
                Text(name).wide
                Label(
                    file.map { $0.table.rows.count == 1 ? tr("1 row") : tr("\($0.table.rows.count) rows") } ?? "",
                    .caption,
                    color: .quiet)
            }
            if let file, file.worksheets.count > 1 {
                chooser("worksheet", tr("Worksheet"), value: file.worksheet ?? "") { anchor in
                    let sheets = file.worksheets.map { sheet in
                        Command(sheet, sheet, isOn: sheet == file.worksheet) { change { $0.worksheet = sheet } }
                    }
                    bench.ui.showMenu([sheets], at: anchor)
                }
            }
            row {
                Button("attachTable", tr("Replace…"), action: chooseFile).wide
                Button("removeTable", tr("Remove")) { change { $0.detachTable() } }.wide
            }
        }
    }

    private func fields(of table: Table) -> any View {
        let columns = table.namedColumns
        let filler = table.filler(for: document.table.row)
        return section(tr("Tap a field to put it on the card")) {
            Grid(count: columns.count, cellWidth: 230, cellHeight: { _ in 44 }, spacing: 4) { index in
                let field = Field.text(for: columns[index])
                let cell = filler.words(field).split(whereSeparator: \.isNewline).joined(separator: " ")
                return Button(
                    "field \(columns[index])", label: columns[index], action: { add(field, from: table, like: cell) }
                ) {
                    color in
                    row {
                        Text(columns[index], .button, color: color).wide
                        Text(cell, .caption, color: .quiet, alignment: .right).wide
                    }.padding(x: 12)
                }
            }
        }
    }

    private func add(_ field: String, from table: Table, like cell: String) {
        guard FilePicker.isNamedLikeAPicture(cell) else { return bench.add(field: field, from: table) }
        document.edit {
            $0.add(.image(ImageContent(source: field)), size: Size(square: $0.card.size.shorterSide * 0.5))
        }
    }

    private var settings: any View {
        let background = document.editor.page.background.mean.field.flatMap(Field.sole)
        return section(tr("For each row")) {
            columnChooser("quantity", tr("Copies"), document.card.quantity, otherwise: tr("One"), bench: bench) {
                column in
                change { $0.quantity = column }
            }
            columnChooser("background column", tr("Background"), background, otherwise: tr("Chosen here"), bench: bench)
            {
                column in
                guard column != background else { return }
                document.edit { $0.setBackground(column.map { .color(Color(field: Field.text(for: $0))) } ?? .white) }
            }
        }
    }

    private var findings: any View {
        let lines = preflight.lines
        return section(tr("Check")) {
            if lines?.isEmpty != false {
                note(lines == nil ? tr("Looking at every row…") : tr("Every row comes out well."))
            }
            for (number, line) in (lines ?? []).prefix(TableDrawer.mostFindings).enumerated() {
                if let row = line.row {
                    Button("finding \(number)", label: line.text, look: .plain, action: { document.table.row = row }) {
                        _ in
                        line.view.padding(6)
                    }.chosen(row == document.table.row)
                } else {
                    line.view.padding(x: 6)
                }
            }
            if let count = lines?.count, count > TableDrawer.mostFindings {
                note(tr("And \(count - TableDrawer.mostFindings) more."))
            }
        }
    }

    private func change(_ change: (inout Card) -> Void) { document.edit { $0.edit(change) } }
}

/// Steps through the rows, at the foot of the desk.
func rowStepper(for document: Document) -> [any View] {
    guard let table = document.table.table else { return [] }
    let live = document.table
    let showLongest = {
        live.row =
            table.longestRow(in: document.editor.selected) ?? table.longestRow(in: document.editor.page.elements)
            ?? live.row
    }
    let place = tr("\(live.row + 1) of \(table.rows.count)")
    let stepper = row(spacing: 0) {
        Button("previousRow", tr("Previous row"), icon: .back, showsTitle: false, look: .plain) { live.row -= 1 }
            .enabled(
                live.row > 0)
        Label(place, .button).aligned().frame(width: Double(String(table.rows.count).count) * 20 + 26)
            .described(as: Control("row", .text, label: place))
        Button("nextRow", tr("Next row"), icon: .next, showsTitle: false, look: .plain) { live.row += 1 }
            .enabled(live.row + 1 < table.rows.count)
    }
    return [
        stepper.background(.panel, radius: Theme.radius),
        Button("longestRow", tr("Longest"), look: .raised, action: showLongest),
    ]
}

/// A named choice among the table's columns; or of none, which is called `otherwise`.
func columnChooser(
    _ id: String, _ label: String, _ chosen: String?, otherwise: String, bench: Workbench,
    set: @escaping (String?) -> Void
) -> any View {
    row(spacing: 4) {
        Label(label, .caption).frame(width: 64)
        chooser(id, label, value: chosen ?? otherwise) { anchor in
            let columns = (bench.document.table.table?.namedColumns ?? []).map { name in
                Command(name, name, isOn: name.lowercased() == chosen?.lowercased()) { set(name) }
            }
            let none = Command("no column", otherwise) { set(nil) }
            bench.ui.showMenu([chosen == nil ? [] : [none], columns], at: anchor)
        }
    }
}
