import Controls
import Foundation
import Layout
import Rendering
import Storage

/// The templates and the user's cards.
final class Gallery: Screen {
    private let catalog: Catalog
    private unowned let shell: Shell
    private var query: String = ""
    private var showsTrash: Bool = false

    /// A new library starts with the welcome card in it.
    init(_ library: Library, shell: Shell) throws(Failure) {
        self.shell = shell
        catalog = Catalog(library, mailbox: shell.mailbox)
        if library.isNew {
            let welcome = try CardFile(Assets.welcomeCard)
            try library.add(welcome.card, picturesFrom: welcome.folder)
        }
        catalog.refresh()
        shell.fileWork.async(execute: Previews.prune)
    }

    var title: String { "Cards" }

    private var actions: GalleryActions { GalleryActions(catalog: catalog, shell: shell, home: self) }

    var commands: [Command] {
        [newCard, openFile, Command("Search", .search, .control("f")) { self.searchField.begin(byFinger: false) }]
    }

    private var newCard: Command {
        Command("New card", .plus, .control("n")) {
            self.shell.ui.present(NewCardSheet(shell: self.shell) { self.actions.start($0) })
        }
    }

    private var openFile: Command {
        Command("Open…", nil, .control("o")) {
            self.shell.ui.present(FilePicker(.card, shell: self.shell) { self.actions.open($0[0]) })
        }
    }

    /// A dropped card opens; dropped photos start a new one.
    func drop(_ paths: [String], at point: Point) {
        if [".json", ".rwcard"].contains(where: paths[0].lowercased().hasSuffix) { return actions.open(paths[0]) }
        actions.start(Card(pages: [Page(background: .random())]), photos: paths)
    }

    // MARK: Description

    func body(in size: Size) -> any View {
        let margin = size.width < 900 ? 20.0 : 56
        let cards = showsTrash ? catalog.trash : catalog.cards(matching: query)
        let content = column(spacing: 12) {
            if query.isEmpty, !showsTrash {
                Label("Start from a template", .heading).padding(x: margin)
                templateRow(height: size.height < 600 ? 120 : 164, margin: margin)
            }
            heading.padding(x: margin)
            if cards.isEmpty { Label(emptyNotice, color: Theme.quiet).padding(x: margin, y: 8) }
            let box = Settings.thumbnailSize
            Grid(
                count: cards.count, cellWidth: box.width, cellHeight: { _ in box.height + 52 },
                spacing: size.width < 900 ? 16 : 32
            ) { self.cell(cards[$0]) }
            .padding(x: margin)
        }
        return column(spacing: 0) {
            topBar(width: size.width)
            divider
            ScrollView(
                showsTrash ? "trash" : "gallery \(query.isEmpty)", content.padding(y: size.height < 600 ? 16 : 32)
            ).background(Theme.desk)
        }
    }

    private var emptyNotice: String {
        showsTrash
            ? "The trash is empty."
            : query.isEmpty ? "Nothing here yet. Pick a template, or start a new card." : "No card matches."
    }

    private var searchField: TextField {
        TextField(
            id: "Search", text: query, ui: shell.ui, prefix: IconView(.search, color: Theme.quiet, side: 20),
            placeholder: "Search cards",
            onChange: { (self.query, self.showsTrash) = ($0, false) })
    }

    private func topBar(width: Double) -> any View {
        let actions = row {
            openFile.button(.well, showsTitle: true)
            newCard.button(.primary, showsTitle: width >= 640)
            menuButton("More", icon: .more, ui: shell.ui) { [self.shell.commands] }
        }
        return row(spacing: 12) {
            if width >= 1000 {
                Label("Cards", .title).padding(x: 10).wide
                searchField.frame(width: 320)
                actions.aligned(.end).wide
            } else {
                Label("Cards", .title).padding(x: 10)
                searchField
                actions
            }
        }.padding(x: 10).frame(height: Theme.bar).background(Theme.panel)
    }

