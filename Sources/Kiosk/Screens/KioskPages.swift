import Controls
import Layout
import Workbench

/// What a kiosk shows at each stage, apart from the staff's panel.
@MainActor struct KioskPages {
    let flow: KioskFlow
    let office: BackOffice
    let status: BackOffice.Status
    let offer: KioskOffer
    let editor: KioskEditor?
    let checkout: Checkout
    let frame: PageFrame
    let time: Double

    private var config: KioskConfig { office.config }
    private var kiosk: any KioskActions { frame.kiosk }
    private var words: Wording { frame.words }
    private var size: Size { frame.size }

    var body: any View {
        switch flow.cover {
        case .countdown: return question(.stillThere, count: flow.secondsLeft, leave: .newCard, stay: .continueCard)
        case .interruption: return question(.interrupted, count: flow.secondsLeft, leave: .newCard, stay: .continueCard)
        case .startOver: return question(.startOverQuestion, count: nil, leave: .startOver, stay: .keepEditing)
        case .languages: return languages
        case nil, .staff: break
        }
        if let phones = kiosk.phones, let code = phones.code {
            return PhoneCodePage(code: code, phones: phones, finish: finishAtCode, frame: frame, time: time).body
        }
        switch flow.step {
        case .attracting: return attract
        case .choosing: return chooser
        case .editing: return editor?.body(in: frame) ?? Spacer()
        case .previewing:
            guard let document = editor?.document else { return Spacer() }
            return PreviewPage(
                document: document, office: office, status: status, checkout: checkout, frame: frame, time: time
            ).body
        case .working: return frame.page("working", hasSwitch: false) { frame.remark(.working) }
        case .thanking(let printed):
            return thanks(printed ? checkout.printNews(in: status) : office.outbox == nil ? nil : .thanksSaved)
        }
    }

    private var finishAtCode: (() -> Void)? {
        switch flow.step {
        case .previewing: { kiosk.deliver(by: .save) }
        case .thanking: kiosk.reset
        case .attracting, .choosing, .editing, .working: nil
        }
    }

    private var attract: any View {
        let asksToStartFirst = config.inbox != nil && config.inboxLead == 0
        let troubles = status.notices(in: words)
        let start = row(spacing: 12) {
            IconView(.touch, color: .onAccent, side: 30)
            Text(words[.start], TextStyle(size: 22, weight: .bold), color: .onAccent)
        }.padding(x: 36).frame(height: size.height < 600 ? 56 : 72).background(.accent, radius: 36)
        // A small screen has no room for many side by side.
        let listsLanguages = (2...(frame.isSmall ? 5 : 12)).contains(config.wordings.count)
        return frame.page("attract", label: words[.start], hasSwitch: !listsLanguages, action: kiosk.begin) {
            if let logo = config.logo { self.logo(logo).frame(height: size.height * 0.1) }
            frame.headline(.welcome, scale: 1.25)
            Showcase(offer: offer, language: words.language, firstTurn: flow.showcaseTurn).frame(
                height: frame.isTall ? min(size.height * 0.36, size.width * 0.8) : .infinity)
        } controls: {
            start
            if asksToStartFirst { frame.remark(.startFirst) }
            troubles
            if listsLanguages { frame.languages }
            if !frame.isSmall { Spacer().frame(square: frame.isTall ? size.height * 0.08 : 8) }
        }
    }

    private func logo(_ path: String) -> any View {
        Drawing { rect, context in
            let box = Size(rect.width * 0.6, rect.height) * context.scale
            context.draw(context.thumbnails.picture("logo \(box)") { Previews.whole(path, in: box) } ?? nil, in: rect)
        }
    }

    private var languages: any View {
        frame.page("languages", hasSwitch: false) {
            frame.headline(.language)
        } controls: {
            frame.languages
        }
    }

