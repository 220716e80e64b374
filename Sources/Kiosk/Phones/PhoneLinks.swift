import Foundation
import Layout
import Storage
import Synchronization

/// The links that work just now, and what each leads to. Any thread may use it. Times are on the pointers' clock.
final class PhoneLinks: Sendable {
    enum Event: Sendable {
        /// Something has come by a link.
        case sign
        case photo(FileEntry)
        case fetched
    }

    /// For sending photos to one visit.
    private struct Door {
        let token: Token
        let folder: String
        var words: Wording
        var photos: Int = 0
        /// When the latest uploads began.
        var tries: [Double] = []
    }

    /// A finished card.
    private struct Gift {
        let pages: [Data]
        let words: Wording
        let end: Double
    }

    private struct State {
        var door: Door?
        var gifts: [Token: Gift] = [:]
    }

    static let mostBytes: Int = 40_000_000
    private static let mostPhotos: Int = 20
    private static let mostTriesAMinute: Int = 30

    private let state: Mutex<State> = Mutex(State())
    private let pages: PhonePages
    /// Where uploads lie until they are known to be photos.
    private let porch: String
    private let now: @Sendable () -> Double
    private let tell: @Sendable (Event, Token) -> Void

    init(
        pages: PhonePages, porch: String, now: @escaping @Sendable () -> Double,
        tell: @escaping @Sendable (Event, Token) -> Void
    ) {
        self.pages = pages
        self.porch = porch
        self.now = now
        self.tell = tell
    }

    /// The link by which photos come into `folder`, until the door is closed.
    func openDoor(to folder: String, words: Wording) -> Token {
        state.withLock { state in
            var door = state.door ?? Door(token: .random(), folder: folder, words: words)
            door.words = words
            state.door = door
            return door.token
        }
    }

    /// From when this returns, nothing more reaches the visit's folder.
    func closeDoor() -> Token? { state.withLock { $0.door.take()?.token } }

    func offer(_ pages: [Data], words: Wording, until end: Double) -> Token {
        let token = Token.random()
        state.withLock { $0.gifts[token] = Gift(pages: pages, words: words, end: end) }
        return token
    }

    var nextExpiry: Double? { state.withLock { $0.gifts.values.map(\.end).min() } }

    /// Forgets the cards whose time is up, and gives their links.
    func expire(at time: Double) -> [Token] {
        state.withLock { state in
            let over = state.gifts.filter { $0.value.end <= time }.map(\.key)
            for token in over { state.gifts[token] = nil }
            return over
        }
    }

    // MARK: Requests

    /// A link that never was and one that is over get the same answer.
    func answer(_ request: WebServer.Request) -> (answer: WebServer.Answer, party: Token?) {
        let isReading = ["GET", "HEAD"].contains(request.method)
        let token = Token(text: request.path.first ?? "")
        let rest = request.path.dropFirst().joined(separator: "/")
        if isReading, rest.isEmpty, let part = pages.part(named: token.text) { return (.now(part), nil) }
        let (door, gift) = state.withLock { ($0.door?.token == token ? $0.door : nil, $0.gifts[token]) }
        if let door, rest.isEmpty, isReading || request.method == "POST" {
            tell(.sign, token)
            return (isReading ? .now(pages.upload(door.words)) : beginUpload(of: request.length, by: token), token)
        }
        guard isReading, let gift, now() < gift.end else { return (.now(pages.notFound), nil) }
        if rest.isEmpty {
            let minutes = Int(((gift.end - now()) / 60).rounded(.up))
            return (.now(pages.download(gift.words, token: token, count: gift.pages.count, minutes: minutes)), token)
        }
        guard let number = gift.pages.indices.first(where: { PhonePages.name(ofPage: $0) == rest }) else {
            return (.now(pages.notFound), nil)
        }
        tell(.fetched, token)
        return (.now(WebServer.Response(status: 200, type: "image/jpeg", body: gift.pages[number])), token)
    }

    private func beginUpload(of length: Int?, by token: Token) -> WebServer.Answer {
        let time = now()
        let hasRoom = state.withLock { state in
            guard var door = state.door, door.token == token else { return false }
            door.tries.removeAll { $0 < time - 60 }
            guard door.photos < PhoneLinks.mostPhotos, door.tries.count < PhoneLinks.mostTriesAMinute else {
                return false
            }
            door.tries.append(time)
            state.door = door
            return true
        }
        guard hasRoom else { return .now(Upload.Outcome.tooMany.response) }
        guard let length else { return .now(Upload.Outcome.lengthUnknown.response) }
        guard length <= PhoneLinks.mostBytes else { return .now(Upload.Outcome.tooLarge.response) }
        guard let upload = Upload(in: porch, accept: { [self] in accept($0, by: token) }) else {
            return .now(Upload.Outcome.noRoom.response)
        }
        return .afterBody(upload)
    }

    /// Moves a photo into its visit's folder, unless that visit has ended meanwhile.
    private func accept(_ draft: String, by token: Token) -> Upload.Outcome {
        state.withLock { state in
            guard let door = state.door, door.token == token else { return .tooLate }
            guard door.photos < PhoneLinks.mostPhotos else { return .tooMany }
            let path = "\(door.folder)/phone-\(UUID().uuidString.prefix(8))"
            guard rename(draft, path) == 0, let entry = FileEntry(path) else { return .noRoom }
            state.door?.photos += 1
            tell(.photo(entry), token)
            return .taken
        }
    }
}
