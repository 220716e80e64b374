import Layout

/// The nearest of Cards' own fonts to one of iOS, which may be named by family ("Gill Sans") or by face
/// ("GillSans-BoldItalic").
struct AppleFont {
    /// Parts of Apple's names. The first family with a match wins, and the rest are plain sans-serifs.
    private static let families: [(family: String, clues: [String])] = [
        ("Dancing Script", ["snell", "zapfino", "savoye", "script", "chancery", "bradley"]),
        ("Comic Neue", ["chalk", "marker", "noteworthy", "comic", "papyrus"]),
        ("Lobster Two", ["partylet", "signpainter", "lobster"]),
        ("League Spartan", ["futura", "avenir", "gillsans", "dinalternate", "dincondensed", "impact", "spartan"]),
        (
            "EB Garamond",
            [
                "times", "georgia", "baskerville", "palatino", "didot", "bodoni", "hoefler", "cochin", "charter",
                "garamond", "iowan", "newyork", "typewriter", "courier", "rockwell", "copperplate", "academy",
                "clarendon", "athelas",
            ]
        ),
    ]

    let family: String
    let isBold: Bool
    let isItalic: Bool

    init(_ name: String) {
        let letters = name.lowercased().filter(\.isLetter)
        let mentions = { (clues: [String]) -> Bool in clues.contains { letters.contains($0) } }
        family = AppleFont.families.first { mentions($0.clues) }?.family ?? Settings.defaultFont
        isBold = mentions(["bold", "black", "heavy", "wide", "impact"])
        isItalic = mentions(["italic", "oblique"]) || letters.hasSuffix("ita") || name.hasSuffix("It")
    }
}
