import Controls
import Foundation

/// The time since the computer started.
nonisolated struct Uptime: SteadyClock {
    var now: Double { ProcessInfo.processInfo.systemUptime }
}
