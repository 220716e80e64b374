import Controls
import Layout
import Rendering
import Storage
import Workbench

/// The kiosk's choices: the things of the chosen tool, or the selection's few properties.
@MainActor struct KioskTray {
    let editor: KioskEditor
    /// The way that it scrolls.
    let axis: Axis

    private var document: Document { editor.document }
    private var offer: KioskOffer { editor.offer }
    private var words: Wording { editor.words }

    var body: any View {
        let controls = editor.properties.compactMap(control)
        let selected = controls.isEmpty ? nil : document.editor.onlySelected
        let parts = selected.map { ($0.image == nil ? [] : [swap]) + controls } ?? [choices]
        let id = "tray " + (selected?.typeName ?? "\(editor.bench.tools.tool) \(editor.visit.photos.count)")
        return ScrollView(
            id, axis: axis, Stack(axis, spacing: 16) { parts }.padding(x: 16, y: axis == .vertical ? 8 : 0)
        ).entering(id)
    }

    private var choices: any View {
        switch editor.bench.tools.tool {
        case .designs: designs
        case .photos: photos
        case .text: text
        case .pen: pen
        case .shapes:
            shapes(chosen: nil) { shape in
                document.glide { $0.addShape(shape) }
                editor.bench.tools.showProperties()
            }
        case .stickers:
            grid(offer.stickers.count, isLarge: true) { index in
                let entry = offer.stickers[index]
                let button = stickerButton(entry) { editor.bench.transfers.add([entry.path]) }
                return editor.carrying.draggable(
                    button, carrying: entry.path, shownAs: stickerPreview(entry), isPhoto: false)
            }
        case .code, .table, .layers: Spacer()
        case .card:
            colours(chosen: document.editor.page.background.mean) { color in
                document.edit { $0.setBackground(.color(color)) }
            }
        }
    }

    private func control(for property: Property) -> (any View)? {
        switch property.value {
        case .color(let choice): colours(chosen: choice.color) { choice.set($0, .ended) }
        case .shape(let shape, _, let set): shapes(chosen: shape, choose: set)
        case .font(let font, _, let set): fonts(sample: "Aa", chosen: font) { set($0.font, $0.isBold) }
        case .look(let image, let set): looks(of: image, in: document, along: axis, showsTitles: false, set: set)
        case .amount, .fontSize, .toggle, .choice, .menu, .column, .words, .action: nil
        }
    }

    private var swap: any View {
        captionedButton(
            words[.photos], id: "replace", icon: .replace, look: .well, action: editor.replacePhoto
        )
        .frame(width: axis == .horizontal ? 96 : nil, height: 62)
    }

    private var designs: any View {
        let designs = offer.designs(in: words.language)
        return grid(designs.count, isLarge: true) { index in
            let choose = { editor.redesign(as: designs[index]) }
            return Button(
                "design \(designs[index]?.entry.name ?? "blank")",
                label: designs[index]?.file.name ?? words[.blank], look: .plain, action: choose
            ) { _ in
                designPicture(designs[index], blank: words[.blank])
            }.rounded(14)
        }
    }

    /// The ways to bring one come first, and then the visitor's own.
    private var photos: any View {
        let own = editor.visit.photos
        let all = own + offer.photos
        var sources: [any View] = []
        if editor.hasCamera {
            sources.append(tile(words[.takePhoto], id: "takePhoto", icon: .camera, action: editor.takePhotos))
        }
        if editor.kiosk.phones != nil {
            sources.append(tile(words[.fromPhone], id: "fromPhone", icon: .phone, action: editor.askForPhotosFromPhone))
        }
        guard !all.isEmpty || !sources.isEmpty else {
            return centredText(words[.waitingForPhotos], color: .quiet).frame(width: 300)
        }
        return grid(sources.count + all.count, isLarge: true) { [sources] position in
            let index = position - sources.count
            return index < 0 ? sources[position] : photo(all[index], isOwn: index < own.count)
        }
    }

    private func photo(_ entry: FileEntry, isOwn: Bool) -> any View {
        let picture = photoPreview(entry, radius: 14, isPersonal: isOwn)
        let button = Button(
            "photo \(entry.name)", label: entry.name, action: { editor.add(photo: entry.path) },
            content: { _ in picture })
        return editor.carrying.draggable(button.rounded(14), carrying: entry.path, shownAs: picture, isPhoto: true)
    }

