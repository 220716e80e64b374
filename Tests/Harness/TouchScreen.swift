import CX11
import Foundation
import Layout

/// A real X server with a ten-finger touchscreen and no hardware: Xorg's `dummy` and `inputtest` drivers.
public final class TouchScreen {
    /// The `inputtest` driver's messages, and XInput's touch events.
    private enum Message: UInt32 {
        case version = 0
        case sync = 1
        case touch = 6
    }
    private enum Touch: UInt32 {
        case begin = 18
        case update, end
    }

    public let size: Size
    public let name: String
    private let scratch: Scratch
    private let server: Program
    private let digitiser: Int32
    private let display: OpaquePointer
    private var isRunning: Bool = true
    private var fingers: [Int: Point] = [:]
    /// Changes that lie wholly in this part of the screen are not noticed.
    public var ignored: Rect = .zero

    public init(_ size: Size) throws {
        let scratch = try Scratch()
        let width = Int(size.width)
        let height = Int(size.height)
        let timings =
            "\(width) \(width + 8) \(width + 16) \(width + 24) \(height) \(height + 1) \(height + 2) \(height + 3)"
        let sections = [
            "ServerFlags": #"Option "AutoAddDevices" "false"; Option "AutoAddGPU" "false"; Option "BlankTime" "0""#,
            "Device": #"Identifier "card"; Driver "dummy"; VideoRam 256000; DacSpeed 1200"#,
            "Monitor":
                #"Identifier "panel"; HorizSync 5-1000; VertRefresh 5-200; Modeline "own" \#(size.area * 6e-5) \#(timings)"#,
            "Screen": #"Identifier "screen"; Device "card"; Monitor "panel"; DefaultDepth 24; SubSection "Display"; "#
                + #"Depth 24; Modes "own"; Virtual \#(width) \#(height); EndSubSection"#,
            "InputDevice": #"Identifier "glass"; Driver "inputtest"; Option "DeviceType" "Touch"; "#
                + #"Option "TouchCount" "10"; Option "SocketPath" "\#(scratch["touch"])""#,
            "ServerLayout": #"Identifier "all"; Screen "screen"; InputDevice "glass""#,
        ]
        let config = sections.map { "Section \"\($0)\"\n\($1.replacing("; ", with: "\n"))\nEndSection\n" }.joined()
        // The server itself: Debian's wrapper would refuse anybody who is not at the console.
        let server = try Program(
            [
                "/usr/lib/xorg/Xorg", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-config",
                try scratch.write(config, to: "xorg.conf"), "-logfile", scratch["log"],
            ],
            environment: scratch.environment)
        name =
            ":"
            + (try waitFor("Xorg: \(scratch.text("log").suffix(1500))") {
                server.output.hasSuffix("\n") ? server.output.dropLast() : nil
            })
        guard let display = XOpenDisplay(name) else { throw Mishap("cannot open \(name)") }
        self.size = size
        self.scratch = scratch
        self.server = server
        self.display = display
        XDamageCreate(display, XDefaultRootWindow(display), XDamageReportRawRectangles)
        XSync(display, 1)
        digitiser = socket(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        let address = bytes(sa_family_t(AF_UNIX)) + scratch["touch"].utf8 + [0]
        guard
            address.withUnsafeBytes({
                connect(digitiser, $0.baseAddress?.assumingMemoryBound(to: sockaddr.self), socklen_t($0.count))
            }) == 0
        else { throw Mishap("cannot reach the touchscreen") }
        send(.version, bytes(UInt16(1)) + bytes(UInt16(1)), expecting: 12)
    }

    deinit {
        if isRunning { XCloseDisplay(display) }
        close(digitiser)
    }

    /// Ends the server under its programs. Nothing more can be done with this screen.
    public func end(by signal: Int32) {
        XCloseDisplay(display)
        isRunning = false
        server.stop(signal)
    }

    // MARK: Fingers, in pixels

    public func press(_ finger: Int, at point: Point) { touch(finger, .begin, point) }
    public func move(_ finger: Int, to point: Point) { touch(finger, .update, point) }

    public func lift(_ finger: Int) {
        if let point = fingers[finger] { touch(finger, .end, point) }
        fingers[finger] = nil
    }

    /// One finger for each point, down together and up together.
    public func tap(_ points: Point...) {
        for (finger, point) in points.enumerated() { press(20 + finger, at: point) }
        for finger in points.indices { lift(20 + finger) }
    }

    /// Moves fingers that are down, in straight lines and at the same time.
    public func glide(_ ends: [Int: Point], steps: Int = 12) {
        let starts = fingers
        for step in 1...steps {
            pause(1.0 / 120)
            for (finger, end) in ends {
                let start = starts[finger] ?? end
                move(finger, to: start + (end - start) * (Double(step) / Double(steps)))
            }
        }
    }

    /// The mouse and the keyboard: `commands` are xdotool's, with spaces between the words.
    public func send(_ commands: String) throws { try xdotool(commands.split(separator: " ").map(String.init)) }
    public func type(_ text: String) throws { try xdotool(["type", "--delay", "30", "--", text]) }

    /// Resizes the frontmost window, as a window manager would.
    public func resizeWindow(to size: Size) {
        var root: Window = 0
        var parent: Window = 0
        var children: UnsafeMutablePointer<Window>? = nil
        var count: UInt32 = 0
        XQueryTree(display, XDefaultRootWindow(display), &root, &parent, &children, &count)
        defer { XFree(children) }
        let shown = UnsafeBufferPointer(start: children, count: Int(count)).last { window in
            var attributes = XWindowAttributes()
            return XGetWindowAttributes(display, window, &attributes) != 0 && attributes.map_state == IsViewable
        }
        if let shown { XResizeWindow(display, shown, UInt32(size.width), UInt32(size.height)) }
        // The server's own clearing of the window is no answer from the program.
        XSync(display, 1)
    }

    // MARK: Looking

    /// Waits up to `patience` for pixels to change and then until none has for `quiet`; returns when the last did.
    @discardableResult
    public func lastChange(patience: Double, quiet: Double) -> Double? {
        var last: Double? = nil
        var event: XEvent = XEvent()
        var connection: pollfd = pollfd(fd: XConnectionNumber(display), events: Int16(POLLIN), revents: 0)
        var end = now + patience
        repeat {
            while XPending(display) > 0 {
                XNextEvent(display, &event)
                let area = withUnsafeBytes(of: event) { $0.load(as: XDamageNotifyEvent.self).area }
                let corners = [
                    Point(Double(area.x), Double(area.y)),
                    Point(Double(area.x) + Double(area.width), Double(area.y) + Double(area.height)),
                ]
                if !corners.allSatisfy(ignored.contains) {
                    last = now
                    end = now + quiet
                }
            }
        } while poll(&connection, 1, Int32(max(0, end - now) * 1000 + 0.9)) > 0 && now < end + 0.001
        return last
    }

    public func screenshot() -> Pixels {
        let image = XGetImage(
            display, XDefaultRootWindow(display), 0, 0, UInt32(size.width), UInt32(size.height), .max, ZPixmap)!
        defer { _ = image.pointee.f.destroy_image(image) }
        let words = UnsafeRawPointer(image.pointee.data).assumingMemoryBound(to: UInt32.self)
        return Pixels(width: Int(size.width), values: Array(UnsafeBufferPointer(start: words, count: Int(size.area))))
    }

    private func xdotool(_ words: [String]) throws {
        let program = try scratch.run(["xdotool"] + words, adding: ["DISPLAY": name])
        guard program.status == 0 else { throw Mishap(program.errors) }
    }

    private func touch(_ finger: Int, _ phase: Touch, _ point: Point) {
        fingers[finger] = point
        // The finger, the phase, a mask that names the first two axes, and 128 values on a scale of 65,536.
        let head = [UInt32(finger), phase.rawValue, 0, 0b11, 0, 0].flatMap(bytes)
        let axes = bytes(point.x * 65536 / size.width) + bytes(point.y * 65536 / size.height)
        send(.touch, head + axes + [UInt8](repeating: 0, count: 126 * 8), expecting: 0)
        send(.sync, [], expecting: 8)
    }

    private func send(_ message: Message, _ body: [UInt8], expecting count: Int) {
        let packet = bytes(UInt32(8 + body.count)) + bytes(message.rawValue) + body
        var reply = [UInt8](repeating: 0, count: count)
        Glibc.send(digitiser, packet, packet.count, Int32(MSG_NOSIGNAL))
        if count > 0 { recv(digitiser, &reply, count, Int32(MSG_WAITALL)) }
    }
}

private func bytes(_ value: some BitwiseCopyable) -> [UInt8] { withUnsafeBytes(of: value, Array.init) }
