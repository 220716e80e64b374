import Foundation
import Harness

/// A real CUPS scheduler on a private socket. Its printers put each job, and its options, in a folder.
final class PrintServer {
    private let scratch: Scratch
    private let scheduler: Program
    /// On which it also plays a network printer, for itself.
    private let port: UInt16

    private struct Sheet {
        static let a4 = Sheet(name: "A4", width: 595, height: 842, margin: 12)
        static let letter = Sheet(name: "Letter", width: 612, height: 792, margin: 12)
        static let bordered = Sheet(name: "4x6", width: 288, height: 432, margin: 9)
        static let borderless = Sheet(name: "4x6.Fullbleed", width: 288, height: 432, margin: 0)

        let name: String
        let width: Int
        let height: Int
        let margin: Int
    }

    /// `office` has A4, takes Letter too, and prints both sides, `simple` has Letter and prints one, and `photo` has 4 × 6 in.
    init() throws {
        let scratch = try Scratch()
        port = try PrintServer.freePort()
        for name in ["spool", "cache", "state", "out", "bin/daemon", "bin/filter"] { try scratch.folder(name) }
        symlink("/usr/lib/cups/daemon/cups-exec", scratch["bin/daemon/cups-exec"])
        let backend = """
            #!/bin/sh
            # As Gutenprint's backend ends when the paper does, which stops the queue.
            if [ "$DEVICE_URI" = folder:/stops ] && [ -e \(scratch["empty"]) ]; then echo "ERROR: Paper end" >&2; exit 4; fi
            while [ -e \(scratch["empty"]) ]; do echo "STATE: +media-empty-error" >&2; sleep 0.1; done
            echo "STATE: -media-empty-error" >&2
            echo "$5" > \(scratch["out"])/$1.options
            cp "$6" \(scratch["job"]) && mv \(scratch["job"]) \(scratch["out"])/$1.pdf

            """
        chmod(try scratch.write(backend, to: "bin/backend/folder"), 0o700)
        // The scheduler takes an address only if it has a backend of that kind.
        symlink("folder", scratch["bin/backend/ipp"])
        let papers = ["office": [Sheet.a4, .letter], "simple": [.letter], "photo": [.borderless]]
        for (name, paper) in papers {
            try scratch.write(PrintServer.description(paper, isDuplex: name == "office"), to: "ppd/\(name).ppd")
        }
        let queues = papers.keys.map {
            "<\($0 == "office" ? "Default" : "")Printer \($0)>\nDeviceURI folder:/\nState Idle\nAccepting Yes\nShared No\n</Printer>\n"
        }
        try scratch.write(queues.joined(), to: "printers.conf")
        try scratch.write("application/pdf pdf string(0,%PDF)\n", to: "mime.types")
        try scratch.write(
            "Listen \(scratch["socket"])\nListen 127.0.0.1:\(port)\nBrowsing No\nDefaultAuthType None\nWebInterface No\n<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n",
            to: "cupsd.conf")
        let places = [
            "ServerRoot": "", "ServerBin": "bin", "RequestRoot": "spool", "TempDir": "spool", "CacheDir": "cache",
            "StateDir": "state", "ErrorLog": "log", "AccessLog": "log", "PageLog": "log", "Printcap": "printcap",
        ]
        try scratch.write(places.map { "\($0) \(scratch[$1])\n" }.joined(), to: "files.conf")
        scheduler = try Program(
            ["cupsd", "-f", "-c", scratch["cupsd.conf"], "-s", scratch["files.conf"]], environment: scratch.environment)
        self.scratch = scratch
        try waitUntil("cupsd: \(scheduler.errors) \(scratch.text("log"))") {
            try scratch.tool("lpstat", "-a", adding: environment).contains("photo")
        }
    }

    var environment: [String: String] { ["CUPS_SERVER": scratch["socket"]] }

    /// The paths of the documents that have come out.
    var printed: [String] { scratch.files(in: "out").filter { $0.hasSuffix(".pdf") }.map { scratch["out/\($0)"] } }
    /// The documents that the scheduler still holds.
    var spooled: [String] { scratch.files(in: "spool").filter { $0.hasPrefix("d") } }

    func options(ofJob job: Int) -> String { scratch.text("out/\(job).options") }

