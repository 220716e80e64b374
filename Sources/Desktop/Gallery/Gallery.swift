import Controls
import Foundation
import Layout
import Rendering
import Storage
import Workbench

/// The templates and the user's cards.
final class Gallery: Screen {
    private let catalog: Catalog
    private unowned let ui: Interface
    private let mailbox: Mailbox
    private let preferences: SavedPreferences
    private unowned let navigation: any Navigation
    private var query: String = ""
    private var showsTrash: Bool = false

    /// A new library starts with the welcome card in it.
    init(_ library: Library, ui: Interface, mailbox: Mailbox, preferences: SavedPreferences, navigation: any Navigation)
        throws(Failure)
    {
        self.navigation = navigation
        self.ui = ui
        self.mailbox = mailbox
        self.preferences = preferences
        catalog = Catalog(library, mailbox: mailbox)
        if library.isNew {
            let welcome = try CardFile(Assets.welcomeCard).translated()
            try library.add(welcome.card, picturesFrom: welcome.folder)
        }
        catalog.refresh()
        mailbox.fileWork.async(execute: Previews.prune)
    }

    var title: String { "Cards" }

    private var actions: GalleryActions {
        GalleryActions(catalog: catalog, ui: ui, mailbox: mailbox, navigation: navigation)
    }

    var commands: [Command] {
        [
            newCard, openFile,
            Command("search", tr("Search"), .search, .control("f")) { self.searchField.begin(byFinger: false) },
        ]
    }

    private var newCard: Command {
        Command("newCard", tr("New card"), .plus, .control("n")) {
            self.ui.present(NewCardSheet(unit: self.preferences.unit, ui: self.ui) { self.actions.start($0) })
        }
    }

    private var openFile: Command {
        Command("open", tr("Open…"), nil, .control("o")) {
            [self] in
            ui.present(
                FilePicker(.card, ui: ui, mailbox: mailbox, preferences: preferences) { self.actions.open($0[0]) })
        }
    }

    func refresh() { catalog.refresh() }

    /// A dropped card opens; dropped photos start a new one.
    func drop(_ paths: [String], at point: Point) {
        if CardFile.isNamedLikeOne(paths[0]) { return actions.open(paths[0]) }
        if TableFile.isNamedLikeOne(paths[0]) { return ui.toast(tr("Open a card first, and drop the table on that")) }
        actions.start(Card(), photos: paths)
    }

    // MARK: Description

