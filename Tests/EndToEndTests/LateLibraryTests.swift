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
