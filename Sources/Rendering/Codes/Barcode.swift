import CZint
import Layout

/// A code as libzint lays it out, in the element's own space.
package struct Barcode {
    /// Why a value cannot be a code of its kind.
    package enum Trouble: Error, Cause {
        case empty
        case digits(CodeContent.Kind, counts: [Int])
        case oddDigits, lowerCase
        /// In libzint's own words.
        case refused(CodeContent.Kind, String)

        package var description: String {
            switch self {
            case .empty: tr("a code needs a value")
            case .digits(let kind, let counts):
                tr("\(kind) takes \(counts[0]) digits, or \(counts[1]) with the check digit")
            case .oddDigits: tr("itf takes an even number of digits")
            case .lowerCase: tr("code39 has no small letters")
            case .refused(let kind, let reason): tr("\(kind) cannot hold this: \(reason)")
            }
        }
    }

    /// The value in letters, for people.
    struct Caption {
        let text: String
        let fontSize: Double
        /// On its baseline.
        let anchor: Point
        /// How much of it lies to the left of the anchor.
        let share: Double
    }

    /// libzint's vectors have this many units a module.
    private static let unitsPerModule: Double = 2
    private static let qrQuietZone: Int32 = 4

    /// In modules, in a rectangle of `size` that `toBox` puts in its place.
    package let bars: [Rect]
    package let size: Size
    let toBox: Motion
    let captions: [Caption]
    /// The width of the narrowest bar.
    package var module: Double { toBox.scale }

    /// Bars stretch to the height of `box`; any other kind keeps its proportions.
    package init(_ code: CodeContent, in box: Rect) throws(Trouble) {
        try Barcode.refuseWhatWouldBeAltered(code)
        let symbol: UnsafeMutablePointer<zint_symbol> = ZBarcode_Create()
        defer { ZBarcode_Delete(symbol) }
        symbol.pointee.symbology = Barcode.symbology(of: code)
        symbol.pointee.input_mode = UNICODE_MODE
        symbol.pointee.output_options = BARCODE_QUIET_ZONES
        if code.kind == .dataMatrix { symbol.pointee.option_3 = DM_SQUARE }
        // Readers guess at the encoding of anything else, unless the code says that it is UTF-8.
        if !code.kind.isLinear, !code.value.allSatisfy(\.isASCII) { symbol.pointee.eci = 26 }
        func check(_ status: Int32) throws(Trouble) {
            guard status < ZINT_ERROR else {
                let words = withUnsafeBytes(of: symbol.pointee.errtxt) {
                    String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
                }
                // They begin with a number of libzint's own.
                let reason = words.drop { $0 != ":" }.dropFirst(2)
                throw .refused(code.kind, reason.prefix(1).lowercased() + reason.dropFirst())
            }
        }
        func layOut() throws(Trouble) -> zint_vector {
            try check(ZBarcode_Buffer_Vector(symbol, 0))
            return symbol.pointee.vector.pointee
        }
        try check(ZBarcode_Encode(symbol, code.value, Int32(code.value.utf8.count)))
        guard code.kind != .qr else {
            size = Size(square: Double(symbol.pointee.width + 2 * Barcode.qrQuietZone))
            toBox = Motion(scale: box.size.shorterSide / size.width, about: Rect(size: size).center, to: box.center)
            bars = Barcode.runs(ofQR: symbol)
            captions = []
            return
        }
        var vector = try layOut()
        if code.kind.isLinear {
            let height = Double(vector.width) * box.height / box.width
            let captionRoom = Double(vector.height) - Double(symbol.pointee.height) * Barcode.unitsPerModule
            let hasCaption = height > 2 * captionRoom
            symbol.pointee.show_hrt = hasCaption ? 1 : 0
            symbol.pointee.height = Float(
                ((height - (hasCaption ? captionRoom : 0)) / Barcode.unitsPerModule).clamped(to: 0.5...2000))
            vector = try layOut()
        }
        let whole = Rect(size: Size(Double(vector.width), Double(vector.height)))
        let toBox = Motion(
            scale: whole.size.fitted(in: box.size).width / whole.width, about: whole.center, to: box.center)
        self.toBox = Motion(scale: Barcode.unitsPerModule).then(toBox)
        size = whole.size * (1 / Barcode.unitsPerModule)
        bars = list(from: vector.rectangles, next: \.next).map { bar in
            Rect(x: Double(bar.x), y: Double(bar.y), width: Double(bar.width), height: Double(bar.height))
                * (1 / Barcode.unitsPerModule)
        }
        captions = list(from: vector.strings, next: \.next).map { caption in
            let anchor = Point(Double(caption.x), Double(caption.y))
            return Caption(
                text: String(cString: caption.text), fontSize: Double(caption.fsize) * toBox.scale,
                anchor: toBox.apply(to: anchor), share: [0.5, 0, 1][Int(caption.halign)])
        }
    }

    /// libzint's own vectors take half as long again as the encoding, which tells in a merge.
    private static func runs(ofQR symbol: UnsafeMutablePointer<zint_symbol>) -> [Rect] {
        let side = Int(symbol.pointee.width)
        var runs: [Rect] = []
        withUnsafeBytes(of: &symbol.pointee.encoded_data) { bits in
            // It has room for 200 rows.
            let rowLength = bits.count / 200
            // The latest run to begin in each column, which the next row may carry on.
            var latest = [Int?](repeating: nil, count: side)
            for y in 0..<side {
                var start = 0
                for x in 0...side where x == side || bits[y * rowLength + x / 8] >> (x % 8) & 1 == 0 {
                    defer { start = x + 1 }
                    guard x > start else { continue }
                    let run = Rect(
                        x: Double(start + Int(qrQuietZone)), y: Double(y + Int(qrQuietZone)), width: Double(x - start),
                        height: 1)
                    if let above = latest[start], runs[above].maxY == run.minY, runs[above].width == run.width {
                        runs[above].size.height += 1
                    } else {
                        latest[start] = runs.count
                        runs.append(run)
                    }
                }
            }
        }
        return runs
    }

    /// libzint would pad these, change their case or make another kind of code of them.
    private static func refuseWhatWouldBeAltered(_ code: CodeContent) throws(Trouble) {
        let value = code.value
        let isDigits = value.allSatisfy { $0.isASCII && $0.isNumber }
        guard !value.isEmpty else { throw .empty }
        if let count = code.kind.digits, !isDigits || ![count - 1, count].contains(value.count) {
            throw .digits(code.kind, counts: [count - 1, count])
        }
        if code.kind == .itf, !isDigits || !value.count.isMultiple(of: 2) { throw .oddDigits }
        if code.kind == .code39, value.contains(where: \.isLowercase) { throw .lowerCase }
    }

    private static func symbology(of code: CodeContent) -> Int32 {
        switch code.kind {
        case .qr: BARCODE_QRCODE
        case .dataMatrix: BARCODE_DATAMATRIX
        case .aztec: BARCODE_AZTEC
        case .pdf417: BARCODE_PDF417
        case .code128: BARCODE_CODE128
        case .code39: BARCODE_CODE39
        case .ean13, .ean8: code.value.count == code.kind.digits ? BARCODE_EANX_CHK : BARCODE_EANX
        case .upcA: code.value.count == code.kind.digits ? BARCODE_UPCA_CHK : BARCODE_UPCA
        case .itf: BARCODE_C25INTER
        }
    }
}

extension CodeContent.Kind {
    /// With the check digit, for those that have a fixed number.
    fileprivate var digits: Int? {
        switch self {
        case .ean13: 13
        case .ean8: 8
        case .upcA: 12
        case .qr, .dataMatrix, .aztec, .pdf417, .code128, .code39, .itf: nil
        }
    }
}

private func list<Node>(from first: UnsafeMutablePointer<Node>?, next: (Node) -> UnsafeMutablePointer<Node>?) -> [Node]
{
    var nodes = first.map { [$0.pointee] } ?? []
    while let node = nodes.last.flatMap(next) { nodes.append(node.pointee) }
    return nodes
}