    private func tile(_ title: String, id: String, icon: Icon, action: @escaping () -> Void) -> any View {
        Button(id, label: title, look: .primary, action: action) { color in
            column(spacing: 4, alignment: .middle) {
                IconView(icon, color: color, side: 28)
                centredText(title, TextStyle(size: 13, weight: .semibold), color: color)
            }.aligned().padding(4)
        }.rounded(14).flat
    }

    /// With the design's own places for words, so that nobody has to reach the card to fill them.
    private var text: any View {
        let shown = document.editor.pageIndex
        return Stack(axis, spacing: 16) {
            prompts(onPages: [shown])
            fonts(sample: words[.yourWords], chosen: nil) { text in
                var prompt = text
                prompt.prompt = exchange(&prompt.text, with: "")
                editor.bench.typing.add(prompt)
                editor.bench.tools.showProperties()
            }
            prompts(onPages: document.card.pages.indices.filter { $0 != shown })
        }
    }

    private func prompts(onPages pages: [Int]) -> [any View] {
        let buttons = pages.flatMap { page in
            document.card.pages[page].elements.flattened.compactMap { element -> Button? in
                guard let text = element.text, let prompt = text.prompt, !element.isLocked else { return nil }
                let title = text.showsPrompt ? prompt : text.text
                return bigButton(
                    String(title.prefix { !$0.isNewline }), id: "words \(element.id)", icon: .pencil, look: .well
                ) {
                    document.edit { editor in
                        editor.showPage(page)
                        editor.select([element.id])
                    }
                    editor.bench.typing.begin(element.id, byFinger: true)
                }
            }
        }
        let length = axis == .vertical ? LargeStyle.control : 220
        let grid = Grid(
            count: buttons.count, cellWidth: axis == .vertical ? 200 : 54, cellHeight: { _ in length }, axis: axis,
            cell: { buttons[$0] })
        return buttons.isEmpty ? [] : [grid]
    }

    private var pen: any View {
        let bench = editor.bench
        let eraser = Button(
            "eraser", label: words[.eraser], action: { bench.pen.isErasing.toggle() },
            content: { IconView(.eraser, color: $0, side: 26) })
        let nibs = (bench.penWidths + [eraser.chosen(bench.pen.isErasing)]).map { $0.rounded(14) }
        return Stack(axis, spacing: 16) {
            Grid(count: nibs.count, cellWidth: axis == .vertical ? 46 : 54, axis: axis) { nibs[$0] }
            colours(chosen: bench.pen.isErasing ? nil : bench.pen.ink(on: document.editor.page)) {
                bench.pen.take(ink: $0)
            }
        }
    }

    private func fonts(sample: String, chosen: String?, choose: @escaping (TextContent) -> Void) -> any View {
        let styles = TextContent.styles
        return grid(styles.count, isLarge: chosen == nil) { index in
            var text = styles[index]
            text.text = sample
            return Button("style \(text.font)", label: text.font, action: { [text] in choose(text) }) { [text] color in
                Text(
                    sample, TextStyle(size: 22, weight: text.isBold ? .bold : .regular), color: color, font: text.font,
                    alignment: .center, wraps: true
                ).padding(4)
            }.chosen(text.font == chosen).rounded(14)
        }
    }

    private func shapes(chosen: Shape?, choose: @escaping (Shape) -> Void) -> any View {
        grid(Shape.frames.count, isLarge: false) {
            shapeButton("shape", Shape.frames[$0], chosen: chosen, choose: choose).rounded(14)
        }
    }

    private func colours(chosen: Color?, choose: @escaping (Color) -> Void) -> any View {
        let colors = Color.strong + Color.soft + Color.deep
        return grid(colors.count, isLarge: false) { index in
            swatch("colour \(colors[index].hex)", colors[index], isChosen: colors[index] == chosen) {
                choose(colors[index])
            }
        }
    }

    private func grid(_ count: Int, isLarge: Bool, cell: @escaping (Int) -> any View) -> any View {
        Grid(count: count, cellWidth: isLarge ? (axis == .vertical ? 84 : 120) : 54, axis: axis, cell: cell)
    }
}
