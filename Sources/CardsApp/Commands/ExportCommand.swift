import Foundation
import Layout
import Rendering
import Storage

/// `cards export`.
nonisolated enum ExportCommand {
    static func run(_ words: [String]) throws {
        let arguments = try Arguments(words, flags: ["--strict"], options: ["-o", "--page", "--dpi", "--format"])
        guard let output = arguments["-o"] else { throw UsageError("say where to write, with -o") }
        let path = try arguments.onlyOperand("card")
        PictureStore.warmUp()
        Fonts.warmUp()
        let ending = output.firstMatch(of: /\.[A-Za-z]+$/).map { String($0.0) } ?? ""
        let named = try arguments.value("--format", expected: "png, jpeg or webp") { ImageFormat(rawValue: $0) }
        guard
            let format = named ?? ImageFormat(rawValue: ending.dropFirst().lowercased().replacing("jpg", with: "jpeg"))
        else {
            throw UsageError("end the name in .png, .jpg or .webp, or give --format")
        }
        let exporter = Exporter(
            format: format, page: try arguments.count("--page").map { $0 - 1 },
            dpi: try arguments.number("--dpi", in: Limits.dpi),
            isStrict: arguments.has("--strict"))
        let file = try CardFile(path)
        do throws(Failure) {
            let paths = try exporter.paths(for: file.card, stem: String(output.dropLast(ending.count)), ending: ending)
            let result = try exporter.render(
                ExportSource(name: path, card: file.card, folder: file.folder), warnings: file.warnings)
            complain(result.warnings.map { "\(path): warning: \($0)" })
            for (data, path) in zip(result.files, paths) { try SafeFile.write(data, to: path) }
        } catch {
            throw error.about(path)
        }
    }
}
