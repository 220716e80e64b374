import CGLib
import Foundation

extension Date {
    /// As people say it: the nearer the day, the less of the date.
    func inWords(withTime: Bool = false, at present: Date = Date()) -> String {
        if (0..<60).contains(present.timeIntervalSince(self)), !withTime { return "Just now" }
        let isThisYear = formatted(as: "%Y") == present.formatted(as: "%Y")
        let days = present.localDay - localDay
        let day =
            switch days {
            case 0: "Today"
            case 1: "Yesterday"
            case 2..<7: "%A"
            default: isThisYear ? "%-d %B" : "%-d %B %Y"
            }
        return formatted(as: days == 0 || withTime ? day + ", %H:%M" : day)
    }

    /// Counted from 1970.
    private var localDay: Int {
        asLocalTime { Int(g_date_time_to_unix($0) + g_date_time_get_utc_offset($0) / 1_000_000) / 86400 } ?? 0
    }

    private func formatted(as pattern: String) -> String {
        guard let text = asLocalTime({ g_date_time_format($0, pattern) }) else { return "" }
        defer { g_free(text) }
        return String(cString: text)
    }

    /// Nil outside the years 1 to 9999.
    private func asLocalTime<Value>(_ read: (OpaquePointer) -> Value?) -> Value? {
        guard let time = g_date_time_new_from_unix_local(gint64(timeIntervalSince1970)) else { return nil }
        defer { g_date_time_unref(time) }
        return read(time)
    }
}