    /// Adds a queue with the description that CUPS makes for a driverless inkjet, which has Letter, A4, and 4 × 6 in
    /// with and without a border.
    func addDriverless(_ name: String, usual: String) throws {
        try add("device", described: PrintServer.description([.letter, .a4, .bordered, .borderless], isDuplex: false))
        try administer("-p", name, "-v", "ipp://127.0.0.1:\(port)/printers/device", "-m", "everywhere")
        let made = try waitFor("the description: \(scratch.text("log"))") {
            scratch.text("ppd/\(name).ppd").contains("4x6.Borderless") ? scratch.text("ppd/\(name).ppd") : nil
        }
        try add(name, described: made)
        try administer("-p", name, "-o", "PageSize=" + usual)
    }

    /// Adds a queue with Gutenprint's description of `model`, which stops when the paper runs out.
    func addGutenprint(_ name: String, model: String) throws {
        let described = try scratch.tool(
            "/usr/lib/cups/driver/gutenprint.5.3", "cat", "gutenprint.5.3://\(model)/expert")
        try add(name, described: described, device: "folder:/stops")
    }

    /// The driver's filters are left out, so that the backend gets the PDF.
    private func add(_ name: String, described: String, device: String = "folder:/") throws {
        let lines = described.split(separator: "\n").filter { !$0.hasPrefix("*cupsFilter") }
        let path = try scratch.write((lines + [PrintServer.noFilter[...], ""]).joined(separator: "\n"), to: "new.ppd")
        try administer("-p", name, "-E", "-v", device, "-P", path, "-o", "printer-error-policy=retry-current-job")
    }

    func administer(_ words: String...) throws {
        let program = try scratch.run(["lpadmin"] + words, adding: environment)
        guard program.status == 0 else { throw Mishap(program.errors) }
    }

    /// The size that the driver is told to use.
    func pageSize(ofJob job: Int) -> Substring? { options(ofJob: job).firstMatch(of: /PageSize=(\S+)/)?.1 }

    func setPaper(loaded: Bool) throws {
        if loaded { unlink(scratch["empty"]) } else { try scratch.write("", to: "empty") }
    }

    func setFrozen(_ isFrozen: Bool) { kill(scheduler.pid, isFrozen ? SIGSTOP : SIGCONT) }

    func setOnline(_ isOnline: Bool) throws {
        try scratch.tool(isOnline ? "cupsenable" : "cupsdisable", "photo", adding: environment)
    }

    private static let noFilter = #"*cupsFilter2: "application/pdf application/pdf 0 -""#

    private static func freePort() throws -> UInt16 {
        let probe = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
        defer { close(probe) }
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        var length = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isBound = withUnsafeMutableBytes(of: &address) { bytes in
            let generic = bytes.baseAddress?.assumingMemoryBound(to: sockaddr.self)
            return bind(probe, generic, length) == 0 && getsockname(probe, generic, &length) == 0
        }
        guard isBound else { throw Mishap("no port is free") }
        return UInt16(bigEndian: address.sin_port)
    }

    /// The first sheet is the default.
    private static func description(_ sheets: [Sheet], isDuplex: Bool) -> String {
        let duplex =
            "*OpenUI *Duplex: PickOne\n*DefaultDuplex: None\n*Duplex None: \"\"\n*Duplex DuplexNoTumble: \"\"\n*Duplex DuplexTumble: \"\"\n*CloseUI: *Duplex\n"
        func each(_ key: String, _ value: (Sheet) -> String) -> String {
            (["*Default\(key): \(sheets[0].name)"] + sheets.map { "*\(key) \($0.name): \"\(value($0))\"" }).joined(
                separator: "\n")
        }
        return """
            *PPD-Adobe: "4.3"
            *ModelName: "Test"
            *NickName: "Test"
            \(noFilter)
            *OpenUI *PageSize: PickOne
            \(each("PageSize") { _ in "" })
            *CloseUI: *PageSize
            \(each("ImageableArea") { "\($0.margin) \($0.margin) \($0.width - $0.margin) \($0.height - $0.margin)" })
            \(each("PaperDimension") { "\($0.width) \($0.height)" })
            \(isDuplex ? duplex : "")
            """
    }
}
