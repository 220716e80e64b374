import Controls
import Foundation
import Harness
import Layout
import Pretend
import Storage
import Testing

@testable import Desktop

struct GalleryTests {
    private let home: Scratch
    private let user: User

    init() throws {
        home = try Scratch()
        user = try User(home: home)
    }

    @Test func theKeyboardAloneMakesANewCard() throws {
        user.press(.control("n"), Shortcut(.enter))
        try user.find("canvas")
        #expect(try CardFile(home["library/Untitled.card.json"]).card.pages[0].background == .white)
    }

    @Test func itRenamesDuplicatesSearchesTrashesAndRestores() throws {
        let more = "more " + home["library/Welcome.card.json"]
        try user.tap(more, "menu rename")
        user.type("For Gran")
        user.press(Shortcut(.enter))
        #expect(try user.saved(in: home, as: "library/Welcome.card.json").title == "For Gran")
        try user.tap(more, "menu duplicate")
        try user.find("For Gran copy.card.json")
        try user.tap(more, "menu trash", "trash", "Welcome.card.json", "menu restore", "back")
        try user.find("Welcome.card.json")
        try user.enter("gran copy", in: "search")
        #expect(user.shows("For Gran copy.card.json") && !user.shows("Welcome.card.json"))
    }

    @Test(arguments: [
        (0.0, "Just now"), (2, "Today, 10:00"), (13, "Yesterday"), (72, "Sunday"), (240, "6 June"),
        (8760, "16 June 2020"),
    ])
    func aDateIsSaidAsPeopleSayIt(hoursAgo: Double, words: String) {
        var noon = tm()
        noon.tm_year = 121
        noon.tm_mon = 5
        noon.tm_mday = 16
        noon.tm_hour = 12
        noon.tm_isdst = -1
        let present = Date(timeIntervalSince1970: Double(mktime(&noon)))
        #expect((present - hoursAgo * 3600).inWords(at: present, locale: UserLocale([:]).forDates) == words)
    }
}
