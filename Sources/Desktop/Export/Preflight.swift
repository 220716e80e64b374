import Controls
import Layout
import Output
import Storage
import Workbench

/// Looks an open card over in the background, with all its rows, again whenever anything has changed.
final class Preflight {
    /// Findings that read alike.
    nonisolated struct Line: Sendable {
        var text: String
        let isError: Bool
        let row: Int?
        var isAboutTable: Bool = false
    }

    /// Nil until the first look is done.
    private(set) var lines: [Line]?
    private var asked: [AnyHashable] = []
    private var isLooking: Bool = false
    private let document: Document
    private let mailbox: Mailbox

    init(_ document: Document, mailbox: Mailbox) {
        self.document = document
        self.mailbox = mailbox
    }

    /// Only the bleed and the press of `exporter` matter. Whatever is asked during a look waits for the next call.
    func update(rows: RowChoice? = nil, for exporter: Exporter = Exporter()) {
        var plain = Exporter(format: .pdf)
        plain.layout.bleed = exporter.layout.bleed
        plain.press = exporter.press
        let state: [AnyHashable] = [
            document.editor.revision, document.pictures.edition, document.table.edition, rows, plain.layout.bleed > 0,
            plain.press == nil,
        ]
        guard !isLooking, exchange(&asked, with: state) != state else { return }
        isLooking = true
        let source = Result { () throws(Failure) in try document.previewSource(rows: rows) }
        // On the next turn, when the frame that is being described is on the screen.
        mailbox.post(changesScreen: false) { [self, plain, card = document.card] in
            look(at: source, of: card, by: plain)
        }
    }

    private func look(at source: Result<ExportSource, Failure>, of card: Card, by exporter: Exporter) {
        mailbox.perform(on: .global()) { [name = document.name] in
            let findings = source.map { exporter.inspect($0, isThorough: true, sparingACore: true) }
            return Preflight.inWords(
                (try? findings.get()) ?? findings.failure?.findings ?? [], about: card, named: name)
        } then: { [self] result in
            isLooking = false
            lines = try? result.get()
        }
    }

    /// The errors first, with their page's name for their place in the file, and those that then read alike counted.
    private nonisolated static func inWords(_ findings: [Finding], about card: Card, named title: String) -> [Line] {
        let all = (findings.errors + findings.filter { $0.severity < .error }).map { finding in
            let subjects = finding.subjects.compactMap { subject -> String? in
                switch subject {
                case .name(let name): name == title ? nil : name.hasPrefix("/") ? SafeFile.name(of: name) : name
                case .row: subject.description
                case .place(let place): finding.row == nil ? place.page.map(card.name) : nil
                }
            }
            let text = (subjects + [finding.cause.description]).joined(separator: ": ")
            return Line(
                text: text, isError: finding.severity == .error, row: finding.row,
                isAboutTable: finding.cause is TableCause)
        }
        var counts = Dictionary(all.map { ($0.text, 1) }, uniquingKeysWith: +)
        return all.compactMap { line in
            counts.removeValue(forKey: line.text).map { count in
                var counted = line
                counted.text = (count > 1 ? tr("\(line.text) (\(count) times)") : line.text).asSentence
                return counted
            }
        }
    }
}

extension Preflight.Line {
    var view: any View {
        Controls.row(alignment: .start) {
            IconView(.warning, color: isError ? .dangerInk : .caution, side: 16)
            note(text, color: isError ? .dangerInk : .quiet).wide
        }.described(as: Control("finding \(text)", .text, label: text))
    }
}
