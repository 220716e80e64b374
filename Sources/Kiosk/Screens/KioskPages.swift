import Controls
import Layout
import Output
import Rendering
import Storage
import Workbench

/// What a kiosk shows at each stage, apart from the staff's panel.
@MainActor struct KioskPages {
    let flow: KioskFlow
    let office: BackOffice
    let status: BackOffice.Status
    let offer: KioskOffer
    let editor: KioskEditor?
    /// What is true of the print that the visitor is being thanked for.
    let printNews: Phrase
    let kiosk: any KioskActions
    let size: Size

    private var config: KioskConfig { office.config }
    private var headline: TextStyle { KioskStyle.headline(for: size) }
    private var gap: Double { size.height < 600 ? 12 : 28 }

    var body: any View {
        switch flow.cover {
        case .countdown:
            return question(.stillThere, count: flow.secondsLeft, leave: .newCard, stay: .continueCard)
        case .interruption:
            return question(.interrupted, count: flow.secondsLeft, leave: .newCard, stay: .continueCard)
        case .startOver: return question(.startOverQuestion, count: nil, leave: .startOver, stay: .keepEditing)
        case nil, .staff: break
        }
        switch flow.step {
        case .attracting: return attract
        case .choosing: return chooser
        case .editing: return editor?.body(in: size) ?? Spacer()
        case .previewing: return (editor?.document).map(preview) ?? Spacer()
        case .working: return fullPage("working", centredText(config[.working], color: .quiet))
        case .thanking(let printed): return thanks(printed ? printNews : .thanksSaved)
        }
    }

    private var troubles: [any View] {
        [status.printing.trouble, status.diskTroubles.isEmpty ? nil : .storageTrouble].compactMap { $0 }.map {
            notice(config[$0])
        }
    }

    private var attract: any View {
        let asksToStartFirst = config.inbox != nil && config.inboxLead == 0
        let share = config.logo == nil && troubles.isEmpty ? 0.56 : 0.42
        let start = row(spacing: 12) {
            IconView(.touch, color: .onAccent, side: 30)
            Text(config[.start], TextStyle(size: 22, weight: .bold), color: .onAccent)
        }.padding(x: 36).frame(height: size.height < 600 ? 56 : 72).background(.accent, radius: 36)
        let content = column(spacing: gap, alignment: .middle) {
            if let logo = config.logo { self.logo(logo).frame(height: size.height * 0.1) }
            centredText(config[.welcome], TextStyle(size: headline.size * 1.25, weight: .bold))
            Showcase(offer: offer, firstTurn: flow.showcaseTurn).frame(
                height: min(size.height * share - (asksToStartFirst ? 24 + gap : 0), size.width * 0.8))
            start
            if asksToStartFirst { remark(.startFirst) }
            troubles
        }
        return fullPage("attract", label: config[.start], action: kiosk.begin, content)
    }

    private func logo(_ path: String) -> any View {
        Drawing { rect, context in
            let box = Size(rect.width * 0.6, rect.height) * context.scale
            context.draw(context.thumbnails.picture("logo \(box)") { Previews.whole(path, in: box) } ?? nil, in: rect)
        }
    }

