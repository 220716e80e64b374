import Layout
import Rendering
import Storage

/// `cards kiosk`.
enum KioskCommand {
    static func run(_ words: [String]) throws {
        let arguments = try Arguments(
            words,
            options: ["--config", "--templates", "--photos", "--inbox", "--outbox", "--idle", "--printer", "--scale"])
        guard arguments.operands.isEmpty else {
            throw UsageError("kiosk takes no card; name a folder of them with --templates")
        }
        let (idle, scale) = (
            try arguments.number("--idle", in: KioskConfig.idleTimes),
            try arguments.number("--scale", in: Window.magnifications)
        )
        var config = try arguments["--config"].map(KioskConfig.init) ?? KioskConfig()
        let options: [String: WritableKeyPath<KioskConfig, String?>] = [
            "--templates": \.templates, "--photos": \.photos, "--inbox": \.inbox, "--outbox": \.outbox,
            "--printer": \.printer,
        ]
        for (option, path) in options { config[keyPath: path] = arguments[option] ?? config[keyPath: path] }
        config.idle = idle ?? config.idle
        try config.checkFolders()
        warmUp(forWindow: true)
        let (stock, station) = (try Stock(config), try Station(config))
        if config.printer != nil { station.log(stock.misfits(at: station)) }
        try MainLoop.run(isFullscreen: true, scale: scale ?? 1) { shell in
            shell.window.becomeKiosk(fitsScreen: scale == nil)
            return Kiosk(station: station, stock: stock, shell: shell)
        }
    }
}
