import Controls
import Layout
import Rendering

/// The installed fonts, each shown in its own face: first those that have the letters, with the latest used on top.
final class FontList: Popup {
    private static let favourites: [String] = [
        "Inter", "League Spartan", "EB Garamond", "Dancing Script", "Lobster Two", "Comic Neue", "Noto Sans",
        "Noto Serif",
    ]
    /// Noto has a family for each script, which would bury the rest, so those come last.
    private static let names: [String] = {
        let others = Fonts.names.filter { !favourites.contains($0) }
        return favourites.filter(Fonts.isInstalled) + others.filter { !$0.hasPrefix("Noto") }
            + others.filter { $0.hasPrefix("Noto") }
    }()

    private let chosen: String
    private let offered: [String]
    private let preferences: SavedPreferences
    private let anchor: Rect
    private let choose: (String) -> Void
    private unowned let ui: Interface
    private var query: String = ""

    init(
        chosen: String, for words: String, at anchor: Rect, ui: Interface, preferences: SavedPreferences,
        choose: @escaping (String) -> Void
    ) {
        self.chosen = chosen
        self.preferences = preferences
        let recent = preferences.recentFonts.filter(Fonts.isInstalled)
        let all = recent + FontList.names.filter { !recent.contains($0) }
        let covering = Fonts.names(covering: words)
        offered = all.filter(covering.contains) + all.filter { !covering.contains($0) }
        self.anchor = anchor
        self.ui = ui
        self.choose = choose
    }

    var search: TextField? {
        TextField(
            id: "searchFonts", label: tr("Search fonts"), text: query, ui: ui,
            prefix: IconView(.search, color: .quiet, side: 20),
            placeholder: tr("Search fonts"), onChange: { self.query = $0 })
    }

    var body: any View {
        let words = query.lowercased().split(whereSeparator: \.isWhitespace)
        let found = offered.filter { name in words.allSatisfy(name.lowercased().contains) }
        let list = Grid(
            count: found.count, cellWidth: 200, cellHeight: { _ in 44 }, spacing: 0, cell: { self.row(found[$0]) })
        let panel = column(spacing: 0) {
            if let search { search.padding(6) }
            if found.isEmpty { note(tr("No font has that name.")).padding(16) }
            ScrollView("fonts \(query)", list.padding(x: 6))
        }
        return Layers {
            scrim("font scrim", dims: false) { self.ui.dismiss(self) }
            popover(
                at: anchor,
                panel.frame(width: max(anchor.width, 300), height: 430).floating(
                    Control("font panel", .menu), radius: 12))
        }
    }

    private func row(_ name: String) -> any View {
        let pick = {
            self.ui.dismiss(self)
            self.preferences.values.remember(font: name)
            self.choose(name)
        }
        return Button("font \(name)", label: name, look: .plain, action: pick) { color in
            Text(name, TextStyle(size: 19, weight: .regular), color: color, font: name).shrinking(to: 13).padding(x: 10)
        }.chosen(name == chosen).rounded(8).target { $0.keepsTyping = true }
    }
}
