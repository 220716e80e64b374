import Layout
import Rendering
import Storage

/// The kiosk's measures, in points. Its words come from the config, in any script, so they are all `Text`.
enum KioskStyle {
    static let control: Double = 56
    static let words: TextStyle = TextStyle(size: 17, weight: .semibold)
    static let message: TextStyle = TextStyle(size: 18, weight: .regular)

    static func headline(for size: Size) -> TextStyle {
        TextStyle(size: size.shorterSide < 600 ? 28 : 42, weight: .bold)
    }
}

/// A button for a stranger's finger.
func bigButton(
    _ title: String, id: String, icon: Icon? = nil, look: Button.Look = .raised, action: @escaping () -> Void
) -> Button {
    Button(id, look: look, action: action) { color in
        row(spacing: 10) {
            if let icon { IconView(icon, color: color, side: 24) }
            if !title.isEmpty { Text(title, KioskStyle.words, color: color).shrinking(to: 12) }
        }.aligned().padding(x: title.isEmpty ? 16 : 22).frame(height: KioskStyle.control)
    }.rounded(14).flat
}

/// An icon over a word.
func captionedButton(_ title: String, id: String, icon: Icon, look: Button.Look, action: @escaping () -> Void) -> Button
{
    Button(id, look: look, action: action) { color in
        column(spacing: 3, alignment: .middle) {
            IconView(icon, color: color, side: 24)
            Text(title, TextStyle(size: 13, weight: .medium), color: color, alignment: .center).shrinking(to: 9)
        }.aligned().padding(x: 2)
    }.rounded(14).flat
}

func centredText(_ text: String, _ style: TextStyle = KioskStyle.message, color: Color = Theme.text) -> any View {
    Text(text, style, color: color, alignment: .center, wraps: true)
}

/// A calm word about trouble.
func notice(_ text: String) -> any View {
    row(spacing: 12) {
        IconView(.warning, color: Theme.caution, side: 24)
        Text(text, TextStyle(size: 16, weight: .medium), wraps: true)
    }.padding(x: 18, y: 12).background(Color(rgb: 0xFFF4DC), radius: 14)
}

/// `content` in the middle of the whole screen. With `action`, a tap anywhere does it.
func fullPage(_ id: String, action: (() -> Void)? = nil, _ content: any View) -> any View {
    content.aligned().padding(20).background { rect, context in
        context.fill(rect, Theme.desk)
        var target = Target(id)
        target.onTrack = action.map { action in
            { report, isCancelled in if report.phase == .ended, !isCancelled { action() } }
        }
        context.add(target, at: rect)
    }
}
