import Glibc
import Storage

/// Where guests' phones reach the kiosk.
package struct PhoneSetup: Sendable {
    struct Network: Sendable {
        let name: String
        /// Empty for an open one.
        let password: String

        /// What a phone's camera offers to join.
        var code: String {
            let escaped = { (text: String) in text.replacing(/[\\;,:"]/) { "\\" + $0.0 } }
            return password.isEmpty
                ? "WIFI:T:nopass;S:\(escaped(name));;" : "WIFI:T:WPA;S:\(escaped(name));P:\(escaped(password));;"
        }
    }

    /// IPv4, in digits.
    let address: String
    let port: Int
    let network: Network?
    /// For which a finished card can be fetched.
    let minutes: Int

    init(_ fields: Fields) {
        fields.require("address")
        address = fields.text("address", .notAnAddress) { PhoneSetup.number(of: $0) == nil ? nil : $0 } ?? ""
        port = fields.whole("port", in: 1...65_535) ?? 8080
        minutes = fields.whole("minutes", in: 1...120) ?? 15
        network = fields.object("wifi").map { wifi in
            wifi.require("name")
            return Network(
                name: wifi.text("name", .notANetworkName) { (1...32).contains($0.utf8.count) ? $0 : nil } ?? "",
                password: wifi.text("password", .notAPassword) {
                    $0.isEmpty || (8...64).contains($0.utf8.count) ? $0 : nil
                } ?? "")
        }
    }

    func link(_ token: Token) -> String { "http://\(address):\(port)/\(token.text)" }

    /// Nil too for the address that stands for all of them, which a code cannot lead to.
    static func number(of address: String) -> in_addr? {
        var number = in_addr()
        return inet_pton(AF_INET, address, &number) == 1 && number.s_addr != 0 ? number : nil
    }
}

/// What a link holds in place of a password: 128 random bits.
struct Token: Hashable, Sendable {
    let text: String

    static func random() -> Token {
        let digits = String(UInt128.random(in: .min ... .max), radix: 16)
        return Token(text: String(repeating: "0", count: 32 - digits.count) + digits)
    }
}
