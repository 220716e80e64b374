import Controls
import Layout
import Rendering
import Storage

/// A photo shoot, over the whole screen.
package struct ShootView: CompoundView {
    package struct Words {
        let takePhoto: String
        let keep: String
        let retake: String
        let back: String
        let lookAtCamera: String
        let starting: String
        let trouble: (Failure?) -> String

        /// `trouble` is given the camera's own, or nil if a photo has failed.
        package init(
            takePhoto: String, keep: String, retake: String, back: String, lookAtCamera: String, starting: String,
            trouble: @escaping (Failure?) -> String
        ) {
            self.takePhoto = takePhoto
            self.keep = keep
            self.retake = retake
            self.back = back
            self.lookAtCamera = lookAtCamera
            self.starting = starting
            self.trouble = trouble
        }
    }

    private static let backdrop: Tone = .exactly(Color(rgb: 0x111113))

    private let shoot: PhotoShoot
    private let words: Words
    private let extra: (any View)?

    /// `extra` stands at the end of the row of buttons.
    package init(_ shoot: PhotoShoot, words: Words, extra: (any View)? = nil) {
        self.shoot = shoot
        self.words = words
        self.extra = extra
    }

    package var body: any View {
        let isFlashing = shoot.stage == .flashing
        return column(spacing: 12) {
            if isFlashing {
                centredText(words.lookAtCamera, color: ShootView.backdrop).aligned().frame(
                    width: .infinity, height: .infinity)
            } else {
                Layers {
                    Drawing(draw: placePicture)
                    caption
                }
                buttons.frame(height: LargeStyle.control)
            }
        }.padding(16).background { rect, context in
            context.fill(rect, isFlashing ? .white : ShootView.backdrop)
            var target = Target(Control(isFlashing ? "flash" : "shoot", .dialog, label: words.takePhoto))
            target.isModal = true
            context.add(target, at: rect)
        }
    }

    private var caption: any View {
        let camera = shoot.camera
        switch shoot.stage {
        case .flashing, .reviewing: return Spacer()
        case .counting(let seconds):
            return centredText("\(seconds)", TextStyle(size: 64, weight: .bold), color: .white).aligned().frame(
                square: 108
            )
            .background(.black.opacity(0.45), radius: 54).described(
                as: Control("countdown", .text, label: "\(seconds)")
            )
            // Clear of the faces, and near the lens.
            .aligned(.middle, .start).padding(12)
        case .posing:
            if camera.trouble != nil || shoot.hasMissed {
                return notice(words.trouble(camera.trouble)).aligned().frame(width: 460).aligned()
            }
            guard camera.view == nil else { return Spacer() }
            return centredText(camera.hasView ? words.starting : words.lookAtCamera, color: .white).aligned()
        }
    }

    private var buttons: any View {
        let done = shoot.slotCount - shoot.slots.count
        return row(spacing: 12) {
            bigButton(words.back, id: "shoot back", icon: .close, showsTitle: false, action: shoot.end).aligned(.start)
                .wide
            switch shoot.stage {
            case .reviewing:
                bigButton(words.retake, id: "retake", icon: .restart, action: shoot.startCountdown)
                bigButton(words.keep, id: "keep", icon: .check, look: .primary, action: shoot.keep)
            case .posing:
                bigButton(words.takePhoto, id: "shutter", icon: .camera, look: .primary, action: shoot.startCountdown)
                    .enabled(shoot.camera.isReady)
            case .counting, .flashing:
                if (2...12).contains(shoot.slotCount) {
                    for number in 0..<shoot.slotCount {
                        Drawing { $1.disc(at: $0.center, diameter: 14, .white.opacity(number <= done ? 1 : 0.3)) }
                            .frame(square: 16)
                    }
                }
            }
            (extra ?? Spacer()).aligned(.end).wide
        }
    }

    private func placePicture(in room: Rect, _ context: ViewContext) {
        let slot = shoot.slots.first
        let rect = Rect(center: room.center, size: (slot?.transform.size ?? Size(3, 2)).fitted(in: room.size))
        let framing = Camera.Framing(size: rect.size * context.scale, slot: slot?.image ?? ImageContent(source: nil))
        shoot.camera.frame(as: framing)
        var picture = shoot.camera.view
        if case .reviewing(let path) = shoot.stage {
            picture =
                context.thumbnails.picture("\(path) \(framing.size)", isPersonal: true) {
                    ShootView.paint(path, as: framing)
                } ?? nil
        }
        // A frame that was cut for the last slot would stick out.
        guard let picture,
            abs(picture.size.width - framing.size.width) + abs(picture.size.height - framing.size.height) < 2
        else {
            return context.fill(framing.slot.frame.path(in: rect), .white.opacity(0.08))
        }
        context.draw(picture, in: rect)
        context.add(Target(Control("viewfinder", .group)), at: rect)
    }

    private nonisolated static func paint(_ path: String, as framing: Camera.Framing) -> Bitmap? {
        var image = framing.slot
        image.source = path
        image.fit = .cover
        image.crop = .unit
        image.border = nil
        let page = Page(
            background: .clear, elements: [Element(id: "", .image(image), transform: Transform(size: framing.size))])
        return try? PageImage.paint(page, size: framing.size, scale: 1, pictures: PictureStore(LooseFiles()))
    }
}
