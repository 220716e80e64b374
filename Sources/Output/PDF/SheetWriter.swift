import Foundation
import Layout
import Rendering
import Storage
import Synchronization

/// Writes the sides of an imposition as a PDF. For a long one, each core takes the next few sides until there are none,
/// and draws them into parts of its own, which wait on disk and are then joined.
final class SheetWriter: Sendable {
    /// Each part has its own copy of the letters that it uses, so a core is worth using only for this many cards.
    private static let cardsForACore: Int = 100
    private static let mostCardsInAPart: Int = 2000
    /// Even, so that a back stays with its front.
    private static let sidesInATurn: Int = 2
    private static let cores: Int = ProcessInfo.processInfo.activeProcessorCount

    private let sides: [Imposition.Side]
    private let sheets: SheetPainter
    private let press: Press?
    private let review: Review
    private let progress: JobProgress
    private let memory: PlanMemory = PlanMemory()
    /// Of each face that comes more than once, the last side that has it.
    private let lastUses: [Imposition.Face: Int]
    private let nextSide: Atomic<Int> = Atomic(0)

    /// `progress` gets a step for each side.
    init(_ sides: [Imposition.Side], sheets: SheetPainter, press: Press?, review: Review, progress: JobProgress) {
        self.sides = sides
        self.sheets = sheets
        self.press = press
        self.review = review
        self.progress = progress
        var seen: Set<Imposition.Face> = []
        var lastUses: [Imposition.Face: Int] = [:]
        for (number, side) in sides.enumerated() {
            for placement in side.placements where !seen.insert(placement.face).inserted {
                lastUses[placement.face] = number
            }
        }
        self.lastUses = lastUses
    }

    private var deck: Deck { sheets.deck }
    private var title: String? { deck.sources.count == 1 ? deck.sources[0].card.title : nil }

    func pdf() throws(Failure) -> Data {
        let workers = min(SheetWriter.cores, deck.count / SheetWriter.cardsForACore)
        guard workers > 1 || deck.count > SheetWriter.mostCardsInAPart else {
            return try declared(part(startingWith: sides.indices, isAlone: true).file).data()
        }
        let folder = try TemporaryFolder()
        defer { withExtendedLifetime(folder) {} }
        let parts = Array(0..<workers).mapInParallel { _ in
            Result { () throws(Failure) in try writeParts(in: folder.path) }
        }
        let path = folder.path + "/whole.pdf"
        try declared(PDFFile.joining(parts.map { part throws(Failure) in try part.get() }.flatMap { $0 })).write(
            to: path)
        do { return try Data(contentsOf: URL(filePath: path), options: .alwaysMapped) } catch {
            throw Failure(OutputCause.pdfFailed(error.localizedDescription))
        }
    }

    private func declared(_ file: PDFFile) -> PDFFile {
        if let press { PressDeclaration(press: press, title: title ?? "Cards").add(to: file) }
        return file
    }

    private func takeTurn() -> Range<Int>? {
        let (start, end) = nextSide.add(SheetWriter.sidesInATurn, ordering: .relaxed)
        return start < sides.count ? start..<min(end, sides.count) : nil
    }

    private func writeParts(in folder: String) throws(Failure) -> [PDFFile.Part] {
        var parts: [PDFFile.Part] = []
        while let turn = takeTurn() {
            let (file, numbers) = try part(startingWith: turn, isAlone: false)
            file.shareAmongPages()
            // A core's last part is about to be joined, and would gain nothing by waiting on disk.
            guard nextSide.load(ordering: .relaxed) < sides.count else {
                return parts + [PDFFile.Part(pageNumbers: numbers) { file }]
            }
            let path = "\(folder)/\(turn.lowerBound).pdf"
            try file.write(to: path)
            parts.append(PDFFile.Part(pageNumbers: numbers) { () throws(Failure) in try PDFFile(at: path) })
        }
        return parts
    }

