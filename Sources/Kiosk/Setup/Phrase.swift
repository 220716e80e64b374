/// Everything that a kiosk says to visitors. A config replaces any of them by name.
package enum Phrase: String, CaseIterable, Sendable {
    case welcome, start, startFirst, chooseTemplate, blank, startOver, done, ok, back, front, reverse, page
    case designs, photos, text, shapes, stickers, colour, yourWords, space, edit, crop, toFront, delete
    case pinchHint, dragHint, cropHint, waitingForPhotos
    case startOverQuestion, anotherDesign, keepEditing, stillThere, continueCard, newCard, interrupted
    case preview, emptySlots, emptyTexts, print, save, kept, notKept, photosKept
    case working, thanks, thanksPrinted, thanksSaved, notPrinted, notPrintedKept
    case outOfPaper, printerTrouble, printLimit, storageTrouble, photoTrouble, trouble
    case pen, eraser, language, copies, holdToPrint
    case takePhoto, keepPhoto, retake, lookAtCamera, cameraTrouble, photoMissed
    case fromPhone, toPhone, next, joinNetwork, scanToUpload, scanToDownload, linkLasts
    case choosePhotos, uploadHint, uploadDone, uploadTooLarge, uploadTooMany, uploadUnreadable, linkOver, download

    package var english: String {
        switch self {
        case .welcome: "Make your own card"
        case .start: "Touch to start"
        case .startFirst: "Start first, and then have your photo taken."
        case .chooseTemplate: "Choose a design"
        case .blank: "Blank card"
        case .startOver: "Start over"
        case .done: "Done"
        case .ok: "OK"
        case .back: "Back"
        case .front: "Front"
        case .reverse: "Back"
        case .page: "Page"
        case .designs: "Design"
        case .photos: "Photos"
        case .text: "Text"
        case .shapes: "Shapes"
        case .stickers: "Stickers"
        case .colour: "Colour"
        case .yourWords: "Your words"
        case .space: "space"
        case .edit: "Edit"
        case .crop: "Adjust"
        case .toFront: "To front"
        case .delete: "Delete"
        case .pinchHint: "Drag to move. Use two fingers to turn and resize."
        case .dragHint: "Drag to move. Drag the dots to turn and resize."
        case .cropHint: "Drag and pinch the photo inside its frame."
        case .waitingForPhotos: "Your photos will appear here."
        case .startOverQuestion: "Throw this card away?"
        case .anotherDesign: "Another design"
        case .keepEditing: "Keep editing"
        case .stillThere: "Are you still there?"
        case .continueCard: "Continue"
        case .newCard: "New card"
        case .interrupted: "Sorry, we were interrupted. Were you making a card?"
        case .preview: "Here is your card"
        case .emptySlots: "There is still room for a photo."
        case .emptyTexts: "There is still room for your words."
        case .print: "Print"
        case .save: "Save"
        case .kept: "A copy of this card will be kept by the organisers."
        case .notKept: "No copy of this card will be kept."
        case .photosKept: "The photos taken here may be kept by the organisers."
        case .working: "One moment…"
        case .thanks: "Thank you!"
        case .thanksPrinted: "Your card is on its way to the printer."
        case .thanksSaved: "Your card has been saved."
        case .notPrinted: "Your card has not been printed. Please tell a member of staff."
        case .notPrintedKept: "Your card has not been printed yet. A member of staff can print it for you."
        case .outOfPaper: "The printer is out of paper. Please tell a member of staff."
        case .printerTrouble: "The printer needs attention. Please tell a member of staff."
        case .printLimit: "The printer is taking a break. Please come back a little later."
        case .storageTrouble: "Cards cannot be saved just now. Please tell a member of staff."
        case .photoTrouble: "Sorry, that photo cannot be opened. Please tell a member of staff."
        case .trouble: "Sorry, that did not work."
        case .pen: "Pen"
        case .eraser: "Eraser"
        case .language: "Language"
        case .takePhoto: "Take photo"
        case .keepPhoto: "Keep"
        case .retake: "Retake"
        case .lookAtCamera: "Look at the camera"
        case .cameraTrouble: "The camera is not ready. It will be back in a moment."
        case .photoMissed: "That photo did not come out. Please try again."
        case .fromPhone: "From my phone"
        case .toPhone: "Send to my phone"
        case .next: "Next"
        case .joinNetwork: "First, scan this to join our Wi-Fi."
        case .scanToUpload: "Scan this to choose photos on your phone."
        case .scanToDownload: "Scan this to get your card."
        case .linkLasts: "The link works for {minutes} min."
        case .choosePhotos: "Choose photos"
        case .uploadHint: "They appear on the big screen, and are deleted when you finish."
        case .uploadDone: "Sent. Look at the big screen."
        case .uploadTooLarge: "This photo is too large."
        case .uploadTooMany: "No more photos can be added just now."
        case .uploadUnreadable: "This file is not a photo that can be opened."
        case .linkOver: "This link no longer works."
        case .download: "Save the picture"
        case .copies: "Copies"
        case .holdToPrint: "Press and hold"
        }
    }

    /// For translators, where the English has two meanings.
    package var context: String? { self == .reverse ? "side of a card" : nil }
}
