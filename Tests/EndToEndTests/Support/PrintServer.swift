import Foundation
import Harness

/// A real CUPS scheduler on a private socket. Its printers put each job, and its options, in a folder.
final class PrintServer {
    private let scratch: Scratch
    private let scheduler: Program

    /// `office` has A4 and prints both sides, `simple` has Letter and prints one, and `photo` has 4 × 6 in.
    init() throws {
        let scratch = try Scratch()
        for name in ["spool", "cache", "state", "out", "bin/daemon", "bin/filter"] { try scratch.folder(name) }
        symlink("/usr/lib/cups/daemon/cups-exec", scratch["bin/daemon/cups-exec"])
        let backend = """
            #!/bin/sh
            while [ -e \(scratch["empty"]) ]; do echo "STATE: +media-empty-error" >&2; sleep 0.1; done
            echo "STATE: -media-empty-error" >&2
            echo "$5" > \(scratch["out"])/$1.options
            cp "$6" \(scratch["job"]) && mv \(scratch["job"]) \(scratch["out"])/$1.pdf

            """
        chmod(try scratch.write(backend, to: "bin/backend/folder"), 0o700)
        let papers = [
            "office": ("A4", "595 842", 12), "simple": ("Letter", "612 792", 12),
            "photo": ("4x6.Fullbleed", "288 432", 0),
        ]
        for (name, paper) in papers {
            try scratch.write(PrintServer.description(paper, isDuplex: name == "office"), to: "ppd/\(name).ppd")
        }
        let queues = papers.keys.map {
            "<\($0 == "office" ? "Default" : "")Printer \($0)>\nDeviceURI folder:/\nState Idle\nAccepting Yes\nShared No\n</Printer>\n"
        }
        try scratch.write(queues.joined(), to: "printers.conf")
        try scratch.write("application/pdf pdf string(0,%PDF)\n", to: "mime.types")
        try scratch.write(
            "Listen \(scratch["socket"])\nBrowsing No\nDefaultAuthType None\nWebInterface No\n<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n",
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

    func setPaper(loaded: Bool) throws {
        if loaded { unlink(scratch["empty"]) } else { try scratch.write("", to: "empty") }
    }

    func setFrozen(_ isFrozen: Bool) { kill(scheduler.pid, isFrozen ? SIGSTOP : SIGCONT) }

    func setOnline(_ isOnline: Bool) throws {
        try scratch.tool(isOnline ? "cupsenable" : "cupsdisable", "photo", adding: environment)
    }

    private static func description(_ paper: (name: String, size: String, margin: Int), isDuplex: Bool) -> String {
        let sides = paper.size.split(separator: " ").compactMap { Int($0) }
        let duplex =
            "*OpenUI *Duplex: PickOne\n*DefaultDuplex: None\n*Duplex None: \"\"\n*Duplex DuplexNoTumble: \"\"\n*Duplex DuplexTumble: \"\"\n*CloseUI: *Duplex\n"
        return """
            *PPD-Adobe: "4.3"
            *ModelName: "Test"
            *NickName: "Test"
            *cupsFilter2: "application/pdf application/pdf 0 -"
            *OpenUI *PageSize: PickOne
            *DefaultPageSize: \(paper.name)
            *PageSize \(paper.name): ""
            *CloseUI: *PageSize
            *DefaultImageableArea: \(paper.name)
            *ImageableArea \(paper.name): "\(paper.margin) \(paper.margin) \(sides[0] - paper.margin) \(sides[1] - paper.margin)"
            *DefaultPaperDimension: \(paper.name)
            *PaperDimension \(paper.name): "\(paper.size)"
            \(isDuplex ? duplex : "")
            """
    }
}
