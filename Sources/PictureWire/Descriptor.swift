import CSystem
import Glibc

/// An open file or socket, which is closed when this goes.
package final class Descriptor: Sendable {
    package let number: Int32

    /// Nil if the call that gave `number` failed.
    package init?(_ number: Int32) {
        guard number >= 0 else { return nil }
        self.number = number
    }

    /// An empty file that lies only in memory, and can be shared with another process.
    package static func memory() -> Descriptor? { Descriptor(memfd_create("cards", CARDS_MFD_CLOEXEC)) }

    deinit { close(number) }

    /// In bytes.
    package var length: Int { lseek(number, 0, SEEK_END) }

    /// Returns whether all of `bytes` were written.
    package func append(_ bytes: UnsafeRawBufferPointer) -> Bool {
        var done = 0
        while let start = bytes.baseAddress, done < bytes.count {
            let count = write(number, start + done, bytes.count - done)
            guard count > 0 else { return false }
            done += count
        }
        return true
    }

    /// Returns whether the file had enough, from `offset` on, to fill `bytes`.
    package func read(into bytes: UnsafeMutableRawBufferPointer, from offset: Int = 0) -> Bool {
        var done = 0
        while let start = bytes.baseAddress, done < bytes.count {
            let count = pread(number, start + done, bytes.count - done, offset + done)
            guard count > 0 else { return false }
            done += count
        }
        return true
    }
}
