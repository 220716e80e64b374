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

        func takes(_ name: String) -> Bool {
            switch self {
            case .photos, .onePhoto: !name.contains(".") || FilePicker.isNamedLikeAPicture(name)
            case .card: CardFile.isNamedLikeOne(name) || CardFile.isArchive(name)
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

    private var wantsPictures: Bool { purpose == .photos || purpose == .onePhoto }

    var body: any View {
        let title =
            switch purpose {
            case .photos: "Add photos"
            case .onePhoto: "Choose a photo"
            case .card: "Open a card"
            case .table: "Attach a table"
            case .profile: "Choose the shop’s profile"
            case .folder: "Choose a folder"
            }
        let bar = row {
            Button("upOneFolder", "Up one folder", icon: .up, showsTitle: false) {
                self.open(SafeFile.folder(of: self.folder))
            }
            .enabled(folder != "/")
            Drawing { rect, context in
                let menu = self.places.map { place in
                    Command(place.path, place.name, .folder, isOn: place.path == self.folder) { self.open(place.path) }
                }
                Button("places", "Places", icon: .home) { self.ui.showMenu([menu], at: rect) }.place(in: rect, context)
            }.frame(width: 104, height: Theme.control)
            TextField(id: "folder", label: "Type a folder or a file", text: folder, ui: ui, onCommit: go)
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
        let cancel = Button("cancel", "Cancel") { self.ui.dismiss(self) }
        switch purpose {
        case .photos:
            let title = chosen.count > 1 ? "Add \(chosen.count) photos" : "Add photo"
            return [
                cancel,
                Button("addChosen", title, look: .primary) { self.done(self.chosen) }.enabled(!chosen.isEmpty),
            ]
        case .folder:
            return [cancel, Button("useThisFolder", "Use this folder", look: .primary) { self.done([self.folder]) }]
        case .onePhoto, .card, .table, .profile: return [cancel]
        }
    }

    private var contents: any View {
        switch listing {
        case nil: return Spacer()
        case .failure(let failure): return explanation("This folder cannot be read: \(failure)")
        case .success(let entries) where entries.isEmpty:
            let words =
                switch purpose {
                case .photos, .onePhoto: "There are no photos or folders here"
                case .card: "There are no cards or folders here"
                case .table: "There are no tables or folders here"
                case .profile: "There are no profiles or folders here"
                case .folder: "There are no folders here"
                }
            return explanation(words)
        case .success(let entries):
            let grid = Grid(count: entries.count, cellWidth: 128, spacing: 8) { self.cell(entries[$0]) }
            return ScrollView("files in \(folder)", grid.padding(x: 20, y: 4))
        }
    }

    private func explanation(_ text: String) -> any View {
        Text(text, color: .quiet, alignment: .center, wraps: true).aligned().frame(
            width: .infinity, height: .infinity)
    }

    private func cell(_ entry: FileEntry) -> any View {
        Button(entry.path, label: entry.name, action: { self.choose(entry) }) { _ in
            Drawing { self.draw(entry, in: $0, $1) }
        }.tooltip(
            entry.name)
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
            column(spacing: 6, alignment: .middle) {
                IconView(
                    entry.isFolder ? .folder : wantsPictures ? .warning : purpose == .table ? .table : .card,
                    color: entry.isFolder ? .accent : .quiet, side: 40)
                Text(entry.name, .caption, alignment: .center)
            }.aligned().padding(8).place(in: rect, context)
        }
        context.draw(picture ?? nil, in: rect)
        guard let position = chosen.firstIndex(of: entry.path) else { return }
        let badge = Rect(x: rect.maxX - 36, y: rect.minY + 8, width: 28, height: 28)
        context.stroke(rect, .accent, radius: Theme.radius, width: 4)
        context.disc(at: badge.center, diameter: 30, .white)
        context.disc(at: badge.center, diameter: 26, .accent)
        Label("\(position + 1)", .section, color: .white).aligned().place(in: badge, context)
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
            return ui.toast("There is no “\(typed)”")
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
        mailbox.perform(on: .global()) { [purpose] in
            let entries = try FileEntry.all(in: path)
            let files = entries.filter { !$0.isFolder && purpose.takes($0.name) }
            return entries.filter(\.isFolder).sorted { $0.path.lowercased() < $1.path.lowercased() } + files
        } then: { [self] result in
            if folder == path { listing = result }
        }
    }
}
