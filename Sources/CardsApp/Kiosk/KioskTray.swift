import Controls
import Kiosk
import Layout
import Rendering
import Storage

/// The kiosk's choices: the things of the chosen tool, or the selection's few properties.
struct KioskTray {
    let editor: KioskEditor
    /// The way that it scrolls.
    let axis: Axis

    private var document: Document { editor.document }
    private var shell: Shell { editor.kiosk.shell }
    private var offer: KioskOffer { editor.kiosk.offer }

    var body: any View {
        let parts = editor.styled.map(properties) ?? [choices]
        let id = "tray " + (editor.styled?.typeName ?? "\(editor.tool) \(editor.visit.photos.count)")
        return ScrollView(
            id, axis: axis, Stack(axis, spacing: 16) { parts }.padding(x: 16, y: axis == .vertical ? 8 : 0))
    }

    private var choices: any View {
        switch editor.tool {
        case .designs: designs
        case .photos: photos
        case .text:
            fonts(sample: editor.kiosk.config[.yourWords], chosen: nil) { text in
                var prompt = text
                prompt.prompt = exchange(&prompt.text, with: "")
                editor.bench.typing.add(prompt)
                editor.showProperties()
            }
        case .shapes:
            shapes(chosen: nil) { shape in
                document.edit { $0.addShape(shape) }
                editor.showProperties()
            }
        case .stickers:
            grid(offer.stickers.count, isLarge: true) { index in
                stickerButton(offer.stickers[index], shell: shell) {
                    editor.bench.transfers.add([offer.stickers[index].path])
                }
            }
        case .colour:
            colours(chosen: document.editor.page.background) { color in document.edit { $0.setBackground(color) } }
        }
    }

    private func properties(of element: Element) -> [any View] {
        if let text = element.text {
            let faces = fonts(sample: "Aa", chosen: text.font) { style in
                document.editSelection { element in
                    element.text?.font = style.font
                    element.text?.isBold = style.isBold
                }
            }
            return [faces, colours(chosen: text.color) { color in document.editSelection { $0.text?.color = color } }]
        } else if let shape = element.shape {
            return [colours(chosen: shape.fill) { color in document.editSelection { $0.shape?.fill = color } }]
        }
        let swap = captionedButton(
            editor.kiosk.config[.photos], id: "replace", icon: .replace, look: .well, action: editor.replacePhoto)
        return [
            swap.frame(width: axis == .horizontal ? 96 : nil, height: 62),
            shapes(chosen: element.image?.frame) { frame in document.editSelection { $0.image?.frame = frame } },
        ]
    }

    private var designs: any View {
        let designs = offer.designs
        return grid(designs.count, isLarge: true) { index in
            let choose = { editor.kiosk.redesign(as: designs[index]) }
            return Button("design \(designs[index]?.entry.name ?? "blank")", look: .plain, action: choose) { _ in
                designPicture(designs[index], at: editor.kiosk)
            }.rounded(14)
        }
    }

    /// The visitor's own first.
    private var photos: any View {
        let (own, all) = (editor.visit.photos, editor.visit.photos + offer.photos)
        guard !all.isEmpty else {
            return centredText(editor.kiosk.config[.waitingForPhotos], color: Theme.quiet).frame(width: 300)
        }
        return grid(all.count, isLarge: true) { index in
            let entry = all[index]
            return Button("photo \(entry.name)", action: { editor.add(photo: entry.path) }) { _ in
                Drawing { rect, context in
                    let (side, radius, isOwn) = (
                        (rect.width * context.scale).rounded(), 14 * context.scale, index < own.count
                    )
                    let picture = shell.thumbnails.picture("\(entry.version) \(side)", isPersonal: isOwn) {
                        Previews.picture(entry, side: side, radius: radius, isKept: !isOwn)
                    }
                    context.draw(picture ?? nil, in: rect)
                    if isOwn {
                        IconView(.camera, color: Theme.onAccent, side: 20).frame(square: 32).background(
                            Theme.accent, radius: 16
                        ).aligned(.start, .start).padding(6).place(in: rect, context)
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
            return Button("style \(text.font)", action: { [text] in choose(text) }) { [text] color in
                Text(
                    sample, TextStyle(size: 22, weight: text.isBold ? .bold : .regular), color: color, font: text.font,
                    alignment: .center, wraps: true
                ).padding(4)
            }.chosen(text.font == chosen).rounded(14)
        }
    }

    private func shapes(chosen: Shape?, choose: @escaping (Shape) -> Void) -> any View {
        grid(Shape.allCases.count, isLarge: false) {
            shapeButton("shape", Shape.allCases[$0], chosen: chosen, choose: choose).rounded(14)
        }
    }

    private func colours(chosen: Color, choose: @escaping (Color) -> Void) -> any View {
        let colors = Swatches.strong + Swatches.soft + Swatches.deep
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
