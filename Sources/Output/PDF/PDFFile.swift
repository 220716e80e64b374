import CPDF
import Foundation
import Layout

/// A PDF that qpdf has read, to be changed and written again.
final class PDFFile {
    fileprivate var handle: qpdf_data?
    /// qpdf reads from the bytes as it goes, and from another file's for as long as it holds copies from it.
    private let bytes: NSData
    private var lenders: [PDFFile] = []

    init(_ data: Data) throws(Failure) {
        bytes = NSData(data: data)
        handle = qpdf_init()
        qpdf_silence_errors(handle)
        qpdf_set_suppress_warnings(handle, QPDF_TRUE)
        qpdf_read_memory(handle, "PDF", bytes.bytes.assumingMemoryBound(to: CChar.self), UInt64(bytes.length), nil)
        try check()
    }

    deinit { qpdf_cleanup(&handle) }

    var pages: [PDFObject] { (0..<max(0, qpdf_get_num_pages(handle))).map { object(qpdf_get_page_n(handle, Int($0))) } }

    var objects: [PDFObject] {
        let count = Int32(object(qpdf_get_trailer(handle))["Size"].number ?? 0)
        return (1..<max(1, count)).map { object(qpdf_get_object_by_id(handle, $0, 0)) }
    }

    func remove(page: PDFObject) { qpdf_remove_page(handle, page.handle) }

    func name(_ name: String) -> PDFObject { object(qpdf_oh_new_name(handle, "/" + name)) }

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

    /// Whatever nothing refers to any more is left out.
    func data() throws(Failure) -> Data {
        try check()
        qpdf_init_write_memory(handle)
        qpdf_set_decode_level(handle, qpdf_dl_none)
        qpdf_write(handle)
        try check()
        return Data(bytes: qpdf_get_buffer(handle), count: qpdf_get_buffer_length(handle))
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

    var streamData: Data {
        PDFObject.take { qpdf_oh_get_stream_data(file.handle, handle, qpdf_dl_generalized, nil, $0, $1) }
    }

    var pageContent: Data { PDFObject.take { qpdf_oh_get_page_content_data(file.handle, handle, $0, $1) } }

    func remove(_ key: String) { qpdf_oh_remove_key(file.handle, dictionary, "/" + key) }

    func setStreamData(_ data: Data) {
        let none = qpdf_oh_new_null(file.handle)
        qpdf_oh_replace_stream_data(file.handle, handle, Array(data), data.count, none, none)
    }

    private var isDictionary: Bool { qpdf_oh_is_dictionary(file.handle, dictionary) != 0 }

    private var dictionary: qpdf_oh {
        qpdf_oh_is_stream(file.handle, handle) == 0 ? handle : qpdf_oh_get_dict(file.handle, handle)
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
