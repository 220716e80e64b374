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

    var body: any View {
        let controls = editor.properties.compactMap(control)
        let selected = controls.isEmpty ? nil : document.editor.onlySelected
        let parts = selected.map { ($0.image == nil ? [] : [swap]) + controls } ?? [choices]
        let id = "tray " + (selected?.typeName ?? "\(editor.bench.tools.tool) \(editor.ownPhotos.count)")
        return ScrollView(
            id, axis: axis, Stack(axis, spacing: 16) { parts }.padding(x: 16, y: axis == .vertical ? 8 : 0))
    }

    private var choices: any View {
        switch editor.bench.tools.tool {
        case .designs: designs
        case .photos: photos
        case .text:
            fonts(sample: editor.config[.yourWords], chosen: nil) { text in
                var prompt = text
                prompt.prompt = exchange(&prompt.text, with: "")
                editor.bench.typing.add(prompt)
                editor.bench.tools.showProperties()
            }
        case .shapes:
            shapes(chosen: nil) { shape in
                document.edit { $0.addShape(shape) }
                editor.bench.tools.showProperties()
            }
        case .stickers:
            grid(offer.stickers.count, isLarge: true) { index in
                stickerButton(offer.stickers[index]) {
                    editor.bench.transfers.add([offer.stickers[index].path])
                }
            }
        case .pen, .code, .table, .layers: Spacer()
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
        case .amount, .fontSize, .toggle, .choice, .menu, .column, .words, .look, .action: nil
        }
    }

    private var swap: any View {
        captionedButton(
            editor.config[.photos], id: "replace", icon: .replace, look: .well, action: editor.replacePhoto
        )
        .frame(width: axis == .horizontal ? 96 : nil, height: 62)
    }

    private var designs: any View {
        let designs = offer.designs
        return grid(designs.count, isLarge: true) { index in
            let choose = { editor.kiosk.redesign(as: designs[index]) }
            return Button(
                "design \(designs[index]?.entry.name ?? "blank")",
                label: designs[index]?.file.name ?? editor.config[.blank], look: .plain, action: choose
            ) { _ in
                designPicture(designs[index], blank: editor.config[.blank])
            }.rounded(14)
        }
    }

    /// The visitor's own first.
    private var photos: any View {
        let own = editor.ownPhotos
        let all = editor.ownPhotos + offer.photos
        guard !all.isEmpty else {
            return centredText(editor.config[.waitingForPhotos], color: .quiet).frame(width: 300)
        }
        return grid(all.count, isLarge: true) { index in
            let entry = all[index]
            return Button("photo \(entry.name)", label: entry.name, action: { editor.add(photo: entry.path) }) { _ in
                Layers {
                    photoPreview(entry, radius: 14, isPersonal: index < own.count)
                    if index < own.count {
                        IconView(.camera, color: .onAccent, side: 20).frame(square: 32).background(.accent, radius: 16)
                            .aligned(.start, .start).padding(6)
                    }
                }
            }.rounded(14)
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
