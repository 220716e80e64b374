/// A card being edited: its committed state, its history, the selection, and the elements that are in hand.
///
/// Elements go in and come out in card space, even those inside groups.
public struct Editor: Sendable {
    public private(set) var card: Card
    public private(set) var pageIndex: Int = 0
    /// Always members of one group, or of none.
    public private(set) var selection: Set<Element.ID> = []
    /// The selected elements, back to front. They are kept, since every frame asks for them.
    public private(set) var selected: [Element] = []
    /// Goes up whenever `card` changes.
    public private(set) var revision: Int = 0
    /// Why the last edit was not made, until somebody has been told.
    public var refusal: Breach?
    /// The source of new ids and colours.
    public var generator: SeededGenerator

    /// Whether the locked elements in front of all unlocked ones, such as a logo, stay in front of whatever is added
    /// or restacked. Which they are is decided as this is switched on; a page with only locked elements has none.
    /// One that takes up over half the card is a frame to put things on, unless its id begins with `logo`.
    public var keepsLockedOnTop: Bool {
        get { pins != nil }
        set {
            guard newValue != keepsLockedOnTop else { return }
            pins = newValue ? Pins() : nil
            pins?.pinLockedFronts(of: card)
        }
    }

    var pins: Pins?
    var lastResize: (origin: Card, result: Card)?
    /// Elements as they are being held, not yet part of the card.
    private var held: [Element.ID: Element] = [:]
    /// They are held too, but have no place in `held` until the card changes or they are let go.
    private var carried: (ids: [Element.ID], load: Load)?
    private var history: History = History()
    private var index: PageIndex
    /// The ids that came with the card. An editor with the same seed may have made them.
    private var inheritedIDs: Set<Element.ID>

    public init(_ card: Card, seed: UInt64) {
        self.card = card
        generator = SeededGenerator(seed: seed)
        index = PageIndex(card.pages[0].elements)
        inheritedIDs = Set(card.allElements.lazy.map(\.id))
    }

    /// An id that no element of the card has.
    public mutating func newID() -> Element.ID {
        while true {
            let id = String(generator.next() >> 12, radix: 36)
            if !inheritedIDs.contains(id) { return id }
        }
    }

    // MARK: Looking

    public var page: Page { card.pages[pageIndex] }

    /// The committed element with this id on the current page.
    public func element(_ id: Element.ID) -> Element? {
        guard let (parent, position) = index.place(of: id) else { return nil }
        guard let group = parent.flatMap(element) else { return page.elements[position] }
        return group.group?.elements[position].moved(by: group.transform.placement)
    }

    /// The element as it shows: in somebody's hand, or else committed.
    public func shown(_ id: Element.ID) -> Element? {
        guard let load, isCarried(id) else { return held[id] ?? element(id) }
        return element(id)?.moved(by: load.motion)
    }

    /// The groups around `id`, innermost first.
    public func ancestors(of id: Element.ID) -> [Element.ID] { index.ancestors(of: id) }

    /// The group that the selection is inside, if any.
    public var enteredGroup: Element.ID? { selection.first.flatMap(index.parent) }

    /// The elements among which the selection lies, back to front.
    public var siblings: [Element] { enteredGroup.flatMap(element)?.placedMembers ?? page.elements }

    var load: Load? { carried?.load }

    /// The page's own elements that do not show as committed, by position, but for those of the `load`.
    public var liveElements: [Int: Element] {
        var live: [Int: Element] = Dictionary(minimumCapacity: held.count)
        var inGroups: [Element] = []
        for element in held.values {
            guard let (parent, position) = index.place(of: element.id) else { continue }
            if parent == nil { live[position] = element } else { inGroups.append(element) }
        }
        for (path, members) in byGroup(inGroups) {
            var top = [live[path[0]] ?? page.elements[path[0]]]
            top.editMembers(at: [0] + path.dropFirst()) { index.put(members, among: &$0) }
            live[path[0]] = top[0]
        }
        return live
    }

    /// The position of an element among its siblings, from the back.
    func position(of id: Element.ID) -> Int? { index.position(of: id) }

    /// `elements` by the path to the group that they lie in.
    private func byGroup(_ elements: [Element]) -> [[Int]: [Element]] {
        Dictionary(grouping: elements) { index.path(to: index.parent(of: $0.id)) }
    }

    // MARK: Selecting

    /// Selects those of `ids` that lie in the same group as the first.
    public mutating func select(_ ids: some Sequence<Element.ID>) {
        let present = ids.compactMap { id in index.place(of: id).map { (id: id, place: $0) } }
        let members = present.filter { $0.place.parent == present[0].place.parent }
        let chosen = Set(members.map(\.id))
        guard chosen != selection else { return }
        selection = chosen
        let siblings = siblings
        selected = Set(members.map(\.place.position)).sorted().map { siblings[$0] }
    }

    public mutating func showPage(_ number: Int) {
        guard number != pageIndex, card.pages.indices.contains(number) else { return }
        unpackLoad()
        release(Array(held.keys))
        pageIndex = number
        select([])
        index = PageIndex(page.elements)
    }

    // MARK: Editing

