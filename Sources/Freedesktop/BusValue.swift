import CGLib

/// What D-Bus carries.
indirect enum BusValue: Equatable, Sendable {
    case text(String)
    case path(String)
    case flag(Bool)
    case whole(Int)
    case unsigned(Int)
    case number(Double)
    case variant(BusValue)
    case tuple([BusValue])
    /// With the signature of an item, which an empty list could not tell.
    case list(String, [BusValue])
    case entry(BusValue, BusValue)

    /// With no variants left around anything. What Cards never reads becomes an empty tuple.
    init(_ value: OpaquePointer) {
        switch g_variant_classify(value) {
        case G_VARIANT_CLASS_STRING: self = .text(String(cString: g_variant_get_string(value, nil)))
        case G_VARIANT_CLASS_OBJECT_PATH: self = .path(String(cString: g_variant_get_string(value, nil)))
        case G_VARIANT_CLASS_BOOLEAN: self = .flag(g_variant_get_boolean(value) != 0)
        case G_VARIANT_CLASS_INT32: self = .whole(Int(g_variant_get_int32(value)))
        case G_VARIANT_CLASS_UINT32: self = .unsigned(Int(g_variant_get_uint32(value)))
        case G_VARIANT_CLASS_DOUBLE: self = .number(g_variant_get_double(value))
        default:
            let parts = (0..<(g_variant_is_container(value) == 0 ? 0 : g_variant_n_children(value))).compactMap {
                g_variant_get_child_value(value, $0)
            }
            defer { for part in parts { g_variant_unref(part) } }
            self =
                g_variant_classify(value) == G_VARIANT_CLASS_VARIANT
                ? BusValue(parts[0]) : .tuple(parts.map(BusValue.init))
        }
    }

    /// A floating reference.
    var packed: OpaquePointer? {
        switch self {
        case .text(let text): return g_variant_new_string(text)
        case .path(let path): return g_variant_new_object_path(path)
        case .flag(let flag): return g_variant_new_boolean(flag ? 1 : 0)
        case .whole(let number): return g_variant_new_int32(Int32(clamping: number))
        case .unsigned(let number): return g_variant_new_uint32(UInt32(clamping: number))
        case .number(let number): return g_variant_new_double(number)
        case .variant(let value): return g_variant_new_variant(value.packed)
        case .tuple(let parts): return g_variant_new_tuple(parts.map(\.packed), gsize(parts.count))
        case .entry(let key, let value): return g_variant_new_dict_entry(key.packed, value.packed)
        case .list(let signature, let items):
            let type = g_variant_type_new(signature)
            defer { g_variant_type_free(type) }
            return g_variant_new_array(type, items.map(\.packed), gsize(items.count))
        }
    }

    /// Of a tuple or a list that has been received.
    var parts: [BusValue] { if case .tuple(let parts) = self { parts } else { [] } }

    /// An empty tuple if there is no such part.
    subscript(position: Int) -> BusValue { parts.indices.contains(position) ? parts[position] : .tuple([]) }

    /// Of a dictionary that has been received.
    subscript(key: String) -> BusValue { parts.first { $0[0] == .text(key) }?[1] ?? .tuple([]) }

    var string: String {
        switch self {
        case .text(let text), .path(let text): text
        case .number(let number): String(number)
        default: ""
        }
    }

    var integer: Int {
        switch self {
        case .whole(let number), .unsigned(let number): number
        default: 0
        }
    }
}
