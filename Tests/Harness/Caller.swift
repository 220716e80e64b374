import Foundation

/// A bare HTTP client on this machine, which can be as slow or as rude as a test wants.
public final class Caller {
    private let connection: Int32
    private let path: String

    /// Connects, and says nothing yet.
    public init(_ link: String) throws {
        guard let match = link.wholeMatch(of: /http:\/\/127\.0\.0\.1:([0-9]+)(.*)/) else {
            throw Mishap("\(link) is not here")
        }
        path = String(match.2)
        connection = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        var patience = timeval(tv_sec: 15, tv_usec: 0)
        setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &patience, socklen_t(MemoryLayout<timeval>.size))
        var place = Caller.place(port: UInt16(match.1) ?? 0)
        guard Caller.with(&place, { connect(connection, $0, $1) }) == 0 else {
            throw Mishap("nothing listens at \(link)")
        }
    }

    deinit { close(connection) }

    /// One that nothing listens on just now.
    public static func freePort() -> Int {
        let probe = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        defer { close(probe) }
        var place = place(port: 0)
        _ = with(&place) { address, length in
            var length = length
            return bind(probe, address, length) + getsockname(probe, address, &length)
        }
        return Int(place.sin_port.bigEndian)
    }

    public static func get(_ link: String) throws -> (status: Int, body: Data) {
        try Caller(link).begin("GET").answer()
    }

    public static func post(_ body: Data, to link: String) throws -> Int {
        try Caller(link).begin("POST", length: body.count).send(body).answer().status
    }

    @discardableResult
    public func begin(_ method: String, length: Int? = nil) -> Caller {
        let promise = length.map { "Content-Length: \($0)\r\n" } ?? ""
        return send(Data("\(method) \(path) HTTP/1.1\r\nHost: kiosk\r\n\(promise)\r\n".utf8))
    }

    @discardableResult
    public func send(_ bytes: Data) -> Caller {
        _ = bytes.withUnsafeBytes { Glibc.send(connection, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) }
        return self
    }

    public func fallSilent() -> Caller {
        shutdown(connection, Int32(SHUT_WR))
        return self
    }

    /// The status is 0 if the other end has hung up without one.
    public func answer() -> (status: Int, body: Data) {
        var all = Data()
        var piece = [UInt8](repeating: 0, count: 65_536)
        while case let count = recv(connection, &piece, piece.count, 0), count > 0 { all += piece[..<count] }
        let status = Int(String(decoding: all.dropFirst(9).prefix(3), as: UTF8.self)) ?? 0
        return (status, all.range(of: Data("\r\n\r\n".utf8)).map { Data(all[$0.upperBound...]) } ?? Data())
    }

    private static func place(port: UInt16) -> sockaddr_in {
        var place = sockaddr_in()
        place.sin_family = sa_family_t(AF_INET)
        place.sin_port = port.bigEndian
        place.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        return place
    }

    private static func with(_ place: inout sockaddr_in, _ call: (UnsafeMutablePointer<sockaddr>, socklen_t) -> Int32)
        -> Int32
    {
        withUnsafeMutableBytes(of: &place) {
            call($0.baseAddress!.assumingMemoryBound(to: sockaddr.self), socklen_t($0.count))
        }
    }
}
