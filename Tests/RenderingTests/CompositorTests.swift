import Chance
import Layout
import Testing

@testable import Rendering

struct CompositorTests {
    private let size: Size = Size(600, 400)
    private var fitted: Viewport { Viewport(area: Screen.area, cardSize: size) }

    /// So many large elements that they must share sprites.
    private func crowd(_ random: inout SeededGenerator) -> Page {
        Page(
            elements: (0..<200).map { number in
                let (fill, spot) = (random.pick(Color.palette), random.point(in: Rect(center: .zero, size: size)))
                return .make(.box(fill), Size(330, 40), at: spot, turned: random.number(30...60), id: "\(number)")
            })
    }

    @Test(arguments: [1.25, 0.8]) func aZoomIsSharpAsItEndsOrOnceItHasBeenStopped(factor: Double) throws {
        let scene = Scene(size: size, page: Page(elements: [.make(.words("Sharp"), Size(300, 100), turned: 20)]))
        var halfway = fitted
        halfway.zoom(by: factor.squareRoot(), at: Screen.area.center)
        var end = fitted
        end.zoom(by: factor, at: Screen.area.center)
        let screens = [Screen(), Screen()]
        for screen in screens {
            try screen.settle(scene, in: fitted)
            try screen.settle(scene, in: halfway, heading: end)
        }
        screens[0].show(scene, in: end)
        try screens[1].settle(scene, in: halfway)
        #expect(try screens[0].matchesExport(of: scene, in: end) && screens[1].matchesExport(of: scene, in: halfway))
    }

    /// Squares in a grid, too many for each to be scaled during a zoom.
    private var mosaic: Scene {
        let squares = (0..<1200).map { number in
            let spot = Point(Double(number % 40) * 15 - 292.5, Double(number / 40) * 13 - 188.5)
            return Element.make(.box(Color.palette[number % 7]), Size(12, 10), at: spot, id: "\(number)")
        }
        return Scene(size: size, page: Page(elements: squares))
    }

    @Test(arguments: [2, 0.7]) func aVeryFullCardZoomsAtOnceAndEndsExact(factor: Double) throws {
        let (screen, scene) = (Screen(), mosaic)
        var zoomed = fitted
        zoomed.zoom(by: factor, at: Screen.area.center + [30, 20])
        try screen.settle(scene, in: fitted)
        screen.show(scene, in: zoomed)
        for element in [419, 580, 783].map({ scene.page.elements[$0] }) {
            let spot = zoomed.toScreen.apply(to: element.transform.offset) - Screen.area.center
            #expect(screen.frame.color(spot.x, spot.y).isNear(try #require(element.shape).fill.mean))
        }
        try screen.settle(scene, in: zoomed)
        #expect(try screen.matchesExport(of: scene, in: zoomed))
        // There and back before it has rested.
        screen.show(scene, in: fitted)
        try screen.settle(scene, in: zoomed)
        #expect(try screen.matchesExport(of: scene, in: zoomed))
        try screen.settle(scene, in: fitted)
        #expect(try screen.matchesExport(of: scene, in: fitted))
    }

    @Test func whatAZoomOutUncoversOfAVeryFullCardIsPaintedWhileItGoesOn() throws {
        let (screen, scene) = (Screen(), mosaic)
        var view = fitted
        view.zoom(by: 3, at: Screen.area.center)
        try screen.settle(scene, in: view)
        view = fitted
        let corner = scene.page.elements[41]
        let hasShown = (0..<20_000).contains { step in
            view.zoom(by: step.isMultiple(of: 2) ? 0.9999 : 1 / 0.9999, at: Screen.area.center)
            screen.show(scene, in: view)
            let spot = view.toScreen.apply(to: corner.transform.offset) - Screen.area.center
            return screen.frame.color(spot.x, spot.y) != .white
        }
        #expect(hasShown)
    }