    /// With the numbers of the sides that it has come to hold.
    private func part(startingWith first: Range<Int>, isAlone: Bool) throws(Failure) -> (file: PDFFile, sides: [Int]) {
        let document = PDFDocument(title: title, part: first.lowerBound)
        var numbers: [Int] = []
        try PainterPool.shared.withPainter { painter in
            Result { () throws(Failure) in
                let drawer = PageDrawer(painter: painter)
                var ready: [Imposition.Face: VectorPage] = [:]
                var turn: Range<Int>? = first
                var cards = 0
                while let range = turn {
                    for number in range {
                        if isAlone { prepare(from: number, into: &ready) }
                        draw(side: number, in: document, by: drawer, with: painter, ready: &ready)
                        cards += sides[number].placements.count
                        try progress.step()
                    }
                    numbers += range
                    // Few rows share their words, and memory that is used again at once is quicker than fresh.
                    if !isAlone { painter.typesetter.forget() }
                    turn = isAlone || cards >= SheetWriter.mostCardsInAPart ? nil : takeTurn()
                }
            }
        }.get()
        let file = try document.finish(boxesAll: press != nil)
        if let press { PressConversion(press: press, file: file).convert() }
        return (file, numbers)
    }

    /// A few sides at a time keep every core busy, and memory small.
    private func prepare(from number: Int, into ready: inout [Imposition.Face: VectorPage]) {
        guard sides[number].placements.contains(where: { ready[$0.face] == nil }) else { return }
        let ahead = sides[number...].prefix(SheetWriter.cores).flatMap(\.placements).filter { ready[$0.face] == nil }
        let wanted = Array(Dictionary(ahead.map { ($0.face, $0) }) { first, _ in first }.values)
        let pages = wanted.mapInParallel { placement in
            PainterPool.shared.withPainter { page(for: placement, of: deck.card(placement.face.card), with: $0) }
        }
        ready.merge(zip(wanted.map(\.face), pages)) { kept, _ in kept }
    }

    private func draw(
        side number: Int, in document: PDFDocument, by drawer: PageDrawer, with painter: Painter,
        ready: inout [Imposition.Face: VectorPage]
    ) {
        let side = sides[number]
        let cards = side.placements.map { deck.card($0.face.card) }
        let items = side.placements.enumerated().map { position, placement in
            let page = ready[placement.face] ?? page(for: placement, of: cards[position], with: painter)
            let comesAgain = lastUses[placement.face] != nil
            ready[placement.face] = comesAgain ? page : nil
            return PageDrawer.Item(page, at: placement, clip: clip(at: position, of: side), comesAgain: comesAgain)
        }
        document.addPage(side, dpi: sheets.resolution) { drawer.draw(items, on: side, with: $0) }
        var seen: Set<Imposition.Face> = []
        for (face, card) in zip(side.placements.map(\.face), cards)
        where lastUses[face] ?? number == number && seen.insert(face).inserted {
            review.look(atPage: face.page, of: face.card, card: card, with: painter)
        }
        for face in ready.keys.filter({ lastUses[$0] ?? .max <= number }) {
            ready[face] = nil
            drawer.forget(face)
        }
    }

    private func page(for placement: Imposition.Placement, of card: Card, with painter: Painter) -> VectorPage {
        VectorPage(
            card.pages[placement.face.page], of: card, region: placement.face.region,
            scale: sheets.scale(of: placement, dpi: sheets.dpi ?? card.dpi),
            pictures: deck.source(of: placement.face.card).pictures, painter: painter, memory: memory)
    }

    /// What a placement may paint. It runs on past the paper's edge and under a later neighbour, so that no viewer
    /// shows a pale line there.
    private func clip(at position: Int, of side: Imposition.Side) -> Rect {
        let own = side.placements[position].box.bounds
        let paper = Rect(size: side.size)
        let reach = 72 / 25.4
        let neighbours = side.placements[(position + 1)...].filter { later in
            later.box.bounds.intersects(own.expanded(by: reach)) && later.outline == nil
                && deck.source(of: later.face.card).card.pages[later.face.page].background.isOpaque
        }.map(\.box.bounds)
        let strips = [
            Rect(x: own.minX - reach, y: own.minY, width: reach, height: own.height),
            Rect(x: own.maxX, y: own.minY, width: reach, height: own.height),
            Rect(x: own.minX, y: own.minY - reach, width: own.width, height: reach),
            Rect(x: own.minX, y: own.maxY, width: own.width, height: reach),
        ]
        return strips.filter { strip in
            let inner = strip.expanded(by: -0.1)
            return !inner.intersects(paper) || neighbours.contains { inner.corners.allSatisfy($0.contains) }
        }.reduce(own) { $0.union($1) }
    }
}
