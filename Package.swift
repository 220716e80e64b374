// swift-tools-version: 6.2
import PackageDescription

let onMainActor: [SwiftSetting] = [
    .defaultIsolation(MainActor.self),
    // Each closure would check its thread again as it runs, which tests have done already.
    .unsafeFlags(["-disable-dynamic-actor-isolation"], .when(configuration: .release)),
]

/// What `LateLibrary` loads is not there when a program is linked, nor when it starts.
let bindingLate: [LinkerSetting] = [
    .unsafeFlags(["-use-ld=lld", "-Xlinker", "--unresolved-symbols=ignore-all", "-Xlinker", "-zlazy"])
]

/// In merging two functions that differ in what they call, the optimiser would take the addresses of those.
let callingLate: [SwiftSetting] = [.unsafeFlags(["-Xfrontend", "-disable-llvm-merge-functions-pass"])]

let package = Package(
    name: "Cards",
    products: [
        .executable(name: "cards", targets: ["CardsApp"]),
        .executable(name: "cards-pictures", targets: ["PictureHelper"]),
        .library(name: "Layout", targets: ["Layout"]),
    ],
    targets: [
        .systemLibrary(name: "CSDL2"),
        .systemLibrary(name: "CGLib", pkgConfig: "glib-2.0"),
        .systemLibrary(name: "CImaging", pkgConfig: "pangocairo"),
        .systemLibrary(name: "CDecoding", pkgConfig: "librsvg-2.0 libxml-2.0"),
        .systemLibrary(name: "CSystem"),
        .systemLibrary(name: "CCups"),
        .systemLibrary(name: "CPDF"),
        .systemLibrary(name: "CZint"),
        .systemLibrary(name: "CTables"),
        .systemLibrary(name: "CZip"),
        .systemLibrary(name: "CColor"),
        .systemLibrary(name: "CWeb"),
        .systemLibrary(name: "CGettext"),
        .systemLibrary(name: "CJPEG"),
        .systemLibrary(name: "CSonames", pkgConfig: "sonames"),
        .target(name: "LateLoading", dependencies: ["CSonames"], linkerSettings: bindingLate),
        .target(name: "Layout"),
        .target(
            name: "Storage", dependencies: ["Layout", "LateLoading", "CGLib", "CTables", "CZip", "CGettext"],
            swiftSettings: callingLate),
        // Unoptimised SIMD is a hundred times slower, which would leave a debug build unusable.
        .target(name: "PictureWire", dependencies: ["CSystem"], swiftSettings: [.unsafeFlags(["-O"])]),
        .executableTarget(
            name: "PictureHelper", dependencies: ["PictureWire", "LateLoading", "CDecoding", "CJPEG", "CColor"],
            swiftSettings: callingLate + [.unsafeFlags(["-O"])]),
        .target(
            name: "Rendering", dependencies: ["Layout", "PictureWire", "CImaging", "CZint"],
            swiftSettings: [.unsafeFlags(["-O"])]),
        .target(
            name: "Output", dependencies: ["Rendering", "Storage", "CImaging", "CPDF", "CCups", "CColor"],
            swiftSettings: callingLate),
        .target(name: "Controls", dependencies: ["Rendering"], swiftSettings: onMainActor),
        .target(name: "Workbench", dependencies: ["Controls", "Output"], swiftSettings: onMainActor),
        .target(name: "Freedesktop", dependencies: ["Controls", "CGLib"]),
        .target(name: "Desktop", dependencies: ["Workbench"], swiftSettings: onMainActor),
        .target(name: "Kiosk", dependencies: ["Workbench", "CSystem", "CWeb"], swiftSettings: callingLate),
        .executableTarget(
            name: "CardsApp", dependencies: ["Desktop", "Kiosk", "Freedesktop", "CSDL2", "CSystem"],
            swiftSettings: callingLate + onMainActor),
        .systemLibrary(name: "CX11", path: "Tests/CX11"),
        .target(name: "Chance", dependencies: ["Layout"], path: "Tests/Chance"),
        .target(name: "Harness", dependencies: ["Storage", "CX11"], path: "Tests/Harness"),
        .target(
            name: "Pretend", dependencies: ["Workbench", "Harness"], path: "Tests/Pretend", swiftSettings: onMainActor),
        .executableTarget(
            name: "Benchmarks", dependencies: ["Harness", "Storage"], path: "Tools/Benchmarks",
            exclude: ["QtCanvas.cpp"]),
        .executableTarget(name: "Pictures", dependencies: ["Harness", "Storage"], path: "Tools/Pictures"),
        .testTarget(name: "LayoutTests", dependencies: ["Layout"]),
        .testTarget(name: "StorageTests", dependencies: ["Storage", "Chance"]),
        .testTarget(name: "RenderingTests", dependencies: ["Output", "Chance"]),
        .testTarget(name: "OutputTests", dependencies: ["Output", "Harness"]),
        .testTarget(
            name: "ControlsTests", dependencies: ["Pretend"], swiftSettings: onMainActor),
        .testTarget(name: "KioskTests", dependencies: ["Kiosk", "Pretend", "Chance"]),
        .testTarget(name: "DesktopTests", dependencies: ["Desktop", "Pretend"], swiftSettings: onMainActor),
        .testTarget(
            name: "EndToEndTests", dependencies: ["Chance", "Harness", "Kiosk", "LateLoading"],
            exclude: ["Support/reader.py", "Support/portal.py"]),
    ]
)
