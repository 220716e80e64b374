import CGLib
import Foundation

/// Tells of each element of an XML file as it opens, and holds nothing of it.
final class XMLScan {
    /// It holds only while it is being told of.
    struct Tag {
        let name: String
        fileprivate let keys: UnsafeMutablePointer<UnsafePointer<CChar>?>
        fileprivate let values: UnsafeMutablePointer<UnsafePointer<CChar>?>

        subscript(key: String) -> String? {
            let position = (0...).lazy.prefix { keys[$0] != nil }.first { strcmp(keys[$0]!, key) == 0 }
            return position.flatMap { values[$0] }.map { String(cString: $0) }
        }
    }

    private let onTag: (Tag) -> Void
    private let onText: (UnsafeRawBufferPointer) -> Void

    private init(onTag: @escaping (Tag) -> Void, onText: @escaping (UnsafeRawBufferPointer) -> Void) {
        self.onTag = onTag
        self.onText = onText
    }

    /// Returns whether it got to the end.
    @discardableResult
    static func read(
        _ data: Data, onTag: @escaping (Tag) -> Void, onText: @escaping (UnsafeRawBufferPointer) -> Void = { _ in }
    ) -> Bool {
        var parser = GMarkupParser()
        parser.start_element = { _, name, keys, values, scan, _ in
            Unmanaged<XMLScan>.fromOpaque(scan!).takeUnretainedValue()
                .onTag(Tag(name: String(cString: name!), keys: keys!, values: values!))
        }
        parser.text = { _, text, count, scan, _ in
            Unmanaged<XMLScan>.fromOpaque(scan!).takeUnretainedValue()
                .onText(UnsafeRawBufferPointer(start: text, count: Int(count)))
        }
        let scan = XMLScan(onTag: onTag, onText: onText)
        defer { withExtendedLifetime(scan) {} }
        return withUnsafePointer(to: parser) { parser in
            let context = g_markup_parse_context_new(
                parser, G_MARKUP_TREAT_CDATA_AS_TEXT, Unmanaged.passUnretained(scan).toOpaque(), nil)
            defer { g_markup_parse_context_free(context) }
            return data.withUnsafeBytes {
                $0.isEmpty
                    || g_markup_parse_context_parse(
                        context, $0.bindMemory(to: CChar.self).baseAddress, gssize($0.count), nil) != 0
            }
        }
    }
}
