import CSystem
import Foundation
import Layout
import Output
import Rendering
import Storage

nonisolated extension Arguments {
    /// The cards that the command was given, with their tables.
    func batch(isLenient: Bool = false) throws(UsageError) -> Batch {
        guard !operands.isEmpty else { throw UsageError(tr("name a card")) }
        var table = TableChoice()
        table.path = self["--data"]
        table.worksheet = self["--worksheet"]
        table.quantity = self["--quantity"]
        table.rows = try value("--rows", expected: tr("rows such as 1-20,25"), RowChoice.init)
        // Otherwise the heap shrinks and grows again for every page.
        mallopt(M_TRIM_THRESHOLD, 16 << 20)
        mallopt(M_MMAP_THRESHOLD, 4 << 20)
        Termination.onRequest { number in
            TemporaryFolder.removeAll()
            // A shell's loop stops only if its command has died of the signal.
            signal(number, SIG_DFL)
            kill(getpid(), number)
        }
        Fonts.warmUp()
        return Batch(operands, table: table, isLenient: isLenient)
    }

    func stock() throws -> Stock? {
        do { return try self["--stock"].map(Stocks.stock) } catch { throw UsageError("--stock: \(error)") }
    }

    /// In printer's points.
    fileprivate func length(_ option: String, upTo millimetres: Int) throws(UsageError) -> Double? {
        try value(option, expected: tr("a length up to \(millimetres) mm, such as 3mm or 0.125in")) { text in
            LengthUnit.points(in: text).flatMap { (0...Double(millimetres) / 25 * 72).contains($0) ? $0 : nil }
        }
    }

    fileprivate func nudge(_ option: String) throws(UsageError) -> Point? {
        try value(option, expected: tr("two lengths up to 25 mm, right and down, such as 1mm,-0.5mm")) { text in
            let lengths = text.split(separator: ",").map { LengthUnit.points(in: String($0)) ?? .infinity }
            return lengths.count == 2 && lengths.allSatisfy { abs($0) <= 72 } ? Point(lengths[0], lengths[1]) : nil
        }
    }
}

nonisolated extension Exporter {
    /// Reads the paper options. With `isOneByOne`, each card is laid out by itself.
    init(_ arguments: Arguments, format: Format, isOneByOne: Bool = false) throws {
        try Exporter.refuseContradictions(in: arguments)
        self.init(
            format: format, dpi: try arguments.number("--dpi", in: Limits.dpi), isStrict: arguments.has("--strict"))
        layout.page = try arguments.count("--page").map { $0 - 1 }
        // Of several cards each comes once, even if all the others turn out to be bad.
        layout.copies = try arguments.count("--copies") ?? (arguments.operands.count > 1 && !isOneByOne ? 1 : nil)
        layout.sheet = try arguments.value("--sheet", expected: tr("a paper such as a4, letter, a3 or 4x6in")) {
            PaperSize($0)?.sheet
        }
        layout.stock = try arguments.stock()
        layout.start = (try arguments.count("--start") ?? 1) - 1
        layout.fold = try arguments.choice("--fold", of: Card.Fold.self)
        layout.pass = try arguments.choice("--side", of: PrintLayout.Pass.self)
        layout.bleed =
            try arguments.length("--bleed", upTo: 25) ?? (arguments.has("--press") ? PrintGuides.usualBleed : 0)
        layout.spacing.margin = try arguments.length("--margin", upTo: 100)
        layout.spacing.gap = try arguments.length("--gap", upTo: 100)
        layout.spacing.hasMarks = arguments.has("--marks") ? true : arguments.has("--no-marks") ? false : nil
        layout.frontNudge = try arguments.nudge("--nudge") ?? .zero
        layout.backNudge = try arguments.nudge("--nudge-backs") ?? layout.frontNudge
        guard arguments.has("--press") else { return }
        guard format == .pdf else { throw UsageError(tr("--press makes a PDF")) }
        press = try Press(profile: arguments["--profile"])
    }

    private static func refuseContradictions(in arguments: Arguments) throws(UsageError) {
        let plainPaper = ["--sheet", "--margin", "--gap", "--marks"]
        if arguments.has("--stock"), let other = plainPaper.first(where: arguments.has) {
            throw UsageError(tr("\(other) does not go with --stock"))
        }
        if arguments.has("--marks"), arguments.has("--no-marks") {
            throw UsageError(tr("--marks does not go with --no-marks"))
        }
        if arguments.has("--profile"), !arguments.has("--press") { throw UsageError("--profile", needs: "--press") }
    }
}
