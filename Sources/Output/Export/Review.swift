import Foundation
import Layout
import Rendering
import Synchronization

/// What has been found wrong with the cards of a deck. Any thread may add to it.
///
/// A page is best looked at just after it has been drawn: its text is laid out then, and a photo that is damaged past
/// its header has shown it.
final class Review: Sendable {
    /// A page that all rows have in common goes by the first one's number.
    private struct Leaf: Hashable {
        let number: Int
        let page: Int
    }

    private let deck: Deck
    private let isStrict: Bool
    private let standard: Inspection.Standard
    /// By source: the pages that are printed, and why it cannot be laid out.
    private let plans: [(pages: [Int], misfits: [Finding])]
    private let found: Mutex<[Leaf: [Finding]]> = Mutex([:])

    init(_ deck: Deck, for exporter: Exporter, isThorough: Bool = false) {
        var single = exporter
        single.layout.copies = exporter.layout.copies ?? 1
        self.deck = deck
        isStrict = exporter.isStrict
        let nearCut: Finding.Severity? = exporter.press != nil ? .warning : exporter.layout.bleed > 0 ? .advice : nil
        standard = Inspection.Standard(isThorough: isThorough, nearCut: nearCut)
        plans = deck.sources.mapInParallel { [single] source in
            let misfit = Result { () throws(Failure) in try single.impose([source.card]) }.failure
            return ((try? single.layout.pages(of: source.card)) ?? [], misfit?.findings ?? [])
        }
    }

    /// `card` saves making that of a row again.
    func look(atPage page: Int, of number: Int, card: Card? = nil, with painter: Painter) {
        let source = deck.source(of: number)
        var standard = standard
        standard.isMerged = source.merge != nil
        let all = Inspection(
            card ?? deck.card(number), pages: [page], pictures: source.pictures, standard: standard, painter: painter
        ).findings
        let findings = standard.isThorough ? all : all.filter { $0.severity > .advice }
        found.withLock { $0[Leaf(number: number, page: page)] = findings }
    }

    func lookAtTheRest(sparingACore: Bool = false) {
        let known = found.withLock { $0 }
        let unseen = deck.sources.indices.flatMap { leaves(ofSource: $0).filter { known[$0] == nil } }
        let cores = ProcessInfo.processInfo.activeProcessorCount - (sparingACore ? 1 : 0)
        let lanes = max(1, min(cores, unseen.count / 16))
        DispatchQueue.concurrentPerform(iterations: unseen.isEmpty ? 0 : lanes) { lane in
            PainterPool.shared.withPainter { painter in
                for index in stride(from: lane, to: unseen.count, by: lanes) {
                    look(atPage: unseen[index].page, of: unseen[index].number, with: painter)
                }
            }
        }
    }

    /// The numbers of the cards that must be left out.
    var failed: Set<Int> {
        let fails = { (findings: [Finding]) in !self.judged(findings).errors.isEmpty }
        var failed: Set<Int> = []
        for (position, source) in deck.sources.enumerated() where fails(plans[position].misfits + source.findings) {
            failed.formUnion(deck.numbers(ofSource: position))
        }
        for (leaf, findings) in found.withLock({ $0 }) where fails(findings) {
            let position = deck.position(ofSourceOf: leaf.number)
            let isOwn = deck.sources[position].merge?.variedPages.contains(leaf.page) == true
            failed.formUnion(isOwn ? leaf.number..<leaf.number + 1 : deck.numbers(ofSource: position))
        }
        return failed
    }

    /// Each is about its card, and about its row unless every row has it.
    var findings: [Finding] {
        let found = found.withLock { $0 }
        return deck.sources.enumerated().flatMap { position, source in
            let numbers = deck.numbers(ofSource: position)
            // A value that could not be read has been named already.
            let unread = Set(source.findings.errors.map(\.place))
            let own = leaves(ofSource: position).flatMap { leaf in
                let findings = (found[leaf] ?? []).filter { !unread.contains($0.place) }
                guard let merge = source.merge, merge.variedPages.contains(leaf.page) else { return findings }
                return findings.map { $0.about(merge.subject(merge.rows[leaf.number - numbers.lowerBound])) }
            }
            let located = own.gathered(rowCount: numbers.count)
            return judged(source.findings + plans[position].misfits + located).about(source.name)
        }
    }

    private func leaves(ofSource position: Int) -> [Leaf] {
        let numbers = deck.numbers(ofSource: position)
        let varied = deck.sources[position].merge?.variedPages ?? []
        return numbers.flatMap { number in
            plans[position].pages.filter { number == numbers.lowerBound || varied.contains($0) }.map {
                Leaf(number: number, page: $0)
            }
        }
    }

    private func judged(_ findings: [Finding]) -> [Finding] {
        findings.map { finding in
            var finding = finding
            if isStrict, finding.severity == .warning { finding.severity = .error }
            return finding
        }
    }
}
