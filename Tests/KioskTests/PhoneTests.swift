import Foundation
import Harness
import Layout
import Pretend
import Testing

@MainActor struct PhoneTests {
    private let booth: Booth
    private let site: String
    private let photo: Data
    private var guest: User { booth.guest }

    init() throws {
        let port = Caller.freePort()
        site = "http://127.0.0.1:\(port)"
        booth = try Booth(#""printer": "photo", "phone": {"address": "127.0.0.1", "port": \#(port), "minutes": 10}"#)
        try booth.home.photo("p.jpg")
        photo = booth.home.data("p.jpg")
    }

    private func link(after ids: String...) throws -> String {
        for id in ids { try guest.tap(id) }
        return try #require(guest.controls["link code"]?.value)
    }

    private var uploads: [String] { guest.controls.entries.map(\.id).filter { $0.hasPrefix("photo phone-") } }

    @Test func aPhotoReachesOnlyTheVisitWhoseCodeItCameFrom() throws {
        let first = try link(after: "attract", "fromPhone")
        #expect(first.wholeMatch(of: /.*\/[0-9a-f]{32}/) != nil)
        #expect(try Caller.post(photo, to: first) == 201)
        try booth.card { !$0.allElements.contains(where: \.isEmptySlot) }
        #expect(uploads.count == 1)

        let late = try Caller(first).begin("POST", length: photo.count).send(photo.prefix(2000))
        try waitUntil("its start") { booth.visitFiles.contains { $0.contains("upload") } }
        try guest.tap("startOver", "leave")
        try guest.waitUntil("no trace") { booth.visitFiles.isEmpty }
        let second = try link(after: "attract", "fromPhone")
        #expect(late.send(photo.dropFirst(2000)).answer().status == 0)
        #expect(try second != first && Caller.post(photo, to: first) == 404 && Caller.get(first).status == 404)
        try guest.tap("code back")
        #expect(uploads.isEmpty && !booth.visitFiles.contains { $0.contains("phone-") })
    }

    @Test func nothingIsListedGuessedOrReachedByAPath() throws {
        let door = try link(after: "attract", "fromPhone")
        let token = String(door.suffix(32))
        let refusal = try Caller.get(site + "/").body
        let paths = [
            "/" + String(token.reversed()), "/" + token.dropLast(), "/\(token)/card-1.jpg", "/\(token)/../tally.json",
            "/../../etc/passwd", "/%2e%2e/page.css", "/page.css/x",
        ]
        for path in paths {
            let answer = try Caller.get(site + path)
            #expect(
                try answer.status == 404 && answer.body == refusal && Caller.post(Data(), to: site + path) == 404,
                "\(path)")
        }
        #expect(try Caller(door).begin("DELETE").answer().status == 404)
        let listeners = try booth.home.tool("cat", "/proc/net/tcp").split(separator: "\n")
        let port = String(format: ":%04X 00000000:0000 0A", Int(site.split(separator: ":")[2]) ?? 0)
        #expect(Set(listeners.filter { $0.contains(port) }.map { $0.contains("0100007F" + port) }) == [true])
    }

    @Test func oversizedBrokenAndTooManyFilesAreRefused() throws {
        let door = try link(after: "attract", "fromPhone")
        #expect(try Caller(door).begin("POST", length: 40_000_001).answer().status == 413)
        #expect(try Caller(door).begin("POST").answer().status == 411)
        try booth.home.drawing("<circle r='9'/>", named: "d.svg")
        for file in [photo.prefix(3000), Data("<script>".utf8), Data(), booth.home.data("d.svg")] {
            #expect(try Caller.post(file, to: door) == 415)
        }
        try waitUntil("the drafts to go") {
            !booth.visitFiles.contains { $0.contains("upload") || $0.contains("phone") }
        }
        try booth.home.tool("convert", "-size", "8x8", "xc:red", "dot.png")
        let dot = booth.home.data("dot.png")
        #expect(try (1...21).map { _ in try Caller.post(dot, to: door) } == Array(repeating: 201, count: 20) + [429])
    }

    @Test func uploadsAreLimitedInRate() throws {
        let door = try link(after: "attract", "fromPhone")
        for _ in 1...30 { _ = try Caller(door).begin("POST").answer() }
        #expect(try Caller(door).begin("POST", length: 1).answer().status == 429)
        guest.wait(61)
        #expect(try Caller.post(photo, to: door) == 201)
    }

