import Output
import Storage

/// `cards share`.
nonisolated enum ShareCommand {
    static func run(_ arguments: Arguments) throws {
        guard let output = arguments["-o"] else { throw UsageError("name the folder to make, with -o") }
        let file = try CardFile(arguments.onlyOperand("card"))
        try SharedCopy.write(
            file.card, picturesFrom: file.folder, to: output, name: SafeFile.name(of: CardFile.stem(of: file.path)))
    }
}
