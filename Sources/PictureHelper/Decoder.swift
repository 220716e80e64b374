import Glibc
import LateLoading

/// The large libraries, which a card of JPEG photos never needs.
enum Decoder: Int, CaseIterable {
    case vips, rsvg

    /// How many processes have loaded each, in memory that they all share. A miscount only delays a load.
    nonisolated(unsafe) private static let loads: UnsafeMutablePointer<Int> = mmap(
        nil, Int(getpagesize()), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0
    ).assumingMemoryBound(to: Int.self)
    /// A helper does everything on one thread.
    nonisolated(unsafe) private static var loaded: Set<Decoder> = []

    /// Loads those that one worker after another has needed, so that later workers have them from the start.
    static func loadThoseInDemand() {
        for decoder in allCases where loads[decoder.rawValue] > 1 { decoder.load() }
    }

    func load() {
        guard Decoder.loaded.insert(self).inserted else { return }
        guard (self == .vips ? LateLibrary.vips : .rsvg).load() else { Worker.giveUp(.noHelper) }
        Decoder.loads[rawValue] += 1
        if self == .vips { Vips.start() }
    }
}
