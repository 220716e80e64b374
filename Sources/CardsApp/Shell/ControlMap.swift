import Controls
import Foundation
import Layout

/// Tells programs that drive the window where its controls are: if `CARDS_CONTROL_MAP` names a file, that always
/// holds a line for each, with its x, y, width and height in pixels and its id.
enum ControlMap {
    private static let path: String? = ProcessInfo.processInfo.environment["CARDS_CONTROL_MAP"]

    static func write(_ targets: [Target], scale: Double) {
        guard let path else { return }
        let lines = targets.map { target in
            let rect = target.rect.intersection(target.clip) * scale
            let numbers = [rect.minX, rect.minY, rect.width, rect.height].map { $0.text(decimals: 2) }
            return numbers.joined(separator: " ") + " \(target.id)\n"
        }
        // Not synced: the file is only ever of use while the program runs.
        try? Data(lines.joined().utf8).write(to: URL(filePath: path + ".new"))
        rename(path + ".new", path)
    }
}
