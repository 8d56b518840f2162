import AuthenticationServices
import UIKit
import YaLlegaBridge

/// Opens what the web view must not.
@MainActor final class Browser: NSObject, ASWebAuthenticationPresentationContextProviding {
    private unowned let page: PageController
    private var session: ASWebAuthenticationSession?

    init(page: PageController) { self.page = page }

    /// An app that opens its own universal link is given Safari.
    func open(_ url: URL) {
        switch Edition.site.destination(of: url) {
        case .signIn: signIn(at: url)
        case .app, .outside: UIApplication.shared.open(url)
        case .nowhere: break
        }
    }

    /// Google's answer is caught on its way to our site, and opened in the app. Failing that, Safari shows a code to paste.
    private func signIn(at url: URL) {
        guard #available(iOS 17.4, *), url.scheme == "https", let host = url.host else {
            return UIApplication.shared.open(url)
        }
        session = ASWebAuthenticationSession(url: url, callback: .https(host: host, path: Site.credentialPath)) {
            [weak self] answer, _ in
            Task { @MainActor in
                self?.session = nil
                if let answer { self?.page.open(answer) }
            }
        }
        session?.presentationContextProvider = self
        if session?.start() != true { UIApplication.shared.open(url) }
    }

    func presentationAnchor(for session: ASWebAuthenticationSession) -> ASPresentationAnchor {
        page.view.window ?? ASPresentationAnchor()
    }
}
