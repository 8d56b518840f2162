package app.yallega.host;

import android.app.Activity;
import app.yallega.protocol.Bridge;
import app.yallega.protocol.Call;
import app.yallega.protocol.Feature;
import app.yallega.protocol.Json;
import com.google.android.ump.ConsentInformation;
import com.google.android.ump.ConsentRequestParameters;
import com.google.android.ump.UserMessagingPlatform;

/** UMP, which alone decides whether ads may be asked for. */
final class Consent extends Feature {
    private final Activity activity;
    private final Bridge bridge;
    private final Ads ads;
    private final ConsentInformation consent;

    Consent(Activity activity, Bridge bridge, Ads ads) {
        this.activity = activity;
        this.bridge = bridge;
        this.ads = ads;
        consent = UserMessagingPlatform.getConsentInformation(activity);
    }

    @Override
    public boolean handle(Call call) {
        switch (call.name) {
            case "initAdmobWithConsents":
                update(() -> UserMessagingPlatform.loadAndShowConsentFormIfRequired(activity, error -> report()));
                break;
            case "initAdmobWithoutConsents":
                update(this::report);
                break;
            case "showUMPPrivacyOptionsForm":
                UserMessagingPlatform.showPrivacyOptionsForm(activity, error -> report());
                break;
            case "resetUMPConsentInformation":
                consent.reset();
                report();
                break;
            case "getConsentInformation":
                call.succeed(Json.object(state()));
                return true;
            default:
                return false;
        }
        call.succeed();
        return true;
    }

    /** With no connection, the last launch's answer stands. */
    private void update(Runnable then) {
        consent.requestConsentInfoUpdate(activity, new ConsentRequestParameters.Builder().build(), then::run, error -> report());
    }

    private void report() {
        ads.setAllowed(consent.canRequestAds());
        bridge.emit("consentChanged", state());
    }

    private Object[] state() {
        boolean isRequired = consent.getPrivacyOptionsRequirementStatus()
                == ConsentInformation.PrivacyOptionsRequirementStatus.REQUIRED;
        return new Object[] {"canRequestAds", consent.canRequestAds(), "isPrivacyOptionsRequired", isRequired};
    }
}
