// swift-tools-version:5.9
import PackageDescription

let package = Package(
    name: "YaLlegaBridge",
    platforms: [.iOS(.v16), .macOS(.v13)],
    products: [.library(name: "YaLlegaBridge", targets: ["YaLlegaBridge"])],
    targets: [
        .target(name: "YaLlegaBridge"),
        .testTarget(name: "YaLlegaBridgeTests", dependencies: ["YaLlegaBridge"]),
    ]
)
