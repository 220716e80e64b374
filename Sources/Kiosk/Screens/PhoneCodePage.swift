import Controls
import Layout
import Rendering

/// A code for the guest's phone: first the network's, if there is one to join, and then the link's.
@MainActor struct PhoneCodePage {
    let code: Phones.Code
    let phones: Phones
    /// Ends the visit, if it can end here.
    let finish: (() -> Void)?
    let frame: PageFrame
    let time: Double

    private var words: Wording { frame.words }

    var body: any View {
        frame.page("phoneCode") {
            if let network = code.network {
                instruction(.joinNetwork)
                picture(of: network.code, id: "wifi code")
                frame.remark(
                    [network.name, network.password].filter { !$0.isEmpty }.joined(separator: " · "), id: "network")
            } else if case .download(let end) = code.purpose {
                instruction(.scanToDownload)
                picture(of: code.link, id: "link code")
                frame.remark(words.linkLasts(minutes: max(1, Int(((end - time) / 60).rounded()))), id: "linkLasts")
            } else {
                instruction(.scanToUpload)
                picture(of: code.link, id: "link code")
            }
        } controls: {
            row(spacing: 16) {
                bigButton(words[.back], id: "code back", icon: .back) { phones.hideCode() }
                if code.network != nil {
                    bigButton(words[.next], id: "code next", icon: .next, look: .primary) { phones.code?.network = nil }
                } else {
                    if let network = phones.network {
                        bigButton(network.name, id: "code wifi", icon: .wifi, showsTitle: false) {
                            phones.code?.network = network
                        }
                    }
                    if let finish {
                        bigButton(words[.done], id: "code done", icon: .check, look: .primary, action: finish)
                    }
                }
            }
        }
    }

    private func instruction(_ phrase: Phrase) -> any View { frame.headline(phrase, scale: 0.75) }

    /// Each module is a whole number of pixels.
    private func picture(of value: String, id: String) -> any View {
        Drawing { room, context in
            guard let barcode = try? Barcode(CodeContent(value), in: .unit) else { return }
            let module =
                (min(room.size.shorterSide, 460) * context.scale / barcode.size.width).rounded(.down) / context.scale
            let whole = Rect(center: room.center, size: barcode.size * module)
            context.fill(whole, .white, radius: 2 * module)
            for bar in barcode.bars { context.fill((bar * module).moved(by: whole.origin), .black) }
            context.add(Target(Control(id, .text, value: value)), at: whole)
        }.frame(height: frame.isTall ? min(frame.size.width * 0.7, 460) : .infinity)
    }
}
