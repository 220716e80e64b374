import Controls
import Foundation
import Layout
import Workbench

/// The elements of the page, or of the entered group, from front to back.
struct LayerList {
    let document: Document
    let commands: EditorCommands
    let ui: Interface

    var body: any View {
        let elements = document.editor.siblings
        return column {
            iconRow(commands.order + [commands.delete])
            if document.editor.enteredGroup != nil {
                Button("leaveTheGroup", tr("Leave the group"), icon: .back) { document.edit { $0.selectOutwards() } }
            }
            if elements.isEmpty { note(tr("There is nothing on this page yet.")) }
            Grid(count: elements.count, cellWidth: 230, cellHeight: { _ in 44 }, spacing: 2) {
                item(elements[elements.count - 1 - $0])
            }
        }
    }

    private func item(_ element: Element) -> any View {
        let id = element.id
        let isSelected = document.editor.selection.contains(element.id)
        let choose = {
            document.edit { ui.modifiers.contains(.shift) ? $0.toggleSelection(of: id) : $0.select([id]) }
        }
        let face = Button("layer \(id)", label: element.kindName, look: .plain, action: choose) { color in
            row(spacing: 10) {
                emblem(of: element, color: color).frame(square: 22)
                Text(
                    element.text.map { $0.shown.split(whereSeparator: \.isNewline).joined(separator: " ") }
                        ?? element.kindName, color: color
                ).wide
                Spacer().frame(square: 70)
            }.padding(x: 10)
        }
        let lock = Button(
            "lock \(id)", label: element.isLocked ? tr("Unlock") : tr("Lock"), look: .plain,
            action: { document.edit { $0.editElements([id]) { $0.isLocked.toggle() } } },
            content: { color in
                IconView(
                    element.isLocked ? .locked : .unlocked, color: element.isLocked ? color : .track, side: 20)
            })
        let tick = Button(
            "tick \(id)", label: tr("Add to the selection"), look: .plain,
            action: { document.edit { $0.toggleSelection(of: id) } },
            content: { _ in
                IconView(isSelected ? .ticked : .unticked, color: isSelected ? .accentInk : .track, side: 20)
            })
        return Layers {
            face.chosen(isSelected)
            row(spacing: 0) {
                Spacer()
                lock.tooltip(element.isLocked ? tr("Unlock") : tr("Lock")).frame(width: 40, height: 44)
                tick.tooltip(tr("Add to the selection")).frame(width: 40, height: 44)
            }
        }
    }

    private func emblem(of element: Element, color: Tone) -> any View {
        switch element.content {
        case .shape(let shape):
            Drawing { rect, context in
                let box = Rect(center: rect.center, size: shape.shape.proportions * 18)
                context.fill(shape.shape.path(in: box.expanded(by: 1)), .disabled)
                context.fill(
                    shape.shape.path(in: box),
                    .exactly((shape.shape == .line ? shape.stroke.color : shape.fill.mean).onWhite))
            }
        case .image(let image):
            IconView(image.source == nil ? .slot : image.fit == .cover ? .photo : .sticker, color: color)
        case .text: IconView(.text, color: color)
        case .drawing: IconView(.pen, color: color)
        case .code: IconView(.code, color: color)
        case .group: IconView(.group, color: color)
        case .unknown: IconView(.warning, color: color)
        }
    }
}
