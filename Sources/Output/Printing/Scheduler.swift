import CCups
import LateLoading
import Layout
import Storage

/// A connection to CUPS, for one thread.
struct Scheduler: ~Copyable {
    /// Nil for the library's own, which finds printers on the network too, and waits for as long as it takes.
    let connection: OpaquePointer?

    /// `patience` is in seconds.
    init(patience: Double?) throws(Failure) {
        try LateLibrary.cups.require()
        guard let patience else {
            connection = nil
            return
        }
        let wait = Int32(patience * 1000)
        let own = httpConnect2(cupsServer(), ippPort(), nil, AF_UNSPEC, cupsEncryption(), 1, wait, nil)
        httpSetTimeout(own, patience, nil, nil)
        // Asked first whether it is awake: when a request fails, the library tries again on its own connection.
        guard own != nil, httpOptions(own, "*") == 0, httpWait(own, wait) != 0, httpReconnect2(own, wait, nil) == 0
        else {
            httpClose(own)
            throw Failure(PrinterCause.noAnswer)
        }
        connection = own
    }

    deinit { httpClose(connection) }

    func withDestination<Value>(_ name: String?, _ use: (UnsafeMutablePointer<cups_dest_t>, OpaquePointer?) -> Value)
        throws(Failure) -> Value
    {
        guard let destination = cupsGetNamedDest(connection, name, nil) else {
            throw Failure(name.map(PrinterCause.unknown) ?? .noDefault)
        }
        let info = cupsCopyDestInfo(connection, destination)
        defer {
            cupsFreeDestInfo(info)
            cupsFreeDests(1, destination)
        }
        return use(destination, info)
    }
}
