import Layout
import Rendering
import Storage

/// Saves the card as pictures, by the same code as `cards export`.
final class ExportSheet: Popup {
    private let document: Document
    private unowned let shell: Shell
    private var format: ImageFormat = .png
    private var folder: String = UserFolders.places[0].path
    private var warnings: [String] = []
    private var isWorking: Bool = false

    init(_ document: Document, shell: Shell) {
        self.document = document
        self.shell = shell
    }

    var body: any View {
        let size = document.card.size
        let content = column(spacing: 16) {
            section("Format") {
                segments("format", [("PNG", .png), ("JPEG", .jpeg), ("WebP", .webp)], chosen: format) {
                    self.format = $0
                }
                note(
                    "\(size.width.text(decimals: 0)) × \(size.height.text(decimals: 0)) pixels at \(document.card.dpi.text(decimals: 0)) dpi."
                )
            }
            section("Folder") {
                chooser("Export folder", Text(folder)) { _ in
                    self.shell.present(FilePicker(.folder, in: self.folder, shell: self.shell) { self.folder = $0[0] })
                }
            }
        }
        let button = Button(isWorking ? "Exporting…" : "Export", look: .primary, id: "export now", action: export)
            .enabled(!isWorking)
        return Sheet(title: "Export", dismiss: { self.shell.dismiss(self) }, content: content, buttons: [button])
    }

    private func export() {
        isWorking = true
        let (exporter, source) = (
            Exporter(format: format),
            ExportSource(name: document.name, card: document.card, folder: document.file.folder)
        )
        let stem = folder + "/" + SafeFile.fileName(for: document.name)
        shell.mailbox.perform(on: .global()) {
            for data in try exporter.render(source).files {
                try SafeFile.write(data, to: SafeFile.freePath(stem, ending: ".\(exporter.format)"))
            }
        } then: { [self] result in
            shell.dismiss(self)
            if case .failure(let failure) = result {
                shell.alert("Could not export", failure)
            } else {
                shell.toast("Saved in \(folder)")
            }
        }
    }
}
