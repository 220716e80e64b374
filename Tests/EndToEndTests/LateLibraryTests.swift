import Harness
import LateLoading
import Testing

@Suite(.serialized) struct LateLibraryTests {
    private let home: Scratch

    init() throws { home = try Scratch() }

    /// The linker is told to let missing functions pass, so this stands in for its check.
    @Test(arguments: [[App.program, "--version"], [App.program + "-pictures"]])
    func everyFunctionThatIsCalledExists(command: [String]) throws {
        let all = LateLibrary.allCases.map(\.soname).joined(separator: " ")
        let program = try home.run(command, adding: ["LD_BIND_NOW": "1", "LD_PRELOAD": all])
        #expect(program.status == 0 && program.errors == "")
    }

    @Test(arguments: [
        (LateLibrary.qpdf, ["export", "a.json", "-o", "a.pdf"]), (.zip, ["share", "a.json", "-o", "a.card.zip"]),
        (.cups, ["print", "a.json"]), (.sdl, ["a.json"]),
    ])
    func oneThatIsBrokenIsNamed(library: LateLibrary, command: [String]) throws {
        try home.write(#"{"version": 2, "pages": [{"elements": [{"type": "shape"}]}]}"#, to: "a.json")
        let folder = try home.folder("libraries")
        try home.write("", to: "libraries/" + library.soname)
        let program = try home.run([App.program] + command, adding: ["LD_LIBRARY_PATH": folder])
        #expect(program.status == 1 && program.errors.contains(library.soname), "\(program.errors)")
    }

    @Test func aCardOfJPEGsBecomesAPNGWithoutAnyOfThem() throws {
        try home.tool("convert", "-size", "90x60", "gradient:red-blue", "a.jpg")
        try home.write(
            #"{"version": 2, "pages": [{"elements": [{"type": "image", "source": "a.jpg"}]}]}"#, to: "a.json")
        let tracing = ["LD_DEBUG": "files", "LD_DEBUG_OUTPUT": try home.folder("traces") + "/loaded"]
        try home.tool(App.program, "export", "a.json", "-o", "a.png", adding: tracing)
        let loaded = home.files(in: "traces").map { home.text("traces/" + $0) }.joined()
        #expect(loaded.contains("libjpeg"))
        #expect(LateLibrary.allCases.filter { loaded.contains($0.soname) } == [])
    }
}
