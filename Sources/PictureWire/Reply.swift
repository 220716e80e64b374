/// Why a picture cannot be drawn.
package enum PictureFault: String, Error, Sendable {
    // Found by the helper.
    case notAPicture, damaged, drawingTooLarge, needsNewerLibheif, lacksHEIFDecoder, notDrawable, tooSlow
    // Found by whoever asks.
    case notAFile, forbidden, changed, crashed, noHelper
}

/// Something in a drawing that may not come out as its maker sees it.
package struct Shortfall: Hashable, Sendable {
    package enum Kind: String, Sendable {
        /// The detail is the other file's address.
        case linkedFile
        case unreadablePicture
        /// The detail is the name of the element or function.
        case unsupported
        /// The detail is a list of families, any of which will do.
        case font
        case blank
    }

    package let kind: Kind
    package let detail: String

    package init(_ kind: Kind, _ detail: String = "") {
        self.kind = kind
        self.detail = detail
    }
}

/// What the helper found out about a picture.
package struct PictureFacts: Sendable {
    package enum Kind: String, Sendable {
        case photo
        /// An SVG of outlines and simple gradients, which every PDF viewer draws alike.
        case plainDrawing
        /// An SVG with text, pictures, filters, masks or the like.
        case richDrawing
    }

    package var kind: Kind
    /// Upright, in pixels.
    package var width: Double
    package var height: Double
    package var hasAlpha: Bool
    /// Whether a frame can afford to wait while it is drawn.
    package var isQuick: Bool = false
    package var shortfalls: [Shortfall] = []

    package init(_ kind: Kind, width: Double, height: Double, hasAlpha: Bool) {
        self.kind = kind
        self.width = width
        self.height = height
        self.hasAlpha = hasAlpha
    }
}

/// The helper's answer. It has read a stranger's file, so it answers in words that are checked as they are read.
package enum Reply: Sendable {
    case done
    case described(PictureFacts)
    case failed(PictureFault)

    package init?(_ bytes: [UInt8]) {
        let words = bytes.split(separator: 0, omittingEmptySubsequences: false).map {
            String(decoding: $0, as: UTF8.self)
        }
        if words == ["done"] {
            self = .done
        } else if let fault = PictureFault(rawValue: words[0]) {
            self = .failed(fault)
        } else if words.count >= 5, let kind = PictureFacts.Kind(rawValue: words[0]), let width = Double(words[1]),
            let height = Double(words[2]), (1e-3...1e9).contains(width), (1e-3...1e9).contains(height)
        {
            var facts = PictureFacts(kind, width: width, height: height, hasAlpha: words[3] == "true")
            facts.isQuick = words[4] == "true"
            facts.shortfalls = stride(from: 5, to: words.count - 1, by: 2).compactMap { position in
                Shortfall.Kind(rawValue: words[position]).map { Shortfall($0, words[position + 1]) }
            }
            self = .described(facts)
        } else {
            return nil
        }
    }

    package var bytes: [UInt8] { Array(words.joined(separator: "\0").utf8) }

    private var words: [String] {
        switch self {
        case .done: ["done"]
        case .failed(let fault): [fault.rawValue]
        case .described(let facts):
            [facts.kind.rawValue, "\(facts.width)", "\(facts.height)", "\(facts.hasAlpha)", "\(facts.isQuick)"]
                + facts.shortfalls.flatMap { [$0.kind.rawValue, $0.detail] }
        }
    }
}
