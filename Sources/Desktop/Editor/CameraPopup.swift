import Controls
import Layout
import Storage
import Workbench

/// A photo shoot over the editor.
final class CameraPopup: Popup {
    let shoot: PhotoShoot
    private let folder: TemporaryFolder
    private let mailbox: Mailbox

    init(with setup: CameraSetup, for bench: Workbench, mailbox: Mailbox) throws(Failure) {
        self.mailbox = mailbox
        folder = try TemporaryFolder()
        shoot = PhotoShoot(with: setup, for: bench, replacing: nil, in: folder.path, mailbox: mailbox)
        shoot.onEnd = { [weak self, ui = bench.ui] in self.map(ui.dismiss) }
    }

    var body: any View {
        let words = ShootView.Words(
            takePhoto: tr("Take photo"), keep: tr("Keep"), retake: tr("Retake"), back: tr("Close"),
            lookAtCamera: tr("Look at the camera"),
            starting: tr("One moment…"), trouble: { ($0 ?? Failure(CameraCause.noPhoto)).description.asSentence })
        return ShootView(shoot, words: words)
    }

    func didDismiss() {
        shoot.end()
        // The folder stays until the last photo has been copied out of it.
        mailbox.fileWork.async { [folder] in withExtendedLifetime(folder) {} }
    }
}
