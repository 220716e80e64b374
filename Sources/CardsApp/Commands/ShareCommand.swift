import Layout
import Output
import Storage

/// `cards share`.
nonisolated enum ShareCommand {
    static func run(_ arguments: Arguments) throws {
        guard let output = arguments["-o"] else {
            throw UsageError(tr("name the NAME.card.zip or the folder to make, with -o"))
        }
        let path = try arguments.onlyOperand(orSay: tr("name one card"))
        let batch = try arguments.batch()
        guard let source = batch.sources.first else { return try report(batch.errors) }
        let copy = SharedCopy(of: source)
        try copy.write(to: output, name: SafeFile.name(of: CardFile.stem(of: path)))
        try report(source.findings.filter { $0.cause is TableCause })
        if let notice = copy.notice { print(notice.description.asSentence) }
    }
}
