import Foundation
import Layout
import Rendering
import Storage
import Workbench

/// How a kiosk is set up.
package struct KioskConfig: Sendable {
    package enum Pages: String, CaseIterable, Sendable {
        case front, all
    }

    enum Background: Sendable {
        case color(Color)
        case picture(path: String)
    }

    package static let idleTimes: ClosedRange<Double> = 1...86_400

    package var templates: String?
    package var photos: String?
    package var inbox: String?
    package var outbox: String?
    package var logo: String?
    /// Seconds.
    package var idle: Double = 60
    package var printer: String?
    /// In printer's points; nil for the printer's own.
    package private(set) var paper: Size?
    package private(set) var pages: Pages = .all
    package private(set) var copies: Int = 1
    /// The most that a visitor may choose; nil if they have no choice.
    private(set) var maxCopies: Int?
    package private(set) var printsPerHour: Int = 30
    /// Seconds after which a job that has not printed is cancelled.
    package private(set) var printWait: Double = 120
    package private(set) var accent: Color?
    private(set) var background: Background?
    private(set) var font: String?
    private(set) var stickers: String?
    private(set) var camera: CameraSetup?
    private(set) var phone: PhoneSetup?
    /// Is run with each finished card.
    private(set) var after: [String]?
    /// The config's own, where its commands start.
    private(set) var folder: String?
    package private(set) var pin: String?
    package private(set) var inboxTidying: Inbox.Tidying = .nothing
    /// Seconds before a visit from which the inbox's photos are still offered to it.
    package private(set) var inboxLead: Double = 0
    package private(set) var keepDays: Double?
    /// The first is each visit's to begin with.
    package private(set) var wordings: [Wording] = [Wording(.english)]

    package init() {}

    /// Reads a JSON config, whose paths start from its own folder. A key that is not known is an error.
    package init(path: String) throws(Failure) {
        do throws(Failure) {
            let folder = CardFolder(around: path).root
            let data = try SafeFile.read(path, limit: 1_000_000)
            let (config, unknownKeys) = try Fields.read(data) { KioskConfig($0, folder: folder) }
            guard unknownKeys.isEmpty else { throw Failure(unknownKeys) }
            self = config
        } catch {
            throw error.about(path)
        }
    }

    /// Where finished cards go; nil if nothing is kept.
    package var keptFolder: String? { outbox ?? (printer == nil ? UserFolders.data + "/outbox" : nil) }

    var backgroundPicture: String? { if case .picture(let path) = background { path } else { nil } }

    /// Only warnings, since a program may lie on a drive that comes later.
    package var missingPrograms: [Finding] {
        [("after", after?.first), ("camera", camera?.command?.first)].flatMap { key, name -> [Finding] in
            guard let name, !ChildProcess.canRun(name, in: folder) else { return [] }
            return [Finding(KioskCause.notAProgram(name), .warning)].about(key)
        }
    }

    /// Refuses folders that are missing, or that would show one visitor's pictures to the next.
    package func checkFolders() throws(Failure) {
        if after != nil, keptFolder == nil { throw Failure(KioskCause.needsOutbox).about("after") }
        let shown = [("templates", templates), ("photos", photos), ("stickers", stickers), ("inbox", inbox)].compactMap
        { name, path in
            path.map { (name, $0) }
        }
        for (name, path) in shown {
            do { _ = try FileEntry.all(in: path) } catch { throw error.about("\(name): \(path)") }
        }
        let real = { (path: String) in
            (SafeFile.realPath(path) ?? CardFolder(around: path).root + "/" + SafeFile.name(of: path)) + "/"
        }
        for case (let secret, let path?) in [("outbox", keptFolder), ("inbox", inbox)] {
            for (name, other) in shown where name != secret && name != "templates" {
                guard real(path) == real(other) || name == "inbox" && real(path).hasPrefix(real(other)) else {
                    continue
                }
                throw Failure(KioskCause.picturesWouldShow(path: path, partOf: name)).about(secret)
            }
        }
        guard let inbox, inboxTidying == .all else { return }
        let own = [
            ("templates", templates), ("photos", photos), ("stickers", stickers), ("logo", logo),
            ("background", backgroundPicture),
        ]
        for case (let name, let path?) in own
        where real(path).hasPrefix(real(inbox)) {
            throw Failure(KioskCause.picturesWouldGo(path: path)).about(name)
        }
    }

    private init(_ fields: Fields, folder: String) {
        func path(_ key: String) -> String? {
            fields.string(key).map {
                $0.hasPrefix("/") ? $0 : $0.hasPrefix("~/") ? UserFolders.home + $0.dropFirst() : "\(folder)/\($0)"
            }
        }
        self.folder = folder
        templates = path("templates")
        photos = path("photos")
        inbox = path("inbox")
        outbox = path("outbox")
        logo = path("logo")
        idle = fields.number("idle", in: KioskConfig.idleTimes) ?? idle
        printer = fields.string("printer")
        paper = fields.text("paper", .notAPaper) { name in
            let size = PaperSize(name).flatMap { $0.unit == .pixels ? nil : $0.size * $0.unit.cardUnits(at: 72) }
            return size.flatMap { $0.shorterSide >= 36 && $0.longerSide <= 3600 ? $0 : nil }
        }
        pages = fields.choice("pages") ?? pages
        copies = fields.whole("copies", in: 1...20) ?? copies
        printsPerHour = fields.whole("printsPerHour", in: copies...100_000) ?? max(copies, printsPerHour)
        printWait = fields.number("printWait", in: 1...3600) ?? printWait
        accent = fields.color("accent")?.opacity(1)
        maxCopies = fields.whole("maxCopies", in: copies...20)
        font = fields.text("font", .fontNotInstalled) { Fonts.isInstalled($0) ? $0 : nil }
        stickers = path("stickers")
        background =
            fields.string("background").flatMap(Color.init).map { .color($0.opacity(1)) }
            ?? path("background").map { .picture(path: $0) }
        camera = KioskConfig.camera(in: fields, folder: folder)
        phone = fields.object("phone").map(PhoneSetup.init)
        after = fields.strings("after")
        pin = fields.text("pin", .notAPIN) { $0.wholeMatch(of: /[0-9]{4,12}/) == nil ? nil : $0 }
        inboxTidying =
            fields.has("consumeInbox", saying: "all")
            ? .all : fields.flag("consumeInbox", or: "all") == true ? .offered : .nothing
        inboxLead = fields.number("inboxLead", in: 0...3600) ?? inboxLead
        keepDays = fields.number("keepDays", in: 0.01...100_000)
        wordings = Wording.all(in: fields)
        _ = fields.foreignKeys()
    }

    private static func camera(in fields: Fields, folder: String) -> CameraSetup? {
        guard fields.isObject("camera"), let camera = fields.object("camera") else {
            return fields.text("camera", .notACamera) { name in
                name == "auto" || name.hasPrefix("/")
                    ? CameraSetup(source: name == "auto" ? .firstWebcam : .device(name)) : nil
            }
        }
        if !camera.has("pipeline"), !camera.has("command") { fields.fail("camera", KioskCause.notACamera) }
        return CameraSetup(
            source: camera.string("pipeline").map { .pipeline($0) }, command: camera.strings("command"), in: folder)
    }
}
