import Controls
import Layout
import Testing

@Suite struct ThemeTests {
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
