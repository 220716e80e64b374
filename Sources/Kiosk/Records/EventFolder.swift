import Foundation
import Layout
import Storage

/// What is handed over at the end of an event: its cards, a page to browse them, and its counts.
enum EventFolder {
    static func isNamedLikeOne(_ name: String) -> Bool { name.wholeMatch(of: /event-[0-9-]{10}(\D[0-9]+)?/) != nil }

    /// Moves the outbox's cards into a new folder there, and returns its path.
    static func gather(from outbox: Outbox, tally: Ledger.Tally, on day: Date) throws(Failure) -> String {
        let cards = Array(outbox.cards.reversed())
        guard !cards.isEmpty else { throw Failure(KioskCause.noCardsToGather) }
        let date = day.ISO8601Format(.init(timeZone: .current)).prefix(10)
        let folder = SafeFile.freePath("\(outbox.folder)/event-\(date)", ending: "")
        let counts: KeyValuePairs = [
            "Visits": tally.visits, "Cards finished": tally.finished, "Prints": tally.printed,
            "Not printed": tally.missed.count,
        ]
        let table = "Count,Number\n" + counts.map { "\($0),\($1)\n" }.joined()
        let summary = counts.map { "\($0): \($1)" }.joined(separator: " · ")
        // The pages come first, so that a full disk leaves every card where staff can still reprint it.
        try SafeFile.makeFolder(folder, isPrivate: true)
        try SafeFile.write(Data(table.utf8), to: folder + "/counts.csv")
        try SafeFile.write(
            Data(page(of: cards, title: String(date), summary: summary).utf8), to: folder + "/index.html")
        for path in cards.flatMap(\.files) { try SafeFile.check(rename(path, folder + "/" + SafeFile.name(of: path))) }
        return folder
    }

    /// The cards' names are the kiosk's own, of digits and plain letters.
    private static func page(of cards: [Outbox.Kept], title: String, summary: String) -> String {
        let figures = cards.map { card in
            let pictures = card.pictures.map(SafeFile.name).map {
                #"<a href="\#($0)"><img src="\#($0)" loading="lazy" alt=""></a>"#
            }
            return
                #"<figure>\#(pictures.joined())<figcaption>\#(card.clockTime) · <a href="\#(card.name).pdf">PDF</a></figcaption></figure>"#
        }
        return """
            <!doctype html>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>\(title)</title>
            <style>
            html { color-scheme: light dark; font: 16px system-ui, sans-serif; text-align: center; }
            main { display: grid; grid-template-columns: repeat(auto-fill, minmax(260px, 1fr)); gap: 32px; padding: 24px; }
            figure { margin: 0; }
            img { width: 100%; aspect-ratio: 1; object-fit: contain; filter: drop-shadow(0 2px 8px #0004); }
            </style>
            <h1>\(title)</h1>
            <p>\(summary)</p>
            <main>
            \(figures.joined(separator: "\n"))
            </main>

            """
    }
}

extension Outbox.Kept {
    /// Hours and minutes, as its name has them.
    var clockTime: String {
        let digits = name.drop { $0 != "T" }.dropFirst()
        return "\(digits.prefix(2)):\(digits.dropFirst(2).prefix(2))"
    }
}
