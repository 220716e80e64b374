import Layout

/// Whatever comes from outside, with nothing of SDL left in it.
package enum Input {
    case pointer(Pointer)
    /// The mouse moved with no button down; nil when it left the window.
    case hover(Point?)
    case rightClick(Point)
    /// In notches, with y positive away from the user.
    case wheel(Point)
    /// What the keys may mean, the likeliest first; never empty.
    case key([Shortcut], isRepeat: Bool)
    case modifiersChanged
    case text(String)
    /// What an input method has so far, with its caret in characters.
    case composition(String, caret: Int)
    case drop([String], at: Point)
    /// The window lost focus or was hidden, so no more will be heard of the pointers that are down.
    case interrupted
    case exposed
    /// The user has asked to close the window.
    case quit
    case displayLost
}
