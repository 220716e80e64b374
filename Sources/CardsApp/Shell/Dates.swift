import Foundation

extension Date {
    /// As people say it: the nearer the day, the less of the date.
    func inWords(withTime: Bool = false) -> String {
        var (then, now) = (time_t(timeIntervalSince1970), time(nil))
        var (parts, today, text) = (tm(), tm(), [CChar](repeating: 0, count: 64))
        localtime_r(&then, &parts)
        localtime_r(&now, &today)
        let days = (now + today.tm_gmtoff) / 86400 - (then + parts.tm_gmtoff) / 86400
        if (0..<60).contains(now - then), !withTime { return "Just now" }
        let day =
            [0: "Today", 1: "Yesterday"][days]
            ?? ((2..<7).contains(days) ? "%A" : parts.tm_year == today.tm_year ? "%-d %B" : "%-d %B %Y")
        let length = strftime(&text, text.count, days == 0 || withTime ? day + ", %H:%M" : day, &parts)
        return String(decoding: text.prefix(length).map(UInt8.init(bitPattern:)), as: UTF8.self)
    }
}
