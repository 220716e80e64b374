import Layout
import Output

nonisolated extension Arguments {
    /// The cards that the command was given.
    func batch(isLenient: Bool = false) throws(UsageError) -> Batch {
        guard !operands.isEmpty else { throw UsageError("name a card") }
        warmUp()
        return Batch(operands, isLenient: isLenient)
    }
}

nonisolated extension Exporter {
    /// Reads the paper options. With `isOneByOne`, each card is laid out by itself.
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
                let digits = text.prefix { !$0.isLetter }
                let name = text.drop { !$0.isLetter }.lowercased()
                guard let number = Double(digits), let unit = number == 0 ? .inches : LengthUnit(rawValue: name),
                    unit != .pixels
                else { return nil }
                let points = number * unit.cardUnits(at: 72)
                return (0...72).contains(points) ? points : nil
            } ?? 0
    }
}
