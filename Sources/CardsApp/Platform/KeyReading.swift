import CSDL2
import Controls
import Layout

extension Shortcut {
    /// What the keys of an American keyboard say, from SDL's first scancode on. A space stands for one that does not matter.
    private static let americanKeys: [Character] = Array("abcdefghijklmnopqrstuvwxyz1234567890     -=[]")
    /// Where AltGr gives brackets on German, Nordic and French keyboards. Elsewhere they are in their American places.
    private static let bracketsWithAltGr: [Character: Character] = ["8": "[", "9": "]", "5": "[", "-": "]"]
    private static let namedKeys: [(code: SDL_KeyCode, key: Key)] = [
        (SDLK_LEFT, .left), (SDLK_RIGHT, .right), (SDLK_UP, .up), (SDLK_DOWN, .down), (SDLK_HOME, .home),
        (SDLK_END, .end), (SDLK_PAGEUP, .pageUp), (SDLK_PAGEDOWN, .pageDown), (SDLK_TAB, .tab),
        (SDLK_RETURN, .enter), (SDLK_KP_ENTER, .enter), (SDLK_ESCAPE, .escape), (SDLK_BACKSPACE, .backspace),
        (SDLK_DELETE, .delete), (SDLK_KP_PLUS, .character("+")), (SDLK_KP_MINUS, .character("-")),
    ]

    /// What a key press may mean, the likeliest first. SDL tells only a key's unshifted symbol, and many layouts have
    /// no such key for a Latin letter, a digit or a bracket. So a key also stands for what is in its place in America.
    static func readings(of symbol: SDL_Keysym, with chord: Modifiers, hasAltGr: Bool) -> [Shortcut] {
        let code = UInt32(truncatingIfNeeded: symbol.sym)
        if let named = namedKeys.first(where: { $0.code.rawValue == code }) { return [Shortcut(named.key, chord)] }
        if (SDLK_F1.rawValue...SDLK_F12.rawValue).contains(code) {
            return [Shortcut(.function(Int(code - SDLK_F1.rawValue) + 1), chord)]
        }
        let own = (32..<127).contains(code) ? Character(Unicode.Scalar(UInt8(code))) : nil
        let position = Int(symbol.scancode.rawValue) - Int(SDL_SCANCODE_A.rawValue)
        let american =
            americanKeys.indices.contains(position) && americanKeys[position] != " " ? americanKeys[position] : nil
        var meanings: [Character?] = [own]
        if hasAltGr, let american, !american.isLetter {
            meanings = [bracketsWithAltGr[american] ?? american]
        } else if own == nil || own?.isLetter == false && american?.isLetter == false {
            meanings.append(american)
        }
        let readings = meanings.compactMap { $0 }.map { Shortcut(.character($0), chord) }
        // French and Czech keyboards need Shift for a digit.
        guard let american, american.isNumber, !hasAltGr else { return readings }
        return readings + [Shortcut(.character(american), chord.subtracting(.shift))]
    }
}
