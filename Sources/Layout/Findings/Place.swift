/// Where in a file a value is.
public indirect enum Place: Hashable, Sendable {
    case top
    /// The key as it may be shown: one that is empty, enormous or full of control characters is quoted and cut.
    case key(String, of: Place)
    case item(Int, of: Place)

    public static func page(_ number: Int) -> Place { .item(number, of: .key("pages", of: .top)) }

    public subscript(key: String) -> Place { .key(key, of: self) }
    public subscript(position: Int) -> Place { .item(position, of: self) }

    /// The number of the page that it lies on.
    public var page: Int? {
        switch self {
        case .top: nil
        case .item(let number, of: .key("pages", of: .top)): number
        case .key(_, let owner), .item(_, let owner): owner.page
        }
    }
}

extension Place: CustomStringConvertible {
    public var description: String {
        switch self {
        case .top: ""
        case .key(let key, of: .top): key
        case .key(let key, let owner): "\(owner).\(key)"
        case .item(let position, let list): "\(list)[\(position)]"
        }
    }
}
