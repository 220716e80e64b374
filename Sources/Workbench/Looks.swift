import Controls
import Layout
import Rendering
import Storage

/// The photo in each of the looks.
package func looks(
    of image: ImageContent, in document: Document, along axis: Axis = .vertical, showsTitles: Bool = true,
    set: @escaping (PhotoFilter?) -> Void
) -> any View {
    let filters: [PhotoFilter?] = [nil] + PhotoFilter.allCases
    let entry = image.source.flatMap { try? document.file.folder.path(of: $0) }.flatMap(FileEntry.init)
    let withTitle = { (width: Double) in width + (showsTitles ? 20 : 0) }
    return Grid(count: filters.count, cellWidth: showsTitles ? 56 : 64, cellHeight: withTitle, spacing: 4, axis: axis) {
        index in
        let filter = filters[index]
        var sample = ImageContent(source: nil)
        sample.filter = filter
        let title = filter?.title ?? tr("Original")
        return Button("look \(filter?.rawValue ?? "none")", label: title, look: .plain, action: { set(filter) }) {
            [sample] color in
            column(spacing: 2, alignment: .middle) {
                entry.map { photoPreview($0, radius: 7, isPersonal: !document.cachesPhotos, look: ColorMatrix(sample)) }
                    ?? Spacer()
                if showsTitles { Label(title, .caption, color: color).frame(height: 18) }
            }.padding(3)
        }.chosen(filter == image.filter)
    }
}

extension PhotoFilter {
    fileprivate var title: String {
        switch self {
        case .mono: tr("Mono")
        case .noir: tr("Noir")
        case .sepia: tr("Sepia")
        case .vivid: tr("Vivid")
        case .warm: tr("Warm")
        case .cool: tr("Cool")
        case .faded: tr("Faded")
        }
    }
}
