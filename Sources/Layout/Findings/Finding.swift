/// Why something is wrong. Each module lists its causes in an enum, and their words beside it.
public protocol Cause: Sendable, CustomStringConvertible {}

/// One thing that is wrong, or may be. It is put into words only where it is shown.
public struct Finding: Sendable {
    public enum Severity: Comparable, Sendable {
        /// It comes out as it shows, but that may not be what was meant.
        case advice
        case warning
        case error
    }

    /// What a finding is about.
    public enum Subject: Equatable, Sendable {
        /// A file, a printer or a key, by the name that the user knows.
        case name(String)
        case place(Place)
        /// Of a table, counted from 0, with a cell to know it by.
        case row(Int, String)
    }

    public let cause: any Cause
    public var severity: Severity
    /// The outermost first.
    public private(set) var subjects: [Subject]

    public init(_ cause: some Cause, at place: Place = .top, _ severity: Severity = .error) {
        self.cause = cause
        self.severity = severity
        subjects = place == .top ? [] : [.place(place)]
    }

    /// Where in a card's file it is.
    public var place: Place? {
        subjects.lazy.compactMap { if case .place(let place) = $0 { place } else { nil } }.first
    }

    /// Counted from 0.
    public var row: Int? {
        subjects.lazy.compactMap { if case .row(let row, _) = $0 { row } else { nil } }.first
    }

    var withoutRow: Finding {
        var finding = self
        finding.subjects.removeAll { if case .row = $0 { true } else { false } }
        return finding
    }

    public func about(_ subject: Subject) -> Finding {
        var finding = self
        finding.subjects.insert(subject, at: 0)
        return finding
    }
}

extension Finding: CustomStringConvertible, Equatable {
    public var description: String { (subjects.map(\.description) + [cause.description]).joined(separator: ": ") }

    /// Two are equal if they tell the same.
    public static func == (a: Finding, b: Finding) -> Bool {
        a.severity == b.severity && a.description == b.description
    }
}

extension Finding.Subject: CustomStringConvertible {
    public var description: String {
        switch self {
        case .name(let name): name
        case .place(let place): place.description
        case .row(let row, ""): tr("row \(row + 1)")
        case .row(let row, let cell): tr("row \(row + 1) (\(cell.quoted))")
        }
    }
}

extension [Finding] {
    public var errors: [Finding] { filter { $0.severity == .error } }
    public var warnings: [Finding] { filter { $0.severity == .warning } }
    public var lines: [String] { map(\.description) }

    public func about(_ name: String) -> [Finding] { map { $0.about(.name(name)) } }

    /// Without repeats. What all `rowCount` rows of a table share is said once, without a row.
    public func gathered(rowCount: Int) -> [Finding] {
        let keys = map(\.withoutRow.description)
        var rows: [String: Set<Int>] = [:]
        for (finding, key) in zip(self, keys) {
            if let row = finding.row { rows[key, default: []].insert(row) }
        }
        var said: [Int?: Set<String>] = [:]
        return zip(self, keys).compactMap { own, key in
            let finding = rowCount > 1 && rows[key]?.count == rowCount ? own.withoutRow : own
            return said[finding.row, default: []].insert(key).inserted ? finding : nil
        }
    }
}

/// Something that could not be done, and each thing that stood in the way.
public struct Failure: Error, Equatable, CustomStringConvertible, Sendable {
    public let findings: [Finding]

    public init(_ findings: [Finding]) {
        self.findings = findings
    }

    public init(_ cause: some Cause) {
        self.init([Finding(cause)])
    }

    public var lines: [String] { findings.lines }
    public var description: String { lines.joined(separator: "\n") }

    /// The same failure, saying which file, printer or key it is about.
    public func about(_ name: String) -> Failure { Failure(findings.about(name)) }
}

extension Result {
    public var failure: Failure? { if case .failure(let failure) = self { failure } else { nil } }
}

extension String {
    /// A cause's words, to stand by themselves.
    package var asSentence: String { tr("\(prefix(1).uppercased() + dropFirst()).", "the end of a sentence") }
}
