/// One option of the command line.
nonisolated struct Option {
    let name: String
    /// What stands for its value in the help. Nil if it takes none.
    let placeholder: String?
    let meaning: String
    /// Values to offer for completion.
    let choices: () -> [String]

    init(_ name: String, _ placeholder: String? = nil, _ meaning: String, choices: @escaping () -> [String] = { [] }) {
        self.name = name
        self.placeholder = placeholder
        self.meaning = meaning
        self.choices = choices
    }

    init(_ name: String, oneOf choices: [String], _ meaning: String) {
        self.init(name, choices.joined(separator: "|"), meaning) { choices }
    }

    var usage: String { placeholder.map { "\(name) \($0)" } ?? name }
}
