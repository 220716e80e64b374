import Foundation
import Layout

/// A page painted as pixels, for a file or a thumbnail.
package enum PageImage {
    /// Paints `page` of a card of `size` at `scale` pixels a unit, on every core. `region` takes in any bleed.
    package static func paint(
        _ page: Page, size: Size, region: Rect? = nil, scale: Double, unitsPerInch: Double = Settings.cardDPI,
        pictures: PictureStore, showsSlots: Bool = false
    ) throws(Failure) -> Bitmap {
        let trim = Rect(center: .zero, size: size)
        let region = region ?? trim
        let pixels = PixelRect(nearest: Rect(size: region.size * scale)).union(PixelRect(width: 1, height: 1))
        guard pixels.area <= Limits.imagePixels, max(pixels.width, pixels.height) <= 32_767 else {
            throw Failure(RenderingCause.pageTooLarge(width: pixels.width, height: pixels.height))
        }
        let bitmap = Bitmap(width: pixels.width, height: pixels.height)
        let toPixels = Motion(scale: scale, about: region.origin, to: .zero)
        decodePhotos(
            of: page.elements.filter { Painter.roughBounds(of: $0).intersects(region) }, scale: scale, in: pictures)
        let plan = PainterPool.shared.withPainter { painter in
            PagePlan(
                page, trim: trim, region: region, scale: scale, unitsPerInch: unitsPerInch, for: .pixels,
                pictures: pictures, painter: painter)
        }
        let bounds = plan.elements.map {
            toPixels.apply(to: Transform(plan.roughBounds(of: $0))).bounds.expanded(by: 1)
        }
        let bands = pixels.area < 200_000 ? 1 : 2 * ProcessInfo.processInfo.activeProcessorCount
        DispatchQueue.concurrentPerform(iterations: bands) { number in
            let band = PixelRect(
                minX: 0, minY: pixels.height * number / bands, maxX: pixels.width,
                maxY: pixels.height * (number + 1) / bands)
            let pen = Pen(bitmap)
            pen.clip(to: [band.rect])
            pen.enter(toPixels)
            if case .color(let color) = page.background {
                Surface(bitmap, at: pixels).fill(band, with: color.pixel)
            } else {
                pen.fill(Path(region.expanded(by: 2 / scale)), with: page.background, over: trim)
            }
            let elements = zip(plan.elements, bounds).filter { $1.intersects(band.rect) }.map(\.0)
            var options = Painter.Options(showsSlots: showsSlots)
            options.treatment = plan.treatment
            PainterPool.shared.withPainter { _ = $0.paint(elements, with: pen, pictures: pictures, options: options) }
        }
        return bitmap
    }

    /// The colours of a few spots in `area` of a page, from what is at hand without waiting.
    package static func samples(of page: Page, size: Size, in area: Rect, pictures: PictureStore) -> [Color] {
        let bitmap = Bitmap(width: 24, height: 8)
        let pen = Pen(bitmap)
        pen.fill(Path(bitmap.bounds.rect), with: .white)
        pen.stretch(area.size, into: bitmap.bounds.rect)
        pen.enter(Motion(shift: -area.origin))
        pen.fill(Path(area), with: page.background, over: Rect(center: .zero, size: size))
        // Other words there would only be covered.
        let under = page.elements.filter { $0.text == nil && $0.transform.bounds.intersects(area) }.suffix(50)
        PainterPool.shared.withPainter {
            _ = $0.paint(Array(under), with: pen, pictures: pictures, options: Painter.Options(waits: false))
        }
        return (0..<bitmap.bounds.area).map { Color(rgb: bitmap.pixels[$0]) }
    }

    /// Decodes photos side by side beforehand; bands would mostly wait for the same one.
    private static func decodePhotos(of elements: [Element], scale: Double, in pictures: PictureStore) {
        let largest = Dictionary(
            elements.flattened.compactMap { element in element.image?.source.map { ($0, element) } }
        ) {
            $0.transform.size.area >= $1.transform.size.area ? $0 : $1
        }
        let photos = largest.sorted { $0.value.transform.size.area > $1.value.transform.size.area }
        DispatchQueue.concurrentPerform(iterations: photos.count) { index in
            guard let picture = try? pictures.picture(photos[index].key)?.get(), !picture.isVector,
                let placement = photos[index].value.picturePlacement(pictures)
            else { return }
            _ = pictures.pixels.photo(picture, covering: placement.picture.size * scale, waiting: true)
        }
    }
}
