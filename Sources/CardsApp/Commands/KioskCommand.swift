import Controls
import Kiosk
import Layout
import Output
import Rendering
import Storage

/// `cards kiosk`.
enum KioskCommand {
    static func run(_ arguments: Arguments) throws {
        guard arguments.operands.isEmpty else {
            throw UsageError(tr("kiosk takes no card; name a folder of them with --templates"))
        }
        let idle = try arguments.number("--idle", in: KioskConfig.idleTimes)
        let scale = try arguments.number("--scale", in: SDLWindow.magnifications)
        var config = try arguments["--config"].map(KioskConfig.init) ?? KioskConfig()
        let options: [String: WritableKeyPath<KioskConfig, String?>] = [
            "--templates": \.templates, "--photos": \.photos, "--inbox": \.inbox, "--outbox": \.outbox,
            "--printer": \.printer,
        ]
        for (option, path) in options { config[keyPath: path] = arguments[option] ?? config[keyPath: path] }
        config.idle = idle ?? config.idle
        try config.checkFolders()
        try report(config.missingPrograms)
        keepMemoryTogether()
        warmUpForWindow()
        let offer = try KioskOffer(config)
        // Five seconds is as long as a visitor is kept waiting for a silent scheduler.
        let office = try BackOffice(
            config, in: KioskFolder(), printingThrough: Cups(patience: 5),
            log: { complain($0.map { "cards kiosk: \($0)" }) })
        if let printer = office.printer { office.log(offer.misfits(on: printer.paper)) }
        for wording in config.wordings where !wording.untranslated.isEmpty {
            let names = wording.untranslated.map(\.rawValue).joined(separator: ", ")
            office.log(["warning: these words are still in English for \(wording.language.code): \(names)"])
        }
        guard !arguments.has("--check") else { return }
        office.check()
        try MainLoop.run(isFullscreen: true, scale: scale ?? 1) { host, window, _ in
            window.becomeKiosk(fitsScreen: scale == nil)
            host.show(
                KioskScreen(office: office, offer: offer, ui: host.ui, mailbox: host.mailbox, exit: host.terminate))
        }
    }
}
