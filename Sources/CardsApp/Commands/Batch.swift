import Foundation
import Layout
import Rendering
import Storage

/// The cards that a command was given. One that cannot be read is named, and does not stop the others.
nonisolated struct Batch {
    let files: [CardFile]
    let sources: [ExportSource]
    private(set) var hasFailed: Bool = false

    /// With `isLenient`, a card with errors is among the files too, if anything of it can be made out.
    init(_ paths: [String], isLenient: Bool = false) throws(UsageError) {
        guard !paths.isEmpty else { throw UsageError("name a card") }
        warmUp()
        let results = paths.mapInParallel { path in
            Result { () throws(Failure) in try Batch.read(path, isLenient: isLenient) }
        }
        files = results.compactMap { try? $0.get() }
        let common = PixelCache.forExport()
        let stores = Dictionary(
            uniqueKeysWithValues: Set(files.map(\.folder)).map { ($0, PictureStore($0, pixels: common)) })
        sources = files.compactMap { file in
            stores[file.folder].map {
                ExportSource(name: file.path, card: file.card, pictures: $0, warnings: file.warnings)
            }
        }
        for case .failure(let failure) in results { report(errors: failure.lines) }
    }

    mutating func report(errors: [String], warnings: [String] = []) {
        complain(warnings + errors)
        if !errors.isEmpty { hasFailed = true }
    }

    /// Ends the command with status 1 if anything has gone wrong.
    func finish() throws(Failure) {
        if hasFailed { throw Failure([]) }
    }

    /// A line that counts up on a terminal, and goes when the work is done.
    static func progress(counting things: String) -> JobProgress {
        guard isatty(STDERR_FILENO) != 0 else { return JobProgress() }
        return JobProgress { done, total in
            let line = "\r\u{1B}[K" + (done < total ? "\(done) of \(total) \(things)\r" : "")
            try? FileHandle.standardError.write(contentsOf: Data(line.utf8))
        }
    }

    private static func read(_ path: String, isLenient: Bool) throws(Failure) -> CardFile {
        guard path == "-" else { return try CardFile(path, isLenient: isLenient) }
        let bytes = try? FileHandle.standardInput.read(upToCount: Limits.fileBytes + 1)
        return try CardFile(bytes ?? Data(), path: "standard input", folder: CardFolder("."), isLenient: isLenient)
    }
}

nonisolated extension Exporter {
    static let options: [String] = ["--page", "--dpi", "--bleed", "--sheet", "--copies", "--fold", "--side"]

    /// Reads `options` and `--strict`. With `isOneByOne`, each card is laid out by itself.
    init(_ arguments: Arguments, format: Format, isOneByOne: Bool = false) throws(UsageError) {
        self.init(
            format: format, dpi: try arguments.number("--dpi", in: Limits.dpi), isStrict: arguments.has("--strict"))
        layout.page = try arguments.count("--page").map { $0 - 1 }
        // Of several cards each comes once, even if all the others turn out to be bad.
        layout.copies = try arguments.count("--copies") ?? (arguments.operands.count > 1 && !isOneByOne ? 1 : nil)
        layout.sheet = try arguments.choice("--sheet", of: Paper.self)?.size
        layout.fold = try arguments.choice("--fold", of: Card.Fold.self)
        layout.pass = try arguments.choice("--side", of: PrintLayout.Pass.self)
        layout.bleed =
            try arguments.value("--bleed", expected: "a length up to 25 mm, such as 3mm or 0.125in") { text in
                let (digits, name) = (text.prefix { !$0.isLetter }, text.drop { !$0.isLetter }.lowercased())
                guard let number = Double(digits), let unit = number == 0 ? .inches : LengthUnit(rawValue: name),
                    unit != .pixels
                else { return nil }
                let points = number * unit.cardUnits(at: 72)
                return (0...72).contains(points) ? points : nil
            } ?? 0
    }
}
