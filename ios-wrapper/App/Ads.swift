import GoogleMobileAds
import UIKit
import UserMessagingPlatform
import YaLlegaBridge

/// AdMob and UMP. The page decides when; nothing is asked for without consent, or for a unit that is not configured.
@MainActor final class Ads: Feature {
    private static let hour: TimeInterval = 3600
    private unowned let page: PageController
    private let top: Banner
    private let bottom: Banner
    private var isAllowed = false
    private var interstitial: (ad: InterstitialAd, expiry: Date)?
    private var appOpen: (ad: AppOpenAd, expiry: Date)?
    private var consent: ConsentInformation { ConsentInformation.shared }

    init(page: PageController) {
        self.page = page
        top = Banner(slot: page.topAd, page: page)
        bottom = Banner(slot: page.bottomAd, page: page)
    }

    func handle(_ call: Call) async throws -> JSON? {
        switch call.message {
        case .initAdmobWithConsents, .initAdmobWithoutConsents:
            Task {
                // With no connection, the last launch's answer stands.
                try? await consent.requestConsentInfoUpdate(with: RequestParameters())
                if call.message == .initAdmobWithConsents { try? await ConsentForm.loadAndPresentIfRequired(from: page) }
                consentChanged()
            }
        case .showUMPPrivacyOptionsForm:
            Task {
                try? await ConsentForm.presentPrivacyOptionsForm(from: page)
                consentChanged()
            }
        case .resetUMPConsentInformation:
            consent.reset()
            consentChanged()
        case .getConsentInformation:
            return .object(consentState)
        case .showInterstitialAd:
            let ad = interstitial.flatMap { $0.expiry > Date() ? $0.ad : nil }
            ad?.present(from: page)
            loadInterstitial()
            return .object(["isShown": .bool(ad != nil)])
        case .showAppOpenAd:
            let ad = appOpen.flatMap { $0.expiry > Date() ? $0.ad : nil }
            ad?.present(from: page)
            loadAppOpen()
            return .object(["isShown": .bool(ad != nil)])
        case .enableTopAd: top.wish = .plain
        case .disableTopAd: top.wish = .hidden
        case .enableBottomAd: bottom.wish = call.flag("isCollapsible") ? .collapsible : .plain
        case .disableBottomAd: bottom.wish = .hidden
        default: return nil
        }
        return JSON.null
    }

    func pageStarted() {
        for banner in [top, bottom] { banner.wish = .hidden }
    }

    private var consentState: [String: JSON] {
        [
            "canRequestAds": .bool(consent.canRequestAds),
            "isPrivacyOptionsRequired": .bool(consent.privacyOptionsRequirementStatus == .required),
        ]
    }

    private func consentChanged() {
        page.bridge.emit("consentChanged", consentState)
        guard consent.canRequestAds != isAllowed else { return }
        isAllowed.toggle()
        if isAllowed { MobileAds.shared.start(completionHandler: nil) }
        for banner in [top, bottom] { banner.isAllowed = isAllowed }
        loadInterstitial()
        loadAppOpen()
    }

    private func loadInterstitial() {
        interstitial = nil
        let unit = Edition.value("interstitial")
        guard isAllowed, !unit.isEmpty else { return }
        Task {
            guard let ad = try? await InterstitialAd.load(with: unit, request: Request()), isAllowed else { return }
            interstitial = (ad, Date() + Self.hour)
        }
    }

    private func loadAppOpen() {
        appOpen = nil
        let unit = Edition.value("appOpen")
        guard isAllowed, !unit.isEmpty else { return }
        Task {
            guard let ad = try? await AppOpenAd.load(with: unit, request: Request()), isAllowed else { return }
            appOpen = (ad, Date() + 4 * Self.hour)
        }
    }
}
