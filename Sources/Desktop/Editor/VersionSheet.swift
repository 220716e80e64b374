import Controls
import Layout
import Storage
import Workbench

/// Offers the card as it was each time that it was opened.
final class VersionSheet: Popup {
    private let bench: Workbench
    private var versions: [(title: String, card: Card)]

    init(for bench: Workbench, mailbox: Mailbox) {
        self.bench = bench
        let opened = bench.document.file
        versions = [(tr("As it was opened"), opened.card)]
        mailbox.perform {
            Versions().earlier(of: opened.path)
        } then: { [self] result in
            versions += ((try? result.get()) ?? []).filter { $0.card != opened.card }.map {
                ($0.date.inWords(withTime: true), $0.card)
            }
        }
    }

    var body: any View {
        Sheet(
            id: "versions", title: tr("Go back to an earlier version"), width: 600,
            dismiss: { self.bench.ui.dismiss(self) },
            content: Grid(count: versions.count, cellWidth: 160, cellHeight: { _ in 180 }, cell: cell))
    }

    private func cell(_ number: Int) -> any View {
        let (title, card) = versions[number]
        let restore = { [self] in
            bench.ui.dismiss(self)
            bench.document.glide { $0.replaceCard(with: card) }
            bench.ui.toast(tr("Undo brings back what you had"))
        }
        return Button("version \(number)", label: title, look: .plain, action: restore) { [bench] color in
            column(alignment: .middle) {
                bench.pagePictures.picture(of: card.pages[0], size: card.size)
                Label(title, .caption, color: color)
            }.padding(10)
        }.enabled(card != bench.document.card)
    }
}
