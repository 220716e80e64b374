import Layout
import Rendering
import Storage

/// What a kiosk shows at each stage, apart from the editor and the staff's panel.
struct KioskPages {
    let kiosk: Kiosk
    let size: Size

    private var shell: Shell { kiosk.shell }
    private var config: KioskConfig { kiosk.config }
    private var headline: TextStyle { KioskStyle.headline(for: size) }
    private var gap: Double { size.height < 600 ? 12 : 28 }

    var body: any View {
        switch kiosk.flow.cover {
        case .staff: return kiosk.staffPanel?.body(in: size) ?? Spacer()
        case .countdown:
            return question(.stillThere, count: kiosk.flow.secondsLeft, leave: .newCard, stay: .continueCard)
        case .interruption:
            return question(.interrupted, count: kiosk.flow.secondsLeft, leave: .newCard, stay: .continueCard)
        case .startOver: return question(.startOverQuestion, count: nil, leave: .startOver, stay: .keepEditing)
        case nil: break
        }
        switch kiosk.flow.stage {
        case .attracting: return attract
        case .choosing: return chooser
        case .editing: return kiosk.visit?.editor?.body(in: size) ?? Spacer()
        case .previewing: return (kiosk.visit?.editor?.document).map(preview) ?? Spacer()
        case .working: return fullPage("working", centredText(config[.working], color: Theme.quiet))
        case .thanking(let printed): return thanks(printed ? .thanksPrinted : .thanksSaved)
        }
    }

    private var troubles: [any View] {
        [kiosk.status.printing.trouble, kiosk.status.diskTroubles.isEmpty ? nil : .storageTrouble].compactMap { $0 }.map
        { notice(config[$0]) }
    }

    private var attract: any View {
        let start = row(spacing: 12) {
            IconView(.touch, color: Theme.onAccent, side: 30)
            Text(config[.start], TextStyle(size: 22, weight: .bold), color: Theme.onAccent)
        }.padding(x: 36).frame(height: size.height < 600 ? 56 : 72).background(Theme.accent, radius: 36)
        let content = column(spacing: gap, alignment: .middle) {
            if let logo = config.logo { self.logo(logo).frame(height: size.height * 0.1) }
            centredText(config[.welcome], TextStyle(size: headline.size * 1.25, weight: .bold))
            Showcase(kiosk: kiosk).frame(
                height: min(size.height * (config.logo == nil && troubles.isEmpty ? 0.56 : 0.42), size.width * 0.8))
            start
            troubles
        }
        return fullPage("attract", action: kiosk.begin, content)
    }

    private func logo(_ path: String) -> any View {
        Drawing { rect, context in
            let box = Size(rect.width * 0.6, rect.height) * context.scale
            context.draw(shell.thumbnails.picture("logo \(box)") { Previews.whole(path, in: box) } ?? nil, in: rect)
        }
    }

    private var chooser: any View {
        let templates: [Stock.Template?] = kiosk.stock.templates + (kiosk.stock.offersBlank ? [nil] : [])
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
                    "template \(templates[index]?.entry.name ?? "blank")", look: .plain,
                    action: { kiosk.choose(templates[index]) }
                ) { _ in
                    Drawing { draw(templates[index], in: $0.expanded(by: -$0.width * 0.06), $1) }
                }.rounded(16).flat.target { target in
                    // Impatient taps on the attract screen must not choose whatever comes up under the finger.
                    target.onTap = { tap, _ in if tap.count == 1 { kiosk.choose(templates[index]) } }
                }
            })
        return column(spacing: 0) {
            centredText(config[.chooseTemplate], headline).aligned().frame(height: headline.size * 2.6)
            ScrollView("templates", fills: false, grid.padding(x: 24, y: 8)).aligned().frame(height: .infinity)
        }.background(Theme.desk)
    }

    private func draw(_ template: Stock.Template?, in room: Rect, _ context: ViewContext) {
        let rect = Rect(center: room.center, size: (template?.file.card.size ?? Size(4, 6)).fitted(in: room.size))
        context.shadow(rect, height: 8)
        context.fill(rect.expanded(by: -1), Theme.panel, radius: 8)
        guard let template else {
            return column(alignment: .middle) {
                IconView(.plus, color: Theme.quiet, side: 32)
                centredText(config[.blank], .body, color: Theme.quiet)
            }.aligned().padding(6).place(in: rect, context)
        }
        let (box, radius) = (rect.size * context.scale, 8 * context.scale)
        let picture = shell.thumbnails.picture("\(template.entry.version) \(box)") {
            Previews.card(version: template.entry.version, in: box, radius: radius) { template.file }
        }
        context.draw(picture ?? nil, in: rect)
    }

    private func preview(_ document: Document) -> any View {
        let (card, status) = (document.card, kiosk.status)
        let canPrint = status.printing.mayPrint
        let canKeep = kiosk.station.outbox != nil && status.diskTroubles.isEmpty
        // The crop of the print, but the way up that the visitor made it.
        let printed = canPrint ? kiosk.station.printer?.sides(of: card, on: status.printing.paper).map(\.upright) : nil
        let faces = printed ?? (try? Exporter().impose([card]).sides) ?? []
        let sides = faces.prefix(4).map { sidePreview($0, of: document, shell: shell) }
        let isAcross = size.width / card.size.width > size.height * 0.6 / card.size.height
        let prints = canPrint || kiosk.station.outbox == nil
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
                if card.allElements.contains(where: \.isEmptySlot) { centredText(config[.emptySlots]) }
                troubles
                centredText(config[kiosk.station.outbox == nil ? .notKept : .kept], color: Theme.quiet)
                buttons
            }.padding(y: gap - 12))
    }

    private func thanks(_ phrase: Phrase) -> any View {
        let tick = IconView(.check, color: Theme.onAccent, side: 56).frame(square: 104).background(
            Theme.accent, radius: 52)
        let content = column(spacing: 20, alignment: .middle) {
            tick
            centredText(config[.thanks], headline)
            centredText(config[phrase], color: Theme.quiet)
            troubles
            // Where Print was, a repeated tap would take the thanks away at once.
            bigButton(config[.newCard], id: "newCard", action: kiosk.reset).padding(y: 8)
        }
        return fullPage("thanks", content)
    }

    private func question(_ phrase: Phrase, count: Int?, leave: Phrase, stay: Phrase) -> any View {
        let content = column(spacing: gap + 8, alignment: .middle) {
            if let count {
                centredText("\(count)", TextStyle(size: 52, weight: .bold), color: Theme.onAccent).aligned().frame(
                    square: 124
                ).background(Theme.accent, radius: 62)
            }
            centredText(config[phrase], headline).frame(width: 680)
            row(spacing: 16) {
                bigButton(config[leave], id: "leave", icon: .restart, action: kiosk.reset)
                bigButton(config[stay], id: "stay", look: .primary) { kiosk.show(nil) }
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
