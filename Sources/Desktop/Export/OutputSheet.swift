import Controls
import Layout
import Output
import Rendering
import Storage
import Workbench

/// The dialog of both Export and Print: a preview, the layout on paper, the card's warnings and the work's progress.
final class OutputSheet: Popup {
    private let document: Document
    private unowned let ui: Interface
    private let mailbox: Mailbox
    private let destination: any Destination
    private var paper: PaperChoices
    private var shownSide: Int = 0
    private var findings: (errors: [String], warnings: [String]) = ([], [])
    private var inspected: [Int] = []
    private var progress: JobProgress?

    init(_ destination: any Destination, document: Document, ui: Interface, mailbox: Mailbox) {
        self.destination = destination
        self.document = document
        self.ui = ui
        self.mailbox = mailbox
        paper = PaperChoices(needsSheet: destination.needsSheet)
        document.lookAtPictures()
    }

    /// Looks the card over in the background, again whenever it or one of its pictures has changed.
    private func inspectIfNeeded() {
        let state = [document.editor.revision, document.pictures.edition]
        guard exchange(&inspected, with: state) != state else { return }
        mailbox.perform(on: .global()) { [card = document.card, pictures = document.pictures] in
            Inspection(card, pages: Array(card.pages.indices), pictures: pictures)
        } then: { [self] result in
            guard let found = try? result.get(), inspected == state else { return }
            findings = (inWords(found.findings.errors), inWords(found.findings.filter { $0.severity < .error }))
        }
    }

    func didDismiss() { progress?.cancel() }

    var body: any View {
        inspectIfNeeded()
        let exporter = Exporter(format: destination.format, layout: paper.layout(for: destination))
        let imposition = Result { () throws(Failure) in try exporter.impose([document.card]) }
        let laidOut = try? imposition.get()
        var errors = findings.errors
        if case .failure(let failure) = imposition { errors += failure.lines.map(\.asSentence) }
        let options = column(spacing: 16) {
            for line in errors.prefix(4) { note(line, color: .danger) }
            for line in (laidOut?.notes.map(\.description.asSentence) ?? []) + findings.warnings.prefix(4) {
                row(alignment: .start) {
                    IconView(.warning, color: .caution, side: 16)
                    note(line).wide
                }
            }
            destination.controls(for: laidOut)
            if destination.usesPaper {
                paper.controls(for: destination, card: document.card, imposition: laidOut, ui: ui)
            }
        }
        let scroll = ScrollView("output options", options.padding(x: 20, y: 4))
        let preview = preview(laidOut?.sides ?? [], isTwoSided: laidOut?.isTwoSided == true)
        let content = Drawing { rect, context in
            let parts =
                rect.width < 640
                ? column {
                    preview.frame(height: rect.height * 0.4).padding(x: 20)
                    scroll
                }
                : row(spacing: 0, alignment: nil) {
                    Spacer().frame(square: 20)
                    preview
                    scroll.frame(width: 360)
                }
            parts.place(in: rect, context)
        }
        let start = Button("output now", destination.title, look: .primary) { self.start(exporter) }
        let buttons: [any View] = [
            progress.map { progressBar($0.fraction).frame(width: 200) } ?? Spacer(),
            Button("cancel", "Cancel") { self.ui.dismiss(self) },
            start.enabled(progress == nil && destination.isReady && errors.isEmpty),
        ]
        return Sheet(
            id: "output", title: destination.title, width: 880, height: 700, dismiss: { self.ui.dismiss(self) },
            content: content,
            buttons: buttons)
    }

    private func preview(_ sides: [Imposition.Side], isTwoSided: Bool) -> any View {
        let number = min(shownSide, sides.count - 1)
        return column(spacing: 0) {
            Drawing { [document] rect, context in
                guard number >= 0 else { return }
                sidePreview(sides[number], of: document).padding(16).place(
                    in: rect, context)
            }
            if sides.count > 1 {
                row {
                    Button("previousSide", "Previous side", icon: .back, showsTitle: false, look: .plain) {
                        self.shownSide = number - 1
                    }.enabled(number > 0)
                    Label(
                        isTwoSided && sides.count == 2 ? ["Front", "Back"][number] : "\(number + 1) of \(sides.count)",
                        color: .quiet)
                    Button("nextSide", "Next side", icon: .next, showsTitle: false, look: .plain) {
                        self.shownSide = number + 1
                    }
                    .enabled(number + 1 < sides.count)
                }.aligned().frame(height: 48)
            }
        }.background(.desk, radius: Theme.radius)
    }

    private func start(_ exporter: Exporter) {
        let progress = JobProgress { [mailbox] _, _ in mailbox.post {} }
        self.progress = progress
        destination.deliver(by: exporter, progress: progress) { [self] failure in
            self.progress = nil
            guard ui.popups.contains(where: { $0 === self }) else { return }
            if let failure {
                ui.alert(destination.failureTitle, failure)
            } else {
                ui.dismiss(self)
            }
        }
    }

    /// Findings with their page's name for their place in the file, and those that then read alike counted.
    private func inWords(_ findings: [Finding]) -> [String] {
        let all = findings.map { finding in
            let subjects = finding.subjects.map { subject in
                guard case .place(let place) = subject, let page = place.page else { return subject.description }
                return document.card.name(ofPage: page)
            }
            return (subjects + [finding.cause.description]).joined(separator: ": ")
        }
        var counts = Dictionary(all.map { ($0, 1) }, uniquingKeysWith: +)
        return all.compactMap { line in
            counts.removeValue(forKey: line).map { line + ($0 > 1 ? " (\($0) times)." : ".") }
        }
    }
}

private func progressBar(_ fraction: Double) -> any View {
    Drawing { rect, context in
        let track = Rect(center: rect.center, size: Size(rect.width, 6))
        context.fill(track, .line, radius: 3)
        context.fill(
            Rect(origin: track.origin, size: Size(track.width * fraction.clamped(to: 0.08...1), 6)), .accent,
            radius: 3)
    }.frame(height: 24)
}
