import Layout
import Testing

struct SettingsTests {
    @Test func sizes() {
        #expect(Settings.cardSize == Size(1300, 2000))
        #expect(Settings.thumbnailSize == Size(150, 250))
        #expect(Settings.defaultElementSize == Size(250, 180))
        #expect(Transform() == .box(250, 180) && Card().size == Size(1300, 2000))
    }

    @Test func theSelectionOutline() {
        #expect(Settings.borderColor == .blue && Settings.borderWidth == 5 && Settings.thinnestOutline == 2)
    }

    @Test func thresholds() {
        #expect(Settings.fingerSlop == 10 && Settings.mouseSlop == 3)
        #expect(Settings.longPressDelay == 0.5 && Settings.doubleTapDelay == 0.3)
        #expect(Settings.chordDuration == 0.35 && Settings.chordReach == 250 && Settings.joinReach == 150)
        #expect(Settings.snapDistance == 6 && Settings.snapAngle.degrees == 3)
    }
}
