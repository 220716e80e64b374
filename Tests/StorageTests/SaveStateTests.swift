import Layout
import Storage
import Testing

struct SaveStateTests {
    private let trouble = Failure(FileCause.missing("a.card.json"))

    @Test func aCardIsSavedOnlyOnceItsLatestEditIsWritten() {
        var state = SaveState()
        state.beginSaving(revision: 1)
        state.beginSaving(revision: 2)
        state.hear(.saved(revision: 1))
        #expect(state.phase == .saving && !state.allowsReload)
        state.hear(.saved(revision: 2))
        #expect(state.phase == .saved && state.allowsReload)
    }

    @Test func aFailureShowsUntilASaveSucceeds() {
        var state = SaveState()
        state.beginSaving(revision: 1)
        state.hear(.failed(trouble))
        state.beginSaving(revision: 2)
        #expect(state.phase == .failed(trouble) && !state.allowsReload)
        state.hear(.saved(revision: 2))
        #expect(state.phase == .saved)
    }

    @Test func aDamagedFileIsReplacedOnlyForEditsMadeHere() {
        var state = SaveState()
        state.hear(.damagedOnDisk(trouble))
        #expect(state.phase == .damaged(trouble) && !state.mustReplaceDamage)
        state.beginSaving(revision: 1)
        state.hear(.damagedOnDisk(trouble))
        #expect(state.phase == .saving)
        state.hear(.saved(revision: 1))
        state.hear(.damagedOnDisk(trouble))
        #expect(state.mustReplaceDamage)
        state.didReload(as: 2)
        state.hear(.damagedOnDisk(trouble))
        #expect(!state.mustReplaceDamage)
    }
}