    private var chooser: any View {
        let templates = offer.designs(in: words.language)
        let switchRoom = config.wordings.count > 1 ? LargeStyle.control + frame.gap : 0
        // A small screen is within reach all over.
        let tallRoom = size.height * (frame.isSmall ? 0.85 : 0.5) - 20 - switchRoom
        let room = Size(size.width - 40, frame.isTall ? tallRoom : size.height - 40 - LargeStyle.control - frame.gap)
        // The largest cells that show every template at once, unless those would be tiny.
        let widths = (1...8).map { room.width / Double($0) }
        let fitting = widths.first { width in
            (Double(templates.count) / (room.width / width).rounded()).rounded(.up) * width * 1.15 <= room.height
        }
        let grid = Grid(
            count: templates.count, cellWidth: max(fitting ?? 0, 120) - 0.01, cellHeight: { $0 * 1.15 }, spacing: 0,
            cell: { index in
                Button(
                    "template \(templates[index]?.entry.name ?? "blank")",
                    label: templates[index]?.file.name ?? words[.blank], look: .plain,
                    action: { kiosk.choose(templates[index]) }
                ) { _ in
                    designPicture(templates[index], blank: words[.blank])
                }.rounded(16).flat.target { target in
                    // Impatient taps on the attract screen must not choose whatever comes up under the finger.
                    target.onTap = { tap, _ in if tap.count == 1 { kiosk.choose(templates[index]) } }
                }
            })
        return frame.page("chooser") {
            if frame.isTall { Spacer() }
            frame.headline(.chooseTemplate).aligned().frame(height: LargeStyle.control)
        } controls: {
            ScrollView("templates", fills: false, grid).aligned().frame(height: room.height)
        }
    }

    private func thanks(_ news: Phrase?) -> any View {
        let isWell = [.thanksPrinted, .thanksSaved, nil].contains(news)
        return frame.page("thanks") {
            IconView(isWell ? .check : .warning, color: isWell ? .onAccent : .panel, side: 56).frame(square: 104)
                .background(isWell ? .accent : .caution, radius: 52)
            frame.headline(.thanks)
            if let news { frame.remark(news, color: isWell ? .quiet : .text) }
            status.notices(in: words)
        } controls: {
            // Not where Print was, or a repeated tap would take the thanks away at once.
            Stack(size.width < 600 ? .vertical : .horizontal, spacing: 16) {
                if kiosk.phones != nil, checkout.pagesForPhone != nil {
                    bigButton(words[.toPhone], id: "toPhone", icon: .phone) { kiosk.deliver(by: .phone) }
                }
                bigButton(words[.newCard], id: "newCard", action: kiosk.reset)
            }.padding(y: frame.isTall ? size.height * 0.1 : 8)
        }
    }

    private func question(_ phrase: Phrase, count: Int?, leave: Phrase, stay: Phrase) -> any View {
        frame.page(phrase.rawValue) {
            if let count {
                centredText("\(count)", TextStyle(size: 52, weight: .bold), color: .onAccent).aligned()
                    .frame(square: 124).background(.accent, radius: 62)
            }
            frame.headline(phrase)
        } controls: {
            Stack(size.width < 760 ? .vertical : .horizontal, spacing: 16) {
                bigButton(words[leave], id: "leave", icon: .restart, action: kiosk.reset)
                if phrase == .startOverQuestion, offer.hasChoice {
                    bigButton(words[.anotherDesign], id: "anotherDesign") {
                        editor?.choose(.designs)
                        kiosk.show(nil)
                    }
                }
                if flow.idle.takesAnswer || count == nil {
                    bigButton(words[stay], id: "stay", look: .primary) { count == nil ? kiosk.show(nil) : kiosk.stay() }
                }
            }.padding(y: frame.isTall ? size.height * 0.08 : 8)
        }
    }
}

extension BackOffice.Status {
    @MainActor func notices(in words: Wording) -> [any View] {
        [printing.trouble, diskTroubles.isEmpty ? nil : .storageTrouble].compactMap { $0 }.map { notice(words[$0]) }
    }
}
