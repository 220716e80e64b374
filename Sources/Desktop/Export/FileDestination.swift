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

    init(_ document: Document, ui: Interface, mailbox: Mailbox, preferences: SavedPreferences) {
        self.document = document
        self.ui = ui
        self.mailbox = mailbox
        self.preferences = preferences
        folder = UserFolders.places[0].path
    }

    var title: String { "Export" }
    var failureTitle: String { "Could not export" }
    var format: Exporter.Format { choice ?? .image(.png) }
    var isReady: Bool { true }
    var usesPaper: Bool { choice != nil }
    var needsSheet: Bool { false }
    var printer: Printer? { nil }

    func controls(for imposition: Imposition?) -> any View {
        let pixels = (imposition?.sides.first?.size ?? .zero) * (document.card.dpi / 72)
        let hint =
            switch choice {
            case nil:
                "A card that others can edit, with only the photos that it uses. They lose their dates and places, but keep what is cropped or covered."
            case .pdf where imposition?.isTwoSided == true:
                "Print it at 100%, on both sides, flipped on the long edge. With a one-sided printer, print the odd pages first. \(PrintJob.refeeding)"
            case .pdf: "True size, with sharp text and shapes. Print it at 100%."
            default:
                "\(pixels.width.text(decimals: 0)) × \(pixels.height.text(decimals: 0)) pixels at \(document.card.dpi.text(decimals: 0)) dpi."
            }
        return column(spacing: 16) {
            section("Format") {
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
                Button("share", "Save a copy to share") { self.choice = nil }.chosen(choice == nil)
                note(hint)
            }
            section("Folder") {
                chooser("exportFolder", "Export folder", value: folder) { [self] _ in
                    self.ui.present(
                        FilePicker(.folder, in: self.folder, ui: ui, mailbox: mailbox, preferences: preferences) {
                            self.folder = $0[0]
                        })
                }
            }
        }
    }

    func deliver(
        by exporter: Exporter, progress: JobProgress, finish: @escaping @MainActor @Sendable (Failure?) -> Void
    ) {
        let source = document.exportSource
        let origin = document.file.folder
        let name = SafeFile.fileName(for: document.name)
        mailbox.perform(on: .global()) { [folder, choice] in
            guard choice != nil else {
                let copy = SafeFile.freePath("\(folder)/\(name)", ending: "")
                try SharedCopy.write(source.card, picturesFrom: origin, to: copy, name: name, progress: progress)
                return "Saved as \(copy)"
            }
            let paths = try ExportPlan.writeAnew(source, into: folder, by: exporter, progress: progress)
            return paths.count == 1 ? "Saved as \(paths[0])" : "Saved \(paths.count) files in \(folder)"
        } then: { [ui] result in
            if case .success(let news) = result { ui.toast(news) }
            finish(result.failure)
        }
    }
}
