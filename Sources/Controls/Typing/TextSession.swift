import Layout
import Rendering

/// Text being typed, in a field or on the card: its keys, pointers, caret and selection.
package final class TextSession {
    package enum Kind {
        case line, number, paragraph
    }

    /// The id of the target that holds the text.
    package let id: String
    package let kind: Kind
    /// Whether it began by finger, and so gets the on-screen keyboard.
    package let showsKeyboard: Bool
    package private(set) var buffer: TextBuffer
    /// The text as it is drawn, and the motion from there to the screen. Whoever draws it sets this.
    package var geometry: (block: TextBlock, toScreen: Motion)?
    /// Called whenever what shows has changed.
    package var onChange: (TextBuffer) -> Void = { _ in }
    /// Called once, with the text, or with nil if it was cancelled.
    package var onEnd: (String?) -> Void = { _ in }
    var onEnter: () -> Void = {}
    private var recognizer: GestureRecognizer = GestureRecognizer(for: .controls)

    package init(_ id: String, text: String, kind: Kind, showsKeyboard: Bool) {
        self.id = id
        self.kind = kind
        self.showsKeyboard = showsKeyboard
        buffer = TextBuffer(text)
    }

    /// The caret on the screen.
    package var caret: Rect? {
        geometry.map {
            Rect(around: $0.block.shape(of: $0.block.caret(at: buffer.shownCaret)).polygon.map($0.toScreen.apply))
        }
    }

    package func edit(_ change: (inout TextBuffer) -> Void) {
        let before = buffer.shown
        change(&buffer)
        if !before.isSame(as: buffer.shown) { onChange(buffer) }
    }

    package func insert(_ typed: String) {
        let lineBreak: Character = kind == .paragraph ? "\n" : " "
        edit { $0.insert(String(typed.map { $0.isNewline ? lineBreak : $0 == "\t" ? " " : $0 })) }
    }

    package func enter(_ ui: Interface) {
        ui.endTyping()
        onEnter()
    }

    /// Returns whether the key belongs to the text. Any other ends the typing.
    package func press(_ shortcut: Shortcut, ui: Interface) -> Bool {
        // While composing, every key belongs to the input method.
        guard buffer.composing == nil else { return true }
        let extends = shortcut.modifiers.contains(.shift)
        let byWord = shortcut.modifiers.contains(.control)
        let steps: [Key: TextBuffer.Step] = [
            .left: byWord ? .wordLeft : .left, .right: byWord ? .wordRight : .right, .up: .up, .down: .down,
            .home: byWord ? .start : .lineStart, .end: byWord ? .end : .lineEnd,
        ]
        if let step = steps[shortcut.key], let geometry {
            buffer.move(step, extending: extends, in: geometry.block)
            return true
        }
        switch shortcut.key {
        case .backspace, .delete: edit { $0.delete(forwards: shortcut.key == .delete, byWord: byWord) }
        case .enter where kind == .paragraph && !byWord: insert("\n")
        case .enter: enter(ui)
        case .escape: ui.endTyping(cancelled: kind != .paragraph)
        case .character where !byWord: break
        case .character("a"): buffer.selectAll()
        case .character where !ui.policy.hasClipboard: break
        case .character("c"), .character("x"):
            guard !buffer.selection.isEmpty else { break }
            ui.clipboard = buffer.selectedText
            if shortcut.key == .character("x") { insert("") }
        case .character("v"): insert(ui.clipboard)
        default: return false
        }
        return true
    }

    /// Places the caret, drags out a selection, and selects a word or everything at a second or third tap.
    package func handle(_ pointer: Pointer) {
        let verdicts = recognizer.handle(pointer)
        recognizer.forgoLongPress(of: pointer.id)
        guard let (block, toScreen) = geometry, buffer.composing == nil, pointer.phase != .cancel else { return }
        let offset = block.offset(at: block.straightened(toScreen.inverse.apply(to: pointer.position)))
        buffer.place(at: offset, extending: pointer.phase != .down || pointer.modifiers.contains(.shift))
        for case .tap(let tap) in verdicts {
            if tap.count == 2 { buffer.selectWord(at: offset) }
            if tap.count > 2 { buffer.selectAll() }
        }
    }

    /// Draws the selection or the caret, and underlines what is being composed.
    package func drawCaret(_ context: ViewContext) {
        guard let (block, toScreen) = geometry else { return }
        func fill(_ rects: [Rect], _ color: Tone) {
            for rect in rects { context.fill(block.shape(of: rect).mapped(toScreen.apply), color) }
        }
        let thin = 2 / toScreen.scale
        if let composing = buffer.composing {
            fill(
                block.highlights(of: composing).map {
                    Rect(x: $0.minX, y: $0.maxY - thin, width: $0.width, height: thin)
                }, .accent)
        } else if !buffer.selection.isEmpty {
            return context.highlight(buffer.selection, of: block, placed: toScreen)
        }
        let caret = block.caret(at: buffer.shownCaret)
        // The white edge keeps it visible on any colour.
        fill([Rect(center: caret.center, size: Size(2 * thin, caret.height))], .white.opacity(0.6))
        fill([Rect(center: caret.center, size: Size(thin, caret.height))], .accent)
    }
}

extension ViewContext {
    /// Marks `range` of a text as selected. `toScreen` takes the block to the screen.
    package func highlight(_ range: Range<Int>, of block: TextBlock, placed toScreen: Motion) {
        for rect in block.highlights(of: range) {
            fill(block.shape(of: rect).mapped(toScreen.apply), .accent.opacity(0.28))
        }
    }
}
