package app.yallega.host;

import android.app.Activity;
import android.os.Bundle;
import android.os.SystemClock;
import android.widget.FrameLayout;
import app.yallega.protocol.Call;
import app.yallega.protocol.Feature;
import app.yallega.protocol.Json;
import com.google.ads.mediation.admob.AdMobAdapter;
import com.google.android.gms.ads.AdListener;
import com.google.android.gms.ads.AdRequest;
import com.google.android.gms.ads.AdSize;
import com.google.android.gms.ads.AdView;
import com.google.android.gms.ads.MobileAds;
import com.google.android.gms.ads.appopen.AppOpenAd;
import com.google.android.gms.ads.interstitial.InterstitialAd;
import com.google.android.gms.ads.interstitial.InterstitialAdLoadCallback;

/** AdMob. The page decides when; nothing is asked for without consent, or for a unit that is not configured. */
final class Ads extends Feature {
    private static final long HOUR_MS = 3_600_000;

    private final Activity activity;
    private final Banner top;
    private final Banner bottom;
    private boolean isAllowed;
    private InterstitialAd interstitial;
    private AppOpenAd appOpen;
    private long interstitialExpiry;
    private long appOpenExpiry;

    Ads(Activity activity, Screen screen) {
        this.activity = activity;
        top = new Banner(screen.topAd);
        bottom = new Banner(screen.bottomAd);
    }

    void setAllowed(boolean allowed) {
        if (allowed == isAllowed) return;
        isAllowed = allowed;
        interstitial = null;
        appOpen = null;
        if (allowed) MobileAds.initialize(activity);
        loadInterstitial();
        loadAppOpen();
        top.update();
        bottom.update();
    }

    @Override
    public boolean handle(Call call) {
        long now = SystemClock.elapsedRealtime();
        switch (call.name) {
            case "showInterstitialAd":
                boolean hasInterstitial = interstitial != null && now < interstitialExpiry;
                if (hasInterstitial) interstitial.show(activity);
                call.succeed(Json.object("isShown", hasInterstitial));
                loadInterstitial();
                return true;
            case "showAppOpenAd":
                boolean hasAppOpen = appOpen != null && now < appOpenExpiry;
                if (hasAppOpen) appOpen.show(activity);
                call.succeed(Json.object("isShown", hasAppOpen));
                loadAppOpen();
                return true;
            case "enableTopAd":
            case "disableTopAd":
                top.want(call.name.equals("enableTopAd"), false);
                break;
            case "enableBottomAd":
            case "disableBottomAd":
                bottom.want(call.name.equals("enableBottomAd"), call.params.optBoolean("isCollapsible"));
                break;
            default:
                return false;
        }
        call.succeed();
        return true;
    }

    @Override
    public void onPageStarted() {
        top.want(false, false);
        bottom.want(false, false);
    }

    @Override
    public void onDestroy() {
        onPageStarted();
    }

    private void loadInterstitial() {
        interstitial = null;
        String unit = activity.getString(R.string.ad_interstitial);
        if (!isAllowed || unit.isEmpty()) return;
        InterstitialAd.load(activity, unit, new AdRequest.Builder().build(), new InterstitialAdLoadCallback() {
            @Override
            public void onAdLoaded(InterstitialAd ad) {
                interstitial = isAllowed ? ad : null;
                interstitialExpiry = SystemClock.elapsedRealtime() + HOUR_MS;
            }
        });
    }

    private void loadAppOpen() {
        appOpen = null;
        String unit = activity.getString(R.string.ad_app_open);
        if (!isAllowed || unit.isEmpty()) return;
        AppOpenAd.load(activity, unit, new AdRequest.Builder().build(), new AppOpenAd.AppOpenAdLoadCallback() {
            @Override
            public void onAdLoaded(AppOpenAd ad) {
                appOpen = isAllowed ? ad : null;
                appOpenExpiry = SystemClock.elapsedRealtime() + 4 * HOUR_MS;
            }
        });
    }

    /** It takes room only once an ad has come. */
    private final class Banner {
        private final FrameLayout slot;
        private boolean isWanted;
        private boolean isCollapsible;
        private AdView view;

        Banner(FrameLayout slot) {
            this.slot = slot;
        }

        void want(boolean wanted, boolean collapsible) {
            if (wanted == isWanted && collapsible == isCollapsible) return;
            isWanted = wanted;
            isCollapsible = collapsible;
            update();
        }

        void update() {
            slot.removeAllViews();
            if (view != null) view.destroy();
            view = null;
            String unit = activity.getString(R.string.ad_banner);
            if (!isWanted || !isAllowed || unit.isEmpty()) return;

            AdView loading = view = new AdView(activity);
            int width = activity.getResources().getConfiguration().screenWidthDp;
            loading.setAdUnitId(unit);
            loading.setAdSize(AdSize.getCurrentOrientationAnchoredAdaptiveBannerAdSize(activity, width));
            loading.setAdListener(new AdListener() {
                @Override
                public void onAdLoaded() {
                    if (view == loading && loading.getParent() == null) slot.addView(loading);
                }
            });
            Bundle extras = new Bundle();
            if (isCollapsible) extras.putString("collapsible", "bottom");
            loading.loadAd(new AdRequest.Builder().addNetworkExtrasBundle(AdMobAdapter.class, extras).build());
        }
    }
}
