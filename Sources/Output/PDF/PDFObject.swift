import CPDF
import Foundation
import Rendering

/// A value in a `PDFFile`. Asking for what it does not have gives nothing.
struct PDFObject {
    let file: PDFFile
    let handle: qpdf_oh

    /// A key of a dictionary, or of a stream's.
    subscript(key: String) -> PDFObject {
        get {
            file.object(qpdf_oh_get_key_if_dict(file.handle, dictionary, "/" + key))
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

    var isIndirect: Bool { qpdf_oh_is_indirect(file.handle, handle) != 0 }

    var isStream: Bool { qpdf_oh_is_stream(file.handle, handle) != 0 }

    /// Whether it is a stream of drawing instructions.
    var isForm: Bool { isStream && (self["Subtype"].name == "Form" || self["PatternType"].number == 1) }

    /// A JPEG's too.
    var streamData: Data { data(decoded: qpdf_dl_all) }

    func data(decoded level: qpdf_stream_decode_level_e) -> Data {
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
