import Controls
import Layout
import Rendering
import Testing

@Suite struct ThemeTests {
    @Test(arguments: [20, 80])
    func everyIconIsDrawnAsItsFileIs(side: Int) throws {
        for icon in Icon.allCases {
            let alone = try Picture(path: "\(Installation.assets)/icons/\(icon).svg").drawn(width: side, height: side)
            let drawn = try #require(icon.drawn(side: side))
            for shift: UInt32 in [0, 24] {
                let errors = (0..<side * side).map {
                    abs(Int(alone.pixels[$0] >> shift & 255) - Int(drawn.pixels[$0] >> shift & 255))
                }
                #expect(errors.max() ?? 0 < 8, "\(icon)")
            }
        }
    }

    @Test(arguments: [false, true])
    func wordsAndControlsHaveTheContrastOfWCAGAA(isDark: Bool) {
        var theme = Theme()
        theme.isDark = isDark
        let papers: [Tone] = [.desk, .panel, .well]
        let words: [(Tone, [Tone])] = [
            (.text, papers + [.accentWash, .cautionWash, .line]), (.quiet, papers + [.accentWash]), (.emblem, papers),
            (.accentInk, papers + [.accentWash]), (.caution, papers + [.cautionWash]), (.dangerInk, papers),
            (.onAccent, [.accent]), (.white, [.danger]), (.panel, [.text]),
        ]
        let parts: [(Tone, [Tone])] = [(.track, papers), (.accent, [.desk, .panel])]
        for (pairs, least) in [(words, 4.5), (parts, 3)] {
            for (ink, papers) in pairs {
                for paper in papers { #expect(theme[ink].contrast(with: theme[paper]) >= least, "\(ink) on \(paper)") }
            }
        }
    }
}
