import Controls
import Layout
import Rendering
import Storage
import Workbench

/// The kiosk's measures, in points. Its words come from the config, in any script, so they are all `Text`.
@MainActor enum KioskStyle {
    static let control: Double = 56
    static let words: TextStyle = TextStyle(size: 17, weight: .semibold)
    static let message: TextStyle = TextStyle(size: 18, weight: .regular)

    static func headline(for size: Size) -> TextStyle {
        TextStyle(size: size.shorterSide < 600 ? 28 : 42, weight: .bold)
    }
}

/// A button for a stranger's finger.
@MainActor func bigButton(
    _ title: String, id: String, icon: Icon? = nil, showsTitle: Bool = true, look: Button.Look = .raised,
    action: @escaping () -> Void
) -> Button {
    Button(id, label: title, look: look, action: action) { color in
        row(spacing: 10) {
            if let icon { IconView(icon, color: color, side: 24) }
            if showsTitle { Text(title, KioskStyle.words, color: color).shrinking(to: 12) }
        }.aligned().padding(x: showsTitle ? 22 : 16).frame(height: KioskStyle.control)
    }.rounded(14).flat
}

/// An icon over a word.
@MainActor func captionedButton(
    _ title: String, id: String, icon: Icon, look: Button.Look, action: @escaping () -> Void
) -> Button {
    Button(id, label: title, look: look, action: action) { color in
        column(spacing: 3, alignment: .middle) {
            IconView(icon, color: color, side: 24)
            Text(title, TextStyle(size: 13, weight: .medium), color: color, alignment: .center).shrinking(to: 9)
        }.aligned().padding(x: 2)
    }.rounded(14).flat
}

@MainActor func centredText(_ text: String, _ style: TextStyle = KioskStyle.message, color: Tone = .text) -> any View {
    Text(text, style, color: color, alignment: .center, wraps: true)
}

/// A calm word about trouble.
@MainActor func notice(_ text: String) -> any View {
    row(spacing: 12) {
        IconView(.warning, color: .caution, side: 24)
        Text(text, TextStyle(size: 16, weight: .medium), wraps: true)
    }.padding(x: 18, y: 12).background(.cautionWash, radius: 14).described(as: Control("notice", .text, label: text))
}

/// `content` in the middle of the whole screen. With `action`, a tap anywhere does it.
@MainActor func fullPage(_ id: String, label: String = "", action: (() -> Void)? = nil, _ content: any View) -> any View
{
    content.aligned().padding(20).background { rect, context in
        context.fill(rect, .desk)
        var target = Target(Control(id, action == nil ? .group : .button, label: label))
        target.onTrack = action.map { action in
            { report, isCancelled in if report.phase == .ended, !isCancelled { action() } }
        }
        context.add(target, at: rect)
    }
}

/// The front of a template, or with nil a blank card.
@MainActor func designPicture(_ template: KioskOffer.Template?, blank: String) -> any View {
    Drawing { cell, context in
        let room = cell.expanded(by: -cell.width * 0.06)
        let rect = Rect(center: room.center, size: (template?.file.card.size ?? Size(4, 6)).fitted(in: room.size))
        context.shadow(rect, height: 8)
        context.fill(rect.expanded(by: -1), .panel, radius: 8)
        guard let template else {
            return column(alignment: .middle) {
                IconView(.plus, color: .quiet, side: 32)
                if rect.width > 70 { centredText(blank, .body, color: .quiet) }
            }.aligned().padding(6).place(in: rect, context)
        }
        let box = rect.size * context.scale
        let radius = 8 * context.scale
        let picture = context.thumbnails.picture("\(template.version) \(box)") {
            Previews.card(version: template.version, in: box, radius: radius) { template.file }
        }
        context.draw(picture ?? nil, in: rect)
    }
}
