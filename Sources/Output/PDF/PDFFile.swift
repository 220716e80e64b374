import CPDF
import Foundation
import Layout
import Rendering
import Storage

/// A PDF that qpdf has read, to be changed and written again.
final class PDFFile {
    fileprivate var handle: qpdf_data?
    /// qpdf reads from the bytes as it goes, and from another file's for as long as it holds copies from it.
    private let bytes: NSData?
    private var lenders: [PDFFile] = []

    init(_ bytes: NSData) throws(Failure) {
        self.bytes = bytes
        handle = PDFFile.quietHandle()
        qpdf_read_memory(handle, "PDF", bytes.bytes.assumingMemoryBound(to: CChar.self), UInt64(bytes.length), nil)
        try check()
    }

    private init(at path: String) throws(Failure) {
        bytes = nil
        handle = PDFFile.quietHandle()
        qpdf_read(handle, path, nil)
        try check()
    }

    /// The pages of the files at `paths`, with each picture once.
    convenience init(joining paths: [String]) throws(Failure) {
        try self.init(at: paths[0])
        for path in paths.dropFirst() {
            let other = try PDFFile(at: path)
            lenders.append(other)
            for page in other.pages { qpdf_add_page(handle, other.handle, page.handle, QPDF_FALSE) }
            qpdf_oh_release_all(other.handle)
        }
        var pictures: [String: PDFObject] = [:]
        var seen: Set<Int32> = []
        func visit(_ owner: PDFObject) {
            let resources = owner["Resources"]
            guard seen.insert(qpdf_oh_get_object_id(handle, resources.handle)).inserted || !resources.isIndirect else { return }
            let list = resources["XObject"]
            for key in list.keys {
                let item = list[key]
                guard item["Subtype"].name == "Image" else {
                    visit(item)
                    continue
                }
                let mask = item["SMask"].isStream ? item["SMask"].data(decoded: qpdf_dl_none) : Data()
                let name = "\(item["Width"].number ?? 0) " + contentHash(of: item.data(decoded: qpdf_dl_none) + mask)
                if let first = pictures[name] { list[key] = first } else { pictures[name] = item }
            }
        }
        pages.forEach(visit)
    }

    private static func quietHandle() -> qpdf_data? {
        let handle = qpdf_init()
        qpdf_silence_errors(handle)
        qpdf_set_suppress_warnings(handle, QPDF_TRUE)
        return handle
    }

    deinit { qpdf_cleanup(&handle) }

    var root: PDFObject { object(qpdf_get_root(handle)) }
    var info: PDFObject { object(qpdf_get_trailer(handle))["Info"] }

    var pages: [PDFObject] { (0..<max(0, qpdf_get_num_pages(handle))).map { object(qpdf_get_page_n(handle, Int($0))) } }

    var objects: [PDFObject] {
        // The number that a new one gets is past all the others.
        let count = qpdf_oh_get_object_id(handle, qpdf_make_indirect_object(handle, qpdf_oh_new_null(handle)))
        return (1..<max(1, count)).map { object(qpdf_get_object_by_id(handle, $0, 0)) }
    }

    func remove(page: PDFObject) { qpdf_remove_page(handle, page.handle) }

    func name(_ name: String) -> PDFObject { object(qpdf_oh_new_name(handle, "/" + name)) }

    func text(_ text: String) -> PDFObject { object(qpdf_oh_new_unicode_string(handle, text)) }

    /// A value written in the PDF's own syntax.
    func value(_ syntax: String) -> PDFObject { object(qpdf_oh_parse(handle, syntax)) }

    func stream(_ data: Data, isPacked: Bool = true) -> PDFObject {
        let stream = object(qpdf_oh_new_stream(handle))
        stream.setStreamData(data, isPacked: isPacked)
        return stream
    }

    func array(_ numbers: [Double]) -> PDFObject {
        let array = qpdf_oh_new_array(handle)
        for number in numbers { qpdf_oh_append_item(handle, array, qpdf_oh_new_real_from_double(handle, number, 10)) }
        return object(array)
    }

    /// An object of another file, with all that it refers to.
    func copy(of other: PDFObject) -> PDFObject {
        lenders.append(other.file)
        let indirect = qpdf_make_indirect_object(other.file.handle, other.handle)
        return object(qpdf_oh_copy_foreign_object(handle, other.file.handle, indirect))
    }

    /// Has the pages refer to one copy of whatever they have alike, which makes many of them quick to read again.
    func shareAmongPages() {
        var known: [String: PDFObject] = [:]
        for page in pages {
            for key in ["Resources", "Group", "MediaBox"] {
                let value = page[key]
                let syntax = String(cString: qpdf_oh_unparse_resolved(handle, value.handle))
                let shared = known[syntax] ?? (value.isIndirect ? value : object(qpdf_make_indirect_object(handle, value.handle)))
                known[syntax] = shared
                page[key] = shared
            }
        }
    }

