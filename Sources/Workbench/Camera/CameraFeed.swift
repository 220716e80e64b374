import Foundation
import Layout
import Rendering
import Storage
import Synchronization

/// One run of a camera. GStreamer does the work in a process of its own, so a driver that hangs can be ended.
///
/// It writes to two pipes: the mirrored live view, and JPEGs at full size. Nobody reads the second until a photo is
/// wanted, and so that branch stands still and costs nothing.
nonisolated final class CameraFeed: Sendable {
    private struct State {
        var child: ChildProcess?
        var isStopped: Bool = false
        var photos: PartReader?
    }

    private static let viewWidth: Int = 1280
    /// Seconds for which photos are read before one counts: those that waited in the pipe are old.
    private static let flushTime: Double = 0.25

    private let state: Mutex<State> = Mutex(State())

    /// Both closures are called on other threads. A frame is drawn over once `onFrame` returns.
    init(
        _ setup: CameraSetup, onFrame: @escaping @Sendable (Bitmap) -> Void,
        onEnd: @escaping @Sendable (Failure) -> Void
    ) {
        Thread.detachNewThread { [self] in
            do throws(Failure) { try run(setup, onFrame: onFrame) } catch { onEnd(error) }
        }
    }

    func stop() {
        state.withLock { state in
            state.isStopped = true
            state.child?.stop()
        }
    }

    /// Waits for a fresh photo.
    func photo() throws(Failure) -> Data {
        guard let photos = state.withLock({ $0.photos }) else { throw Failure(CameraCause.noPhoto) }
        let start = Date()
        // The one being written and the one in the queue are old however long they take to read.
        for number in 0... {
            guard let length = photos.nextLength() else { break }
            var photo = Data(count: length)
            guard photo.withUnsafeMutableBytes(photos.read) else { break }
            if number >= 2, -start.timeIntervalSinceNow > CameraFeed.flushTime { return photo }
        }
        throw Failure(CameraCause.noPhoto)
    }

    private func run(_ setup: CameraSetup, onFrame: @escaping @Sendable (Bitmap) -> Void) throws(Failure) {
        let newest = "queue leaky=downstream max-size-buffers=1"
        let sink = "multipartmux ! fdsink sync=false async=false"
        let branches = """
            ! decodebin ! clocksync ! tee name=both \
            ! \(newest) ! videoscale ! video/x-raw,width=\(CameraFeed.viewWidth),pixel-aspect-ratio=1/1 \
            ! videoconvert ! video/x-raw,format=BGRA ! videoflip video-direction=horiz ! \(sink) fd=3 \
            both. ! \(newest) ! videoconvert ! jpegenc quality=95 ! \(sink) fd=4
            """
        let words =
            try ["gst-launch-1.0", "--quiet", "--no-fault"] + setup.sourceWords()
            + branches.components(separatedBy: " ")
        let view = try PartReader()
        let photos = try PartReader()
        let started = Result { () throws(Failure) in
            try ChildProcess(words, in: setup.folder, seconds: 0, outputs: [view.inlet, photos.inlet])
        }
        close(view.inlet)
        close(photos.inlet)
        let child = try started.get()
        state.withLock { state in
            state.child = child
            state.photos = photos
            if state.isStopped { child.stop() }
        }
        Thread.detachNewThread { CameraFeed.readFrames(from: view, onFrame: onFrame) }
        let (ending, complaint) = child.wait()
        guard ending != .notInstalled else { throw Failure(FileCause.needsPackage("gstreamer1.0-tools")) }
        throw Failure(CameraCause.stopped(complaint))
    }

    private static func readFrames(from view: PartReader, onFrame: (Bitmap) -> Void) {
        var frame = Bitmap(width: 1, height: 1)
        while let length = view.nextLength() {
            if frame.byteCount != length { frame = Bitmap(width: viewWidth, height: length / 4 / viewWidth) }
            guard view.read(into: UnsafeMutableRawBufferPointer(start: frame.pixels, count: frame.byteCount)) else {
                return
            }
            onFrame(frame)
        }
    }
}

/// A pipe from GStreamer's `multipartmux`, which puts its length before each picture. One thread reads at a time.
private nonisolated final class PartReader: @unchecked Sendable {
    /// The end for the writer, which its owner closes.
    let inlet: Int32
    private let stream: UnsafeMutablePointer<FILE>

    init() throws(Failure) {
        var ends: [Int32] = [-1, -1]
        try SafeFile.check(socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends))
        inlet = ends[1]
        stream = fdopen(ends[0], "r")
    }

    deinit { fclose(stream) }

    func nextLength() -> Int? {
        var length: Int?
        var line = [CChar](repeating: 0, count: 256)
        while let start = line.withUnsafeMutableBufferPointer({
            fgets($0.baseAddress, 256, stream).map { String(cString: $0) }
        }) {
            let words = start.split(whereSeparator: \.isWhitespace)
            if words.isEmpty, let length { return length }
            if words.first == "Content-Length:" { length = words.last.flatMap { Int($0) } }
        }
        return nil
    }

    func read(into bytes: UnsafeMutableRawBufferPointer) -> Bool {
        fread(bytes.baseAddress, 1, bytes.count, stream) == bytes.count
    }
}
