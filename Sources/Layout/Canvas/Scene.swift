/// What there is to draw of one page.
public struct Scene: Equatable, Sendable {
    public var size: Size
    public var page: Page
    /// Elements that are in hand, standing in for the page's at these positions.
    public var live: [Int: Element]

    public init(size: Size, page: Page, live: [Int: Element] = [:]) {
        self.size = size
        self.page = page
        self.live = live
    }
}
