import Layout

extension [Target] {
    /// The tree of controls, a line for each: its x, y, width and height in pixels, id, parent's id, role, label,
    /// value and state, with tabs between them.
    func controlMap(scale: Double) -> String {
        map { target in
            let rect = target.rect.intersection(target.clip) * scale
            let control = target.control
            let state = !control.isEnabled ? "disabled" : control.isChosen ? "chosen" : ""
            let numbers = [rect.minX, rect.minY, rect.width, rect.height].map { $0.text(decimals: 2) }
            let words = [control.id, target.parent ?? "", control.role.rawValue, control.label, control.value, state]
            let fields =
                numbers
                + words.map { String(decoding: $0.utf8.map { Swift.max($0, UInt8(ascii: " ")) }, as: UTF8.self) }
            return fields.joined(separator: "\t") + "\n"
        }.joined()
    }
}
