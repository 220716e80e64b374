import Controls
import Layout
import Workbench

/// The card's pages as thumbnails. A tap shows one, and a drag gives it another place.
final class PageList {
    private unowned let bench: Workbench
    private var dragged: (number: Int, start: Point, place: Point)?
    /// Where the thumbnails last were.
    private var cells: [Int: Rect] = [:]

    init(_ bench: Workbench) { self.bench = bench }

    private var document: Document { bench.document }

    private var lifted: (number: Int, place: Point)? {
        dragged.flatMap { $0.start.distance(to: $0.place) > Settings.fingerSlop ? ($0.number, $0.place) : nil }
    }

    /// The place that the lifted page would take.
    private var destination: Int? {
        lifted.flatMap { lifted in
            cells.min { $0.value.center.distance(to: lifted.place) < $1.value.center.distance(to: lifted.place) }?.key
        }
    }

    var body: any View {
        let card = document.card
        let proportion = (card.size.height / card.size.width).clamped(to: 0.6...1.4)
        return Layers {
            Grid(count: card.pages.count, cellWidth: 76, cellHeight: { $0 * proportion + 16 }, spacing: 4, cell: cell)
                .background { [self] _, _ in if lifted == nil { cells = [:] } }
            if let lifted, card.pages.indices.contains(lifted.number) {
                let picture = bench.pagePictures.picture(of: card.pages[lifted.number], size: card.size)
                Drawing { _, context in picture.place(in: Rect(center: lifted.place, size: Size(square: 84)), context) }
                    .frame(height: 0)
            }
        }
    }

    private func cell(_ number: Int) -> any View {
        let card = document.card
        let name = card.name(ofPage: number)
        let show = { [document] in document.edit { $0.showPage(number) } }
        let button = Button("thumbnail \(number)", label: name, look: .plain, action: show) { [self] color in
            column(spacing: 4, alignment: .middle) {
                lifted?.number == number
                    ? Spacer() : bench.pagePictures.picture(of: card.pages[number], size: card.size)
                Label(name, .caption, color: color)
            }.padding(6).background { [self] rect, context in
                cells[number] = rect
                if destination == number { context.stroke(rect, .accent, radius: Theme.radius, width: 2) }
            }
        }
        return button.chosen(number == document.editor.pageIndex).target { [self] in
            $0.onTrack = { self.drag(number, $0, isCancelled: $1) }
        }
    }

    private func drag(_ number: Int, _ report: TouchTracker.Report, isCancelled: Bool) {
        let place = report.location.global
        dragged = (number, report.phase == .started ? place : dragged?.start ?? place, place)
        guard report.phase == .ended else { return }
        if let destination, destination != number, !isCancelled {
            document.edit { editor in
                editor.showPage(number)
                editor.movePage(by: destination - number)
            }
        }
        dragged = nil
    }
}