    func data() throws(Failure) -> Data {
        try write { qpdf_init_write_memory(handle) }
        return Data(bytes: qpdf_get_buffer(handle), count: qpdf_get_buffer_length(handle))
    }

    func write(to path: String) throws(Failure) { try write { qpdf_init_write(handle, path) } }

    /// Whatever nothing refers to any more is left out.
    private func write(after start: () -> QPDF_ERROR_CODE) throws(Failure) {
        try check()
        _ = start()
        try check()
        qpdf_set_decode_level(handle, qpdf_dl_none)
        qpdf_set_minimum_pdf_version(handle, root["OutputIntents"].items.isEmpty ? "1.5" : "1.6")
        qpdf_write(handle)
        try check()
    }

    fileprivate func object(_ handle: qpdf_oh) -> PDFObject { PDFObject(file: self, handle: handle) }

    private func check() throws(Failure) {
        guard qpdf_has_error(handle) != 0 else { return }
        let cause = String(cString: qpdf_get_error_message_detail(handle, qpdf_get_error(handle)))
        throw Failure(OutputCause.pdfFailed(cause))
    }
}

/// A value in a `PDFFile`. Asking for what it does not have gives nothing.
struct PDFObject {
    let file: PDFFile
    fileprivate let handle: qpdf_oh

    /// A key of a dictionary, or of a stream's.
    subscript(key: String) -> PDFObject {
        get {
            file.object(
                qpdf_oh_get_key_if_dict(
                    file.handle, isDictionary ? dictionary : qpdf_oh_new_null(file.handle), "/" + key))
        }
        nonmutating set { qpdf_oh_replace_key(file.handle, dictionary, "/" + key, newValue.handle) }
    }

    var keys: [String] {
        guard isDictionary else { return [] }
        var keys: [String] = []
        qpdf_oh_begin_dict_key_iter(file.handle, dictionary)
        while qpdf_oh_dict_more_keys(file.handle) != 0 {
            keys.append(String(cString: qpdf_oh_dict_next_key(file.handle) + 1))
        }
        return keys
    }

    var items: [PDFObject] {
        guard qpdf_oh_is_array(file.handle, handle) != 0 else { return [] }
        return (0..<qpdf_oh_get_array_n_items(file.handle, handle)).map {
            file.object(qpdf_oh_get_array_item(file.handle, handle, $0))
        }
    }

    var name: String? {
        qpdf_oh_is_name(file.handle, handle) == 0 ? nil : String(cString: qpdf_oh_get_name(file.handle, handle) + 1)
    }

    var number: Double? {
        qpdf_oh_is_number(file.handle, handle) == 0 ? nil : qpdf_oh_get_numeric_value(file.handle, handle)
    }

    fileprivate var isIndirect: Bool { qpdf_oh_is_indirect(file.handle, handle) != 0 }

    var isStream: Bool { qpdf_oh_is_stream(file.handle, handle) != 0 }

    /// Whether it is a stream of drawing instructions.
    var isForm: Bool { isStream && (self["Subtype"].name == "Form" || self["PatternType"].number == 1) }

    /// A JPEG's too.
    var streamData: Data { data(decoded: qpdf_dl_all) }

    fileprivate func data(decoded level: qpdf_stream_decode_level_e) -> Data {
        PDFObject.take { qpdf_oh_get_stream_data(file.handle, handle, level, nil, $0, $1) }
    }

    var pageContent: Data { PDFObject.take { qpdf_oh_get_page_content_data(file.handle, handle, $0, $1) } }

    func remove(_ key: String) { qpdf_oh_remove_key(file.handle, dictionary, "/" + key) }

    func setStreamData(_ data: Data, isPacked: Bool = true) {
        let none = qpdf_oh_new_null(file.handle)
        let bytes = isPacked ? data.withUnsafeBytes { deflated($0, level: 5) } : Array(data)
        let filter = isPacked ? file.name("FlateDecode").handle : none
        qpdf_oh_replace_stream_data(file.handle, handle, bytes, bytes.count, filter, none)
    }

    private var isDictionary: Bool { qpdf_oh_is_dictionary(file.handle, dictionary) != 0 }

    private var dictionary: qpdf_oh {
        isStream ? qpdf_oh_get_dict(file.handle, handle) : handle
    }

    private static func take(
        _ read: (UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>, UnsafeMutablePointer<Int>) -> QPDF_ERROR_CODE
    ) -> Data {
        var bytes: UnsafeMutablePointer<UInt8>?
        var count = 0
        _ = read(&bytes, &count)
        return bytes.map { Data(bytesNoCopy: $0, count: count, deallocator: .free) } ?? Data()
    }
}
