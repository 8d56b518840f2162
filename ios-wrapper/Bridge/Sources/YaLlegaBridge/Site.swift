import Foundation

/// Which addresses are ours, and how the app opens and talks to them.
public struct Site: Sendable {
    public enum Destination { case app, signIn, outside, nowhere }

    public static let credentialPath = "/google-credential-handler"
    private static let home = "/-app/inicio"

    /// As a browser writes it: lower case, with no default port and no slash at the end.
    public let origin: String
    private let clientParameters: String

    public init(origin: String, version: String, build: String) {
        self.origin = origin
        clientParameters = "client=ios&iosClientVersion=\(version)&iosClientVersionNumber=\(build)"
    }

    /// WebKit gives port 0 for the scheme's own.
    public func isOurs(scheme: String?, host: String?, port: Int?) -> Bool {
        let suffix = port.flatMap { $0 == 0 ? nil : ":\($0)" } ?? ""
        return "\(scheme ?? "")://\(host ?? "")\(suffix)".lowercased() == origin
    }

    public func destination(of url: URL) -> Destination {
        guard isOurs(scheme: url.scheme, host: url.host, port: url.port) else {
            return ["http", "https", "mailto", "tel"].contains(url.scheme?.lowercased() ?? "") ? .outside : .nowhere
        }
        // Google refuses to sign anyone in from a web view, so the page marks that address.
        return url.query?.split(separator: "&").contains("target=otExternalTarget") == true ? .signIn : .app
    }

    /// The link if it is ours, and else home. Our parameters go first, because the page takes the first of a name.
    public func startURL(for link: URL?) -> URL? {
        let ours = link.flatMap { destination(of: $0) == .app ? $0.absoluteString : nil }
        guard var parts = URLComponents(string: ours ?? origin) else { return nil }
        if parts.path.count <= 1 { parts.path = Site.home }
        parts.percentEncodedQuery = [clientParameters, parts.percentEncodedQuery].compactMap { $0 }.joined(separator: "&")
        return parts.url
    }

    public func deliveryScript(_ json: String) -> String {
        let event = "new MessageEvent('yallega:bridge', { data: \(JSON.string(json).text) })"
        return "if (location.origin === \(JSON.string(origin).text)) window.dispatchEvent(\(event));"
    }
}
