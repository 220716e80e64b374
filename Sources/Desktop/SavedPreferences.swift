import Dispatch
import Storage

/// The user's preferences, which are written to disk whenever one changes.
@dynamicMemberLookup final class SavedPreferences {
    var onChange: () -> Void = {}
    private let fileWork: DispatchQueue

    var values: Preferences {
        didSet {
            guard values != oldValue else { return }
            onChange()
            fileWork.async { [values] in try? values.save() }
        }
    }

    init(_ values: Preferences, fileWork: DispatchQueue) {
        self.values = values
        self.fileWork = fileWork
    }

    subscript<Value>(dynamicMember path: WritableKeyPath<Preferences, Value>) -> Value {
        get { values[keyPath: path] }
        set { values[keyPath: path] = newValue }
    }
}
