import CPDF
import Foundation
import LateLoading
import Layout
import Storage

/// A PDF that qpdf has read, to be changed and written again.
final class PDFFile {
    /// Some of a document's pages. One thread makes it, and then hands it to another.
    struct Part: @unchecked Sendable {
        let pageNumbers: [Int]
        let open: () throws(Failure) -> PDFFile
    }

    private(set) var handle: qpdf_data?
    /// qpdf reads from the bytes as it goes, and from another file's for as long as it holds copies from it.
    private let bytes: NSData
    private var lenders: [PDFFile] = []

    init(_ bytes: NSData) throws(Failure) {
        try LateLibrary.qpdf.require()
        self.bytes = bytes
        handle = qpdf_init()
        qpdf_silence_errors(handle)
        qpdf_set_suppress_warnings(handle, QPDF_TRUE)
        qpdf_read_memory(handle, "PDF", bytes.bytes.assumingMemoryBound(to: CChar.self), UInt64(bytes.length), nil)
        try check()
    }

    /// Mapped, since qpdf goes back and forth in it.
    convenience init(at path: String) throws(Failure) {
        guard let bytes = try? NSData(contentsOfFile: path, options: .alwaysMapped) else {
            throw Failure(FileCause.system(errno))
        }
        try self.init(bytes)
    }

    /// The pages of all `parts` in the order of their numbers, with each picture once.
    static func joining(_ parts: [Part]) throws(Failure) -> PDFFile {
        let whole = try parts[0].open()
        try whole.join(parts)
        return whole
    }

    /// It is the first of `parts` itself.
    private func join(_ parts: [Part]) throws(Failure) {
        var numbered = Array(zip(parts[0].pageNumbers, pages))
        for part in parts.dropFirst() {
            let other = try part.open()
            numbered += zip(part.pageNumbers, other.pages.map(copy))
            qpdf_oh_release_all(other.handle)
        }
        let all = numbered.sorted { $0.0 < $1.0 }.map(\.1)
        let tree = root["Pages"]
        for page in all { page["Parent"] = tree }
        tree["Kids"] = array(of: all)
        tree["Count"] = value("\(all.count)")
        qpdf_update_all_pages_cache(handle)
        keepEachPictureOnce(of: all)
    }

    private func keepEachPictureOnce(of pages: [PDFObject]) {
        var pictures: [String: PDFObject] = [:]
        var seen: Set<Int32> = []
        func visit(_ owner: PDFObject) {
            let resources = owner["Resources"]
            guard seen.insert(qpdf_oh_get_object_id(handle, resources.handle)).inserted || !resources.isIndirect else {
                return
            }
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

    /// Freeing a long document takes a while, and nobody needs to wait for that.
    deinit {
        nonisolated(unsafe) let remains = (handle, bytes, lenders)
        DispatchQueue.global(qos: .utility).async {
            var handle = remains.0
            withExtendedLifetime(remains) { qpdf_cleanup(&handle) }
        }
    }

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
        array(of: numbers.map { object(qpdf_oh_new_real_from_double(handle, $0, 10)) })
    }

    func array(of items: [PDFObject]) -> PDFObject {
        let array = qpdf_oh_new_array(handle)
        for item in items { qpdf_oh_append_item(handle, array, item.handle) }
        return object(array)
    }

    /// An object of another file, with all that it refers to.
    func copy(of other: PDFObject) -> PDFObject {
        if lenders.last !== other.file { lenders.append(other.file) }
        let indirect = other.isIndirect ? other.handle : qpdf_make_indirect_object(other.file.handle, other.handle)
        return object(qpdf_oh_copy_foreign_object(handle, other.file.handle, indirect))
    }

    /// Has the pages refer to one copy of whatever they have alike, which makes many of them quick to read again.
    func shareAmongPages() {
        var known: [String: PDFObject] = [:]
        for page in pages {
            for key in ["Resources", "Group", "MediaBox"] {
                let value = page[key]
                let syntax = String(cString: qpdf_oh_unparse_resolved(handle, value.handle))
                let shared =
                    known[syntax]
                    ?? (value.isIndirect ? value : object(qpdf_make_indirect_object(handle, value.handle)))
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

    func object(_ handle: qpdf_oh) -> PDFObject { PDFObject(file: self, handle: handle) }

    private func check() throws(Failure) {
        guard qpdf_has_error(handle) != 0 else { return }
        let cause = String(cString: qpdf_get_error_message_detail(handle, qpdf_get_error(handle)))
        throw Failure(OutputCause.pdfFailed(cause))
    }
}