    @Test func anEditShowsWhileAVeryFullCardIsBeingZoomed() throws {
        let screen = Screen()
        var (scene, zoomed) = (mosaic, fitted)
        zoomed.zoom(by: 2, at: Screen.area.center)
        try screen.settle(scene, in: fitted)
        screen.show(scene, in: zoomed)
        let spot = zoomed.toScreen.apply(to: scene.page.elements.remove(at: 580).transform.offset) - Screen.area.center
        screen.show(scene, in: zoomed)
        #expect(screen.frame.color(spot.x, spot.y) == .white)
        try screen.settle(scene, in: zoomed)
        #expect(try screen.matchesExport(of: scene, in: zoomed))
    }

    private func edit(_ canvas: inout Canvas, _ random: inout SeededGenerator) {
        let (id, color) = (
            canvas.editor.page.elements.randomElement(using: &random)?.id ?? "", random.pick(Color.palette)
        )
        let (added, isFront) = (random.element(in: canvas.editor.card.rect), random.oneIn(2))
        let edits: [(inout Editor) -> Void] = [
            { $0.undo() }, { $0.redo() }, { $0.selectAll() }, { $0.group() }, { $0.ungroup() }, { $0.select([id]) },
            { $0.paste([added]) }, { $0.editMembers(of: nil) { $0.removeAll { $0.id == id } } },
            { $0.editElements([id]) { $0.shape?.fill = .color(color) } },
            { $0.editElements([id]) { $0.hasShadow.toggle() } },
            { $0.editElements([id]) { $0.transform.size.width *= 1.2 } },
            { $0.edit { $0.pages[0].background = .color(color.opacity(0.5)) } },
            { $0.editMembers(of: nil) { if !$0.isEmpty { $0.swapAt(isFront ? $0.count - 1 : 0, $0.count / 2) } } },
        ]
        canvas.edit(random.pick(edits))
    }

