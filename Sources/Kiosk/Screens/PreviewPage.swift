import Controls
import Layout
import Output
import Workbench

/// The finished card, and the ways to take it home.
@MainActor struct PreviewPage {
    let document: Document
    let office: BackOffice
    let status: BackOffice.Status
    let checkout: Checkout
    let frame: PageFrame
    let time: Double

    private var kiosk: any KioskActions { frame.kiosk }
    private var words: Wording { frame.words }
    private var canPrint: Bool { status.printing.mayPrint }

    var body: any View {
        let card = document.card
        // The crop of the print, but the way up that the visitor made it.
        let printed = canPrint ? office.printer?.sides(of: card, on: status.printing.paper).map(\.upright) : nil
        let faces = printed ?? (try? Exporter().impose([card]).sides) ?? []
        let sides = faces.prefix(4).map { sidePreview($0, of: document) }
        let pictures = Drawing { room, context in
            let isAcross = room.width / card.size.width > room.height / card.size.height
            Stack(isAcross ? .horizontal : .vertical, spacing: 24) { sides }.place(in: room, context)
        }
        return frame.page("preview") {
            if frame.isTall {
                frame.headline(.preview)
                pictures
                remarks
            } else {
                frame.headline(.preview).aligned().frame(height: LargeStyle.control)
                row(spacing: frame.gap * 1.5, alignment: nil) {
                    pictures
                    column(spacing: frame.isSmall ? 8 : 16) {
                        remarks
                        buttons
                    }.aligned().frame(width: 330)
                }.padding(x: frame.isSmall ? 0 : 24)
            }
        } controls: {
            if frame.isTall { buttons.frame(width: 440) }
        }
    }

    private var remarks: any View {
        let elements = document.card.allElements
        let gap: Phrase? =
            elements.contains(where: \.isEmptySlot)
            ? .emptySlots : elements.contains { $0.text?.showsPrompt == true } ? .emptyTexts : nil
        let photosStay = office.config.inbox != nil && office.config.inboxTidying != .all
        return column(spacing: 4, alignment: .middle) {
            if let gap { frame.remark(gap, color: .text) }
            status.notices(in: words)
            frame.remark(office.outbox == nil ? .notKept : .kept)
            if photosStay { frame.remark(.photosKept) }
        }
    }

    private var buttons: any View {
        let canKeep = office.outbox != nil && status.diskTroubles.isEmpty
        // With no other way, a button that is off says more than none.
        let showsPrint = canPrint || office.outbox == nil && kiosk.phones == nil
        return column(spacing: frame.isSmall ? 8 : 12) {
            if showsPrint {
                row {
                    if canPrint, let most = checkout.mostCopies, most > 1 { copies(upTo: most) }
                    printButton.wide
                }
            }
            if kiosk.phones != nil {
                bigButton(words[.toPhone], id: "toPhone", icon: .phone, look: canPrint ? .raised : .primary) {
                    kiosk.deliver(by: .phone)
                }
            }
            row {
                bigButton(words[.back], id: "back", icon: .back) { kiosk.go(to: .editing) }.wide
                if office.outbox != nil {
                    let isOnlyWay = !canPrint && kiosk.phones == nil
                    bigButton(words[.save], id: "save", icon: .check, look: isOnlyWay ? .primary : .raised) {
                        kiosk.deliver(by: .save)
                    }
                    .enabled(canKeep).wide
                }
            }
        }
    }

    private func copies(upTo most: Int) -> any View {
        let count = checkout.copies
        let step = { (id: String, icon: Icon, next: Int) in
            Button(id, label: "\(words[.copies]): \(next)", look: .plain, action: { checkout.copies = next }) { color in
                IconView(icon, color: color).frame(width: 48, height: LargeStyle.control)
            }.rounded(14).enabled((1...most).contains(next))
        }
        return row(spacing: 0) {
            step("fewer", .minus, count - 1)
            centredText("\(count)", TextStyle(size: 20, weight: .bold)).frame(width: 30)
            step("more", .plus, count + 1)
        }.background(.panel, radius: 14).described(
            as: Control("copies", .group, label: words[.copies], value: "\(count)"))
    }

    /// It fills up while it is held.
    private var printButton: any View {
        let progress = checkout.press.progress(at: time)
        let button = Button("print", label: words[.print], look: .primary, action: { kiosk.deliver(by: .print) }) {
            color in
            column(spacing: 0, alignment: .middle) {
                row {
                    IconView(.print, color: color, side: 22)
                    Text(words[.print], LargeStyle.words, color: color).shrinking(to: 12)
                }
                Text(words[.holdToPrint], .caption, color: color).shrinking(to: 9)
            }.aligned().padding(x: 8).frame(height: LargeStyle.control).background { rect, context in
                guard let progress else { return }
                let done = Rect(origin: rect.origin, size: Size(rect.width * progress, rect.height))
                context.clipped(to: context.directed(done, in: rect)) {
                    context.fill(rect, .black.opacity(0.35), radius: 14)
                }
            }
        }.rounded(14).flat.enabled(canPrint)
        return Drawing { rect, context in
            button.target { target in
                if canPrint { target.onPointer = { checkout.press.follow($0, on: rect) } }
            }.place(in: rect, context)
        }.frame(height: LargeStyle.control)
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
