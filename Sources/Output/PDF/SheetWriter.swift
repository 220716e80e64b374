import Storage
import Foundation
import Layout
import Rendering

/// Writes the sides of an imposition as a PDF. A long one is written in parts, side by side, which are then joined. So
/// every core is busy, and what is finished waits on disk.
struct SheetWriter: Sendable {
    /// Each part has its own copy of the letters that it uses, so it is worth making only for this many cards.
    private static let cardsInAPart: ClosedRange<Int> = 100...1000
    private static let cores: Int = ProcessInfo.processInfo.activeProcessorCount

    let sheets: SheetPainter
    let press: Press?
    let review: Review
    /// It gets a step for each side.
    let progress: JobProgress
    let memory: ExcerptMemory = ExcerptMemory()

    private var deck: Deck { sheets.deck }
    private var title: String? { deck.sources.count == 1 ? deck.sources[0].card.title : nil }

    func pdf(of sides: [Imposition.Side]) throws(Failure) -> Data {
        let wanted = (deck.count + SheetWriter.cardsInAPart.upperBound - 1) / SheetWriter.cardsInAPart.upperBound
        let count = min(max(wanted, SheetWriter.cores), deck.count / SheetWriter.cardsInAPart.lowerBound, sides.count)
        guard count > 1 else { return try declared(part(sides[...], number: 0, isAlone: true)).data() }

        let folder = try TemporaryFolder()
        defer { withExtendedLifetime(folder) {} }
        let paths = (0...count).map { "\(folder.path)/\($0).pdf" }
        let parts = Array(0..<count).mapInParallel { number in
            Result { () throws(Failure) in
                let own = sides[sides.count * number / count..<sides.count * (number + 1) / count]
                let file = try part(own, number: number, isAlone: false)
                file.shareAmongPages()
                try file.write(to: paths[number])
            }
        }
        for part in parts { try part.get() }
        try declared(PDFFile(joining: paths.dropLast())).write(to: paths[count])
        do { return try Data(contentsOf: URL(filePath: paths[count]), options: .alwaysMapped) } catch {
            throw Failure(OutputCause.pdfFailed(error.localizedDescription))
        }
    }

    private func declared(_ file: PDFFile) -> PDFFile {
        if let press { PressDeclaration(press: press, title: title ?? "Cards").add(to: file) }
        return file
    }

    private func part(_ sides: ArraySlice<Imposition.Side>, number: Int, isAlone: Bool) throws(Failure) -> PDFFile {
        let document = PDFDocument(title: title, part: number)
        try PainterPool.shared.withPainter { painter in
            Result { () throws(Failure) in try draw(sides, in: document, with: painter, hasAllCores: isAlone) }
        }.get()
        let file = try document.finish(boxesAll: press != nil)
        if let press { PressConversion(press: press, file: file).convert() }
        return file
    }

    private func draw(
        _ sides: ArraySlice<Imposition.Side>, in document: PDFDocument, with painter: Painter, hasAllCores: Bool
    )
        throws(Failure)
    {
        let drawer = PageDrawer(painter: painter)
        let uses = Dictionary(sides.flatMap { $0.placements.map { ($0.face, 1) } }, uniquingKeysWith: +)
        var left = uses
        var ready: [Imposition.Face: VectorPage] = [:]
        for (number, side) in zip(sides.indices, sides) {
            if hasAllCores, side.placements.contains(where: { ready[$0.face] == nil }) {
                // A few sides at a time keep every core busy, and memory small.
                let ahead = sides[number...].prefix(SheetWriter.cores).flatMap(\.placements).filter {
                    ready[$0.face] == nil
                }
                let wanted = Array(Dictionary(ahead.map { ($0.face, $0) }) { first, _ in first }.values)
                let pages = wanted.mapInParallel { placement in
                    PainterPool.shared.withPainter { page(for: placement, with: $0) }
                }
                ready.merge(zip(wanted.map(\.face), pages)) { kept, _ in kept }
            }
            document.addPage(side, dpi: sheets.resolution) { pen in
                for (position, placement) in side.placements.enumerated() {
                    let face = placement.face
                    let page = ready[face] ?? page(for: placement, with: painter)
                    pen.scoped {
                        if let outline = placement.outline { pen.clip(to: outline) }
                        pen.clip(to: [clip(at: position, of: side)])
                        drawer.draw(page, named: uses[face] == 1 ? nil : face, in: placement.box, with: pen)
                    }
                    left[face]? -= 1
                    ready[face] = left[face] == 0 ? nil : page
                    guard left[face] == 0 else { continue }
                    drawer.forget(face)
                    review.look(atPage: face.page, of: face.card, with: painter)
                }
                sheets.draw(side.marks, with: pen, thinnest: 0)
            }
            try progress.step()
        }
    }

    private func page(for placement: Imposition.Placement, with painter: Painter) -> VectorPage {
        let card = deck.card(placement.face.card)
        return VectorPage(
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