    private var chooser: any View {
        let templates = offer.designs
        let room = Size(size.width - 48, size.height - headline.size * 2.6 - 24)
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
                    label: templates[index]?.file.name ?? config[.blank], look: .plain,
                    action: { kiosk.choose(templates[index]) }
                ) { _ in
                    designPicture(templates[index], blank: config[.blank])
                }.rounded(16).flat.target { target in
                    // Impatient taps on the attract screen must not choose whatever comes up under the finger.
                    target.onTap = { tap, _ in if tap.count == 1 { kiosk.choose(templates[index]) } }
                }
            })
        return column(spacing: 0) {
            centredText(config[.chooseTemplate], headline).aligned().frame(height: headline.size * 2.6)
            ScrollView("templates", fills: false, grid.padding(x: 24, y: 8)).aligned().frame(height: .infinity)
        }.background(.desk)
    }

    private func preview(_ document: Document) -> any View {
        let card = document.card
        let canPrint = status.printing.mayPrint
        let canKeep = office.outbox != nil && status.diskTroubles.isEmpty
        // The crop of the print, but the way up that the visitor made it.
        let printed = canPrint ? office.printer?.sides(of: card, on: status.printing.paper).map(\.upright) : nil
        let faces = printed ?? (try? Exporter().impose([card]).sides) ?? []
        let sides = faces.prefix(4).map { sidePreview($0, of: document) }
        let isAcross = size.width / card.size.width > size.height * 0.6 / card.size.height
        let prints = canPrint || office.outbox == nil
        let buttons = row(spacing: 16) {
            bigButton(config[.back], id: "back", icon: .back) { kiosk.go(to: .editing) }
            bigButton(
                config[prints ? .print : .save], id: prints ? "print" : "save", icon: prints ? .print : .check,
                look: .primary
            ) {
                kiosk.deliver(prints: prints)
            }.enabled(canPrint || canKeep)
        }
        return fullPage(
            "preview",
            column(spacing: gap * 0.8, alignment: .middle) {
                centredText(config[.preview], headline)
                Stack(isAcross ? .horizontal : .vertical, spacing: 24) { Array(sides) }.frame(
                    width: .infinity, height: .infinity)
                if let gap = unfilled(of: card) { remark(gap, color: .text) }
                troubles
                column(spacing: 2, alignment: .middle) { whatIsKept.map { remark($0) } }
                buttons
            }.padding(y: gap - 12))
    }

    private func remark(_ phrase: Phrase, color: Tone = .quiet) -> any View {
        centredText(config[phrase], color: color).described(as: Control(phrase.rawValue, .text, label: config[phrase]))
    }

    private func unfilled(of card: Card) -> Phrase? {
        let elements = card.allElements
        if elements.contains(where: \.isEmptySlot) { return .emptySlots }
        return elements.contains { $0.text?.showsPrompt == true } ? .emptyTexts : nil
    }

    private var whatIsKept: [Phrase] {
        let photosStay = config.inbox != nil && config.inboxTidying != .all
        return [office.outbox == nil ? .notKept : .kept] + (photosStay ? [.photosKept] : [])
    }

    private func thanks(_ phrase: Phrase) -> any View {
        let isWell = phrase == .thanksPrinted || phrase == .thanksSaved
        let tick = IconView(isWell ? .check : .warning, color: isWell ? .onAccent : .white, side: 56).frame(
            square: 104
        )
        .background(isWell ? .accent : .caution, radius: 52)
        let content = column(spacing: 20, alignment: .middle) {
            tick
            centredText(config[.thanks], headline)
            remark(phrase, color: isWell ? .quiet : .text)
            troubles
            // Where Print was, a repeated tap would take the thanks away at once.
            bigButton(config[.newCard], id: "newCard", action: kiosk.reset).padding(y: 8)
        }
        return fullPage("thanks", content)
    }

    private func question(_ phrase: Phrase, count: Int?, leave: Phrase, stay: Phrase) -> any View {
        let content = column(spacing: gap + 8, alignment: .middle) {
            if let count {
                centredText("\(count)", TextStyle(size: 52, weight: .bold), color: .onAccent).aligned().frame(
                    square: 124
                ).background(.accent, radius: 62)
            }
            centredText(config[phrase], headline).frame(width: 680)
            Stack(size.width < 700 ? .vertical : .horizontal, spacing: 16) {
                bigButton(config[leave], id: "leave", icon: .restart, action: kiosk.reset)
                if phrase == .startOverQuestion, offer.designs.count > 1 {
                    bigButton(config[.anotherDesign], id: "anotherDesign") {
                        editor?.choose(.designs)
                        kiosk.show(nil)
                    }
                }
                if flow.idle.takesAnswer || count == nil {
                    bigButton(config[stay], id: "stay", look: .primary) {
                        count == nil ? kiosk.show(nil) : kiosk.stay()
                    }
                }
            }
        }
        return fullPage(phrase.rawValue, content)
    }
}

extension Imposition.Side {
    /// A side of one placement, turned so that it stands upright.
    fileprivate var upright: Imposition.Side {
        let size = placements[0].box.size
        return Imposition.Side(
            size: size, placements: [Imposition.Placement(face: placements[0].face, box: Transform(Rect(size: size)))])
    }
}
