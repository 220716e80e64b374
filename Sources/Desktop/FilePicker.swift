import Controls
import Dispatch
import Layout
import Rendering
import Storage
import Workbench

/// Browses folders for photos, a card or a place to save. SDL has no file dialog, and this one works by touch.
final class FilePicker: Popup {
    nonisolated enum Purpose {
        case photos, onePhoto, card, table, profile, folder

        var wantsPictures: Bool { self == .photos || self == .onePhoto }

        func takes(_ name: String) -> Bool {
            switch self {
            case .photos, .onePhoto:
                FilePicker.isNamedLikeAPicture(name)
            case .card: CardFile.isNamedLikeOne(name)
            case .table: TableFile.isNamedLikeOne(name)
            case .profile: [".icc", ".icm"].contains(where: name.lowercased().hasSuffix)
            case .folder: false
            }
        }
    }

    private nonisolated static let pictureEndings: Set<Substring> = [
        "jpg", "jpeg", "jpe", "jfif", "png", "heic", "heif", "avif", "webp", "gif", "tif", "tiff", "svg",
    ]

    private let purpose: Purpose
    private let finish: ([String]) -> Void
    private unowned let ui: Interface
    private let mailbox: Mailbox
    private let preferences: SavedPreferences
    private let places: [(name: String, path: String)]
    private var folder: String = "/"
    /// Nil while the folder is being read.
    private var listing: Result<[FileEntry], Failure>?
    private var chosen: [String] = []

    init(
        _ purpose: Purpose, in start: String? = nil, ui: Interface, mailbox: Mailbox, preferences: SavedPreferences,
        finish: @escaping ([String]) -> Void
    ) {
        self.purpose = purpose
        self.ui = ui
        self.mailbox = mailbox
        self.preferences = preferences
        self.finish = finish
        let drives = ["/media", "/run/media"].flatMap {
            (try? FileEntry.all(in: $0 + "/" + SafeFile.name(of: UserFolders.home))) ?? []
        }
        places = UserFolders.places + drives.map { ($0.name, $0.path) }
        let last = start ?? (wantsPictures ? preferences.photoFolder : UserFolders.home)
        open(last.flatMap(SafeFile.realPath) ?? places[0].path)
    }

    nonisolated static func isNamedLikeAPicture(_ name: String) -> Bool {
        name.lowercased().split(separator: ".").dropFirst().last.map(pictureEndings.contains) == true
    }

    private var wantsPictures: Bool { purpose.wantsPictures }

    var body: any View {
        let title =
            switch purpose {
            case .photos: tr("Add photos")
            case .onePhoto: tr("Choose a photo")
            case .card: tr("Open a card")
            case .table: tr("Attach a table")
            case .profile: tr("Choose the shop’s profile")
            case .folder: tr("Choose a folder")
            }
        let bar = row {
            Button("upOneFolder", tr("Up one folder"), icon: .up, showsTitle: false) {
                self.open(SafeFile.folder(of: self.folder))
            }
            .enabled(folder != "/")
            Drawing { rect, context in
                let menu = self.places.map { place in
                    Command(place.path, place.name, .folder, isOn: place.path == self.folder) { self.open(place.path) }
                }
                Button("places", tr("Places"), icon: .home) { self.ui.showMenu([menu], at: rect) }.place(
                    in: rect, context)
            }.frame(width: 116, height: Theme.control)
            TextField(id: "folder", label: tr("Type a folder or a file"), text: folder, ui: ui, onCommit: go)
        }
        let content = column {
            bar.padding(x: 20)
            contents
            divider
        }
        return Sheet(
            id: "picker", title: title, width: 920, height: 720, dismiss: { self.ui.dismiss(self) }, content: content,
            buttons: buttons)
    }

    private var buttons: [any View] {
        let cancel = Button("cancel", tr("Cancel")) { self.ui.dismiss(self) }
        switch purpose {
        case .photos:
            let title = chosen.count > 1 ? tr("Add \(chosen.count) photos") : tr("Add photo")
            return [
                cancel,
                Button("addChosen", title, look: .primary) { self.done(self.chosen) }.enabled(!chosen.isEmpty),
            ]
        case .folder:
            return [
                cancel, Button("useThisFolder", tr("Use this folder"), look: .primary) { self.done([self.folder]) },
            ]
        case .onePhoto, .card, .table, .profile: return [cancel]
        }
    }

