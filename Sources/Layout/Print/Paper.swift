/// The paper that office printers hold.
public enum Paper: String, CaseIterable, Sendable {
    case a4, letter

    /// In printer's points, upright.
    public var size: Size { self == .a4 ? Size(210, 297) * (72 / 25.4) : Size(8.5, 11) * 72 }
}
