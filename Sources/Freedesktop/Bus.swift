import CGLib
import Foundation

/// A connection to a D-Bus, by GDBus, which any thread may use. It needs no main loop of GLib's.
final class Bus: @unchecked Sendable {
    /// A call or a signal that has come in.
    final class Message: @unchecked Sendable {
        let path: String
        let interface: String
        let member: String
        let arguments: BusValue
        fileprivate let handle: OpaquePointer

        fileprivate init(_ handle: OpaquePointer) {
            let text = { (letters: UnsafePointer<CChar>?) in letters.map { String(cString: $0) } ?? "" }
            self.handle = handle
            path = text(g_dbus_message_get_path(handle))
            interface = text(g_dbus_message_get_interface(handle))
            member = text(g_dbus_message_get_member(handle))
            arguments = g_dbus_message_get_body(handle).map(BusValue.init) ?? .tuple([])
        }

        deinit { g_object_unref(UnsafeMutableRawPointer(handle)) }
    }

    private final class Listener {
        let kind: GDBusMessageType
        let hear: @Sendable (Message) -> Void

        init(for kind: GDBusMessageType, hear: @escaping @Sendable (Message) -> Void) {
            self.kind = kind
            self.hear = hear
        }
    }

    static let properties: String = "org.freedesktop.DBus.Properties"
    /// Milliseconds.
    private static let patience: Int32 = 10_000

    private let connection: OpaquePointer

    /// Waits for the bus to answer.
    init?(at address: String) {
        let flags = GDBusConnectionFlags(
            G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT.rawValue
                | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION.rawValue)
        guard let connection = g_dbus_connection_new_for_address_sync(address, flags, nil, nil, nil) else { return nil }
        self.connection = connection
    }

    deinit {
        g_dbus_connection_close(connection, nil, nil, nil)
        g_object_unref(UnsafeMutableRawPointer(connection))
    }

    /// The user's own, if they have one. GDBus would start one if they had not.
    static func session() -> Bus? {
        ProcessInfo.processInfo.environment["DBUS_SESSION_BUS_ADDRESS"].flatMap(Bus.init)
    }

    var name: String { String(cString: g_dbus_connection_get_unique_name(connection)) }

    /// Waits for the answer; nil if it is an error.
    @discardableResult
    func call(
        _ owner: String, at path: String, _ interface: String, _ method: String, _ arguments: BusValue...,
        startsOwner: Bool = true
    ) -> BusValue? {
        let flags = startsOwner ? G_DBUS_CALL_FLAGS_NONE : G_DBUS_CALL_FLAGS_NO_AUTO_START
        guard
            let answer = g_dbus_connection_call_sync(
                connection, owner, path, interface, method, BusValue.tuple(arguments).packed, nil, flags, Bus.patience,
                nil, nil)
        else { return nil }
        defer { g_variant_unref(answer) }
        return BusValue(answer)
    }

    func emit(_ signal: String, of interface: String, at path: String, _ arguments: [BusValue]) {
        g_dbus_connection_emit_signal(connection, nil, path, interface, signal, BusValue.tuple(arguments).packed, nil)
    }

    /// With nil, says that there is no such method.
    func answer(_ call: Message, with values: [BusValue]?) {
        let reply =
            values == nil
            ? g_dbus_message_new_method_error_literal(
                call.handle, "org.freedesktop.DBus.Error.UnknownMethod", call.member)
            : g_dbus_message_new_method_reply(call.handle)
        if let values { g_dbus_message_set_body(reply, BusValue.tuple(values).packed) }
        g_dbus_connection_send_message(connection, reply, G_DBUS_SEND_MESSAGE_FLAGS_NONE, nil, nil)
        g_object_unref(UnsafeMutableRawPointer(reply))
    }

    /// `hear` runs on GDBus's own thread, and must not wait.
    func subscribe(to signal: String, at path: String, hear: @escaping @Sendable (BusValue) -> Void) {
        add(
            Listener(for: G_DBUS_MESSAGE_TYPE_SIGNAL) { if $0.member == signal, $0.path == path { hear($0.arguments) } }
        )
        call(
            "org.freedesktop.DBus", at: "/org/freedesktop/DBus", "org.freedesktop.DBus", "AddMatch",
            .text("type='signal',path='\(path)',member='\(signal)'"))
    }

    /// `hear` runs on GDBus's own thread, and must see that each call is answered.
    func serve(_ hear: @escaping @Sendable (Message) -> Void) {
        add(Listener(for: G_DBUS_MESSAGE_TYPE_METHOD_CALL, hear: hear))
    }

    private func add(_ listener: Listener) {
        let filter: GDBusMessageFilterFunction = { _, message, isIncoming, context in
            guard let message, let context, isIncoming != 0 else { return message }
            let listener = Unmanaged<Listener>.fromOpaque(context).takeUnretainedValue()
            guard g_dbus_message_get_message_type(message) == listener.kind else { return message }
            // A call is taken away, or GDBus would answer it too. A signal goes on to the other listeners.
            let isTaken = listener.kind == G_DBUS_MESSAGE_TYPE_METHOD_CALL
            if !isTaken { g_object_ref(UnsafeMutableRawPointer(message)) }
            listener.hear(Message(message))
            return isTaken ? nil : message
        }
        g_dbus_connection_add_filter(connection, filter, Unmanaged.passRetained(listener).toOpaque()) { context in
            if let context { Unmanaged<Listener>.fromOpaque(context).release() }
        }
    }
}
