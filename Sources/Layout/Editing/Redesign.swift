extension Card {
    /// This design, with what somebody has put on `old`: their photos in its slots and their words in its texts.
    /// Whatever finds no such place lies where it lay.
    ///
    /// - Parameters:
    ///   - old: The card that they made from another design.
    ///   - originals: The ids of that design's own elements.
    ///   - isTheirs: Whether they have changed the photo or the words of one of those.
    public func carrying(from old: Card, originals: Set<Element.ID>, isTheirs: (Element) -> Bool) -> Card {
        var old = old
        old.resize(to: size)
        var editor = Editor(self, seed: 0)
        editor.keepsLockedOnTop = true
        var slots = places { $0.emptySlots }[...]
        var prompts = places { $0.page.elements.flattened.filter { $0.text?.showsPrompt == true } }[...]
        var greetings = places {
            $0.page.elements.flattened.filter { $0.text?.prompt == nil && $0.text != nil && !$0.isLocked }
        }[...]
        for (number, page) in old.pages.enumerated() {
            let theirs = page.elements.flatMap(\.leaves).filter { !originals.contains($0.id) || isTheirs($0) }
            for element in theirs {
                let wasAdded = !originals.contains(element.id)
                if let image = element.image, !wasAdded || image.fit == .cover, let slot = slots.popFirst() {
                    editor.edit(slot) { $0.image?.source = image.source }
                } else if let text = element.text,
                    let place = prompts.popFirst() ?? (wasAdded ? nil : greetings.popFirst())
                {
                    editor.edit(place) { element in
                        element.text?.text = text.text
                        element.text?.wraps = true
                    }
                } else {
                    editor.showPage(min(number, pages.count - 1))
                    var copy = element
                    copy.id = wasAdded ? element.id : editor.newID() + "-" + element.id
                    copy.isLocked = false
                    editor.editMembers(of: nil) { $0.append(copy) }
                }
            }
        }
        return editor.card
    }

    /// The elements that `find` gives for each page in turn.
    private func places(_ find: (Editor) -> [Element]) -> [(page: Int, id: Element.ID)] {
        var editor = Editor(self, seed: 0)
        return pages.indices.flatMap { number in
            editor.showPage(number)
            return find(editor).map { (number, $0.id) }
        }
    }
}

extension Editor {
    fileprivate mutating func edit(_ place: (page: Int, id: Element.ID), _ change: (inout Element) -> Void) {
        showPage(place.page)
        editElements([place.id], change)
    }
}

extension Element {
    /// Itself, or all that its groups hold, in the space that it lies in.
    fileprivate var leaves: [Element] { group == nil ? [self] : placedMembers.flatMap(\.leaves) }
}