    /// Changes the card as one undo step, unless that would take it past a limit.
    ///
    /// - Parameters:
    ///   - run: Names a run of edits, such as a slider drag or typing, that undo as one. See `endRun`.
    ///   - number: The page to show afterwards.
    ///   - ids: What to select afterwards.
    ///   - change: The edit.
    public mutating func edit(
        run: String? = nil, showing number: Int? = nil, selecting ids: [Element.ID]? = nil,
        _ change: (inout Card) -> Void
    ) {
        var edited = card
        change(&edited)
        pins?.keepInFront(in: &edited, asIn: card)
        commit(edited, run: run, showing: number, selecting: ids)
    }

    /// Takes `card` as it is, as one undo step. The page and the selection stay where they still exist.
    public mutating func replaceCard(with card: Card) {
        commit(card)
        inheritedIDs.formUnion(card.allElements.lazy.map(\.id))
        pins?.pinLockedFronts(of: self.card)
    }

    private mutating func commit(
        _ edited: Card, run: String? = nil, showing number: Int? = nil, selecting ids: [Element.ID]? = nil
    ) {
        var edited = edited
        edited.shareIcons()
        guard edited != card, !edited.pages.isEmpty else { return }
        if let breach = Limits.breach(in: edited) {
            refusal = breach
            return
        }
        let before = step
        let weight = index.count
        let number = (number ?? pageIndex).clamped(to: 0...edited.pages.count - 1)
        restore(History.Step(card: edited, pageIndex: number, selection: ids.map(Set.init) ?? selection))
        history.record(from: before, to: step, run: run, elements: weight)
    }

    /// Changes the members of `group`, or with nil the page's own elements.
    public mutating func editMembers(
        of group: Element.ID?, run: String? = nil, selecting ids: [Element.ID]? = nil,
        _ change: (inout [Element]) -> Void
    ) {
        let path = index.path(to: group)
        let number = pageIndex
        edit(run: run, selecting: ids) { $0.pages[number].elements.editMembers(at: path[...], change) }
    }

    /// Changes some elements of one group.
    public mutating func editElements(_ ids: Set<Element.ID>, run: String? = nil, _ change: (inout Element) -> Void) {
        guard let first = ids.first, index.contains(first) else { return }
        editMembers(of: index.parent(of: first), run: run) { members in
            for position in members.indices where ids.contains(members[position].id) { change(&members[position]) }
        }
    }

    /// Ends a run of edits, so that the next one is a new undo step. Abandoning it takes the whole run back.
    public mutating func endRun(_ run: String, abandoned: Bool = false) {
        if let earlier = history.close(run, abandoned: abandoned), earlier.card != card { restore(earlier) }
    }

    // MARK: Holding

    /// Shows `element` in place of its committed self, until it is released or dropped.
    mutating func hold(_ element: Element) {
        if index.contains(element.id) { held[element.id] = element }
    }

    /// Holds many of the page's own elements as `motion` moves them. Returns false if they must be held one by one.
    mutating func carry(_ ids: [Element.ID], by motion: Motion) -> Bool {
        guard held[ids[0]] == nil else { return false }
        carried = carried ?? (ids, Load(ids.compactMap(position), among: page.elements.count, motion: motion))
        guard carried?.ids == ids else { return false }
        carried?.load.motion = motion
        return true
    }

    /// Commits these held elements as one undo step, and leaves other people's alone.
    mutating func release(_ ids: [Element.ID]) {
        if ids == carried?.ids { unpackLoad() }
        let released = ids.compactMap { held.removeValue(forKey: $0) }
        let index = index
        let number = pageIndex
        guard !released.isEmpty else { return }
        let groups = byGroup(released)
        edit { card in
            for (path, members) in groups {
                card.pages[number].elements.editMembers(at: path[...]) { index.put(members, among: &$0) }
            }
        }
    }

    func isHeld(_ id: Element.ID) -> Bool { held[id] != nil || isCarried(id) }

    mutating func drop(_ ids: [Element.ID]) {
        if ids == carried?.ids { carried = nil }
        for id in ids { held[id] = nil }
    }

    private func isCarried(_ id: Element.ID) -> Bool {
        guard let load, let (parent, position) = index.place(of: id) else { return false }
        return parent == nil && load.contains(position)
    }

    private mutating func unpackLoad() {
        guard let load = carried.take()?.load else { return }
        for position in load.positions { hold(page.elements[position].moved(by: load.motion)) }
    }

    // MARK: Undoing

    public var canUndo: Bool { history.canUndo }
    public var canRedo: Bool { history.canRedo }

    public mutating func undo() {
        if let earlier = history.undo() { restore(earlier) }
    }

    public mutating func redo() {
        if let later = history.redo() { restore(later) }
    }

    private var step: History.Step { History.Step(card: card, pageIndex: pageIndex, selection: selection) }

    private mutating func restore(_ step: History.Step) {
        unpackLoad()
        let earlier = page.elements
        card = step.card
        pageIndex = step.pageIndex
        revision += 1
        // A drag, a slider or typing leaves every element in its place, and comparing is far cheaper than indexing.
        if !page.elements.hasSameIDs(as: earlier) { index = PageIndex(page.elements) }
        held = held.filter { index.contains($0.key) }
        // The same ids may now stand for changed elements.
        select([])
        select(step.selection)
    }
}
