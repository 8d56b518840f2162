package app.yallega.host;

import android.app.Activity;
import app.yallega.protocol.Bridge;

final class Flavour {
    private Flavour() {}

    static void addFeatures(Activity activity, Screen screen, Bridge bridge) {
        Ads ads = new Ads(activity, screen);
        bridge.features.add(ads);
        bridge.features.add(new Consent(activity, bridge, ads));
        bridge.features.add(new Billing(activity, bridge));
        bridge.features.add(new PlayStore(activity, bridge));
    }
}
