import Layout
import PictureWire

extension Picture.Trouble: Cause {
    package var failure: Failure { Failure(self) }

    /// False if the file may be something else, or only half written.
    package var isOfWholePicture: Bool {
        ![.fault(.notAPicture), .fault(.damaged), .fault(.changed), .fault(.notAFile)].contains(self)
    }

    package var description: String {
        switch self {
        case .tooManyPixels(let size):
            tr("\(Int(size.width)) × \(Int(size.height)) pixels are over the limit of 300 megapixels")
        case .fault(.notAPicture):
            tr("this is not a picture that Cards reads (JPEG, PNG, HEIC, AVIF, WebP, GIF, TIFF or SVG)")
        case .fault(.damaged): tr("the picture is cut off or damaged")
        case .fault(.drawingTooLarge): tr("the drawing is over the limit of 64 MB")
        case .fault(.needsNewerLibheif):
            tr("this HEIC photo needs libheif 1.18 or later; install that, or have the phone send it as a JPEG")
        case .fault(.lacksHEIFDecoder):
            tr("no decoder for this HEIC or AVIF photo is installed; add libheif's plug-ins, or save it as a JPEG")
        case .fault(.notDrawable): tr("the drawing is too intricate or too damaged to draw; save it as a PNG")
        case .fault(.tooSlow): tr("the picture takes too long to draw; save it as a JPEG or PNG")
        case .fault(.crashed): tr("the picture crashed its decoder, or needs too much memory; save it as a JPEG or PNG")
        case .fault(.notAFile): tr("this is not a file")
        case .fault(.forbidden): tr("permission denied")
        case .fault(.changed): tr("the picture changed while it was being read")
        case .fault(.noHelper): tr("\(Installation.pictureHelper), which opens pictures, cannot be started")
        }
    }
}

extension Shortfall: Cause {
    package var description: String {
        switch kind {
        case .linkedFile: tr("it links to \"\(detail)\", which is left out; embed that in the drawing")
        case .unreadablePicture: tr("a picture embedded in it cannot be read, and is left out")
        case .unsupported: tr("it uses \(detail), which Cards cannot draw; save it as a PNG")
        case .blank: tr("it draws nothing")
        case .font: tr("its font \(detail.drop(while: \.isWhitespace)) is not installed")
        }
    }
}

extension Picture {
    /// What of a drawing will not come out as its maker sees it.
    package var shortfalls: [any Cause] {
        facts.shortfalls.filter { $0.kind != .font || !Picture.isInstalled(anyOf: $0.detail) }
    }

    /// `families` is a list as CSS writes it.
    private static func isInstalled(anyOf families: String) -> Bool {
        families.split(separator: ",").contains { family in
            let name = family.filter { $0 != "'" && $0 != "\"" && !$0.isNewline }
            return name.contains("inherit") || Fonts.isInstalled(name)
        }
    }
}