    @Test(arguments: 1...8)
    func randomPlayLeavesNoTrailsAndEndsExact(seed: Int) throws {
        var random = SeededGenerator(seed: UInt64(seed))
        let rect = Rect(center: .zero, size: size)
        let page =
            seed.isMultiple(of: 4) ? crowd(&random) : Page(elements: (0..<14).map { _ in random.element(in: rect) })
        var canvas = Canvas(Editor(Card(size: size, pages: [page]), seed: 1), area: Screen.area)
        let screen = Screen(try Fixtures())
        var (stream, time, mostHeld) = (PointerStream(), 0.0, 0)
        for round in 0..<3 {
            if round > 0 {
                canvas.changeView { $0.zoom(by: random.number(0.7...2), at: random.point(in: Screen.area)) }
            }
            for step in 0..<90 {
                time += 0.01
                let id = PointerID.finger(.random(in: 0..<10, using: &random))
                let near = stream.down[id].map { Rect(center: $0.position, size: Size(70, 70)) }
                let phase: Pointer.Phase =
                    near == nil ? .down : random.oneIn(7) ? random.pick([.up, .up, .cancel]) : .move
                let pointer = Pointer(id, phase, at: random.point(in: near ?? Screen.area), time: time)
                for event in stream.accept(pointer) { canvas.handle(event) }
                if random.oneIn(8) { edit(&canvas, &random) }
                screen.show(canvas.scene, in: canvas.viewport)
                mostHeld = max(mostHeld, canvas.scene.live.count)
                if step % 9 == 8 { try #require(!screen.hasTrails(in: canvas.viewport), "step \(step)") }
            }
            for id in (0..<10).map({ PointerID.finger($0) }) {
                guard let spot = stream.down[id]?.position else { continue }
                for event in stream.accept(Pointer(id, .up, at: spot, time: time)) { canvas.handle(event) }
            }
            try screen.settle(canvas.scene, in: canvas.viewport)
            #expect(try screen.matchesExport(of: canvas.scene, in: canvas.viewport), "round \(round)")
            #expect(screen.show(canvas.scene, in: canvas.viewport) == 0)
        }
        #expect(mostHeld > 1)
    }

    @Test(arguments: [false, true], [false, true])
    func aLoadShowsBetweenWhatStaysAndEndsExact(isBundled: Bool, hasBackdrop: Bool) throws {
        var random = SeededGenerator(seed: 9)
        var scene = isBundled ? Scene(size: size, page: crowd(&random)) : mosaic
        if hasBackdrop { scene.page.background = .gradient(Gradient(.linear, [.red, .blue])) }
        // Out of sight at first, so it has no sprite.
        scene.page.elements[3] = .make(.box(.black), Size(80, 80), at: [-420, 0], id: "far")
        scene.page.elements[4] = .make(.shape(ShapeContent(.line)), Size(100, 20), id: "line")
        let count = scene.page.elements.count
        let screen = Screen()
        try screen.settle(scene, in: fitted)
        func looksAsIfOpenedSo() throws -> Bool {
            var page = scene.page
            page.elements = scene.shown
            let fresh = Screen()
            try fresh.settle(Scene(size: size, page: page), in: fitted)
            try screen.settle(scene, in: fitted)
            return screen.frame.differences(from: fresh.frame, in: Compositor.View(fitted).visible).allSatisfy {
                $0 < 9
            }
        }
        let shift = Motion(shift: Point(123, 12) / fitted.zoom)
        let pinch = Motion(scale: 2, rotation: Angle(degrees: 20), shift: [5, 5])
        for motion in [shift, pinch, nil, shift] {
            scene.load = motion.map { Load((0..<count).filter { $0 % 50 < 30 }, among: count, motion: $0) }
            screen.show(scene, in: fitted)
            #expect(!screen.hasTrails(in: fitted))
            #expect(try looksAsIfOpenedSo(), "\(String(describing: motion))")
        }
        scene.page.elements = scene.shown
        scene.load = nil
        #expect(try looksAsIfOpenedSo())
    }

    @Test func aBareLineThatWasPaintedInAPinchedLoadFollowsItAtOnce() throws {
        let line = Element.make(.shape(ShapeContent(.line)), Size(100, 20))
        let projection = Projection(Compositor.View(fitted), heading: nil, cardSize: size, edition: 0)
        var piece = Piece(positions: 0..<1, elements: [line], isHeld: true, loadMotion: Motion(scale: 2))
        let order = projection.order(for: piece.shown)
        piece.sprite = Sprite(order, painter: Painter(), pictures: PictureStore(NoMedia()), waits: true)
        piece.loadMotion = Motion(scale: 2.1, shift: [30, 0])
        #expect(projection.stamp(piece, serial: 0).need == .nothing)
    }

    @Test(arguments: [0.7, 1, 1.3])
    func aHeldElementTurnsWithSmoothEdges(scale: Double) throws {
        let (screen, element) = (Screen(), Element.make(.box(.black), Size(300, 200)))
        var scene = Scene(size: size, page: Page(elements: [element]))
        try screen.settle(scene, in: fitted)
        // At rest its edges lie on whole pixels.
        let halfHeight = fitted.cardRect.center.y - (fitted.cardRect.center.y - 100 * fitted.zoom).rounded()
        scene.live[0] = element.moved(by: Motion(scale: scale, rotation: Angle(degrees: 7), shift: .zero))
        screen.show(scene, in: fitted)
        // The ink in each column tells where the top edge is; steps would put it off by up to half a pixel.
        let turn = Angle(degrees: 7)
        for x in 160..<240 {
            let ink = (40..<150).reduce(0.0) { $0 + 1 - Double(screen.frame[x, $1] & 255) / 255 }
            let centre = fitted.cardRect.center
            let edge = centre.y + ((Double(x) + 0.5 - centre.x) * turn.sine - halfHeight * scale) / turn.cosine
            #expect(abs(150 - ink - edge) < 0.2, "column \(x)")
        }
    }

    @Test func aStampHidesOnlyWhatItReallyCovers() {
        var random = SeededGenerator(seed: 5)
        var star = Element.make(.shape(ShapeContent(.star)), Size(300, 300))
        star.shape?.fill = .gradient(Gradient(.linear, [.red, .blue]))
        let order = Sprite.Order(
            elements: [star], cardSize: Size(300, 300), scale: 1, window: PixelRect(width: 300, height: 300))
        let sprite = Sprite(order, painter: Painter(), pictures: PictureStore(NoMedia()), waits: true)
        var hidden = 0
        for round in 0..<1500 {
            let (scale, degrees) = round % 3 == 0 ? (1, 0) : (random.number(0.3...4), random.number(-180...180))
            let pivot = random.point(in: Rect(x: 50, y: 50, width: 200, height: 200))
            let stamp = Stamp(
                sprite, by: Motion(scale: scale, rotation: Angle(degrees: degrees), about: pivot, to: [9, 4]), serial: 0
            )
            let patch = Bitmap(width: 19, height: 7)
            guard stamp.hides(patch.bounds) else { continue }
            hidden += 1
            stamp.draw(on: Surface(patch, at: patch.bounds), in: patch.bounds)
            #expect(Blending.isOpaque(patch.pixels, count: patch.bounds.area), "round \(round)")
            let covered = Bitmap(width: 19, height: 7)
            stamp.cover(covered.bounds, on: Surface(covered, at: covered.bounds))
            #expect(covered.differences(from: patch, in: patch.bounds).allSatisfy { $0 == 0 }, "round \(round)")
        }
        #expect(hidden > 200)
    }

    @Test func aMoveDamagesOnlyWhatItPassesOver() throws {
        let (screen, element) = (Screen(), Element.make(.box(.red), Size(40, 40)))
        var scene = Scene(size: size, page: Page(elements: [.make(.box(.blue), size, id: "under"), element]))
        try screen.settle(scene, in: fitted)
        scene.live[1] = element.moved(by: Motion(shift: [200, 0]))
        #expect(screen.show(scene, in: fitted) < 2 * 34 * 34)
        #expect(screen.frame.color(0, 0) == .blue && screen.frame.color(200 * fitted.zoom, 0) == .red)
    }

    @Test func aCloseViewIsExactAfterEachPan() throws {
        var (random, viewport) = (SeededGenerator(seed: 3), fitted)
        let elements = (0..<12).map { _ in random.element(in: Rect(center: .zero, size: size)) }
        let (screen, scene) = (Screen(try Fixtures()), Scene(size: size, page: Page(elements: elements)))
        viewport.zoom(by: 5)
        for shift: Point in [[0, 0], [30, -7], [-300, 200], [5000, 5000]] {
            viewport.pan(by: shift)
            try screen.settle(scene, in: viewport)
            #expect(try screen.matchesExport(of: scene, in: viewport))
        }
    }

    @Test(arguments: [1.0, 0.3, 0.05])
    func aFullCardKeepsFewSpritesHoweverCloseTheView(share: Double) {
        var random = SeededGenerator(seed: 6)
        let rect = Rect(center: .zero, size: size)
        let elements = (0..<5000).map {
            Element.make(.box(.red), Size(50, 50), at: random.point(in: rect), id: "\($0)")
        }
        let bundle = Piece.bundleLength(for: elements, visible: rect * share, present: 1)
        let pieces = Piece.cut(Scene(size: size, page: Page(elements: elements)), bundle: bundle, loose: [])
        #expect((10...40).contains(pieces.count))
        #expect(pieces.flatMap(\.elements) == elements)
    }

    @Test func neighboursOnAFullCardFollowTheirOwnFingersAtOnce() throws {
        var random = SeededGenerator(seed: 4)
        var scene = Scene(size: size, page: crowd(&random))
        let bundle = Piece.bundleLength(for: scene.page.elements, visible: Rect(center: .zero, size: size), present: 1)
        let pieces = Piece.cut(scene, bundle: bundle, loose: [])
        try #require(pieces.count < 100)
        let first = try #require(pieces.last { $0.positions.count > 3 }).positions.lowerBound + 1
        let screen = Screen()
        try screen.settle(scene, in: fitted)
        for step in 0...3 {
            // By whole pixels, which a sprite shows exactly.
            for (position, way) in [(first, 9.0), (first + 1, -9)] {
                let shift = Point(way * Double(step) / fitted.zoom, 0)
                scene.live[position] = scene.page.elements[position].moved(by: Motion(shift: shift))
            }
            screen.show(scene, in: fitted)
            #expect(try screen.matchesExport(of: scene, in: fitted), "step \(step)")
        }
    }
}
