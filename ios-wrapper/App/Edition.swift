import UIKit
import YaLlegaBridge

/// What edition.json put in Info.plist.
enum Edition {
    private static let info = Bundle.main.infoDictionary ?? [:]

    static let site = Site(
        origin: value("origin"),
        version: info["CFBundleShortVersionString"] as? String ?? "0",
        build: info["CFBundleVersion"] as? String ?? "0")

    static let pageColor = UIColor { UIColor(hex: value($0.userInterfaceStyle == .dark ? "darkPage" : "page")) }

    static func value(_ name: String) -> String { (info["YaLlega"] as? [String: String])?[name] ?? "" }
}

extension UIColor {
    /// From `#rrggbb`.
    convenience init(hex: String) {
        let rgb = Int(hex.dropFirst(), radix: 16) ?? 0
        let part = { (shift: Int) in CGFloat((rgb >> shift) & 255) / 255 }
        self.init(red: part(16), green: part(8), blue: part(0), alpha: 1)
    }
}
