import Layout

/// Equal cells in rows, as many across as fit. Only the cells that show are ever made.
package struct Grid: View {
    private let count: Int
    /// The least width of a cell; the cells share out the rest.
    private let cellWidth: Double
    /// A cell's height for its width.
    private let cellHeight: (Double) -> Double
    private let spacing: Double
    /// The way that the rows follow each other. In a horizontal grid they are columns, and widths are heights.
    private let axis: Axis
    private let cell: (Int) -> any View

    package init(
        count: Int, cellWidth: Double, cellHeight: @escaping (Double) -> Double = { $0 }, spacing: Double = 8,
        axis: Axis = .vertical, cell: @escaping (Int) -> any View
    ) {
        self.count = count
        self.cellWidth = cellWidth
        self.cellHeight = cellHeight
        self.spacing = spacing
        self.axis = axis
        self.cell = cell
    }

    package func size(in room: Size, _ context: ViewContext) -> Size {
        let (perRow, cell) = metrics(in: room)
        let rows = Double((count + perRow - 1) / perRow)
        return axis.size(max(0, rows * (cell.height + spacing) - spacing), across: axis.across.of(room))
    }

    package func grows(along axis: Axis) -> Bool { axis != self.axis }

    package func place(in rect: Rect, _ context: ViewContext) {
        let (perRow, size) = metrics(in: rect.size)
        let step = Size(size.width + spacing, size.height + spacing)
        // One row more at each end, which the keyboard's focus can move on to.
        let rows = [Edge.start, .end].map {
            Int(
                (($0.of(context.directed(context.clip, in: rect), along: axis) - axis.of(rect.origin)) / step.height)
                    .rounded(.down))
        }
        let first = ((rows[0] - 1) * perRow).clamped(to: 0...count)
        for index in first..<max(((rows[1] + 2) * perRow).clamped(to: 0...count), min(first + 1, count)) {
            let origin =
                rect.origin
                + axis.point(Double(index / perRow) * step.height, across: Double(index % perRow) * step.width)
            let place = Rect(origin: origin, size: axis.size(size.height, across: size.width))
            cell(index).place(in: context.directed(place, in: rect), context)
        }
    }

    private func metrics(in room: Size) -> (perRow: Int, cell: Size) {
        let width = axis.across.of(room)
        let perRow = max(1, Int((min(width, 20_000) + spacing) / (cellWidth + spacing)))
        let cell = max(1, (width + spacing) / Double(perRow) - spacing)
        return (perRow, Size(cell, cellHeight(cell)))
    }
}
