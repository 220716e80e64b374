import Layout
import Rendering

/// The installed fonts, each shown in its own face, with those that Cards comes with first.
final class FontList: Popup {
    private static let favourites: [String] = [
        "Inter", "League Spartan", "EB Garamond", "Dancing Script", "Lobster Two", "Comic Neue", "Noto Sans",
        "Noto Serif",
    ]
    /// Noto has a family for each script; they serve as fallbacks and would bury the rest.
    private static let families: [String] =
        favourites.filter(Fonts.isInstalled)
        + Fonts.families.filter { !favourites.contains($0) && (!$0.hasPrefix("Noto") || $0.contains("CJK")) }

    private let chosen: String
    private let anchor: Rect
    private let choose: (String) -> Void
    private unowned let shell: Shell

    init(chosen: String, at anchor: Rect, shell: Shell, choose: @escaping (String) -> Void) {
        self.chosen = chosen
        self.anchor = anchor
        self.shell = shell
        self.choose = choose
    }

    var body: any View {
        let list = Grid(
            count: FontList.families.count, cellWidth: 200, cellHeight: { _ in 44 }, spacing: 0,
            cell: { index in
                let family = FontList.families[index]
                let pick = {
                    self.shell.dismiss(self)
                    self.choose(family)
                }
                return Button("font \(family)", look: .plain, action: pick) { color in
                    Text(family, TextStyle(size: 19, weight: .regular), color: color, font: family).padding(x: 10)
                }.chosen(family == self.chosen).rounded(8)
            })
        return Layers {
            scrim("font scrim", dims: false) { self.shell.dismiss(self) }
            popover(
                at: anchor,
                ScrollView("fonts", list.padding(6)).frame(width: max(anchor.width, 260), height: 396).floating(
                    "font panel", radius: 12))
        }
    }
}
