import Controls
import Layout
import Pretend

/// A screen of 400 points square that shows whatever a test gives it.
final class Panel: Screen {
    let user: User
    let title = ""
    let commands: [Command] = []
    /// What the controls under test have reported.
    var log: [String] = []
    var page: () -> any View = { Spacer() } {
        didSet { ui.needsDescribing = true }
    }

    init() throws {
        user = try User(at: Size(400, 400))
        user.host.show(self)
    }

    var ui: Interface { user.ui }

    func body(in size: Size) -> any View { page() }
    func button(_ id: String) -> Button { Button(id, id.uppercased()) { [unowned self] in log.append(id) } }
}
