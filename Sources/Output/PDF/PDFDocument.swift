import CImaging
import Foundation
import Layout
import Rendering

/// A PDF that Cairo writes into memory, and that is then given what Cairo cannot write.
final class PDFDocument {
    private static let write: cairo_write_func_t = { output, bytes, count in
        Unmanaged<NSMutableData>.fromOpaque(output!).takeUnretainedValue().append(bytes!, length: Int(count))
        return CAIRO_STATUS_SUCCESS
    }

    private let output: NSMutableData = NSMutableData()
    private let surface: OpaquePointer
    private let needs: PDFNeeds = PDFNeeds()
    private var pages: [PDFFinishing.Page] = []

    private let part: Int

    /// `part` tells it from others that it will be joined with.
    init(title: String?, part: Int) {
        self.part = part
        surface = cairo_pdf_surface_create_for_stream(
            PDFDocument.write, Unmanaged.passUnretained(output).toOpaque(), 1, 1)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Cards")
        if let title { cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title) }
    }

    deinit { cairo_surface_destroy(surface) }

    /// The pen's space is in printer's points.
    func addPage(_ side: Imposition.Side, dpi: Double, draw: (Pen) -> Void) {
        let canvas = PDFCanvas(side.size, dpi: dpi)
        pages.append(PDFFinishing.Page(canvas: canvas, cuts: side.cuts))
        drawPage(canvas, draw)
    }

    /// Only pages with bleed say where they are cut, unless it `boxesAll`.
    func finish(boxesAll: Bool) throws(Failure) -> PDFFile {
        // Cairo numbers the fonts that it builds afresh. A page with one font alone tells which number is whose.
        let fonts = needs.fonts.sorted { $0.name < $1.name }
        for font in fonts { drawPage(PDFCanvas(Size(square: 100), dpi: 72)) { font.showSample(with: $0) } }
        cairo_surface_finish(surface)
        let status = cairo_surface_status(surface)
        guard status == CAIRO_STATUS_SUCCESS else {
            throw Failure(OutputCause.pdfFailed(String(cString: cairo_status_to_string(status))))
        }
        let file = try PDFFile(output)
        try PDFFinishing(pages: pages, boxesAll: boxesAll, fontNames: fonts.map(\.name), needs: needs, part: part)
            .finish(file)
        return file
    }

    private func drawPage(_ canvas: PDFCanvas, _ draw: (Pen) -> Void) {
        cairo_pdf_surface_set_size(surface, canvas.size.width, canvas.size.height)
        let pen = Pen(vectors: surface, size: canvas.drawn, thinnestClip: canvas.fromPaper.scale / 50, needs: needs)
        pen.enter(canvas.fromPaper)
        draw(pen)
        cairo_surface_show_page(surface)
    }
}
