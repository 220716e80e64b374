import CWeb
import Foundation
import LateLoading
import Layout
import Storage
import Synchronization

/// A small HTTP server, by libmicrohttpd. Each connection has a thread of its own, of low priority, and carries one
/// request. No client can shut out another: in a crowd, the oldest connection of the same party gives way.
final class WebServer: @unchecked Sendable {
    struct Request {
        let method: String
        /// Between the slashes.
        let path: [String]
        /// Nil if the body's length is not stated.
        let length: Int?
    }

    struct Response {
        let status: UInt32
        let type: String
        let body: Data
    }

    /// Takes a request's body piece by piece, and then answers. It is let go if the connection breaks.
    protocol Receiver: AnyObject {
        /// Returns whether to go on.
        func receive(_ bytes: UnsafeRawBufferPointer) -> Bool
        func finish() -> Response
    }

    enum Answer {
        case now(Response)
        case afterBody(any Receiver)
    }

    /// Also says whose link the request came by, if it is anybody's.
    typealias Site = @Sendable (Request) -> (answer: Answer, party: Token?)

    private final class Reception {
        let receiver: any Receiver
        init(_ receiver: any Receiver) { self.receiver = receiver }
    }

    private static let mostStrangers: Int = 100
    private static let mostOfAParty: Int = 8
    private static let mostConnections: UInt32 = 400
    private static let silentSeconds: UInt32 = 20
    private static let headers: [String: String] = [
        "Connection": "close", "Cache-Control": "no-store", "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ]

    private let site: Site
    /// The oldest first.
    private let connections: Mutex<[(socket: Int32, party: Token?)]> = Mutex([])
    private var daemon: OpaquePointer?

    /// It must be stopped before it is let go.
    init(address: String, port: Int, site: @escaping Site) throws(Failure) {
        self.site = site
        try LateLibrary.microhttpd.require()
        let refusal = {
            Failure(
                KioskCause.cannotListen(on: "\(address):\(port)", reason: String(cString: strerror(errno)).lowercased())
            )
        }
        guard let listener = WebServer.listen(address: address, port: port) else { throw refusal() }
        let own = Unmanaged.passUnretained(self).toOpaque()
        let onConnection: MHD_NotifyConnectionCallback = { own, connection, _, event in
            WebServer.at(own).note(connection, isOpen: event == .CONNECTION_NOTIFY_STARTED)
        }
        let onEnd: MHD_RequestCompletedCallback = { _, _, slot, _ in
            slot?.pointee.take().map { Unmanaged<Reception>.fromOpaque($0).release() }
        }
        let onRequest: MHD_AccessHandlerCallback = { own, connection, path, method, _, bytes, count, slot in
            guard let path, let method, let count, let slot else { return .NO }
            let server = WebServer.at(own)
            guard let known = slot.pointee else {
                return server.begin(
                    connection, method: String(cString: method), path: String(cString: path), slot: slot)
            }
            let receiver = Unmanaged<Reception>.fromOpaque(known).takeUnretainedValue().receiver
            guard count.pointee > 0 else { return WebServer.send(receiver.finish(), on: connection) }
            return receiver.receive(UnsafeRawBufferPointer(start: bytes, count: exchange(&count.pointee, with: 0)))
                ? .YES : .NO
        }
        let options: [any CVarArg] = [
            MHD_OPTION.LISTEN_SOCKET.rawValue, listener,
            MHD_OPTION.CONNECTION_LIMIT.rawValue, WebServer.mostConnections,
            MHD_OPTION.CONNECTION_TIMEOUT.rawValue, WebServer.silentSeconds,
            MHD_OPTION.NOTIFY_CONNECTION.rawValue, unsafeBitCast(onConnection, to: Int.self), Int(bitPattern: own),
            MHD_OPTION.NOTIFY_COMPLETED.rawValue, unsafeBitCast(onEnd, to: Int.self), 0,
            MHD_OPTION.END.rawValue,
        ]
        let flags = [MHD_USE_THREAD_PER_CONNECTION, MHD_USE_INTERNAL_POLLING_THREAD, MHD_USE_POLL, MHD_USE_ITC].reduce(
            0
        ) { $0 | $1.rawValue }
        daemon = withVaList(options) { MHD_start_daemon_va(flags, 0, nil, nil, onRequest, own, $0) }
        guard daemon != nil else { throw refusal() }
    }

    /// Waits for the requests under way.
    func stop() { if let running = daemon.take() { MHD_stop_daemon(running) } }

    /// Cuts off what is under way for a link that has died.
    func hangUp(on party: Token) {
        connections.withLock {
            for connection in $0 where connection.party == party { shutdown(connection.socket, Int32(SHUT_RDWR)) }
        }
    }

    private static func at(_ pointer: UnsafeMutableRawPointer?) -> WebServer {
        Unmanaged<WebServer>.fromOpaque(pointer!).takeUnretainedValue()
    }

    private static func listen(address: String, port: Int) -> Int32? {
        guard let number = PhoneSetup.number(of: address) else { return nil }
        let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue | SOCK_NONBLOCK.rawValue), 0)
        var yes: Int32 = 1
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, 4)
        var place = sockaddr_in()
        place.sin_family = sa_family_t(AF_INET)
        place.sin_port = UInt16(port).bigEndian
        place.sin_addr = number
        let isBound = withUnsafeBytes(of: place) {
            bind(listener, $0.baseAddress?.assumingMemoryBound(to: sockaddr.self), socklen_t($0.count)) == 0
        }
        if isBound, Glibc.listen(listener, SOMAXCONN) == 0 { return listener }
        close(listener)
        return nil
    }

    /// The library says that a connection has ended before it closes the socket, so no listed number is another file's.
    private func note(_ connection: OpaquePointer?, isOpen: Bool) {
        // On Linux this is the thread's alone, and is passed on to those that it starts.
        setpriority(Int32(PRIO_PROCESS.rawValue), 0, 10)
        let socket = cards_connection_socket(connection)
        if isOpen { admit(socket, as: nil) } else { connections.withLock { $0.removeAll { $0.socket == socket } } }
    }

    private func admit(_ socket: Int32, as party: Token?) {
        connections.withLock { connections in
            connections.removeAll { $0.socket == socket }
            connections.append((socket, party))
            let same = connections.indices.filter { connections[$0].party == party }
            guard same.count > (party == nil ? WebServer.mostStrangers : WebServer.mostOfAParty) else { return }
            shutdown(connections.remove(at: same[0]).socket, Int32(SHUT_RDWR))
        }
    }

    private func begin(
        _ connection: OpaquePointer?, method: String, path: String, slot: UnsafeMutablePointer<UnsafeMutableRawPointer?>
    ) -> MHD_Result {
        let header = { (name: String) in
            MHD_lookup_connection_value(connection, .HEADER_KIND, name).map { String(cString: $0) }
        }
        let length = header("Transfer-Encoding") == nil ? header("Content-Length").flatMap { Int($0) } : nil
        let (answer, party) = site(
            Request(method: method, path: path.split(separator: "/").map(String.init), length: length))
        if let party { admit(cards_connection_socket(connection), as: party) }
        switch answer {
        case .now(let response): return WebServer.send(response, on: connection)
        case .afterBody(let receiver):
            slot.pointee = Unmanaged.passRetained(Reception(receiver)).toOpaque()
            return .YES
        }
    }

    private static func send(_ response: Response, on connection: OpaquePointer?) -> MHD_Result {
        let made = response.body.withUnsafeBytes {
            MHD_create_response_from_buffer(
                $0.count, UnsafeMutableRawPointer(mutating: $0.baseAddress), .RESPMEM_MUST_COPY)
        }
        defer { MHD_destroy_response(made) }
        MHD_add_response_header(made, "Content-Type", response.type)
        for (name, value) in headers { MHD_add_response_header(made, name, value) }
        return MHD_queue_response(connection, response.status, made)
    }
}
