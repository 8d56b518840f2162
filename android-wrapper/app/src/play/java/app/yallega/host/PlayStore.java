package app.yallega.host;

import android.app.Activity;
import android.content.Context;
import android.content.SharedPreferences;
import android.os.RemoteException;
import android.util.Log;
import app.yallega.protocol.Bridge;
import app.yallega.protocol.Call;
import app.yallega.protocol.Feature;
import com.android.installreferrer.api.InstallReferrerClient;
import com.android.installreferrer.api.InstallReferrerStateListener;
import com.google.android.play.core.review.ReviewManager;
import com.google.android.play.core.review.ReviewManagerFactory;

/** The in-app review, and where the install came from. */
final class PlayStore extends Feature {
    private static final String REFERRER = "installReferrer";

    private final Activity activity;
    private final Bridge bridge;

    PlayStore(Activity activity, Bridge bridge) {
        this.activity = activity;
        this.bridge = bridge;
        reportReferrerOnce(activity.getPreferences(Context.MODE_PRIVATE));
    }

    @Override
    public boolean handle(Call call) {
        if (!call.name.equals("requestReview")) return false;
        ReviewManager reviews = ReviewManagerFactory.create(activity);
        reviews.requestReviewFlow().addOnCompleteListener(request -> {
            if (!request.isSuccessful()) {
                call.fail("storeUnavailable", String.valueOf(request.getException()));
                return;
            }
            call.succeed();
            reviews.launchReviewFlow(activity, request.getResult()).addOnCompleteListener(done -> bridge.emit("reviewFinished"));
        });
        return true;
    }

    private void reportReferrerOnce(SharedPreferences memory) {
        if (memory.getBoolean(REFERRER, false)) return;
        InstallReferrerClient client = InstallReferrerClient.newBuilder(activity).build();
        client.startConnection(new InstallReferrerStateListener() {
            @Override
            public void onInstallReferrerSetupFinished(int response) {
                try {
                    if (response != InstallReferrerClient.InstallReferrerResponse.OK) return;
                    String referrer = client.getInstallReferrer().getInstallReferrer();
                    if (referrer != null) bridge.emit(REFERRER, "referrer", referrer);
                    memory.edit().putBoolean(REFERRER, true).apply();
                } catch (RemoteException error) {
                    Log.w("YaLlega", "The install referrer will be asked for at the next launch.", error);
                } finally {
                    client.endConnection();
                }
            }

            @Override
            public void onInstallReferrerServiceDisconnected() {}
        });
    }
}
