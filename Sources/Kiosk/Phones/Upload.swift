import Foundation
import Rendering

/// A file on its way from a phone. Only the picture helper looks into it, and nothing stays of one that is not taken.
final class Upload: WebServer.Receiver {
    /// By its HTTP status, which the phone's page puts into words.
    enum Outcome: UInt32 {
        case taken = 201
        case tooLate = 404
        case lengthUnknown = 411
        case tooLarge = 413
        case notAPhoto = 415
        case tooMany = 429
        case noRoom = 507

        var response: WebServer.Response { WebServer.Response(status: rawValue, type: "text/plain", body: Data()) }
    }

    /// One is decoded at a time, which leaves a core to the screen.
    private static let inspections: DispatchQueue = DispatchQueue(label: "uploads")

    private let path: String
    private let file: FileHandle
    private let accept: (_ path: String) -> Outcome

    /// `accept` is given a whole photo, and may move it away.
    init?(in folder: String, accept: @escaping (_ path: String) -> Outcome) {
        path = "\(folder)/\(KioskFolder.visitPrefix)upload-\(UUID().uuidString)"
        guard (try? KioskFolder.checkRoom(in: folder)) != nil else { return nil }
        let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { return nil }
        file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        self.accept = accept
    }

    deinit { unlink(path) }

    func receive(_ bytes: UnsafeRawBufferPointer) -> Bool { (try? file.write(contentsOf: bytes)) != nil }

    func finish() -> WebServer.Response { (Upload.inspections.sync(execute: refusal) ?? accept(path)).response }

    private func refusal() -> Outcome? {
        do throws(Picture.Trouble) {
            let picture = try Picture(path: path)
            try picture.verify()
            // A drawing can cost any amount of time whenever it is shown.
            return picture.isVector ? .notAPhoto : nil
        } catch {
            if case .tooManyPixels = error { return .tooLarge }
            return .notAPhoto
        }
    }
}
