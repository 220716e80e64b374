import Controls
import Layout
import Output
import Rendering
import Storage
import Workbench

/// The dialog of both Export and Print: a preview, the layout on paper, the card's warnings and the work's progress.
final class OutputSheet: Popup {
    private typealias Plan = (source: ExportSource, imposition: Imposition)

    /// All that a plan depends on.
    private struct Question: Equatable {
        let editions: [Int]
        let rows: String
        let format: Exporter.Format
        let layout: PrintLayout
    }

    private static let mostFindings: Int = 4

    private let document: Document
    private unowned let ui: Interface
    private let mailbox: Mailbox
    private let destination: any Destination
    private let paper: PaperChoices
    private let preflight: Preflight
    private var shownSide: Int = 0
    /// As typed; empty for all.
    private var rows: String = ""
    private var known: (question: Question, plan: Result<Plan, Failure>)?
    private var progress: JobProgress?

    init(
        _ destination: any Destination, document: Document, preferences: SavedPreferences, ui: Interface,
        mailbox: Mailbox
    ) {
        self.destination = destination
        self.document = document
        self.ui = ui
        self.mailbox = mailbox
        paper = PaperChoices(for: destination, document: document, preferences: preferences, ui: ui)
        preflight = Preflight(document, mailbox: mailbox)
        document.lookAtPictures()
        document.table.read()
    }

    func didDismiss() { progress?.cancel() }

    /// A long table takes a moment to lay out, so that is done only when something has changed.
    private func plan(by exporter: Exporter) -> Result<Plan, Failure> {
        let question = Question(
            editions: [document.editor.revision, document.table.edition], rows: rows, format: exporter.format,
            layout: exporter.layout)
        if let known, known.question == question { return known.plan }
        let plan = Result { () throws(Failure) -> Plan in
            let source = try document.previewSource(rows: RowChoice(rows))
            return (source, try exporter.impose(Deck([source])))
        }
        known = (question, plan)
        return plan
    }

    var body: any View {
        var exporter = Exporter(format: destination.format, layout: paper.layout)
        exporter.press = destination.press
        preflight.update(rows: RowChoice(rows), for: exporter)
        let result = plan(by: exporter)
        let plan = try? result.get()
        let laidOut = plan?.imposition
        // A copy to share is not printed, so what would spoil a print is beside the point.
        let findings = (preflight.lines ?? []).filter { destination.usesPaper || $0.isError || $0.isAboutTable }
        let misfits = result.failure?.lines.map(\.asSentence) ?? laidOut?.notes.map(\.description.asSentence) ?? []
        let lines =
            (plan == nil ? [] : misfits).map { Preflight.Line(text: $0, isError: false, row: nil) }
            + findings.filter { !misfits.contains($0.text) }
        let canStart =
            plan != nil && !lines.contains(where: \.isError)
            && (document.card.data == nil || document.table.file != nil)
        let options = column(spacing: 16) {
            if !lines.isEmpty {
                column(spacing: 6) {
                    lines.prefix(OutputSheet.mostFindings).map(\.view)
                    if lines.count > OutputSheet.mostFindings {
                        note(tr("And \(lines.count - OutputSheet.mostFindings) more."))
                    }
                }
            }
            destination.controls(for: laidOut, of: plan?.source)
            if let table = document.table.table { rowsField(count: table.rows.count) }
            if destination.usesPaper { paper.controls(for: laidOut) }
        }
        let scroll = ScrollView("output options", options.padding(x: 20, y: 4))
        let preview = plan.map { self.preview(of: $0, by: exporter) } ?? refusal(misfits)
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
        let start = Button("output now", destination.title, look: .primary) { [exporter] in self.start(exporter) }
        let buttons: [any View] = [
            progress.map { progressBar($0.fraction).frame(width: 200) } ?? Spacer(),
            Button("cancel", tr("Cancel")) { self.ui.dismiss(self) },
            start.enabled(progress == nil && destination.isReady && canStart),
        ]
        return Sheet(
            id: "output", title: destination.title, width: 880, height: 700, dismiss: { self.ui.dismiss(self) },
            content: content,
            buttons: buttons)
    }

    private func rowsField(count: Int) -> any View {
        section(tr("Rows")) {
            TextField(
                id: "rows", label: tr("Rows"), text: rows, ui: ui, placeholder: tr("All \(count), or such as 1-20,25"),
                onCommit: { [self] typed in
                    guard typed.isEmpty || RowChoice(typed) != nil else {
                        return ui.toast(tr("Type rows such as 1-20,25"))
                    }
                    rows = typed
                })
        }
    }

    /// The edges of a pre-cut sheet's labels. A tap on one of the first sheet starts there.
    private func placeLabels(of stock: Stock, on sheet: Rect, side: Int, isBack: Bool, _ context: ViewContext) {
        for (number, place) in stock.places.enumerated() {
            var share = Rect(size: stock.paper).fractions(of: place)
            if isBack { share.origin.x = 1 - share.maxX }
            let rect = sheet.part(share)
            context.fill(
                between: stock.edges(in: rect.expanded(by: 0.8))[0], and: stock.edges(in: rect)[0], .quiet.opacity(0.7))
            guard side == 0 else { continue }
            if number < paper.start { context.fill(stock.edges(in: rect)[0], .line) }
            context.add(
                Target(Control("label \(number + 1)", .button, label: tr("Start here"))) { self.paper.start = number },
                at: rect)
            context.focusRing("label \(number + 1)", around: rect, radius: 2)
        }
    }

    /// In the preview's place, where no scrolling hides it.
    private func refusal(_ reasons: [String]) -> any View {
        let lines = reasons.prefix(OutputSheet.mostFindings).map {
            Preflight.Line(text: $0, isError: true, row: nil).view
        }
        return column { lines }.padding(24).aligned().frame(width: .infinity, height: .infinity)
            .background(.desk, radius: Theme.radius)
    }

    private func preview(of plan: Plan, by exporter: Exporter) -> any View {
        let sides = plan.imposition.sides
        let isTwoSided = plan.imposition.isTwoSided
        let number = min(shownSide, sides.count - 1)
        return column(spacing: 0) {
            Drawing { [self] rect, context in
                guard number >= 0 else { return }
                let side = sidePreview(
                    sides[number], of: document, source: plan.source, rows: rows, press: exporter.press
                ) {
                    guard let stock = exporter.layout.stock else { return }
                    self.placeLabels(of: stock, on: $0, side: number, isBack: isTwoSided && number % 2 == 1, $1)
                }
                side.padding(16).place(in: rect, context)
            }
            if sides.count > 1 {
                row {
                    Button("previousSide", tr("Previous side"), icon: .back, showsTitle: false, look: .plain) {
                        self.shownSide = number - 1
                    }.enabled(number > 0)
                    Label(
                        isTwoSided && sides.count == 2
                            ? [tr("Front"), tr("Back", "side of a card")][number]
                            : tr("\(number + 1) of \(sides.count)"),
                        color: .quiet)
                    Button("nextSide", tr("Next side"), icon: .next, showsTitle: false, look: .plain) {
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
        destination.deliver(document.exportJob(rows: RowChoice(rows)), by: exporter, progress: progress) {
            [self] failure in
            self.progress = nil
            guard ui.popups.contains(where: { $0 === self }) else { return }
            if let failure {
                ui.alert(destination.failureTitle, failure)
            } else {
                ui.dismiss(self)
            }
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
