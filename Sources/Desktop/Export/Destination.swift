import Controls
import Layout
import Output

/// Where the output sheet sends a card.
protocol Destination: AnyObject {
    var title: String { get }
    var failureTitle: String { get }
    var format: Exporter.Format { get }
    var isReady: Bool { get }
    /// Whether the choices of paper, copies and bleed apply.
    var usesPaper: Bool { get }
    /// Whether the card must go on a sheet.
    var needsSheet: Bool { get }
    var printer: Printer? { get }
    /// Set if it goes to a print shop.
    var press: Press? { get }
    func controls(for imposition: Imposition?, of source: ExportSource?) -> any View
    /// Does the work in the background. `finish` is told why if it failed.
    func deliver(
        _ source: @escaping @Sendable () throws(Failure) -> ExportSource, by exporter: Exporter, progress: JobProgress,
        finish: @escaping @MainActor @Sendable (Failure?) -> Void)
}
