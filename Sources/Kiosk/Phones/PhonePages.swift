import Foundation
import Layout
import Storage
import Workbench

/// What a guest's phone is shown. It needs nothing from the internet.
struct PhonePages: Sendable {
    private let parts: [String: WebServer.Response]
    /// For those whose link is not known.
    private let usualWords: Wording

    init(usualWords: Wording, accent: Color, onAccent: Color) {
        let read = { (name: String) in (try? SafeFile.read("\(Assets.root)/phone/\(name)")) ?? Data() }
        let colors = ":root { --accent: \(accent.hex); --on-accent: \(onAccent.hex); }\n"
        self.usualWords = usualWords
        parts = [
            "page.css": WebServer.Response(status: 200, type: "text/css", body: Data(colors.utf8) + read("page.css")),
            "upload.js": WebServer.Response(status: 200, type: "text/javascript", body: read("upload.js")),
        ]
    }

    static func name(ofPage number: Int) -> String { "card-\(number + 1).jpg" }

    /// The style sheet or the script, which are the same for all.
    func part(named name: String) -> WebServer.Response? { parts[name] }

    var notFound: WebServer.Response { page(usualWords, title: .linkOver, status: 404, "") }

    func upload(_ words: Wording) -> WebServer.Response {
        let outcomes: [(Upload.Outcome, Phrase)] = [
            (.taken, .uploadDone), (.tooLate, .linkOver), (.tooLarge, .uploadTooLarge),
            (.notAPhoto, .uploadUnreadable), (.tooMany, .uploadTooMany),
        ]
        let messages = outcomes.map { #"data-status\#($0.rawValue)="\#(words[$1].asMarkup)""# }.joined(separator: " ")
        return page(
            words, title: .fromPhone,
            """
            <p>\(words[.uploadHint].asMarkup)</p>
            <label class="button">\(words[.choosePhotos].asMarkup)<input type="file" accept="image/*" multiple></label>
            <ul aria-live="polite" \(messages) data-trouble="\(words[.trouble].asMarkup)" \
            data-most-bytes="\(PhoneLinks.mostBytes)"></ul>
            <script src="/upload.js"></script>
            """)
    }

    func download(_ words: Wording, token: Token, count: Int, minutes: Int) -> WebServer.Response {
        let pictures = (0..<count).map { number in
            let place = "/\(token.text)/\(PhonePages.name(ofPage: number))"
            return """
                <img src="\(place)" alt="\(words[.page].asMarkup) \(number + 1)">
                <a class="button" href="\(place)" download>\(words[.download].asMarkup)</a>
                """
        }
        return page(words, title: .preview, pictures.joined() + "<p>\(words.linkLasts(minutes: minutes).asMarkup)</p>")
    }

    private func page(_ words: Wording, title: Phrase, status: UInt32 = 200, _ content: String) -> WebServer.Response {
        let text = """
            <!doctype html>
            <html lang="\(words.language.code)" dir="\(words.language.isRightToLeft ? "rtl" : "ltr")">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>\(words[title].asMarkup)</title>
            <link rel="stylesheet" href="/page.css">
            <h1>\(words[title].asMarkup)</h1>
            \(content)
            </html>
            """
        return WebServer.Response(status: status, type: "text/html; charset=utf-8", body: Data(text.utf8))
    }
}
