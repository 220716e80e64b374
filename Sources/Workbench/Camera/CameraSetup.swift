import Foundation
import Layout
import Storage

/// Where a live view and photos come from.
package nonisolated struct CameraSetup: Equatable, Sendable {
    package enum Source: Equatable, Sendable {
        case firstWebcam
        case device(String)
        /// In the words of `gst-launch-1.0`.
        case pipeline(String)
    }

    /// A webcam's largest picture is often a slide show, unless it is compressed.
    private static let fluentModes: String = "image/jpeg,framerate=[20/1,120/1];video/x-raw,framerate=[20/1,120/1]"

    /// Nil if there is no live view.
    package var source: Source?
    /// Takes the photo in the source's place.
    package var command: [String]?
    /// Where they start.
    package var folder: String?

    package init(source: Source?, command: [String]? = nil, in folder: String? = nil) {
        self.source = source
        self.command = command
        self.folder = folder
    }

    /// The first webcam, unless `CARDS_CAMERA` has a device's path or a GStreamer source.
    package static var desktop: CameraSetup {
        let named = ProcessInfo.processInfo.environment["CARDS_CAMERA"]
        return CameraSetup(source: named.map { $0.hasPrefix("/") ? .device($0) : .pipeline($0) } ?? .firstWebcam)
    }

    /// The start of a pipeline. A webcam is looked for each time, since it may come back under another number.
    func sourceWords() throws(Failure) -> [String] {
        let device: String?
        switch source {
        case .pipeline(let text): return text.split(whereSeparator: \.isWhitespace).map(String.init)
        case .device(let path): device = path
        case .firstWebcam, nil: device = CameraSetup.webcams.first
        }
        guard let device, SafeFile.exists(device) else { throw Failure(CameraCause.missing) }
        return ["v4l2src", "device=" + device, "!", CameraSetup.fluentModes]
    }

    /// udev names only real cameras here, and not a board's video decoders. Each one's other nodes give no picture.
    private static var webcams: [String] {
        let folder = "/dev/v4l/by-id"
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        return names.filter { $0.hasSuffix("index0") }.sorted().map { "\(folder)/\($0)" } + ["/dev/video0"]
    }
}

package nonisolated enum CameraCause: Cause, Equatable {
    case missing, silent, noPhoto
    /// In the words of its program.
    case stopped(String)

    package var description: String {
        switch self {
        case .missing: tr("no camera is connected")
        case .silent: tr("the camera does not answer")
        case .noPhoto: tr("the camera gave no photo")
        case .stopped(let complaint):
            complaint.isEmpty ? tr("the camera has stopped") : tr("the camera has stopped: \(complaint)")
        }
    }
}
