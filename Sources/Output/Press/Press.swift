import CColor
import Foundation
import Layout
import Rendering
import Storage

/// A printing press, by its ICC profile: which inks give a colour, and what then comes out.
///
/// Its transforms keep no cache, so any thread may use them.
package final class Press: @unchecked Sendable {
    /// ISO Coated v2 300%, by basICColor, which describes offset printing on coated paper (FOGRA39).
    private static let usualProfile: String = "/usr/share/scribus/profiles/ISOcoated_v2_300_bas.icc"
    /// A colour whose channels differ by no more than this share is a grey.
    private static let greyTolerance: Double = 0.03

    package let name: String
    let profile: Data
    let isUsual: Bool
    private let toInks: cmsHTRANSFORM
    private let fromScreen: cmsHTRANSFORM
    private let toScreen: cmsHTRANSFORM
    /// The lightness of each of the 256 shades of black ink alone.
    private let blacks: [Double]

    /// With nil, the usual one.
    package init(profile path: String? = nil) throws(Failure) {
        guard path != nil || SafeFile.exists(Press.usualProfile) else {
            throw Failure(FileCause.needsPackage("scribus-data"))
        }
        let file = path ?? Press.usualProfile
        do { profile = try SafeFile.read(file, limit: 50_000_000) } catch { throw error.about(file) }
        let press = profile.withUnsafeBytes { cmsOpenProfileFromMem($0.baseAddress, UInt32($0.count)) }
        let screen = cmsCreate_sRGBProfile()
        let lab = cmsCreateLab4Profile(nil)
        defer { for case let opened? in [press, screen, lab] { cmsCloseProfile(opened) } }
        func transform(
            _ from: cmsHPROFILE?, _ input: UInt32, _ to: cmsHPROFILE?, _ output: UInt32, keepsBlack: Bool = true
        ) -> cmsHTRANSFORM? {
            let flags = cmsFLAGS_NOCACHE | (keepsBlack ? cmsFLAGS_BLACKPOINTCOMPENSATION : 0)
            return cmsCreateTransform(from, input, to, output, UInt32(INTENT_RELATIVE_COLORIMETRIC), UInt32(flags))
        }
        guard let press, cmsGetColorSpace(press) == cmsSigCmykData, cmsGetDeviceClass(press) == cmsSigOutputClass,
            let toInks = transform(screen, CARDS_RGB_8, press, CARDS_CMYK_8),
            let fromScreen = transform(screen, CARDS_BGRA_8, press, CARDS_CMYK_8),
            let toScreen = transform(press, CARDS_CMYK_8, screen, CARDS_BGRA_8, keepsBlack: false),
            let toLab = transform(press, CARDS_CMYK_8, lab, CARDS_LAB_DOUBLE, keepsBlack: false)
        else { throw Failure(OutputCause.notAPressProfile).about(file) }
        var shades = [cmsCIELab](repeating: cmsCIELab(), count: 256)
        cmsDoTransform(toLab, (0...255).flatMap { [0, 0, 0, $0] as [UInt8] }, &shades, 256)
        cmsDeleteTransform(toLab)
        var words = [CChar](repeating: 0, count: 200)
        cmsGetProfileInfoASCII(press, cmsInfoDescription, "en", "US", &words, UInt32(words.count))

        name = String(decoding: words.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
        isUsual = path == nil
        blacks = shades.map(\.L)
        self.toInks = toInks
        self.fromScreen = fromScreen
        self.toScreen = toScreen
    }

    deinit { for transform in [toInks, fromScreen, toScreen] { cmsDeleteTransform(transform) } }

    static func isGrey(_ rgb: [Double]) -> Bool { (rgb.max() ?? 0) - (rgb.min() ?? 0) <= greyTolerance }

    /// Cyan, magenta, yellow and black for red, green and blue, all from 0 to 1. In `blackAlone`, letters stay sharp,
    /// which four inks over each other would blur.
    func inks(for rgb: [Double], blackAlone: Bool) -> [Double] {
        let bytes = rgb.map { UInt8(($0.clamped(to: 0...1) * 255).rounded()) }
        guard blackAlone else { return inks(forPixels: Data(bytes)).map { Double($0) / 255 } }
        var light = cmsCIEXYZ(X: 0, Y: Color(red: bytes[0], green: bytes[1], blue: bytes[2]).luminance, Z: 0)
        var lab = cmsCIELab()
        cmsXYZ2Lab(nil, &lab, &light)
        let wanted = blacks[255] + (blacks[0] - blacks[255]) * lab.L / 100
        let shade = lab.L < 1 ? 255 : blacks.firstIndex { $0 <= wanted + 0.1 } ?? 255
        return [0, 0, 0, Double(shade) / 255]
    }

    /// Four bytes for each three.
    func inks(forPixels rgb: Data) -> Data {
        var inks = Data(count: rgb.count / 3 * 4)
        rgb.withUnsafeBytes { input in
            inks.withUnsafeMutableBytes {
                cmsDoTransform(toInks, input.baseAddress, $0.baseAddress, UInt32(input.count / 3))
            }
        }
        return inks
    }

    /// An opaque picture as it would come off the press, as nearly as a screen can show that.
    package func proof(of picture: Bitmap) -> Bitmap {
        let proof = picture.copy()
        var inks = [UInt8](repeating: 0, count: proof.byteCount)
        cmsDoTransform(fromScreen, proof.pixels, &inks, UInt32(proof.bounds.area))
        cmsDoTransform(toScreen, inks, proof.pixels, UInt32(proof.bounds.area))
        return proof
    }
}
