import Layout

/// Where in a file a value is. Few places are ever shown, so they are put into words only then.
indirect enum Place: CustomStringConvertible {
    case top
    case key(String, of: Place)
    case item(Int, of: Place)

    var description: String {
        switch self {
        case .top: ""
        case .key(let key, of: .top): Place.name(key)
        case .key(let key, let owner): "\(owner).\(Place.name(key))"
        case .item(let position, let list): "\(list)[\(position)]"
        }
    }

    /// A key may be empty, enormous or full of control characters.
    private static func name(_ key: String) -> String {
        let quoted = JSONValue.string(key).brief
        return !key.isEmpty && quoted == "\"\(key)\"" ? key : quoted
    }
}
