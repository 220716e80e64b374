/// Where an opaque element's straight edge meets another's, or the page's. Two soft edges together do not quite cover
/// the pixel that they share, so whatever lies beneath would show as a hairline.
public struct Seam: Equatable, Sendable {
    /// Along the seam and to both sides of it, in the element's own space.
    public let strip: Path
    /// From the seam to the far side of the strip, away from the element.
    public let outward: Point
}

/// The seams of a page, each with the lower of its two elements.
public struct Seams: Sendable {
    private struct Line {
        let start: Point
        let end: Point
        /// A unit long, and pointing out of the element.
        let normal: Point

        /// For an outline that runs clockwise.
        init(_ start: Point, _ end: Point) {
            self.start = start
            self.end = end
            normal = Point(end.y - start.y, start.x - end.x) / start.distance(to: end)
        }
    }

    /// An edge with something opaque behind it.
    private struct Border {
        let line: Line
        /// How far a strip may reach in.
        let room: Double
        /// Whether the edge may end in a sharp corner, which a strip must narrow to stay inside.
        let isPointed: Bool
    }

    /// Edges of about one direction, at about one distance from the card's centre.
    private struct Track: Hashable {
        let direction: Int
        let distance: Int
    }

    /// A wider gap, in card units, is the design's own.
    private static let widestGap: Double = 0.25
    private static let directions: Int = 1440
    /// Keeps the search in proportion to the page, however many edges lie on one line.
    private static let mostOnATrack: Int = 256

    public private(set) var byElement: [Element.ID: [Seam]] = [:]
    /// The strips along the edge of the region, in card space.
    public private(set) var alongRim: [Path] = []
    private let mirrors: [Element.ID: [Bleed.Mirror]]
    private let trim: Rect
    private let region: Rect
    private let depth: Double

    /// - Parameters:
    ///   - elements: Back to front.
    ///   - mirrors: The images in the bleed, which elements meet at the card's edge.
    ///   - trim: The card.
    ///   - region: The part of it that is drawn, with any bleed.
    ///   - depth: How far a strip reaches to each side.
    ///   - outline: An element's outline in its own space, if nothing shows through it.
    public init(
        among elements: [Element], mirrors: [Element.ID: [Bleed.Mirror]], trim: Rect, region: Rect, depth: Double,
        outline: (Element) -> Path?
    ) {
        let members = elements.flatMap { element in
            mirrors[element.id].map { own in [element].flattened.map { ($0.id, own) } } ?? []
        }
        self.mirrors = Dictionary(members) { first, _ in first }
        self.trim = trim
        self.region = region
        self.depth = depth
        var above: [Track: [Border]] = [:]
        find(among: elements, under: &above, isOpaque: true, outline: outline)
    }

    private mutating func find(
        among elements: [Element], under above: inout [Track: [Border]], isOpaque: Bool, outline: (Element) -> Path?
    ) {
        for element in elements.reversed() where element.transform.bounds.intersects(region) {
            if element.group != nil, element.opacity < 1 {
                // The members of a see-through group meet only each other.
                var own: [Track: [Border]] = [:]
                find(among: element.placedMembers, under: &own, isOpaque: false, outline: outline)
            } else if element.group != nil {
                find(among: element.placedMembers, under: &above, isOpaque: isOpaque, outline: outline)
            } else if element.opacity == 1, let outline = outline(element) {
                let borders = borders(of: element, outline: outline)
                for border in borders { close(border, of: element, under: above, isOpaque: isOpaque) }
                for border in borders where above[track(of: border.line)]?.count ?? 0 < Seams.mostOnATrack {
                    above[track(of: border.line), default: []].append(border)
                }
            }
        }
    }

    private func borders(of element: Element, outline: Path) -> [Border] {
        var placed = outline.mapped(element.transform.placement.apply)
        var room = element.transform.size.shorterSide / 4
        // A PDF holds nothing of a picture beyond the region, so that is where it ends.
        if element.image != nil, element.isUpright {
            let shown = Rect(around: placed.polygon).intersection(region)
            placed = Path(shown)
            room = shown.size.shorterSide / 4
        }
        let kind = element.shape?.shape ?? element.image?.frame
        let isPointed = kind != .rectangle && kind != .roundedRectangle && kind != .capsule
        let isClockwise = placed.isClockwise
        return placed.lines.filter { $0.start.distance(to: $0.end) > 1e-3 }.map { start, end in
            Border(line: isClockwise ? Line(start, end) : Line(end, start), room: room, isPointed: isPointed)
        }
    }

