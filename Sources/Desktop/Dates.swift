import Foundation
import Layout
import Storage

extension Date {
    /// As people say it: the nearer the day, the less of the date.
    func inWords(withTime: Bool = false, at present: Date = Date(), locale: Locale = UserLocale.current.forDates)
        -> String
    {
        if (0..<60).contains(present.timeIntervalSince(self)), !withTime { return tr("Just now") }
        let calendar = Calendar(identifier: .gregorian)
        let style = FormatStyle(locale: locale, calendar: calendar)
        let isThisYear = calendar.isDate(self, equalTo: present, toGranularity: .year)
        let days = calendar.dateComponents([.day], from: calendar.startOfDay(for: self), to: present).day ?? 0
        let day =
            switch days {
            case 0: tr("Today")
            case 1: tr("Yesterday")
            case 2..<7: formatted(style.weekday(.wide))
            default: formatted(isThisYear ? style.day().month(.wide) : style.day().month(.wide).year())
            }
        guard days == 0 || withTime else { return day }
        return tr("\(day), \(formatted(style.hour().minute()))", "a day and a time")
    }
}
