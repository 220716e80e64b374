import Layout
import Output
import Storage

/// One way to run `cards`. The table of them feeds the parser, the help, the man page and completion.
struct Subcommand {
    /// Empty for the window.
    let name: String
    /// What must follow the name.
    let operands: String
    let summary: String
    let options: [Option]
    let run: @MainActor (Arguments) throws -> Void

    var usage: String { ["cards", name, operands].filter { !$0.isEmpty }.joined(separator: " ") }

    static func named(_ word: String?) -> Subcommand? { all.first { !$0.name.isEmpty && $0.name == word } }
}

extension Subcommand {
    static let window: Subcommand = Subcommand(
        name: "", operands: "[CARD]",
        summary: "Opens the gallery, or CARD in the editor. Every edit is saved in place.",
        options: [
            Option("--fullscreen", nil, "fill the screen"),
            Option("--library", "DIR", "the folder of the gallery's cards"),
            scale,
        ], run: WindowCommand.edit)

    static let all: [Subcommand] = [
        window,
        Subcommand(
            name: "new", operands: "CARD", summary: "Makes a blank card, or one from a template.",
            options: [
                Option("--size", "SIZE", "such as 148x105mm, 5x7in or a6") {
                    ["default", "a6", "4x6in", "5x7in", "square", "business", "playing"]
                },
                Option("--template", "NAME", "a template, or any card file") { NewCommand.templates.keys.sorted() },
                stock, force,
            ], run: NewCommand.run),
        Subcommand(
            name: "export", operands: "CARD... -o OUT",
            summary: "Writes pictures or a PDF, alone or on sheets with crop marks and folds.",
            options: [
                Option("-o", "OUT", "a file, a folder, or - for standard output"),
                Option("--format", oneOf: ["png", "jpeg", "webp", "pdf"], "where OUT has no ending that says"),
                Option("--name", "PATTERN", "each row's file in a folder, such as {{Name}}"),
                press,
                Option("--profile", "FILE", "the shop's ICC profile, in place of ISO Coated v2 300%"),
            ] + table + paper, run: ExportCommand.run),
        Subcommand(
            name: "print", operands: "CARD...", summary: "Prints through CUPS at true size.",
            options: [printer] + table + paper, run: PrintCommand.run),
        Subcommand(
            name: "check", operands: "CARD...", summary: "Reports errors and warnings.",
            options: table + [stock, press, strict],
            run: CheckCommand.run),
        Subcommand(
            name: "share", operands: "CARD -o OUT",
            summary: "Makes an editable copy with only its own photos, stripped of metadata.",
            options: [Option("-o", "OUT", "NAME.card.zip, or a folder to make")] + table, run: ShareCommand.run),
        Subcommand(
            name: "stocks", operands: "[WORDS]", summary: "Lists pre-cut sheets by brand and number.", options: [],
            run: StocksCommand.run),
        Subcommand(
            name: "import", operands: "FILE.rwcard -o CARD", summary: "Converts a card from the iOS Cards app.",
            options: [Option("-o", "CARD", "the card to make"), force], run: ImportCommand.run),
        Subcommand(
            name: "kiosk", operands: "", summary: "Runs an unattended make-your-own-card station.",
            options: [
                Option("--config", "FILE", "its settings, which the other options override"),
                Option("--templates", "DIR", "the designs to offer"),
                Option("--photos", "DIR", "the pictures to offer"),
                Option("--inbox", "DIR", "where visitors' photos arrive"),
                Option("--outbox", "DIR", "where finished cards are kept"),
                Option("--idle", "SECONDS", "how long an abandoned visit lasts"),
                printer,
                scale,
                Option("--check", nil, "only check the set-up"),
            ], run: KioskCommand.run),
        Subcommand(
            name: "touch-test", operands: "", summary: "Shows what a touch panel reports.", options: [scale],
            run: WindowCommand.touchTest),
    ]

    private static let scale: Option = Option("--scale", "N", "magnify the interface")
    private static let force: Option = Option("--force", nil, "replace a file that is there")
    private static let strict: Option = Option("--strict", nil, "fail on a warning too")
    private static let printer: Option = Option("--printer", "NAME", "a CUPS queue")
    private static let press: Option = Option("--press", nil, "for a print shop: PDF/X-4 in CMYK, with 3 mm of bleed")
    private static let stock: Option = Option("--stock", "NAME", "pre-cut sheets, such as avery-5395 or a4,3x8,70x37mm")
    {
        Stocks.all.map(\.id)
    }
    private static let table: [Option] = [
        Option("--data", "TABLE", "a card for each row of this CSV, XLSX, XLS or ODS"),
        Option("--worksheet", "NAME", "of a workbook, in place of the first"),
        Option("--rows", "ROWS", "only these, such as 1-20,25"),
        Option("--quantity", "COLUMN", "says how many cards each row gives"),
    ]
    private static let paper: [Option] = [
        Option("--page", "N", "only this page"),
        Option("--dpi", "N", "pixels an inch, in place of the card's own"),
        Option("--bleed", "LENGTH", "such as 3mm or 0.125in"),
        Option("--sheet", "PAPER", "lay cards out on this paper, such as a4, letter or 4x6in") {
            PaperSize.sheets.map(\.keyword)
        },
        Option("--margin", "LENGTH", "around a sheet"),
        Option("--gap", "LENGTH", "between the cards on a sheet"),
        Option("--marks", nil, "crop marks around a card by itself"),
        Option("--no-marks", nil, "no crop marks on a sheet"),
        stock,
        Option("--start", "N", "the first free label on a used sheet"),
        Option("--nudge", "X,Y", "move everything right and down, such as 1mm,-0.5mm"),
        Option("--nudge-backs", "X,Y", "the same, for the backs alone"),
        Option("--copies", "N", "how many of each card"),
        Option("--fold", oneOf: Card.Fold.allCases.map(\.rawValue), "lay the pages out for folding"),
        Option("--side", oneOf: PrintLayout.Pass.allCases.map(\.rawValue), "one side of each sheet"),
        strict,
    ]
}
