import Foundation
import Layout
import Synchronization
import Testing

@testable import Storage

/// A card as the app holds it open, with what its autosaver has reported.
final class OpenCard: Sendable {
    private final class Log: Sendable {
        let events: Mutex<[Autosaver.Event]> = Mutex([])
    }

    let saver: Autosaver
    private let log: Log = Log()

    init(_ file: CardFile, versions: Versions? = nil) {
        saver = Autosaver(file, versions: versions) { [log] event in log.events.withLock { $0.append(event) } }
    }

    /// Saves a card that has only a title, and waits for it.
    @discardableResult
    func save(_ title: String, revision: Int = 1) -> Failure? {
        saver.save(Card(title: title), revision: revision)
        return saver.flush()
    }

    /// Takes the events so far.
    func events() -> [Autosaver.Event] { log.events.withLock { exchange(&$0, with: []) } }

    /// Takes the next event, waiting for it if need be.
    func next() async throws -> Autosaver.Event {
        try await eventually { log.events.withLock { $0.isEmpty ? nil : $0.removeFirst() } }
    }

    /// Takes the next event, which must bring a changed card.
    func nextChange() async throws -> CardFile {
        let event = try await next()
        guard case .changedOnDisk(let file) = event else { throw Failure("expected a change, not \(event)") }
        return file
    }
}

/// Waits for `answer` to give something. The bound only keeps a broken test from hanging.
func eventually<Value>(_ answer: () throws -> Value?) async throws -> Value {
    for _ in 0..<6000 {
        if let value = try answer() { return value }
        try await Task.sleep(for: .milliseconds(10))
    }
    throw Failure("what the test waited for never happened")
}