    private mutating func close(_ border: Border, of element: Element, under above: [Track: [Border]], isOpaque: Bool) {
        let own = track(of: border.line)
        let facing = (-1...1).flatMap { turn in
            (-2...2).flatMap { step in
                above[
                    Track(
                        direction: (own.direction + Seams.directions / 2 + turn) % Seams.directions,
                        distance: step - own.distance)] ?? []
            }
        }
        let rims = outside(region).compactMap { strip(along: border, facing: $0) }
        let mirrorLines = outside(trim).filter { side in
            let line = side.line
            return (mirrors[element.id] ?? []).contains {
                abs(line.normal.x) > 0.5 ? $0.x == line.start.x : $0.y == line.start.y
            }
        }
        let cuts = mirrorLines.compactMap { strip(along: border, facing: $0) }
        if isOpaque { alongRim += rims.map(\.path) }
        let inward = element.transform.placement.inverse
        for (path, depth) in rims + cuts + facing.compactMap({ strip(along: border, facing: $0) }) {
            let outward = (border.line.normal * depth).rotated(by: inward.rotation)
            byElement[element.id, default: []].append(Seam(strip: path.mapped(inward.apply), outward: outward))
        }
    }

    /// The edges of everything around `rect`.
    private func outside(_ rect: Rect) -> [Border] {
        let corners = rect.corners
        return corners.indices.map {
            Border(line: Line(corners[($0 + 1) % 4], corners[$0]), room: .infinity, isPointed: false)
        }
    }

    private func track(of line: Line) -> Track {
        let steps = (Angle(of: line.normal).degrees / 360 + 1) * Double(Seams.directions)
        return Track(
            direction: Int(steps.rounded()) % Seams.directions,
            distance: Int((line.normal.dot(line.start) / depth).rounded()))
    }

    /// The strip along what the two edges have in common, if they touch or barely overlap.
    private func strip(along own: Border, facing other: Border) -> (path: Path, depth: Double)? {
        let line = own.line
        guard line.normal.dot(other.line.normal) < -0.9999 else { return nil }
        let along = Point(-line.normal.y, line.normal.x)
        let from = max(0, (other.line.end - line.start).dot(along))
        let to = min(line.start.distance(to: line.end), (other.line.start - line.start).dot(along))
        let isPointed = own.isPointed || other.isPointed
        let depth = min(depth, own.room, other.room, isPointed ? (to - from) / 4 : .infinity)
        let ends = [from, to].map { line.start + along * $0 }
        let gaps = ends.map { ($0 - other.line.start).dot(other.line.normal) }
        guard to > from, gaps.allSatisfy({ $0 >= -depth && $0 <= Seams.widestGap }) else { return nil }
        let taper = along * (isPointed ? 2 * depth : 0)
        let across = line.normal * depth
        let corners = [
            ends[0], ends[0] + taper + across, ends[1] - taper + across, ends[1], ends[1] - taper - across,
            ends[0] + taper - across,
        ]
        return (Path(polygon: isPointed ? corners : [corners[1], corners[2], corners[4], corners[5]]), depth)
    }
}

extension Path {
    /// The straight parts of the outline, the one that closes it too.
    fileprivate var lines: [(start: Point, end: Point)] {
        var lines: [(start: Point, end: Point)] = []
        var pen = start
        for segment in segments + [.line(start)] {
            if case .line(let end) = segment { lines.append((pen, end)) }
            pen = segment.end
        }
        return lines
    }

    fileprivate var isClockwise: Bool {
        let corners = [start] + segments.map(\.end)
        return zip(corners, corners.dropFirst() + [start]).reduce(0) { $0 + $1.0.cross($1.1) } > 0
    }
}

extension Path.Segment {
    fileprivate var end: Point {
        switch self {
        case .line(let end), .curve(_, _, let end): end
        }
    }
}
