import CSonames
import Glibc

/// A C library that is not linked, because loading it would slow every start and most starts do without it.
///
/// The system binds a function at its first call, so the library's functions are called as usual once it is loaded.
/// They cannot be passed as values: their addresses would be looked for at the start.
package enum LateLibrary: CaseIterable, Sendable {
    case sdl, sdlTTF, cups, qpdf, zip, microhttpd, vips, rsvg

    package var soname: String {
        switch self {
        case .sdl: CARDS_SONAME_SDL2
        case .sdlTTF: CARDS_SONAME_SDL2_ttf
        case .cups: CARDS_SONAME_cups
        case .qpdf: CARDS_SONAME_qpdf
        case .zip: CARDS_SONAME_zip
        case .microhttpd: CARDS_SONAME_microhttpd
        case .vips: CARDS_SONAME_vips
        case .rsvg: CARDS_SONAME_rsvg_2
        }
    }

    /// Returns whether it is installed. Any thread may ask, as often as it likes.
    package func load() -> Bool { dlopen(soname, RTLD_LAZY | RTLD_GLOBAL) != nil }
}
