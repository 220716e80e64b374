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
    private var needs: PDFNeeds = PDFNeeds()
    private var pages: [PDFFinishing.Page] = []

    init(title: String?) {
        surface = cairo_pdf_surface_create_for_stream(
            PDFDocument.write, Unmanaged.passUnretained(output).toOpaque(), 1, 1)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Cards")
        if let title { cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title) }
    }

    deinit { cairo_surface_destroy(surface) }

    /// `size` and the pen's space are in printer's points.
    func addPage(size: Size, cuts: Imposition.Cuts?, draw: (Pen) -> Void) {
        pages.append(PDFFinishing.Page(size: size, cuts: cuts))
        drawPage(size: size, draw)
    }

    func finish() throws(Failure) -> Data {
        // Cairo numbers the fonts that it builds afresh. A page with one font alone tells which number is whose.
        let fonts = needs.fonts.sorted { $0.name < $1.name }
        for font in fonts { drawPage(size: Size(square: 100)) { font.showSample(with: $0) } }
        cairo_surface_finish(surface)
        let status = cairo_surface_status(surface)
        guard status == CAIRO_STATUS_SUCCESS else {
            throw Failure(OutputCause.pdfFailed(String(cString: cairo_status_to_string(status))))
        }
        return try PDFFinishing(pages: pages, fontNames: fonts.map(\.name), drawings: needs.drawings)
            .finish(Data(referencing: output))
    }

    private func drawPage(size: Size, _ draw: (Pen) -> Void) {
        let canvas = PDFFinishing.canvas(for: size)
        cairo_pdf_surface_set_size(surface, canvas.width, canvas.height)
        let pen = Pen(vectors: surface, size: canvas)
        draw(pen)
        needs.add(pen.needs)
        cairo_surface_show_page(surface)
    }
}
