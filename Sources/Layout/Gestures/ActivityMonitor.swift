/// Hears every touch, click, wheel and key, and tells its observers. It takes no input away from its target.
public final class ActivityMonitor {
    public enum Activity: Equatable, Sendable {
        case pointer(Pointer)
        case wheel
        case key
    }

    public struct Observation: Hashable, Sendable {
        fileprivate let serial: Int
    }

    public var isEnabled: Bool = true
    private var observers: [(observation: Observation, notify: (Activity) -> Void)] = []
    private var serial: Int = 0

    public init() {}

    @discardableResult
    public func observe(_ observer: @escaping (Activity) -> Void) -> Observation {
        serial += 1
        observers.append((Observation(serial: serial), observer))
        return Observation(serial: serial)
    }

    public func remove(_ observation: Observation) {
        observers.removeAll { $0.observation == observation }
    }

    public func hear(_ activity: Activity) {
        guard isEnabled else { return }
        for observer in observers { observer.notify(activity) }
    }
}
