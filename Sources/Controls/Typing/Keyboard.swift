import Layout

/// The on-screen keyboard. A long press on a key offers its accents.
package final class Keyboard {
    private enum Page {
        case letters, symbols, emoji
    }

    package struct Words {
        fileprivate let letters: KeyboardLayout
        fileprivate let done: String
        fileprivate let space: String

        package init(
            letters: KeyboardLayout = KeyboardLayout(for: .current), done: String = tr("Done"),
            space: String = tr("space")
        ) {
            self.letters = letters
            self.done = done
            self.space = space
        }
    }

    private static let symbols: [String] = ["1234567890", "-/:;()€&@\"", "#+=%*!?,."]
    private static let emoji: [String] = ["😀😂🥰😍😎🥳😘😊🙏👍", "❤️💛💚💙🎉🎂🎁🎈🌸🌞", "⭐🌈🎄🥂🍰🐶🐱👋✨"]
    private static let digits: [String] = ["12345", "67890", "-."]

    private let session: TextSession
    private let words: Words
    private unowned let ui: Interface
    private var page: Page = .letters
    /// Whether Latin letters stand in for those of another script.
    private var showsLatin: Bool = false
    /// Set by the shift key for one letter; otherwise a capital starts each sentence.
    private var shift: Bool?
    private var offered: (characters: String, anchor: Rect)?

    package init(for session: TextSession, words: Words, ui: Interface) {
        self.words = words
        self.session = session
        self.ui = ui
    }

    private var letters: KeyboardLayout { showsLatin ? .qwerty : words.letters }

    private var isShifted: Bool {
        guard letters.hasCapitals else { return shift ?? false }
        let before = session.buffer.textBeforeSelection
        return shift
            ?? (before.isEmpty || before.last == "\n" || [". ", "! ", "? "].contains(String(before.suffix(2))))
    }

    package func body(in size: Size) -> any View {
        let height = size.height < 600 ? 42.0 : min(64, size.width / 12)
        let isNumber = session.kind == .number
        let rows =
            isNumber
            ? Keyboard.digits
            : page == .letters
                ? letters.rows
                : page == .symbols ? Keyboard.symbols : Keyboard.emoji
        let done = key("done", words.done, look: .primary) { self.session.enter(self.ui) }
        let keys = column(spacing: 5) {
            for (number, characters) in rows.enumerated() {
                row(spacing: 5, alignment: nil) {
                    if number == 2, !isNumber, page == .letters, letters.hasShift {
                        key("shift", tr("Shift", "key"), icon: .shift) { self.shift = !self.isShifted }.chosen(
                            isShifted
                        ).wide
                    }
                    for character in characters { characterKey(character).wide }
                    if number == 2 {
                        key("backspace", tr("Backspace", "key"), icon: .backspace) { self.session.edit { $0.delete() } }
                            .wide
                    }
                    if number == 2, isNumber { done.wide }
                }.frame(height: max(height, 42))
            }
            if !isNumber {
                bottomRow(done: done, unit: min(size.width, 900) / (letters.marks.isEmpty ? 9 : 11)).frame(
                    height: max(height, 42))
            }
        }
        return keys.unmirrored.frame(width: isNumber ? 420 : 900).aligned().padding(6).wide.background {
            rect, context in
            context.fill(rect, .line)
            context.add(self.backdrop("keyboard"), at: rect)
        }
    }

    /// The accents of the key that was held, over everything.
    package var popup: any View {
        guard let offered else { return Spacer() }
        let choices = row(spacing: 2) {
            for character in offered.characters { characterKey(character, look: .plain).frame(width: 46, height: 52) }
        }
        return Layers {
            Drawing { rect, context in context.add(self.backdrop("accents scrim"), at: rect) }
            popover(
                at: offered.anchor, centred: true, choices.padding(4).floating(Control("accents", .menu), radius: 12))
        }
    }

    private func backdrop(_ id: String) -> Target {
        var target = Target(Control(id, .backdrop))
        target.keepsTyping = true
        target.hasMargin = false
        if offered != nil { target.onTap = { _, _ in self.offered = nil } }
        return target
    }

    private func bottomRow(done: Button, unit: Double) -> any View {
        row(spacing: 5, alignment: nil) {
            key(
                "symbols",
                page == .letters
                    ? "?123" : letters.rows[0].first?.isASCII == true ? "ABC" : String(letters.rows[0].prefix(1))
            ) {
                self.page = self.page == .letters ? .symbols : .letters
            }.frame(
                width: unit * 1.2)
            key("emoji", tr("Emoji"), icon: .sticker) { self.page = self.page == .emoji ? .letters : .emoji }.chosen(
                page == .emoji
            )
            .frame(width: unit)
            if !words.letters.isLatin {
                key("script", showsLatin ? String(words.letters.rows[0].prefix(3)) : "abc") {
                    self.showsLatin.toggle()
                    self.page = .letters
                }.frame(width: unit * 0.8)
            }
            key("space", words.space, look: .raised) { self.type(" ") }.wide
            for mark in letters.marks { characterKey(mark).frame(width: unit * 0.55) }
            if session.kind == .paragraph {
                key("newLine", tr("New line"), icon: .newLine) { self.type("\n") }.frame(width: unit)
            }
            done.frame(width: unit * 1.4)
        }
    }

    private func key(
        _ id: String, _ title: String, icon: Icon? = nil, look: Button.Look = .well,
        action: @escaping () -> Void
    )
        -> Button
    {
        Button("key \(id)", label: title, look: look, action: action) { color in
            if let icon { return IconView(icon, color: color) }
            return Text(title, .button, color: color, alignment: .center).shrinking(to: 9)
        }.rounded(8).role(.key).target {
            $0.keepsTyping = true
            $0.onKey = nil
        }
    }

    private func characterKey(_ character: Character, look: Button.Look = .raised) -> Button {
        let text = isShifted ? KeyboardLayout.shifted(character) : String(character)
        let button = Button(
            look == .raised ? "key \(character)" : "accent \(character)", label: text, look: look,
            action: { self.type(text) },
            content: { color in
                Text(text, TextStyle(size: 21, weight: .regular), color: color, alignment: .center)
            })
        return button.rounded(8).role(.key).target { target in
            target.keepsTyping = true
            target.onKey = nil
            guard look == .raised, self.session.kind != .number, let accents = KeyboardLayout.variants(of: character)
            else {
                return
            }
            target.onMenu = { point in self.offered = (accents, Rect(origin: point - Point(0, 96), size: .zero)) }
        }
    }

    private func type(_ text: String) {
        session.insert(text)
        if letters.hasCapitals { shift = nil }
        offered = nil
    }
}
