import GoogleMobileAds
import UIKit

/// It takes room only once an ad has come.
@MainActor final class Banner: NSObject, BannerViewDelegate {
    enum Wish { case hidden, plain, collapsible }

    var wish = Wish.hidden { didSet { if wish != oldValue { update() } } }
    var isAllowed = false { didSet { update() } }
    private let slot: UIStackView
    private unowned let page: UIViewController

    init(slot: UIStackView, page: UIViewController) {
        self.slot = slot
        self.page = page
    }

    func bannerViewDidReceiveAd(_ view: BannerView) {
        if view.superview === slot { slot.isHidden = false }
    }

    private func update() {
        slot.isHidden = true
        for view in slot.arrangedSubviews { view.removeFromSuperview() }
        let unit = Edition.value("banner")
        guard isAllowed, wish != .hidden, !unit.isEmpty else { return }

        let size = currentOrientationAnchoredAdaptiveBanner(width: page.view.safeAreaLayoutGuide.layoutFrame.width)
        let view = BannerView(adSize: size)
        view.adUnitID = unit
        view.rootViewController = page
        view.delegate = self
        view.heightAnchor.constraint(equalToConstant: size.size.height).isActive = true
        slot.addArrangedSubview(view)
        let request = Request()
        if wish == .collapsible {
            let extras = Extras()
            extras.additionalParameters = ["collapsible": "bottom"]
            request.register(extras)
        }
        view.load(request)
    }
}
