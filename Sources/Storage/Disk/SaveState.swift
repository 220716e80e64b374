import Layout

/// How an open card stands to its file.
package struct SaveState {
    package enum Phase: Equatable {
        case saved, saving
        /// Another program has left something in the file that does not read.
        case damaged(Failure)
        case failed(Failure)
    }

    package private(set) var phase: Phase = .saved
    /// The latest revision of the card that is in the file or on its way there.
    package private(set) var revision: Int = 0
    /// Whether the card has edits that were made here, and so may be nowhere else.
    private var hasOwnEdits: Bool = false

    package init() {}

    /// Whether the card must be written over a damaged file before it is closed.
    package var mustReplaceDamage: Bool {
        if case .damaged = phase { hasOwnEdits } else { false }
    }

    /// Whether another program's version may be shown. With edits of its own waiting, the card stays.
    package var allowsReload: Bool {
        switch phase {
        case .saving, .failed: false
        case .saved, .damaged: true
        }
    }

    /// A failure goes on showing until a save succeeds.
    package mutating func beginSaving(revision: Int) {
        self.revision = revision
        hasOwnEdits = true
        if case .failed = phase { return }
        phase = .saving
    }

    package mutating func didReload(as revision: Int) {
        self = SaveState()
        self.revision = revision
    }

    package mutating func hear(_ event: Autosaver.Event) {
        switch event {
        case .saved(let written): phase = written == revision ? .saved : .saving
        case .failed(let failure): phase = .failed(failure)
        case .damagedOnDisk(let failure): if phase != .saving { phase = .damaged(failure) }
        case .changedOnDisk, .keptOriginal, .keptOtherVersion: break
        }
    }
}
