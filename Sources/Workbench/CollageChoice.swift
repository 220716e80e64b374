import Controls
import Layout
import Rendering

/// The layout and the gap that the page's photos were last arranged by.
package final class CollageChoice {
    private static let run: String = "collage"
    /// More would each be too small to see, and slow to lay out.
    private static let photoCounts: ClosedRange<Int> = 2...200

    package private(set) var layout: Int?
    private var chosenGap: Double?
    /// They are asked for on every frame of a zoom or a pan.
    private var known: (question: [AnyHashable], layouts: [[Rect]]) = ([], [])
    private let document: Document
    private let mailbox: Mailbox

    init(_ document: Document, mailbox: Mailbox) {
        self.document = document
        self.mailbox = mailbox
    }

    package var gap: Double { chosenGap ?? document.editor.usualGap }

    /// Empty unless there are several photos.
    package var layouts: [[Rect]] {
        let editor = document.editor
        let photos = editor.collagePhotos
        guard CollageChoice.photoCounts.contains(photos.count) else { return [] }
        let sizes = photos.map { $0.image?.source.flatMap(document.pictures.known.size) }
        let question: [AnyHashable] = [editor.revision, photos.map(\.id), sizes, gap]
        if known.question != question {
            known = (question, editor.collageLayouts(gap: gap, pictures: document.pictures.known))
        }
        return known.layouts
    }

    /// Finds each photo's subject first.
    package func arrange(layout: Int) {
        self.layout = layout
        let sources = document.editor.collagePhotos.compactMap { $0.image?.crop == .unit ? $0.image?.source : nil }
        mailbox.perform { [pictures = document.pictures] in
            _ = sources.mapInParallel(pictures.subject)
        } then: { [self] _ in
            document.glide { [gap] editor in
                arrange(&editor, gap: gap)
                editor.endRun(CollageChoice.run)
            }
        }
    }

    package func setGap(_ gap: Double, _ phase: Slider.Phase) {
        chosenGap = gap
        layout = layout ?? 0
        document.edit(CollageChoice.run, phase) { arrange(&$0, gap: gap) }
    }

    private func arrange(_ editor: inout Editor, gap: Double) {
        editor.arrangeCollage(layout: layout ?? 0, gap: gap, run: CollageChoice.run, pictures: document.pictures.known)
    }
}
