import Harness
import Layout
import Pretend
import Testing

@MainActor @Suite struct FitTests {
    @Test(arguments: languageCodes, screenSizes)
    func noLabelIsCutOff(code: String, size: Size) throws {
        try speaking(code) {
            let config =
                #"{"languages": ["\#(code)", "it"], "pin": "1111", "outbox": "outbox", "printer": "photo"}"#
            // A kiosk is magnified until its shorter side has 720 points.
            let points = size * min(1, 720 / size.shorterSide)
            let booth = try Booth(config: config, size: points, blankLabels: false)
            let guest = booth.guest
            guest.ui.animates = false
            var cut = Set(guest.cutWords)
            @MainActor func look(after ids: String...) throws {
                for id in ids {
                    try guest.tap(id)
                    cut.formUnion(guest.cutWords)
                }
            }
            try look(
                after: "attract", "template love.card.json", "photo autumn.svg", "tool text", "style Inter", "key done",
                "tool pen")
            try look(after: "startOver", "stay", "done")
            try booth.openStaffPanel()
            cut.formUnion(guest.cutWords)
            try look(after: "reset counts", "alert cancel", "browse")
            #expect(cut.sorted() == [])
        }
    }
}
