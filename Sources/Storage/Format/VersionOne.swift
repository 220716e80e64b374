import Layout

/// The names that meant nothing in version 1 and that version 2 claims. In a version 1 file they stay without effect,
/// and are kept as `x-NAME`, so that they still have none once the card has been saved.
enum VersionOne {
    static let cardKeys: [String] = ["data", "worksheet", "quantity", "stock", "icons"]
    static let borderKeys: [String] = ["dash"]
    static let types: [String] = ["drawing", "code"]
    static func keys(ofType type: String) -> [String] {
        switch type {
        case "text":
            [
                "showIf", "weight", "underline", "letterSpacing", "lineSpacing", "verticalAlign", "wrap", "outline",
                "curve", "emphasis", "prompt", "fixed",
            ]
        case "image": ["showIf", "filter", "adjust", "fixed"]
        default: ["showIf"]
        }
    }

}
