import Layout

/// What has come or gone between two descriptions of the screen, and how it is to move. Lengths are in points.
struct SceneChange {
    /// The one thing that travels, while all else only fades.
    struct Traveller {
        let rest: Rect
        let away: Rect
        let isLeaving: Bool
        /// What would lie over its place if it were not there.
        let veil: Color
    }

    let area: Rect
    let traveller: Traveller?

    /// Nil if nothing has come or gone. `origin` is what the user last pressed.
    init?(from old: ViewContext, to new: ViewContext, origin: Rect?) {
        let came = new.entrances.filter { entrance in !old.entrances.contains { $0.id == entrance.id } }
        let gone = old.entrances.filter { entrance in !new.entrances.contains { $0.id == entrance.id } }
        let areas = (came + gone).filter { $0.manner != .card }.map(\.area)
        guard let first = areas.first else { return nil }
        area = areas.reduce(first) { $0.union($1) }
        guard came.contains(where: { $0.manner == .screen }) else {
            traveller =
                SceneChange.slider(among: came, isLeaving: false) ?? SceneChange.slider(among: gone, isLeaving: true)
            return
        }
        let opened = came.first { $0.manner == .card }
        let card = opened ?? gone.first { $0.manner == .card }
        let home = opened != nil ? origin : new.targets.last { $0.id == card?.id && $0.clip.intersects($0.rect) }?.rect
        guard let card, let home else {
            traveller = nil
            return
        }
        let away = Rect(center: home.center, size: card.rect.size.fitted(in: home.size))
        traveller = Traveller(rest: card.rect, away: away, isLeaving: opened == nil, veil: new.theme[.desk])
    }

    var duration: Double { traveller.map { $0.away.size != $0.rest.size } == true ? Tween.usual : Tween.short }

    private static func slider(among entrances: [Entrance], isLeaving: Bool) -> Traveller? {
        let veil = Color.black.opacity(entrances.contains { $0.manner == .veil } ? Entrance.dimness : 0)
        for entrance in entrances.reversed() {
            guard case .slide(let offset) = entrance.manner else { continue }
            return Traveller(
                rest: entrance.rect, away: entrance.rect.moved(by: offset), isLeaving: isLeaving, veil: veil)
        }
        return nil
    }
}
