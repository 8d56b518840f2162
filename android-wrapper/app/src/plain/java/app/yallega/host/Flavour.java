package app.yallega.host;

import android.app.Activity;
import app.yallega.protocol.Bridge;

/** No Google libraries: the bridge answers ads, purchases and reviews with `unsupported`. */
final class Flavour {
    private Flavour() {}

    static void addFeatures(Activity activity, Screen screen, Bridge bridge) {}
}
