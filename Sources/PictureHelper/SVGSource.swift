import CDecoding
import Glibc
import PictureWire

/// An SVG file's text, rewritten where librsvg would get it wrong, and what is still beyond librsvg.
final class SVGSource {
    private static let mostBytes: Int = 64_000_000
    private static let mostShortfalls: Int = 12
    private static let plainElements: Set<String> = [
        "svg", "g", "a", "defs", "symbol", "use", "title", "desc", "metadata", "style", "clipPath", "path", "rect",
        "circle", "ellipse", "line", "polyline", "polygon", "linearGradient", "radialGradient", "stop",
    ]
    private static let richStyles: [String] = ["filter:", "mask:", "mix-blend-mode"]
    private static let unsupportedElements: Set<String> = [
        "foreignObject", "flowRoot", "textPath", "meshgradient", "hatch", "script",
    ]
    /// A colour that librsvg cannot work out comes out black, and it does not clip to CSS's shapes.
    private static let unsupportedFunctions: [String] = [
        "var", "oklch", "oklab", "color-mix", "circle", "ellipse", "inset", "polygon", "path",
    ]
    private static let unsupportedProperties: [String] = ["transform-origin", "transform-box"]

    let bytes: UnsafeRawBufferPointer
    /// See `PictureFacts.Kind`.
    let isPlain: Bool
    private let document: xmlDocPtr
    private let elements: [XMLNode]

    init(_ file: Descriptor) throws(PictureFault) {
        var start = [UInt8](repeating: 0, count: 4096)
        _ = start.withUnsafeMutableBytes { file.read(into: $0) }
        guard file.length <= SVGSource.mostBytes else {
            throw strstr(String(decoding: start, as: UTF8.self), "<svg") == nil ? .notAPicture : .drawingTooLarge
        }
        let options = XML_PARSE_HUGE.rawValue | XML_PARSE_NONET.rawValue | XML_PARSE_NOERROR.rawValue
        guard let document = xmlReadFile("/proc/self/fd/\(file.number)", nil, Int32(options)) else {
            throw .notAPicture
        }
        elements = xmlDocGetRootElement(document).map(XMLNode.init)?.descendants.filter(\.isSVG) ?? []
        guard elements.first?.name == "svg" else {
            xmlFreeDoc(document)
            throw .notAPicture
        }
        self.document = document
        isPlain = elements.allSatisfy(SVGSource.isPlain)
        for element in elements {
            // A link crashes Cairo's PDF surface.
            if element.name == "a" { element.set(["href": nil]) }
            if element.name != "use" { SVGSource.forgetType(ofPictureIn: element) }
            if element.name == "feDropShadow" { SVGSource.spellOut(dropShadow: element) }
        }
        var text: UnsafeMutablePointer<xmlChar>?
        var count: Int32 = 0
        xmlDocDumpMemoryEnc(document, &text, &count, "UTF-8")
        bytes = UnsafeRawBufferPointer(start: text, count: Int(count))
    }

    deinit {
        free(UnsafeMutableRawPointer(mutating: bytes.baseAddress))
        xmlFreeDoc(document)
    }

    func shortfalls() -> [Shortfall] {
        var seen: Set<Shortfall> = []
        let hasText = elements.contains { $0.name == "text" }
        let all = elements.lazy.flatMap { SVGSource.shortfalls(of: $0) + (hasText ? SVGSource.fonts(of: $0) : []) }
        return Array(Array(all).filter { seen.insert($0).inserted }.prefix(SVGSource.mostShortfalls))
    }

    private static func isPlain(_ element: XMLNode) -> Bool {
        let style = styles(of: element)
        return plainElements.contains(element.name) && element["spreadMethod"] ?? "pad" == "pad"
            && element["filter"] == nil && !richStyles.contains { strstr(style, $0) != nil }
    }

    private static func styles(of element: XMLNode) -> String {
        guard element.name != "style" else { return element.text }
        return ["style", "fill", "stroke", "stop-color", "clip-path"].compactMap { element[$0] }.joined(separator: ";")
    }

