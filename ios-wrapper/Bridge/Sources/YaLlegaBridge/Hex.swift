import Foundation

extension Data {
    public var hex: String { map { String(format: "%02X", $0) }.joined() }

    /// Of a text that the bridge has checked.
    public init(hex: String) {
        let digits = hex.compactMap(\.hexDigitValue)
        self.init(stride(from: 1, to: digits.count, by: 2).map { UInt8(digits[$0 - 1] * 16 + digits[$0]) })
    }
}