    @Test(arguments: [50, 300])
    func stalledConnectionsStarveNobody(count: Int) throws {
        let door = try link(after: "attract", "fromPhone")
        let stalled = try (0..<count).map { number in
            let caller = try Caller(door)
            return number < 20 ? caller.begin("POST", length: 1000) : caller.send(Data("GET /".utf8))
        }
        #expect(try Caller.get(door).status == 200 && Caller.post(photo, to: door) == 201)
        try booth.card { !$0.allElements.contains(where: \.isEmptySlot) }
        withExtendedLifetime(stalled) {}
    }

    @Test func aLinkGivesItsOneCardUntilItExpiresAndThenNothingIsLeft() throws {
        let door = try link(after: "attract", "fromPhone")
        #expect(try Caller.post(photo, to: door) == 201)
        try booth.card { !$0.allElements.contains(where: \.isEmptySlot) }
        let gift = try link(after: "done", "toPhone")
        #expect(guest.controls["linkLasts"]?.label == "The link works for 10 min.")
        #expect(try Caller.post(photo, to: gift) == 404 && Caller.get(gift + "/card-2.jpg").status == 404)
        try guest.tap("code back")
        try guest.hold("print")
        #expect(try link(after: "toPhone") == gift && booth.office.ledger.tally.finished == 1)
        try guest.tap("code back", "newCard")

        guest.wait(570)
        let card = try Caller.get(gift + "/card-1.jpg").body
        try card.write(to: URL(filePath: booth.home["got.jpg"]))
        #expect(try booth.home.pixels("got.jpg")[[400, 250]].isNear(.red))
        let tags = try booth.home.tool("identify", "-format", "%[exif:*]%c", "got.jpg").split(separator: "\n")
        #expect(
            tags.filter { !$0.contains(/Resolution|Dimension|Color|Version|Orientation|Offset|YCbCr|Components/) } == []
        )
        guest.wait(30)
        #expect(try Caller.get(gift).status == 404 && Caller.get(gift + "/card-1.jpg").status == 404)
        #expect(booth.home.files(in: "state") == ["kiosk-1/tally.json"])
    }

    @Test func aChangedCardTakesItsDraftsPlaceAndDoneTakesTheCodeAway() throws {
        let port = Caller.freePort()
        let booth = try Booth(#""outbox": "out", "phone": {"address": "127.0.0.1", "port": \#(port)}"#)
        try booth.guest.tap("attract", "done", "toPhone", "code back")
        let draft = booth.home.files(in: "out")
        try booth.guest.tap("back", "photo cat.svg", "done", "save", "toPhone", "code done")
        booth.office.close()
        let kept = booth.home.files(in: "out")
        #expect(
            draft.count == 2 && kept.count == 2 && Set(kept).isDisjoint(with: draft) && booth.guest.shows("attract"))
    }

    @Test func aGuestWhoIsBackAtTheScreenIsIdleAsUsual() throws {
        let door = try link(after: "attract", "fromPhone")
        try guest.tap("code back")
        #expect(try Caller.get(door).status == 200)
        try guest.tap("tool text")
        guest.wait(61)
        #expect(guest.shows("attract"))
    }

    @Test func aGuestOnTheirPhoneIsNotIdleForFiveMinutesAtMost() throws {
        let door = try link(after: "attract", "fromPhone")
        guest.wait(200)
        #expect(try Caller.get(door).status == 200)
        guest.wait(80)
        #expect(try guest.shows("link code") && Caller.get(door).status == 200)
        guest.wait(10)
        try guest.find("stillThere")
        _ = try Caller.get(door)
        guest.wait(12)
        #expect(try guest.shows("attract") && Caller.get(door).status == 404)
    }

    @Test func theNetworkComesFirstAndABusyPortIsTriedAgain() throws {
        let port = site.split(separator: ":")[2]
        try guest.find("attract")
        let other = try Booth(
            #""phone": {"address": "127.0.0.1", "port": \#(port), "wifi": {"name": "A;B", "password": "semi:colon"}}"#)
        try other.guest.tap("attract")
        #expect(!other.guest.shows("fromPhone") && other.logged.contains("address already in use"))
        _ = guest.host.finish()
        other.guest.wait(3)
        try other.guest.tap("fromPhone")
        #expect(other.guest.controls["wifi code"]?.value == #"WIFI:T:WPA;S:A\;B;P:semi\:colon;;"#)
        try other.guest.tap("code next")
        try other.guest.find("link code")
    }
}
