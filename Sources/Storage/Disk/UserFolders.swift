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
        let special: [(String, String, GUserDirectory)] = [
            (tr("Pictures"), "Pictures", G_USER_DIRECTORY_PICTURES),
            (tr("Downloads"), "Downloads", G_USER_DIRECTORY_DOWNLOAD),
            (tr("Documents"), "Documents", G_USER_DIRECTORY_DOCUMENTS),
            (tr("Desktop"), "Desktop", G_USER_DIRECTORY_DESKTOP),
        ]
        let own = special.map { name, usual, kind in
            (name, g_get_user_special_dir(kind).map { String(cString: $0) } ?? "\(home)/\(usual)")
        }
        return own.filter { $0.1 != home && SafeFile.exists($0.1) } + [(tr("Home", "folder"), home)]
    }
}
