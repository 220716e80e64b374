import Controls
import Layout
import Storage
import Workbench

/// Asks for a picture to stand in a text: a sticker, or any file.
final class IconSheet: Popup {
    private let stickers: [FileEntry] = FileEntry.files(in: UserFolders.stickers) + Assets.stickers
    private unowned let ui: Interface
    private let browse: () -> Void
    private let choose: (String) -> Void

    init(ui: Interface, browse: @escaping () -> Void, choose: @escaping (String) -> Void) {
        self.ui = ui
        self.browse = browse
        self.choose = choose
    }

    var body: any View {
        let grid = Grid(count: stickers.count, cellWidth: 56) { [self] index in
            stickerButton(stickers[index]) { [self] in
                ui.dismiss(self)
                choose(stickers[index].path)
            }
        }
        let other = Button("otherPicture", tr("Another picture…")) { [self] in
            ui.dismiss(self)
            browse()
        }
        return Sheet(
            id: "icons", title: tr("Insert an icon"), width: 560, dismiss: { self.ui.dismiss(self) }, content: grid,
            buttons: [other])
    }
}
