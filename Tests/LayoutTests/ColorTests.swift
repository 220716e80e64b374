import Layout
import Testing

struct ColorTests {
    @Test(arguments: [("#f80", "#FF8800"), ("#0a0B0c", "#0A0B0C"), ("#11223380", "#11223380"), ("WHITE", "#FFFFFF")])
    func aColourIsReadAndWritten(text: String, hex: String) {
        #expect(Color(text)?.hex == hex)
    }

    @Test(arguments: ["", "#", "#12", "#12345", "#+12345", "#GGGGGG", "123456", "mauve"])
    func anythingElseIsNoColour(text: String) {
        #expect(Color(text) == nil)
    }

    @Test func randomColoursComeFromThePaletteAndRepeatWithTheSeed() {
        func draw(seed: UInt64) -> [Color] {
            var generator = SeededGenerator(seed: seed)
            return (0..<100).map { _ in Color.random(using: &generator) }
        }
        #expect(Set(draw(seed: 1)) == [.green, .red, .blue, .gray, .yellow, .pink, .orange, .purple])
        #expect(draw(seed: 1) == draw(seed: 1) && draw(seed: 1) != draw(seed: 2))
    }

    @Test func anEmptyPaletteGivesBlack() {
        var generator = SeededGenerator(seed: 1)
        #expect(Color.random(from: [], using: &generator) == .black)
    }

    @Test func aColourSurvivesThePicker() {
        #expect(HSB(hue: 1 / 3).color.hex == "#00FF00" && HSB(hue: 1).color.hex == "#FF0000")
        for color in Color.palette + [.black, .white, .red.opacity(0.5)] { #expect(HSB(color).color == color) }
    }
}
