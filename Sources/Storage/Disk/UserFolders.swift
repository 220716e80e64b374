import CGLib
import Foundation
import Layout

/// Where Cards keeps and looks for things, by the XDG rules.
package enum UserFolders {
    package static var home: String { String(cString: g_get_home_dir()) }
    package static var data: String { String(cString: g_get_user_data_dir()) + "/cards" }
    package static var cache: String { String(cString: g_get_user_cache_dir()) + "/cards" }
    package static var config: String { String(cString: g_get_user_config_dir()) + "/cards" }
    package static var state: String { String(cString: g_get_user_state_dir()) + "/cards" }
    package static var library: String { data + "/library" }
    package static var templates: String { data + "/templates" }
    package static var stickers: String { data + "/stickers" }

    /// The user's own folders that exist, by name, with home last.
    package static var places: [(name: String, path: String)] {
        let special: [(String, GUserDirectory)] = [
            ("Pictures", G_USER_DIRECTORY_PICTURES), ("Downloads", G_USER_DIRECTORY_DOWNLOAD),
            ("Documents", G_USER_DIRECTORY_DOCUMENTS), ("Desktop", G_USER_DIRECTORY_DESKTOP),
        ]
        let own = special.map { name, kind in
            (name, g_get_user_special_dir(kind).map { String(cString: $0) } ?? "\(home)/\(name)")
        }
        return own.filter { $0.1 != home && SafeFile.exists($0.1) } + [("Home", home)]
    }

    package static var paper: Paper { usesLetterPaper ? .letter : .a4 }

    /// Whether the user's locale is one of those that measure paper in inches. The C library would answer only for a
    /// locale that has been generated, which a print server or a kiosk often has not.
    package static var usesLetterPaper: Bool {
        let environment = ProcessInfo.processInfo.environment
        let locale = ["LC_ALL", "LC_PAPER", "LANG"].compactMap { environment[$0] }.first { !$0.isEmpty } ?? ""
        return ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR"].contains { locale.contains("_" + $0) }
    }
}
