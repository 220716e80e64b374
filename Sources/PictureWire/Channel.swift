import CSystem
import Glibc

/// One end of a line between two processes, which carries short messages and open files.
package struct Channel: Sendable {
    package struct Message {
        package let bytes: [UInt8]
        package let files: [Descriptor]
    }

    private static let mostBytes: Int = 8192
    private static let mostFiles: Int = 2

    package let socket: Descriptor

    package init(_ socket: Descriptor) { self.socket = socket }

    package static func pair() -> (near: Channel, far: Channel)? {
        var ends: [Int32] = [-1, -1]
        socketpair(AF_UNIX, Int32(SOCK_SEQPACKET.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends)
        guard let near = Descriptor(ends[0]), let far = Descriptor(ends[1]) else { return nil }
        return (Channel(near), Channel(far))
    }

    /// Returns whether the other end is still there.
    package func send(_ bytes: [UInt8], files: [Descriptor] = []) -> Bool {
        var bytes = Array(bytes.prefix(Channel.mostBytes))
        let count = withHeader(around: &bytes, files: files.count) { header, control in
            control.pointee.cmsg_len = cards_cmsg_length(4 * files.count)
            control.pointee.cmsg_level = SOL_SOCKET
            control.pointee.cmsg_type = Int32(SCM_RIGHTS)
            for (position, file) in files.enumerated() { cards_cmsg_data(control)[position] = file.number }
            return sendmsg(socket.number, &header, Int32(MSG_NOSIGNAL))
        }
        return count == bytes.count
    }

    /// Waits for a message. Nil if the other end has gone, or is silent for more than `seconds`.
    package func receive(within seconds: Int? = nil) -> Message? {
        var wanted = pollfd(fd: socket.number, events: Int16(POLLIN), revents: 0)
        while poll(&wanted, 1, seconds.map { Int32(clamping: $0 * 1000) } ?? -1) < 0 && errno == EINTR {}
        var bytes = [UInt8](repeating: 0, count: Channel.mostBytes)
        var files: [Descriptor] = []
        let count = withHeader(around: &bytes, files: Channel.mostFiles) { header, control in
            let count = recvmsg(socket.number, &header, Int32(MSG_DONTWAIT | MSG_CMSG_CLOEXEC))
            let sent = max(0, control.pointee.cmsg_len - cards_cmsg_length(0)) / 4
            files = (0..<sent).compactMap { Descriptor(cards_cmsg_data(control)[$0]) }
            return count
        }
        return count > 0 ? Message(bytes: Array(bytes.prefix(count)), files: files) : nil
    }

    private func withHeader(
        around bytes: inout [UInt8], files: Int, _ call: (inout msghdr, UnsafeMutablePointer<cmsghdr>) -> Int
    ) -> Int {
        var control = [cmsghdr](repeating: cmsghdr(), count: 1 + Channel.mostFiles)
        return bytes.withUnsafeMutableBytes { bytes in
            control.withUnsafeMutableBufferPointer { control in
                var part = iovec(iov_base: bytes.baseAddress, iov_len: bytes.count)
                return withUnsafeMutablePointer(to: &part) { part in
                    var header = msghdr()
                    header.msg_iov = part
                    header.msg_iovlen = 1
                    header.msg_control = UnsafeMutableRawPointer(control.baseAddress)
                    header.msg_controllen = files == 0 ? 0 : cards_cmsg_space(4 * files)
                    return call(&header, control.baseAddress!)
                }
            }
        }
    }
}
