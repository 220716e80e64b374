/// Puts one row's cells in the place of fields. A cell is only ever text, and is not looked through again.
public struct Filler {
    private let cell: (_ column: String) -> String

    public init(cell: @escaping (_ column: String) -> String) {
        self.cell = cell
    }

    /// The columns that `fill` asks for, in order.
    static func columns(askedBy fill: (Filler) -> Void) -> [String] {
        var columns: [String] = []
        fill(
            Filler { column in
                columns.append(column)
                return ""
            })
        return columns
    }

    /// Whether the cell says yes.
    func allows(_ column: String) -> Bool { !["", "0", "no", "false"].contains(cell(column).lowercased()) }

    public func words(_ text: String) -> String {
        Filler.apply(Field.all(in: text).map { ($0.range, cell($0.column)) }, to: text)
    }

    /// Nil if all its fields are empty.
    func source(_ source: String) -> String? {
        let fields = Field.all(in: source)
        return !fields.isEmpty && fields.allSatisfy { cell($0.column).isEmpty } ? nil : words(source)
    }

    /// If the cell is no colour, the result is still a field: one that holds what the cell says.
    public func color(_ color: Color) -> Color {
        guard let name = color.field.map(words) else { return color }
        return name.lowercased() == "none" ? .clear : Color(name) ?? Color(field: name)
    }

    func paint(_ paint: Paint) -> Paint { paint.mapColors(color) }

    func border(_ border: Border?) -> Border? {
        border.map { Border(color: color($0.color), width: $0.width, dash: $0.dash) }
    }

    /// A line that holds nothing but empty fields is dropped. A field has the style of its first brace.
    func fill(_ text: inout TextContent) {
        let fields = Field.all(in: text.text)
        guard !fields.isEmpty else { return }
        let edits = edits(of: Array(text.text.utf8), with: fields)
        let moved = { (edge: Int) in
            edits.reduce(edge) { moved, edit in
                edge <= edit.range.lowerBound
                    ? moved : moved + edit.words.utf8.count - edit.range.clamped(to: 0..<edge).count
            }
        }
        let runs = exchange(&text.runs, with: [])
        text.text = Filler.apply(edits, to: text.text)
        text.runs = runs.map { TextRun(moved($0.range.lowerBound)..<moved($0.range.upperBound), $0.style) }.tidied
        text.prompt = nil
    }

    private func edits(of bytes: [UInt8], with fields: [Field]) -> [(range: Range<Int>, words: String)] {
        let lines: [Range<Int>] = bytes.indices.split(omittingEmptySubsequences: false) { bytes[$0] == 10 }
        var edits: [(range: Range<Int>, words: String)] = []
        var rest = fields[...]
        var hasKeptALine = false
        for line in lines {
            let own = rest.prefix { $0.range.upperBound <= line.upperBound }.map { ($0.range, cell($0.column)) }
            rest = rest.dropFirst(own.count)
            let isDropped =
                !own.isEmpty && own.allSatisfy(\.1.isEmpty)
                && line.allSatisfy { place in bytes[place] <= 32 || own.contains { $0.0.contains(place) } }
            // With the break before it, or at the top with the one after.
            let gone = hasKeptALine ? line.lowerBound - 1..<line.upperBound : line.lowerBound..<line.upperBound + 1
            edits += isDropped ? [(gone.clamped(to: bytes.indices), "")] : own
            hasKeptALine = hasKeptALine || !isDropped
        }
        return edits
    }

    private static func apply(_ edits: [(range: Range<Int>, words: String)], to text: String) -> String {
        guard !edits.isEmpty else { return text }
        let bytes = Array(text.utf8)
        var result: [UInt8] = []
        var end = 0
        // Past this, it is too long for any text already.
        for edit in edits where result.count <= Limits.textLength * 40 {
            result += bytes[end..<edit.range.lowerBound]
            result += edit.words.utf8
            end = edit.range.upperBound
        }
        return String(decoding: result + bytes[end...], as: UTF8.self)
    }
}

extension Element {
    /// The columns that it uses, and those that its members do.
    public var columns: [String] { Filler.columns { _ = filled(by: $0) } }

    /// One that its `showIf` leaves out keeps its place among the others, but has no opacity.
    public func filled(by filler: Filler) -> Element {
        var filled = self
        filled.body.fill(by: filler)
        if let showIf {
            filled.isLeftOut = !filler.allows(showIf)
            if filled.isLeftOut { filled.opacity = 0 }
        }
        return filled
    }
}

extension Page {
    public var columns: [String] { Filler.columns { _ = filled(by: $0) } }

    public func filled(by filler: Filler) -> Page {
        var filled = self
        filled.background = filler.paint(background)
        filled.elements = elements.map { $0.filled(by: filler) }
        return filled
    }
}

extension Card {
    /// The columns that it needs of a table.
    public var columns: [String] { pages.flatMap(\.columns) + [quantity].compactMap { $0 } }

    /// Its fields stay, for another table.
    public mutating func detachTable() {
        data = nil
        worksheet = nil
        quantity = nil
    }
}
