import Foundation
import Rendering

/// Turns every colour of Cairo's PDF into a press's inks, and leaves its shapes and its text as they are.
struct PressConversion {
    /// Inks do not mix as light does, so a gradient is made of this many short ones.
    private static let gradientSteps: Int = 16

    let press: Press
    let file: PDFFile

    func convert() {
        for page in file.pages { page["Contents"].items.suffix(1).forEach(recolor) }
        for object in file.objects {
            if object.isForm { recolor(object) }
            if object["Subtype"].name == "Image" { separate(object) }
            if object["FunctionType"].number == 2 { convertGradient(object) }
            for (owner, key) in [(object["Group"], "CS"), (object, "ColorSpace"), (object["Shading"], "ColorSpace")]
            where owner[key].name == "DeviceRGB" {
                owner[key] = file.name("DeviceCMYK")
            }
        }
    }

    private func recolor(_ stream: PDFObject) {
        stream.setStreamData(
            ContentStream.rewriting(stream.streamData, operators: ["rg", "RG"], count: 3) { rgb, name in
                guard rgb.count == 3 else { return nil }
                return numbers(press.inks(for: rgb, blackAlone: Press.isGrey(rgb))) + (name == "rg" ? "k" : "K").utf8
            })
    }

    private func separate(_ picture: PDFObject) {
        picture.remove("Interpolate")
        guard picture["ColorSpace"].name == "DeviceRGB" else { return }
        picture.setStreamData(press.inks(forPixels: picture.streamData))
    }

    private func convertGradient(_ function: PDFObject) {
        let start = function["C0"].items.compactMap(\.number)
        let end = function["C1"].items.compactMap(\.number)
        guard start.count == 3, end.count == 3 else { return }
        let shares = (0...PressConversion.gradientSteps).map { Double($0) / Double(PressConversion.gradientSteps) }
        let stops = shares.map { share in
            let rgb = zip(start, end).map { $0 + ($1 - $0) * share }
            return String(
                decoding: numbers(press.inks(for: rgb, blackAlone: Press.isGrey(start) && Press.isGrey(end))),
                as: UTF8.self)
        }
        let steps = zip(stops, stops.dropFirst()).map {
            "<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [\($0)] /C1 [\($1)] >>"
        }
        for key in ["C0", "C1", "N"] { function.remove(key) }
        function["FunctionType"] = file.value("3")
        function["Functions"] = file.value("[\(steps.joined())]")
        function["Bounds"] = file.array(Array(shares.dropFirst().dropLast()))
        function["Encode"] = file.array(steps.flatMap { _ in [0, 1] })
    }

    private func numbers(_ inks: [Double]) -> [UInt8] { inks.reduce(into: []) { $0.append(number: $1) } }
}
