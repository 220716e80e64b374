import Controls
import Foundation
import Harness
import Layout
import Pretend
import Storage
import Testing
import Workbench

@testable import Desktop

@Suite struct LanguageTests {
    let home: Scratch

    init() throws { home = try Scratch() }

    @Test(arguments: languageCodes, screenSizes)
    func noLabelIsCutOff(code: String, size: Size) throws {
        let kinds = [
            #""shape""#, #""shape", "shape": "line""#, #""image", "source": "p.jpg""#, #""text", "text": "Hi""#,
            #""code", "value": "1""#,
        ]
        try home.photo("p.jpg")
        try home.write("Name\nAda\nBo\n", to: "t.csv")
        let path = try home.card(
            keys: #""version": 2, "fold": "half", "data": "t.csv","#,
            kinds.map { element(#""type": \#($0)"#, 200, 200) })
        try speaking(code) {
            let user = try User(opening: path, home: home, size: size, blankLabels: false)
            user.ui.animates = false
            var cut: Set<String> = []
            @MainActor func look(after ids: String..., thenCloses: Int = 0) throws {
                for id in ids {
                    try #require(user.host.act(on: id) { $0.onPress?() }, "\(id)")
                    cut.formUnion(user.cutWords)
                }
                for _ in 0..<thenCloses { user.press(Shortcut(.escape)) }
                user.settle()
            }
            try look(
                after: "tool text", "tool pen", "tool code", "tool table", "tool stickers", "tool card", "printGuides",
                "printGuides")
            try look(after: "cardSize", "menu stock", "ownGrid", thenCloses: 2)
            try look(after: "tool photos", "addPhotos", thenCloses: 1)
            try look(after: "more", "menu appearance", thenCloses: 1)
            try look(after: "more", "menu versions", thenCloses: 1)
            try look(after: "more", "menu help", thenCloses: 1)
            try look(after: "print", thenCloses: 1)
            try look(
                after: "export", "share", "format pdf", "press", "paper a4", "group paperDetails", "otherPaper",
                thenCloses: 2
            )
            for _ in kinds {
                user.press(Shortcut(.tab))
                try #require(user.controls.entries.contains { $0.id.hasPrefix("panel properties") })
                for fold in user.controls.entries where fold.id.hasPrefix("group ") && fold.value == "false" {
                    try look(after: fold.id)
                }
                user.press(.menu)
                cut.formUnion(user.cutWords)
                user.press(Shortcut(.escape))
            }
            try look(after: "tool layers", "back", "newCard", thenCloses: 1)
            #expect(cut.filter { !$0.hasPrefix("/") }.sorted() == [])
        }
    }

    @Test func arabicMirrorsTheInterfaceAndNotTheCard() throws {
        try speaking("ar") {
            let user = try User(editing: [box("a", "red", 200, 200, at: [-400, 0])], home: home)
            #expect(try user.find("back").minX > user.find("export").maxX)
            try user.waitUntil("the red box on the left") { try user.color(at: user.at([-400, 0])) == Color("red") }
        }
    }

    @Test func aTemplateStartsInTheUsersLanguageAndTheirOwnCardsKeepTheirs() throws {
        let own = try CardFile(home.card([element(#""type": "text", "text": "Thank you""#, 200, 200)]))
        try speaking("de") {
            let user = try User(home: home)
            try user.tap(Assets.root + "/templates/thank-you.card.json")
            let card = try user.saved(in: home, as: "library/Danke.card.json")
            #expect(card.allElements.contains { $0.text?.text == "Danke" })
            #expect(own.translated().card == own.card)
        }
    }

    @Test func fieldsShowTheDecimalMarkAndFilesDoNot() throws {
        try speaking("de") {
            Language.current.decimalMark = ","
            let user = try User(editing: [], home: home)
            try user.tap("tool card")
            try user.enter("150,5", in: "resolution")
            #expect(user.controls["resolution"]?.value == "150,5 dpi")
            #expect(try user.saved(in: home).dpi == 150.5)
        }
    }

    @Test(arguments: [
        (["LANG": "de_AT.UTF-8"], "de", ",", false, "6. Juni"),
        (["LANG": "es_MX.UTF-8"], "es", ".", true, "6 de junio"),
        (["LANG": "en_US.UTF-8", "LANGUAGE": "sv:fr"], "fr", ".", true, "June 6"),
        (["LANG": "ja_JP.UTF-8", "LC_MESSAGES": "en_GB"], "en", ".", false, "6月6日"),
        (["LANG": "de_DE", "LC_ALL": "C", "LANGUAGE": "de"], "en", ".", false, "6 June"),
        (["LANG": "ar_EG.UTF-8"], "ar", ".", false, "6 يونيو"), (["LANG": "sv_SE@euro"], "en", ",", false, "6 juni"),
    ])
    func theLocaleChoosesLanguageNumbersPaperAndDates(
        environment: [String: String], code: String, mark: String, isLetter: Bool, date: String
    ) {
        let locale = UserLocale(environment)
        #expect(Assets.language(for: locale).code == code)
        #expect(String(locale.decimalMark) == mark && locale.usesLetterPaper == isLetter)
        let day = Date(timeIntervalSince1970: 1_622_980_800)
        #expect(day.inWords(at: day + 20 * 86400, locale: locale.forDates) == date)
    }

    @Test func aValueIsNeverTakenForAPlace() {
        let words: Words = "\("{2}") before \("b")"
        #expect(words.text(in: Language(code: "de", translations: ["{1} before {2}": "{2} nach {1}"])) == "b nach {2}")
    }
}
