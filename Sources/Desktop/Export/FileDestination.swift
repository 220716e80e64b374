import Controls
import Layout
import Output
import Rendering
import Storage
import Workbench

/// Export: pictures, a PDF or a copy to share, in a folder, under a name that nothing has yet.
final class FileDestination: Destination {
    private let document: Document
    private unowned let ui: Interface
    private let mailbox: Mailbox
    private let preferences: SavedPreferences
    /// Nil for a copy to share.
    private var choice: Exporter.Format? = .image(.png)
    private var folder: String
    /// Without an ending.
    private var name: String
    private var isForShop: Bool = false
    private var loadedPress: Press?

    init(_ document: Document, ui: Interface, mailbox: Mailbox, preferences: SavedPreferences) {
        self.document = document
        self.ui = ui
        self.mailbox = mailbox
        self.preferences = preferences
        folder = UserFolders.places[0].path
        name = SafeFile.fileName(for: document.name)
    }

    var title: String { tr("Export") }
    var failureTitle: String { tr("Could not export") }
    var format: Exporter.Format { choice ?? .image(.png) }
    var isReady: Bool { choice != .pdf || !isForShop || loadedPress != nil }
    var usesPaper: Bool { choice != nil }
    var needsSheet: Bool { false }
    var printer: Printer? { nil }
    var press: Press? { choice == .pdf && isForShop ? loadedPress : nil }

    func controls(for imposition: Imposition?, of source: ExportSource?) -> any View {
        let pixels = (imposition?.sides.first?.size ?? .zero) * (document.card.dpi / 72)
        let hint =
            switch choice {
            case nil:
                tr(
                    "One file that others can open and edit, with only the photos that it uses. They lose their dates and places, but keep what is cropped or covered."
                )
            case .pdf where isForShop:
                tr("PDF/X-4 in CMYK. The preview shows its colours as nearly as a screen can.")
            case .pdf where imposition?.isTwoSided == true:
                tr("Print it at 100%, on both sides, flipped on the long edge.")
            case .pdf: tr("True size, with sharp text and shapes. Print it at 100%.")
            default:
                tr(
                    "\(pixels.width.text(decimals: 0)) × \(pixels.height.text(decimals: 0)) pixels at \(document.card.dpi.text(decimals: 0)) dpi."
                )
            }
        return column(spacing: 16) {
            section(tr("Format")) {
                segments(
                    .choices(
                        "format",
                        [
                            ("png", "PNG", .image(.png)), ("jpeg", "JPEG", .image(.jpeg)),
                            ("webp", "WebP", .image(.webp)), ("pdf", "PDF", .pdf),
                        ],
                        chosen: choice
                    ) {
                        self.choice = $0
                    })
                Button("share", tr("Save a copy to share")) { self.choice = nil }.chosen(choice == nil)
                if choice == .pdf { shopControls }
                note(hint)
                if choice == nil, let notice = source.flatMap({ SharedCopy(of: $0).notice }) {
                    note(notice.description.asSentence, color: .text).described(
                        as: Control("tableNotice", .text, label: notice.description))
                }
            }
            section(tr("Name")) {
                TextField(id: "exportName", label: tr("Name"), text: name, ui: ui, onChange: { self.name = $0 })
            }
            section(tr("Folder")) {
                chooser("exportFolder", tr("Export folder"), value: folder) { [self] _ in
                    self.ui.present(
                        FilePicker(.folder, in: self.folder, ui: ui, mailbox: mailbox, preferences: preferences) {
                            self.folder = $0[0]
                        })
                }
            }
        }
    }

    @Views private var shopControls: [any View] {
        toggle("press", tr("For a print shop"), isOn: isForShop) { [self] isOn in
            isForShop = isOn
            if isOn { loadPress(preferences.pressProfile) }
        }
        if isForShop {
            chooser("profile", tr("Press profile"), value: loadedPress?.name ?? "…") { [self] anchor in
                let own = Command("ownProfile", tr("The shop’s own profile…")) { [self] in
                    ui.present(
                        FilePicker(.profile, ui: ui, mailbox: mailbox, preferences: preferences) {
                            self.loadPress($0[0])
                        })
                }
                ui.showMenu([[Command("usualProfile", "ISO Coated v2 300%") { self.loadPress(nil) }, own]], at: anchor)
            }
        }
    }

    private func loadPress(_ profile: String?) {
        mailbox.perform(on: .global()) {
            try Press(profile: profile)
        } then: { [self] result in
            if let failure = result.failure { return ui.alert(tr("This profile cannot be used"), failure) }
            loadedPress = try? result.get()
            preferences.pressProfile = profile
        }
    }

    func deliver(
        _ source: @escaping @Sendable () throws(Failure) -> ExportSource, by exporter: Exporter, progress: JobProgress,
        finish: @escaping @MainActor @Sendable (Failure?) -> Void
    ) {
        let ending = choice?.ending ?? Archive.ending
        let typed = name.lowercased().hasSuffix(ending) ? String(name.dropLast(ending.count)) : name
        let name = SafeFile.fileName(typed: typed, orElse: SafeFile.fileName(for: document.name))
        mailbox.perform(on: .global()) { [folder, choice] in
            guard choice == nil else {
                return try ExportPlan.writeAnew(source(), named: name, into: folder, by: exporter, progress: progress)
            }
            let copy = SafeFile.freePath("\(folder)/\(name)", ending: ending)
            try SharedCopy(of: source()).write(to: copy, name: name, progress: progress)
            return [copy]
        } then: { [self] result in
            if case .success(let paths) = result { tell(of: paths) }
            finish(result.failure)
        }
    }

    /// Offers to open the one file, or else the folder. A copy to share is there to be sent, not opened.
    private func tell(of paths: [String]) {
        let folder = SafeFile.folder(of: paths[0])
        let shown = paths.count == 1 && choice != nil ? paths[0] : folder
        let open = Command("openExport", tr("Open")) { [ui, mailbox] in
            mailbox.perform(on: .global()) {
                try OtherProgram.open(shown)
            } then: { result in
                if let failure = result.failure { ui.toast(failure.description.asSentence) }
            }
        }
        ui.toast(
            paths.count == 1 ? tr("Saved as \(paths[0])") : tr("Saved \(paths.count) files in \(folder)"),
            offering: open)
    }
}
