import Controls
import Layout
import Rendering
import Storage
import Workbench

/// `content` in the middle of the whole screen. With `action`, a tap anywhere does it.
@MainActor func fullPage(
    _ id: String, label: String = "", backdrop: Backdrop? = nil, action: (() -> Void)? = nil, _ content: any View
) -> any View {
    content.aligned().padding(20).background { rect, context in
        context.fill(rect, .desk)
        context.enter(id, .screen, at: rect)
        backdrop?.draw(in: rect, context)
        var target = Target(Control(id, action == nil ? .group : .button, label: label))
        target.onPress = action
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
        context.fill(rect.expanded(by: -1), .white, radius: 8)
        guard let template else {
            return column(alignment: .middle) {
                IconView(.plus, color: .black.opacity(0.6), side: 32)
                if rect.width > 70 { centredText(blank, .body, color: .black.opacity(0.6)) }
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
