import Controls
import Layout

/// What a visitor's pages have in common: the background, the language switch, and where the buttons go.
@MainActor struct PageFrame {
    let size: Size
    let config: KioskConfig
    let backdrop: Backdrop?
    let kiosk: any KioskActions

    var words: Wording { kiosk.words }
    /// On such a screen all that must be pressed lies in the lower half, where a seated guest can reach it.
    var isTall: Bool { size.height > size.width }
    var isSmall: Bool { size.shorterSide < 600 }
    var gap: Double { size.height < 600 ? 12 : 28 }

    /// With two languages it names the other one, and goes there at once.
    func languageSwitch(showsName: Bool) -> (any View)? {
        let others = config.wordings.filter { $0.language.code != words.language.code }
        guard let other = others.first else { return nil }
        return bigButton(
            others.count == 1 ? other.name : words[.language], id: "language", icon: .globe, showsTitle: showsName
        ) {
            others.count == 1 ? kiosk.speak(other) : kiosk.show(.languages)
        }
    }

    /// A button for each, in rows.
    var languages: any View {
        let perRow = min(config.wordings.count, max(1, Int((size.width - 40) / 150)))
        return Grid(count: config.wordings.count, cellWidth: 139, cellHeight: { _ in LargeStyle.control }, spacing: 10)
        { index in
            let wording = config.wordings[index]
            return bigButton(wording.name, id: "language \(wording.language.code)") { kiosk.speak(wording) }
                .chosen(wording.language.code == words.language.code)
        }.frame(width: Double(perRow) * 150 - 10).unmirrored
    }

    /// With `action`, a tap anywhere does it. `shown` may take all the height that the `controls` leave.
    func page(
        _ id: String, label: String = "", hasSwitch: Bool = true, action: (() -> Void)? = nil,
        @Views shown: () -> [any View], @Views controls: () -> [any View] = { [] }
    ) -> any View {
        let languageSwitch = hasSwitch ? languageSwitch(showsName: isTall || !isSmall) : nil
        let upper = column(spacing: gap, alignment: .middle, shown)
        let content: any View =
            if isTall {
                column(spacing: gap * 0.8, alignment: .middle) {
                    upper.aligned().frame(width: .infinity, height: .infinity)
                    controls()
                    if let languageSwitch { languageSwitch }
                }
            } else {
                Layers {
                    column(spacing: gap, alignment: .middle) {
                        upper
                        controls()
                    }.aligned()
                    if let languageSwitch { languageSwitch.aligned(.end, .start) }
                }.frame(width: .infinity, height: .infinity)
            }
        return fullPage(id, label: label, backdrop: backdrop, action: action, content)
    }

    func headline(_ phrase: Phrase, scale: Double = 1) -> any View {
        let style = TextStyle(size: LargeStyle.headline(for: size).size * scale, weight: .bold)
        // Clear of the language switch.
        let room = size.width - (config.wordings.count > 1 && !isTall ? (isSmall ? 170 : 420) : 40)
        return legible(centredText(words[phrase], style)).aligned().frame(width: room)
    }

    func remark(_ phrase: Phrase, color: Tone = .quiet) -> any View {
        remark(words[phrase], id: phrase.rawValue, color: color)
    }

    func remark(_ text: String, id: String, color: Tone = .quiet) -> any View {
        legible(centredText(text, color: backdrop == nil ? color : .text)).described(
            as: Control(id, .text, label: text))
    }

    /// Words need something plain between them and a picture.
    private func legible(_ text: any View) -> any View {
        backdrop == nil ? text : text.padding(x: 16, y: 3).background(.panel.opacity(0.86), radius: 14)
    }
}

extension Theme {
    @MainActor init(for config: KioskConfig, backdrop: Backdrop?) {
        self.init()
        accent = config.accent ?? accent
        font = config.font ?? font
        if case .color(let color) = config.background { setDesk(color) }
        if let backdrop { setDesk(backdrop.meanColor) }
    }
}
