import Rendering

/// Each is drawn by the file of its name in `Assets/icons`.
package nonisolated enum Icon: String, CaseIterable, Sendable {
    case alignBottom, alignCenter, alignLeft, alignMiddle, alignRight, alignTop, back, backspace, backward, bold
    case card, check, close, collage, copy, crop, cut, dice, down, duplicate, enter, export, flip, folder, forward
    case fullScreen, group, help, home, italic, layers, locked, minus, more, newLine, next, palette, paste, pencil
    case pen, eraser, code, dropper, underline, textJustify, textTop, textMiddle, textBottom
    case camera, phone, globe, wifi, clock, pinch, print, restart
    case photo, plus, redo, replace, rotate, search, selectAll, shapes, shift, slot, spaceAcross, spaceDown, sticker
    case text, textCenter, textLeft, textRight, ticked, toBack, toFront, touch, trash, undo, ungroup, unlocked
    case table, turningCursor, unfold, unfoldLeft, unticked, up, warning

    package func drawn(side: Int) -> Bitmap? { IconFile(named: rawValue)?.drawn(side: side) }

    /// What stands for it where the reading goes from the right.
    var mirrored: Icon {
        switch self {
        case .back: .next
        case .next: .back
        case .undo: .redo
        case .redo: .undo
        case .unfold: .unfoldLeft
        default: self
        }
    }
}
