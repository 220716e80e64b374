import CCups
import Foundation
import Layout
import PictureWire

extension Scheduler {
    /// CUPS measures in hundredths of a millimetre.
    private static let unitsPerPoint: Double = 2540 / 72

    /// The papers of a queue, from its description. libcups's own lookup takes the default for Letter, and mixes up
    /// the sizes of dye-sublimation printers.
    func tray(of destination: UnsafeMutablePointer<cups_dest_t>, info: OpaquePointer?) -> PaperTray {
        guard let file = Descriptor.memory(),
            cupsGetFd(connection, "/printers/\(String(cString: destination.pointee.name)).ppd", file.number)
                == HTTP_STATUS_OK,
            lseek(file.number, 0, SEEK_SET) == 0, let description = ppdOpenFd(dup(file.number))
        else { return undescribedTray(of: destination, info: info) }
        defer { ppdClose(description) }
        ppdMarkDefaults(description)
        // What the user or the administrator has chosen instead.
        cupsMarkOptions(description, destination.pointee.num_options, destination.pointee.options)
        let sizes = UnsafeBufferPointer(start: description.pointee.sizes, count: Int(description.pointee.num_sizes))
            .filter { $0.width > 0 && $0.length > 0 }
        return PaperTray(
            sizes.map(Scheduler.sheet), usual: sizes.first { $0.marked != 0 }.map(Scheduler.sheet),
            takesAnySize: description.pointee.variable_sizes != 0 || sizes.isEmpty)
    }

    private func undescribedTray(of destination: UnsafeMutablePointer<cups_dest_t>, info: OpaquePointer?) -> PaperTray {
        let name = ippGetString(cupsFindDestDefault(connection, destination, info, "media"), 0, nil)
        let usual = name.flatMap { name in
            Scheduler.size(of: pwgMediaForPWG(name)).map {
                PaperTray.Sheet(name: String(cString: name), size: $0, margin: 12)
            }
        }
        return PaperTray(usual.map { [$0] } ?? [], usual: usual, takesAnySize: true)
    }

    /// A size with overspill is larger than its paper, which only its name tells.
    private static func sheet(_ size: ppd_size_t) -> PaperTray.Sheet {
        let own = withUnsafeBytes(of: size.name) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
        let page = Size(Double(size.width), Double(size.length))
        let reach = Size(Double(size.right - size.left), Double(size.top - size.bottom))
        if let named = Scheduler.size(named: own) {
            let paper = (named.width > named.height) == (reach.width > reach.height) ? named : named.transposed
            let spill = [reach.width / paper.width, reach.height / paper.height]
            if spill.allSatisfy((0.995...1.15).contains) { return PaperTray.Sheet(name: own, size: paper, margin: 0) }
        }
        let margins = [size.left, size.bottom, size.width - size.right, size.length - size.top]
        let name = own == "Custom" ? "Custom.\(size.width)x\(size.length)" : own
        return PaperTray.Sheet(name: name, size: page, margin: Double(margins.reduce(0, max)))
    }

    /// A name such as `A4`, `4x6.Borderless` or, in points, `w288h432-div2`.
    private static func size(named name: String) -> Size? {
        guard let match = name.firstMatch(of: /^w(\d+)h(\d+)/) else {
            return size(of: pwgMediaForPPD(name.replacing(/\.[A-Za-z]+$/, with: "")))
        }
        return Size(Double(match.1) ?? 0, Double(match.2) ?? 0)
    }

    private static func size(of media: UnsafeMutablePointer<pwg_media_t>?) -> Size? {
        guard let media = media?.pointee, min(media.width, media.length) > 0 else { return nil }
        return Size(Double(media.width), Double(media.length)) * (1 / unitsPerPoint)
    }
}
