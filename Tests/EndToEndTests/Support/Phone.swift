import Foundation
import Harness

/// Headless Chromium at a phone's size, driven through its DevTools pipe. It can reach no other machine.
final class Phone {
    private let home: Scratch
    private let browser: Program
    private let orders: FileHandle
    private let answers: FileHandle
    private var unread = Data()
    private var serial = 0
    private var session: String?

    init() throws {
        home = try Scratch()
        for name in ["orders", "answers"] { mkfifo(home[name], 0o600) }
        let options = [
            "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--remote-debugging-pipe",
            "--disable-background-networking", "--no-proxy-server", "--user-data-dir=" + home["profile"],
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ]
        browser = try Program(
            ["sh", "-c", #"exec chromium "$@" 3<orders 4>answers"#, "sh"] + options, environment: home.environment,
            in: home.root)
        orders = FileHandle(fileDescriptor: open(home["orders"], O_WRONLY | O_CLOEXEC), closeOnDealloc: true)
        answers = FileHandle(fileDescriptor: open(home["answers"], O_RDONLY | O_CLOEXEC), closeOnDealloc: true)
        let tab = try ask("Target.createTarget", ["url": "about:blank"])["targetId"] ?? ""
        session = try ask("Target.attachToTarget", ["targetId": tab, "flatten": true])["sessionId"] as? String
        try ask(
            "Emulation.setDeviceMetricsOverride", ["width": 390, "height": 844, "deviceScaleFactor": 2, "mobile": true])
    }

    func visit(_ link: String) throws {
        try ask("Page.navigate", ["url": link])
        try waitUntil("the page") { try value(of: "location.href + ' ' + document.readyState") == link + " complete" }
    }

    /// What a script gives, as text.
    func value(of script: String) throws -> String { try evaluate("String(\(script))")["value"] as? String ?? "" }

    /// As if they had been picked in the page's file chooser.
    func choose(_ paths: [String]) throws {
        let input = try evaluate("document.querySelector('input[type=file]')")["objectId"] ?? ""
        try ask("DOM.setFileInputFiles", ["files": paths, "objectId": input])
    }

    private func evaluate(_ script: String) throws -> [String: Any] {
        try ask("Runtime.evaluate", ["expression": script])["result"] as? [String: Any] ?? [:]
    }

    @discardableResult
    private func ask(_ method: String, _ parameters: [String: Any]) throws -> [String: Any] {
        serial += 1
        var order: [String: Any] = ["id": serial, "method": method, "params": parameters]
        order["sessionId"] = session
        try orders.write(contentsOf: JSONSerialization.data(withJSONObject: order) + [0])
        while true {
            guard let end = unread.firstIndex(of: 0) else {
                let more = answers.availableData
                guard !more.isEmpty else { throw Mishap("Chromium has ended: \(browser.errors)") }
                unread += more
                continue
            }
            let message = try JSONSerialization.jsonObject(with: unread[..<end]) as? [String: Any] ?? [:]
            unread = Data(unread[(end + 1)...])
            guard message["id"] as? Int == serial else { continue }
            guard let result = message["result"] as? [String: Any] else { throw Mishap("\(method): \(message)") }
            return result
        }
    }
}
