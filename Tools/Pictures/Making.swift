import Foundation
import Harness
import Layout

let assets: String = Scratch.project + "/Assets"

/// Cards made through nothing but the window's controls.
extension App {
    /// By mouse and keyboard.
    func makeInvitation() throws {
        try click("newCard", "size 5", "create", "tool card")
        try choose("background", "FBF7EE")

        try click("tool shapes", "add rectangle", "fill #00000000")
        try choose("border", "B08D57")
        try enter("0.7pt", in: "borderWidth value")
        try place(y: 0, width: 115, height: 166)

        try click("tool photos", "addPhotos")
        try enter(assets + "/pictures/mountains.svg", in: "folder")
        try reach("look mono", "frame ellipse")
        try place(y: -41, width: 50, height: 50)

        try write("WE ARE GETTING MARRIED")
        try click("font", "font EB Garamond")
        try enter("11", in: "fontSize")
        try reach("group spacing")
        try enter("25", in: "letterSpacing value")
        try enter("130", in: "curve value")
        try place(y: -62)

        try write("Anna & Ben")
        try enter("44", in: "fontSize")
        try enter("0", in: "letterSpacing value")
        try place(y: -1, width: 100, height: 24)
        try reach("editText")
        try press("Home Right Right Right Right Right shift+Right")
        try click("italic", "ink #B08D57", "wholeText")

        try click("tool shapes", "add line", "border #B08D57")
        try enter("0.5pt", in: "borderWidth value")
        try place(y: 15, width: 30)

        try write("Saturday 12 June at three\nThe Old Mill, by the lake")
        try enter("14", in: "fontSize")
        try place(y: 29, width: 100, height: 18)

        try click("tool code", "addQR")
        try screen.type("https://example.org/reply")
        try press("Return")
        try reach("paper #00000000")
        try place(y: 56, width: 27)

        try write("KINDLY REPLY BY 1 MAY")
        try enter("8", in: "fontSize")
        try enter("20", in: "letterSpacing value")
        try place(y: 72, width: 80, height: 6)
        try screen.send("mousemove \(find("card").point(at: [0.5, 0.13]).words) click 1")
        try screen.send("mousemove 1148 500 click --repeat 30 --delay 1 4")
    }

    /// From the template, with a table in the home folder.
    func makeBadges() throws {
        let names = ["Ada Lovelace", "Grace Hopper", "Katherine Johnson", "Srinivasa Ramanujan", "Emmy Noether"]
        try home.write((["Name,Team"] + names.map { "\($0),blue" }).joined(separator: "\n"), to: "guests.csv")
        try screen.send("mousemove 700 200 click --repeat 30 --delay 1 7")
        settle()
        try click("name-badge.card.json", "tool table", "attachTable", "guests.csv")
        try screen.send("mousemove \(find("card").point(at: [0.5, 0.62]).words) click 1")
        try click("words column", "menu Name", "longestRow", "tool table")
    }

    /// By touch alone, from the pictures in the home folder.
    func makeCollage() throws {
        try tap("newCard", "size square", "create", "addPhotos")
        try tap("night.svg", "snow.svg", "cat.svg", "dog.svg", "addChosen")
        pause(1)
        try tap("tool photos", "layout 1")
        pause(1)
        try tap("tool pen", "pen #FFFFFF", "width 1")
        let card = try find("card")
        for stroke in App.greeting { sign(stroke.map { card.point(at: Point(0.08, 0.3) + $0 * 0.042) }) }
        try tap("pen #FF2D55", "width 2")
        let heart = Shape.heart.path(in: Rect(x: 0.68, y: 0.17, width: 0.1, height: 0.1)).polygon
        sign(heart.map(card.point))
    }

    /// "love" in a running hand, through these points.
    private static let greeting: [[Point]] = [
        [
            [0, -0.4], [1.2, -2], [1.7, -4], [1.2, -4.2], [0.9, -2], [1.2, 0], [2.3, -0.9], [3, -1.8], [2.4, -1],
            [2.7, 0], [3.5, -0.6], [3.2, -1.8], [3.4, -1.3], [4.5, -1.8], [4.8, 0], [5.7, -1.3], [5.6, -1.8],
            [6.1, -0.9], [7.2, -1.3], [6.9, -1.9], [6.4, -0.8], [7.1, 0], [8.6, -0.9],
        ]
    ]

    /// Along a spline through `points`, as a finger would go.
    private func sign(_ points: [Point]) {
        screen.press(1, at: points[0])
        for number in points.indices.dropLast() {
            let near = (-1...2).map { points[(number + $0).clamped(to: 0...points.count - 1)] }
            for share in [0.25, 0.5, 0.75, 1] {
                let bend = (near[0] * (share - 1) + near[1] * (2 - 3 * share)) + (near[2] * (3 * share - 1))
                let straight = near[1] + (near[2] - near[1]) * share
                screen.move(1, to: straight + (bend - near[3] * share) * (share * (1 - share) / 2))
                pause(0.008)
            }
        }
        screen.lift(1)
        settle()
    }

    private func write(_ words: String) throws {
        try click("tool text", "addText")
        for (number, line) in words.split(separator: "\n").enumerated() {
            if number > 0 { try press("Return") }
            try screen.type(String(line))
        }
        try screen.send("mousemove 120 400 click 1")
        settle()
        try press("shift+Tab")
    }

    private func choose(_ id: String, _ hex: String) throws {
        try reach("\(id) picker")
        try enter(hex, in: "hex")
        try click("colour done")
    }

    /// In millimetres, and in the middle from left to right.
    private func place(y: Int, width: Int? = nil, height: Int? = nil) throws {
        let fields = [
            ("size horizontal", width), ("size vertical", height), ("place horizontal", 0), ("place vertical", y),
        ]
        for case (let id, let value?) in fields { try enter("\(value)", in: id) }
    }

    private func enter(_ text: String, in id: String) throws {
        try reach(id)
        try press("ctrl+a")
        try screen.type(text)
        try press("Return")
    }

    /// Clicks each, once the panel has been scrolled to it.
    private func reach(_ ids: String...) throws {
        for id in ids {
            for wheel in ["--repeat 30 --delay 1 4"] + repeatElement("--repeat 3 --delay 1 5", count: 10)
            where controls[id]?.height ?? 0 < 24 {
                try screen.send("mousemove 1148 500 click \(wheel)")
                settle()
            }
            try click(id)
        }
    }
}