    func body(in size: Size) -> any View {
        let margin = size.width < 900 ? 20.0 : 56
        let cards = showsTrash ? catalog.trash : catalog.cards(matching: query)
        let content = column(spacing: 12) {
            if query.isEmpty, !showsTrash {
                Label(tr("Start from a template"), .heading).padding(x: margin)
                templateRow(height: size.height < 600 ? 120 : 164, margin: margin)
            }
            heading.padding(x: margin)
            if cards.isEmpty { Label(emptyNotice, color: .quiet).padding(x: margin, y: 8) }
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
            ).background(.desk).entering("trash \(showsTrash)")
        }.entering("gallery", .screen)
    }

    private var emptyNotice: String {
        showsTrash
            ? tr("The trash is empty.")
            : query.isEmpty ? tr("Nothing here yet. Pick a template, or start a new card.") : tr("No card matches.")
    }

    private var searchField: TextField {
        TextField(
            id: "search", label: tr("Search cards"), text: query, ui: ui,
            prefix: IconView(.search, color: .quiet, side: 20),
            placeholder: tr("Search cards"),
            onChange: {
                self.query = $0
                self.showsTrash = false
            })
    }

    private func topBar(width: Double) -> any View {
        let actions = row {
            openFile.button(.well, showsTitle: true)
            newCard.button(.primary, showsTitle: width >= 640)
            menuButton("more", tr("More"), icon: .more, ui: ui) { [self.navigation.commands] }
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
        }.padding(x: 10).frame(height: Theme.bar).background(.panel)
    }

    private var heading: any View {
        row {
            if showsTrash {
                Button("back", tr("Back to your cards"), icon: .back, showsTitle: false, look: .plain) {
                    self.showsTrash = false
                }
            }
            Label(showsTrash ? tr("Trash") : query.isEmpty ? tr("Your cards") : tr("Found"), .heading)
            Spacer()
            if showsTrash {
                Button("emptyTheTrash", tr("Empty the trash"), look: .raised, action: actions.confirmEmptying).enabled(
                    !catalog.trash.isEmpty)
            } else if !query.isEmpty {
                Button("showAllCards", tr("Show all cards"), look: .raised) { self.query = "" }
            } else if !catalog.trash.isEmpty {
                Button("trash", tr("Trash (\(catalog.trash.count))"), icon: .trash, look: .plain) {
                    self.showsTrash = true
                }
            }
        }.frame(height: Theme.control)
    }

    private func templateRow(height: Double, margin: Double) -> any View {
        let blank = Button("blank", label: tr("Blank"), look: .plain, action: newCard.run) { _ in
            IconView(.plus, color: .quiet).background {
                $1.stroke($0, .track, radius: 8, width: 2, dash: 5)
            }
        }
        let items = row(spacing: 20, alignment: .start) {
            captioned(blank.rounded(8).frame(width: height * 0.65, height: height), tr("Blank"), width: height * 0.65)
            for entry in catalog.templates {
                let summary = catalog.summaries[entry]
                let size = (summary?.size ?? Settings.cardSize).fitted(in: Size(height * 1.3, height))
                let button = Button(
                    entry.path, label: summary?.title ?? "", look: .plain, action: { self.actions.start(from: entry) }
                ) { _ in
                    self.thumbnail(entry, box: size)
                }
                .target { target in
                    target.onMenu = {
                        self.ui.showMenu(self.actions.menu(forTemplate: entry), at: Rect(origin: $0, size: .zero))
                    }
                }
                let picture = button.rounded(8).flat.frame(width: size.width, height: size.height)
                captioned(picture.aligned(.start, .end).frame(height: height), summary?.title ?? " ", width: size.width)
            }
        }
        return ScrollView("templates", axis: .horizontal, items.padding(x: margin, y: 6))
    }

    /// A long caption may reach a little beyond a picture of that `width`.
    private func captioned(_ picture: any View, _ caption: String, width: Double) -> any View {
        column {
            picture
            Label(caption, .caption, color: .quiet).frame(atMost: max(width, 120))
        }
    }

    private func cell(_ entry: FileEntry) -> any View {
        let summary = catalog.summaries[entry]
        let box = Settings.thumbnailSize
        let isDamaged = summary != nil && summary?.size == nil
        let size = (summary?.size ?? Settings.cardSize).fitted(in: box)
        let picture = Drawing { rect, context in
            let action = {
                self.showsTrash
                    ? self.ui.showMenu(self.menu(for: entry), at: rect) : self.actions.open(entry.path)
            }
            Button(entry.path, label: summary?.title ?? "", look: .plain, action: action) { _ in
                self.thumbnail(entry, box: box)
            }.flat
                .target {
                    $0.onMenu = { self.ui.showMenu(self.menu(for: entry), at: Rect(origin: $0, size: .zero)) }
                }
                .place(in: rect, context)
        }
        return column(spacing: 6) {
            picture.frame(width: size.width, height: size.height).aligned(.start, .end).frame(height: box.height)
            row(spacing: 0) {
                column(spacing: 2) {
                    Text(summary?.title ?? CardFile.stem(of: entry.name), .button)
                    Text(
                        isDamaged ? tr("Damaged") : entry.modified.inWords(), .caption,
                        color: isDamaged ? .dangerInk : .quiet)
                }.wide
                menuButton("more \(entry.path)", tr("More"), icon: .more, ui: ui) { self.menu(for: entry) }.frame(
                    width: 32, height: 40)
            }.frame(width: box.width + 6).aligned(.start)
        }
    }

    private func thumbnail(_ entry: FileEntry, box: Size) -> any View {
        Drawing { [catalog] rect, context in
            let pixels = box * context.scale
            let radius = 8 * context.scale
            let library = catalog.library
            let picture = (catalog.summaries[entry]?.version).flatMap { version in
                context.thumbnails.picture("\(version) \(pixels)") {
                    Previews.card(version: version + Language.current.code, in: pixels, radius: radius) {
                        try library.read(entry).translated()
                    }
                }
            }
            context.shadow(
                rect, height: context.controls.hovered == entry.path ? 12 : 7,
                opacity: context.controls.hovered == entry.path ? 0.3 : 0.16)
            guard let bitmap = picture ?? nil else {
                context.fill(rect, .panel, radius: 8)
                if picture != nil { IconView(.warning, color: .dangerInk, side: 36).place(in: rect, context) }
                return
            }
            context.draw(bitmap, in: rect)
            if context.controls.pressed.contains(entry.path) {
                context.fill(rect, .black.opacity(0.12), radius: 8)
            }
        }
    }

    private func menu(for entry: FileEntry) -> [[Command]] { actions.menu(for: entry, inTrash: showsTrash) }
}
