import Controls
import Layout
import Storage
import Workbench

/// What a kiosk's visitor can do to their card: the same workbench as on the desktop, with fewer choices.
@MainActor final class KioskEditor {
    /// Seconds that the hint of the pinch shows.
    private static let hintTime: Double = 7

    let bench: Workbench
    let visit: Visit
    let offer: KioskOffer
    unowned let kiosk: any KioskActions
    let carrying: TrayDrag
    /// Set while the camera's view fills the screen.
    private(set) var shoot: PhotoShoot?
    private let office: BackOffice
    private let mailbox: Mailbox
    /// When the hint goes. It comes once, with the first selection.
    private var hintEnd: Double?
    private var showsHint: Bool = false
    private var replaced: Element.ID?

    init(
        _ bench: Workbench, visit: Visit, office: BackOffice, offer: KioskOffer, mailbox: Mailbox,
        kiosk: any KioskActions
    ) {
        self.bench = bench
        self.visit = visit
        self.office = office
        self.mailbox = mailbox
        carrying = TrayDrag(bench)
        self.offer = offer
        self.kiosk = kiosk
        document.change { canvas in
            canvas.mode = .kiosk
            canvas.edit { $0.keepsLockedOnTop = true }
        }
        bench.tools.show(document.editor.emptySlots.isEmpty ? .stickers : .photos)
        bench.canvasView.footroom = LargeStyle.control
        bench.choosePhoto = { [weak self] _ in self?.showPhotos() }
    }

    var document: Document { bench.document }
    var words: Wording { kiosk.words }
    var hasCamera: Bool { office.config.camera != nil }
    var hint: Phrase? {
        if document.canvas.cropping != nil { return .cropHint }
        guard showsHint else { return nil }
        return bench.ui.hasTouchPanel ? .pinchHint : .dragHint
    }

    /// The selection's few properties, if the tray shows them in place of a tool.
    var properties: [Property] {
        guard !bench.tools.staysOpen, document.editor.onlySelected != nil else { return [] }
        return bench.properties.flatMap(\.properties).filter(\.isBasic)
    }

    func choose(_ next: Tool) {
        bench.tools.show(next)
        replaced = nil
    }

    func showPhotos() { choose(.photos) }

    /// Shows the photos, the next of which takes the selected one's place.
    func replacePhoto() {
        showPhotos()
        replaced = document.editor.onlySelected?.id
    }

    /// The selected photo, if the next one is to take its place.
    private var frameToReplace: Element.ID? { replaced.flatMap { document.editor.selection == [$0] ? $0 : nil } }

    func add(photo path: String) { bench.add(photos: [path], into: frameToReplace) }

    /// Shows photos that have just come, newest first, and puts them into the empty slots.
    func welcome(_ photos: [FileEntry]) {
        guard !photos.isEmpty else { return }
        showPhotos()
        if shoot == nil, !bench.typing.isActive { bench.transfers.fillSlots(with: photos.reversed().map(\.path)) }
    }

    func takePhotos() {
        guard let camera = office.config.camera, let folder = visit.folder else { return }
        bench.ui.interrupt()
        shoot = PhotoShoot(with: camera, for: bench, replacing: frameToReplace, in: folder, mailbox: mailbox) {
            [office] in office.note($0, of: .camera)
        }
        shoot?.onKeep = { [visit, office] in
            office.note(nil, of: .camera)
            FileEntry($0).map(visit.bring)
        }
        shoot?.onEnd = { [weak self] in self?.shoot = nil }
    }

    func askForPhotosFromPhone() {
        if let folder = visit.folder { kiosk.phones?.showUploadCode(into: folder, words: words) }
    }

    /// Puts the visitor's photos and words on another design, as one step that can be undone.
    func redesign(as template: KioskOffer.Template?) {
        mailbox.perform { [offer, fresh = office.freshCard(from: template), folder = document.file.folder] in
            (try folder.adopt(fresh, from: template?.file.folder ?? folder), offer.ownWork())
        } then: { [weak self] result in
            switch result {
            case .success(let (design, own)): self?.change(to: design, leaving: own)
            case .failure(let failure): self?.kiosk.report(failure.description, as: .storageTrouble)
            }
        }
    }

    private func change(to design: Card, leaving own: KioskOffer.OwnWork) {
        let theirs = document.card.mapElements { if own.gaveLook(to: $0) { $0.image?.filter = nil } }
        let card = design.carrying(from: theirs, originals: own.ids, pictures: document.pictures.known) {
            !own.holds($0)
        }
        document.edit { editor in
            editor.replaceCard(with: card)
            editor.showPage(0)
            editor.select([])
        }
    }

    /// Lets time pass, and returns when there is next something to do.
    func advance(to time: Double) -> Double? {
        if hintEnd == nil, !bench.typing.isActive, let element = document.editor.onlySelected,
            !element.isEmptySlot
        {
            hintEnd = time + KioskEditor.hintTime
        }
        if showsHint != (time < hintEnd ?? 0) {
            showsHint = !showsHint
            bench.ui.needsDescribing = true
        }
        return [bench.advance(to: time), shoot?.advance(to: time), showsHint ? hintEnd : nil].earliest
    }

    func body(in frame: PageFrame) -> any View {
        guard let shoot else { return KioskEditorLayout(editor: self, frame: frame).body }
        let shootWords = ShootView.Words(
            takePhoto: words[.takePhoto], keep: words[.keepPhoto], retake: words[.retake], back: words[.back],
            lookAtCamera: words[.lookAtCamera], starting: words[.working],
            trouble: { [words] in words[$0 == nil ? .photoMissed : .cameraTrouble] })
        return ShootView(shoot, words: shootWords, extra: frame.languageSwitch(showsName: false))
    }
}