    private var heading: any View {
        row {
            if showsTrash {
                Button("Back to your cards", icon: .back, showsTitle: false, look: .plain) { self.showsTrash = false }
            }
            Label(showsTrash ? "Trash" : query.isEmpty ? "Your cards" : "Found", .heading)
            Spacer()
            if showsTrash {
                Button("Empty the trash", look: .raised, action: actions.confirmEmptying).enabled(
                    !catalog.trash.isEmpty)
            } else if !query.isEmpty {
                Button("Show all cards", look: .raised) { self.query = "" }
            } else if !catalog.trash.isEmpty {
                Button("Trash (\(catalog.trash.count))", icon: .trash, look: .plain, id: "Trash") {
                    self.showsTrash = true
                }
            }
        }.frame(height: Theme.control)
    }

    private func templateRow(height: Double, margin: Double) -> any View {
        let blank = Button("Blank", look: .plain, action: newCard.run) { _ in
            IconView(.plus, color: Theme.quiet).background {
                $1.stroke($0, Theme.disabled, radius: 8, width: 2, dash: 5)
            }
        }
        let items = row(spacing: 20, alignment: .start) {
            captioned(blank.rounded(8).frame(width: height * 0.65, height: height), "Blank")
            for entry in catalog.templates {
                let summary = catalog.summaries[entry]
                let size = (summary?.size ?? Settings.cardSize).fitted(in: Size(height * 1.3, height))
                let button = Button(entry.path, look: .plain, action: { self.actions.start(from: entry) }) { _ in
                    self.thumbnail(entry, box: size)
                }
                captioned(
                    button.rounded(8).flat.frame(width: size.width, height: size.height).aligned(.middle, .end).frame(
                        height: height), summary?.title ?? " "
                )
                .frame(width: size.width)
            }
        }
        return ScrollView("templates", axis: .horizontal, items.padding(x: margin, y: 6))
    }

    private func captioned(_ picture: any View, _ caption: String) -> any View {
        column {
            picture
            Text(caption, .caption, color: Theme.quiet)
        }
    }

    private func cell(_ entry: FileEntry) -> any View {
        let (summary, box) = (catalog.summaries[entry], Settings.thumbnailSize)
        let isDamaged = summary != nil && summary?.size == nil
        let size = (summary?.size ?? Settings.cardSize).fitted(in: box)
        let picture = Drawing { rect, context in
            let action = {
                self.showsTrash
                    ? self.shell.ui.showMenu(self.menu(for: entry), at: rect) : self.actions.open(entry.path)
            }
            Button(entry.path, look: .plain, action: action) { _ in self.thumbnail(entry, box: box) }.flat
                .target {
                    $0.onMenu = { self.shell.ui.showMenu(self.menu(for: entry), at: Rect(origin: $0, size: .zero)) }
                }
                .place(in: rect, context)
        }
        return column(spacing: 6) {
            picture.frame(width: size.width, height: size.height).aligned(.start, .end).frame(height: box.height)
            row(spacing: 0) {
                column(spacing: 2) {
                    Text(summary?.title ?? CardFile.stem(of: entry.name), .button)
                    Text(
                        isDamaged ? "Damaged" : entry.modified.inWords(), .caption,
                        color: isDamaged ? Theme.danger : Theme.quiet)
                }.wide
                menuButton("More", id: "more \(entry.path)", icon: .more, ui: shell.ui) { self.menu(for: entry) }.frame(
                    width: 32, height: 40)
            }.frame(width: box.width + 6).aligned(.start)
        }
    }

    private func thumbnail(_ entry: FileEntry, box: Size) -> any View {
        Drawing { [catalog, shell] rect, context in
            let (pixels, radius, library) = (box * context.scale, 8 * context.scale, catalog.library)
            let picture = (catalog.summaries[entry]?.version).flatMap { version in
                shell.thumbnails.picture("\(version) \(pixels)") {
                    Previews.card(version: version, in: pixels, radius: radius) { try library.read(entry) }
                }
            }
            context.shadow(
                rect, height: context.controls.hovered == entry.path ? 12 : 7,
                opacity: context.controls.hovered == entry.path ? 0.3 : 0.16)
            guard let bitmap = picture ?? nil else {
                context.fill(rect, Theme.panel, radius: 8)
                if picture != nil { IconView(.warning, color: Theme.danger, side: 36).place(in: rect, context) }
                return
            }
            context.draw(bitmap, in: rect)
            if context.controls.pressed.contains(entry.path) {
                context.fill(rect, Color.black.opacity(0.12), radius: 8)
            }
        }
    }

    private func menu(for entry: FileEntry) -> [[Command]] { actions.menu(for: entry, inTrash: showsTrash) }
}
