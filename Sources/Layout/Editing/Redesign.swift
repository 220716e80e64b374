extension Card {
    /// The most that a photo takes of the card's shorter side, when it had a slot and the new design has none for it.
    private static let sparePhotoShare: Double = 1.0 / 3

    /// This design, with what somebody has put on `old`: their photos in its slots, and their words in the texts that
    /// have the same prompt or id. Whatever finds no such place lies where it lay, and finds it on the way back.
    ///
    /// - Parameters:
    ///   - old: The card that they made from another design.
    ///   - originals: The ids of that design's own elements.
    ///   - pictures: Knows their photos.
    ///   - isTheirs: Whether they have changed the photo or the words of one of those.
    public func carrying(
        from old: Card, originals: Set<Element.ID>, pictures: any PictureProbe = NoPictures(),
        isTheirs: (Element) -> Bool
    ) -> Card {
        var old = old
        old.resize(to: size)
        let theirs = old.pages.map { page in
            page.elements.flatMap(\.leaves).filter { !originals.contains($0.id) || isTheirs($0) }
        }
        let textPlaces = places(forWordsOf: theirs.flatMap { $0 })
        var slots = places { $0.emptySlots }[...]
        var takenIDs = originals.union(old.allElements.map(\.id))
        var editor = Editor(self, seed: 0)
        editor.keepsLockedOnTop = true
        for (number, elements) in theirs.enumerated() {
            for element in elements {
                let wasAdded = !originals.contains(element.id)
                if let image = element.image, !wasAdded || image.fit == .cover, let slot = slots.popFirst() {
                    editor.edit(slot) { $0.hold(photoOf: element, pictures: pictures) }
                } else if let text = element.text, let place = textPlaces[element.id] {
                    editor.edit(place) { element in
                        element.text?.text = text.text
                        element.text?.wraps = true
                    }
                } else {
                    var loose = wasAdded ? element : loosened(element, avoiding: &takenIDs)
                    loose.isLocked = false
                    loose.isFixed = false
                    let home = loose.takeHomePage() ?? number
                    if home >= pages.count, wasAdded, loose.id == loose.idInDesign {
                        loose.id += "\(Element.pageMark)\(home)"
                    }
                    editor.showPage(min(home, pages.count - 1))
                    editor.edit { $0.adoptIcons(of: [loose]) }
                    editor.editMembers(of: nil) { $0.append(loose) }
                }
            }
        }
        return editor.card
    }

    /// What was part of a design, as an element of somebody's own.
    private func loosened(_ element: Element, avoiding takenIDs: inout Set<Element.ID>) -> Element {
        let fittingScale = size.shorterSide * Card.sparePhotoShare / element.transform.size.longerSide
        let center = element.transform.offset
        let scale = element.image == nil ? 1 : min(1, fittingScale)
        var loose = element.moved(by: Motion(scale: scale, about: center, to: center))
        while !takenIDs.insert(loose.id).inserted { loose.id.insert(Element.looseMark, at: loose.id.startIndex) }
        return loose
    }

    /// The text of this design that each of the elements' words belong in. The best matches choose first.
    private func places(forWordsOf elements: [Element]) -> [Element.ID: DesignPlace] {
        let hasSameID = { (own: Element, other: Element) in own.id == other.idInDesign }
        let hasSamePrompt = { (own: Element, other: Element) in own.text?.prompt == other.text?.prompt }
        let matches: [(Element, Element) -> Bool] = [
            { hasSameID($0, $1) && hasSamePrompt($0, $1) },
            { $0.text?.prompt != nil && hasSamePrompt($0, $1) },
            hasSameID,
        ]
        var free = places { $0.page.elements.flattened.filter { $0.text != nil && !$0.isLocked } }
        var found: [Element.ID: DesignPlace] = [:]
        for isMatch in matches {
            for element in elements where element.text != nil && found[element.id] == nil {
                found[element.id] = free.firstIndex { isMatch($0.element, element) }.map { free.remove(at: $0) }
            }
        }
        return found
    }

    /// The elements that `find` gives for each page in turn.
    private func places(_ find: (Editor) -> [Element]) -> [DesignPlace] {
        var editor = Editor(self, seed: 0)
        return pages.indices.flatMap { number in
            editor.showPage(number)
            return find(editor).map { DesignPlace(page: number, element: $0) }
        }
    }
}

/// A slot or a text of the new design.
private struct DesignPlace {
    let page: Int
    let element: Element
}

extension Editor {
    fileprivate mutating func edit(_ place: DesignPlace, _ change: (inout Element) -> Void) {
        showPage(place.page)
        editElements([place.element.id], change)
    }
}

extension Element {
    /// Goes before the id of what has lost its place in a design.
    fileprivate static let looseMark: Character = "~"

    /// Goes after the id of what lay on a page that the design lacks, with that page's number.
    fileprivate static let pageMark: Character = "@"

    fileprivate mutating func takeHomePage() -> Int? {
        guard let mark = id.lastIndex(of: Element.pageMark), let page = UInt16(id[mark...].dropFirst()) else {
            return nil
        }
        id.removeSubrange(mark...)
        return Int(page)
    }

    fileprivate var idInDesign: ID { String(id.drop { $0 == Element.looseMark }) }

    /// Itself, or all that its groups hold, in the space that it lies in.
    fileprivate var leaves: [Element] { group == nil ? [self] : placedMembers.flatMap(\.leaves) }
}