    private static func shortfalls(of element: XMLNode) -> [Shortfall] {
        let style = styles(of: element)
        var features = unsupportedFunctions.filter { strstr(style, $0 + "(") != nil }.map { $0 + "()" }
        features += unsupportedProperties.filter { element[$0] != nil || strstr(style, $0) != nil }
        if placesSingleLetters(element) { features.append("a position for each letter") }
        // In a switch, the maker has given something to draw in its place.
        if unsupportedElements.contains(element.name), element.parent?.name != "switch" {
            features.append("<\(element.name)>")
        }
        let found = features.map { Shortfall(.unsupported, $0) }
        guard ["image", "feImage", "use"].contains(element.name), let address = element["href"],
            !address.isEmpty, !address.hasPrefix("#")
        else { return found }
        guard address.hasPrefix("data:") else { return found + [Shortfall(.linkedFile, String(address.prefix(80)))] }
        return found + (isReadable(embedded: address) ? [] : [Shortfall(.unreadablePicture)])
    }

    private static func placesSingleLetters(_ element: XMLNode) -> Bool {
        guard ["text", "tspan"].contains(element.name) else { return false }
        let lists = ["x", "y", "dx", "dy"].compactMap { element[$0] }
        return lists.contains { $0.split { $0.isWhitespace || $0 == "," }.count > 1 }
    }

    /// Browsers go by an embedded picture's content, so editors get away with types such as `img/png`. librsvg does
    /// so only when there is no type.
    private static func forgetType(ofPictureIn element: XMLNode) {
        guard let address = element["href"], address.hasPrefix("data:"), !address.hasPrefix("data:image/svg"),
            let end = address.utf8.prefix(80).firstIndex(of: UInt8(ascii: ";"))
        else { return }
        element.set(["href": "data:" + address[end...]])
    }

    private static func fonts(of element: XMLNode) -> [Shortfall] {
        let declared = styles(of: element).split { ";{}".contains($0) }.compactMap { declaration -> String? in
            let parts = declaration.split(separator: ":", maxSplits: 1)
            return parts.count == 2 && parts[0].filter({ !$0.isWhitespace }) == "font-family" ? String(parts[1]) : nil
        }
        return (declared + [element["font-family"]].compactMap { $0 }).map { Shortfall(.font, String($0.prefix(200))) }
    }

    /// Asks the decoder that librsvg uses, which leaves out in silence what it cannot read.
    private static func isReadable(embedded address: String) -> Bool {
        guard !address.hasPrefix("data:image/svg"), let comma = address.utf8.firstIndex(of: UInt8(ascii: ",")) else {
            return true
        }
        var count: gsize = 0
        let data = g_base64_decode(String(address[comma...].dropFirst()), &count)
        let stream = g_memory_input_stream_new_from_data(data, gssize(count)) { g_free($0) }
        defer { g_object_unref(stream) }
        guard let picture = gdk_pixbuf_new_from_stream_at_scale(stream, 16, 16, 0, nil, nil) else { return false }
        g_object_unref(UnsafeMutableRawPointer(picture))
        return true
    }

    /// librsvg 2.54 draws nothing at all where a filter has one. The element stays as the flood, so that whatever
    /// styles its colour still does.
    private static func spellOut(dropShadow shadow: XMLNode) {
        let input = "cards-input"
        let cast = "cards-cast"
        let tinted = "cards-shadow"
        shadow.add("feOffset", ["in": shadow["in"], "result": input], at: .before)
        shadow.add("feGaussianBlur", ["stdDeviation": shadow["stdDeviation"] ?? "2"], at: .before)
        shadow.add(
            "feOffset", ["dx": shadow["dx"] ?? "2", "dy": shadow["dy"] ?? "2", "result": cast], at: .before)
        shadow.add("feComposite", ["in2": cast, "operator": "in", "result": tinted], at: .after)
            .add("feComposite", ["in": input, "in2": tinted, "result": shadow["result"]], at: .after)
        shadow.set(["in": nil, "result": nil])
        xmlNodeSetName(shadow.handle, "feFlood")
    }
}
