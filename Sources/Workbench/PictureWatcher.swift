import Dispatch
import Layout
import Rendering
import Storage
import Synchronization

/// Keeps a card's pictures as they are on disk, with all the looking done in the background.
nonisolated final class PictureWatcher: Sendable {
    private struct State {
        /// Those that the card has ever shown, since undo may bring one back.
        var sources: Set<String> = []
        var watcher: FileWatcher?
        var willLook: Bool = false
    }

    /// Seconds. Some programs move the old file away before they write the new one.
    private static let settlingDelay: Double = 0.1

    private let folder: CardFolder
    private let pictures: PictureStore
    private let onChange: @Sendable () -> Void
    private let queue: DispatchQueue = DispatchQueue(label: "pictures on disk")
    /// Used only on the queue.
    private let state: Mutex<State> = Mutex(State())

    init(_ folder: CardFolder, pictures: PictureStore, onChange: @escaping @Sendable () -> Void) {
        self.folder = folder
        self.pictures = pictures
        self.onChange = onChange
        state.withLock { $0.watcher = FileWatcher(queue: queue) { [weak self] in self?.lookSoon() } }
    }

    /// Watches the pictures of `card` too, and looks at all of them now: a network drive tells of no changes.
    func follow(_ card: Card) {
        queue.async { [weak self] in
            self?.state.withLock { $0.sources.formUnion(card.pages.flatMap(\.elements).sources) }
            self?.lookSoon()
        }
    }

    private func lookSoon() {
        guard !state.withLock({ exchange(&$0.willLook, with: true) }) else { return }
        queue.asyncAfter(deadline: .now() + PictureWatcher.settlingDelay) { [weak self] in self?.look() }
    }

    private func look() {
        let root = folder.root
        state.withLock { state in
            state.willLook = false
            state.watcher?.follow(state.sources.map { "\(root)/\($0)" })
        }
        if pictures.refresh() { onChange() }
    }
}