    private var contents: any View {
        switch listing {
        case nil: return Spacer()
        case .failure(let failure): return explanation(tr("This folder cannot be read: \(failure)"))
        case .success(let entries) where entries.isEmpty:
            let words =
                switch purpose {
                case .photos, .onePhoto: tr("There are no photos or folders here")
                case .card: tr("There are no cards or folders here")
                case .table: tr("There are no tables or folders here")
                case .profile: tr("There are no profiles or folders here")
                case .folder: tr("There are no folders here")
                }
            return explanation(words)
        case .success(let entries):
            let grid = Grid(
                count: entries.count, cellWidth: 128, cellHeight: { $0 + 24 }, cell: { self.cell(entries[$0]) })
            return ScrollView("files in \(folder)", grid.padding(x: 20, y: 4))
        }
    }

    private func explanation(_ text: String) -> any View {
        Text(text, color: .quiet, alignment: .center, wraps: true).aligned().frame(
            width: .infinity, height: .infinity)
    }

    private func cell(_ entry: FileEntry) -> any View {
        Button(entry.path, label: entry.name, look: .plain, action: { self.choose(entry) }) { _ in
            column(spacing: 0) {
                Drawing { self.draw(entry, in: $0, $1) }.background(.well, radius: Theme.radius)
                Text(entry.name, .caption, alignment: .center).padding(x: 2).frame(height: 24)
            }
        }.tooltip(entry.name).value(chosen.firstIndex(of: entry.path).map { "\($0 + 1)" } ?? "")
    }

    private func draw(_ entry: FileEntry, in rect: Rect, _ context: ViewContext) {
        let side = (rect.width * context.scale).rounded()
        let radius = Theme.radius * context.scale
        var picture: Bitmap?? = .some(nil)
        if wantsPictures, !entry.isFolder {
            picture = context.thumbnails.picture("\(entry.version) \(side)") {
                Previews.picture(entry, side: side, radius: radius)
            }
        }
        if case .some(nil) = picture {
            let icon: Icon = entry.isFolder ? .folder : wantsPictures ? .warning : purpose == .table ? .table : .card
            IconView(icon, color: entry.isFolder ? .accentInk : .quiet, side: 48).place(in: rect, context)
        }
        context.draw(picture ?? nil, in: rect)
        guard let position = chosen.firstIndex(of: entry.path) else { return }
        let badge = Rect(x: rect.maxX - 36, y: rect.minY + 8, width: 28, height: 28)
        context.stroke(rect, .accent, radius: Theme.radius, width: 4)
        context.disc(at: badge.center, diameter: 30, .white)
        context.disc(at: badge.center, diameter: 26, .accent)
        Label("\(position + 1)", .section, color: .onAccent).aligned().place(in: badge, context)
    }

    private func choose(_ entry: FileEntry) {
        if entry.isFolder { return open(entry.path) }
        guard purpose == .photos else { return done([entry.path]) }
        if let position = chosen.firstIndex(of: entry.path) {
            chosen.remove(at: position)
        } else {
            chosen.append(entry.path)
        }
    }

    private func go(to typed: String) {
        let path = typed.hasPrefix("~") ? UserFolders.home + typed.dropFirst() : typed
        guard let entry = SafeFile.realPath(path).flatMap(FileEntry.init), entry.isFolder || purpose != .folder else {
            return ui.toast(tr("There is no “\(typed)”"))
        }
        if entry.isFolder { open(entry.path) } else { done(chosen + [entry.path]) }
    }

    private func done(_ paths: [String]) {
        if wantsPictures { preferences.photoFolder = folder }
        ui.dismiss(self)
        finish(paths)
    }

    private func open(_ path: String) {
        folder = path
        listing = nil
        list(path)
    }

    /// A picture is known by what it holds. That takes longer to find out, so those with a usual ending show first.
    private func list(_ path: String, isThorough: Bool = false) {
        mailbox.perform(on: .global()) { [purpose] in
            let entries = try FileEntry.all(in: path)
            let files = entries.filter {
                !$0.isFolder && (purpose.takes($0.name) || isThorough && (try? Picture(path: $0.path)) != nil)
            }
            return entries.filter(\.isFolder).sorted { $0.path.lowercased() < $1.path.lowercased() } + files
        } then: { [self] result in
            guard folder == path else { return }
            listing = result
            if wantsPictures, !isThorough { list(path, isThorough: true) }
        }
    }
}
