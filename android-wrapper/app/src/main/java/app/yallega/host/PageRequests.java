package app.yallega.host;

import android.Manifest;
import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.net.Uri;
import android.webkit.GeolocationPermissions;
import android.webkit.ValueCallback;
import android.webkit.WebChromeClient;
import android.webkit.WebView;
import app.yallega.protocol.Site;

/** What the page asks of a browser: the rider's position, and a file of favourites. */
final class PageRequests extends WebChromeClient {
    static final int LOCATION = 1;
    static final int FILE = 2;

    private final Activity activity;
    private final Site site;
    private String locationOrigin;
    private GeolocationPermissions.Callback locationAnswer;
    private ValueCallback<Uri[]> fileAnswer;

    PageRequests(Activity activity, Site site) {
        this.activity = activity;
        this.site = site;
    }

    @Override
    public void onGeolocationPermissionsShowPrompt(String origin, GeolocationPermissions.Callback answer) {
        if (!site.isOurs(origin) || mayLocate()) {
            answer.invoke(origin, site.isOurs(origin), false);
            return;
        }
        locationOrigin = origin;
        locationAnswer = answer;
        String[] wanted = {Manifest.permission.ACCESS_FINE_LOCATION, Manifest.permission.ACCESS_COARSE_LOCATION};
        activity.requestPermissions(wanted, LOCATION);
    }

    /** The web view is not asked to remember, so a change in the device's settings counts. */
    void onLocationAnswer() {
        if (locationAnswer != null) locationAnswer.invoke(locationOrigin, mayLocate(), false);
        locationAnswer = null;
    }

    private boolean mayLocate() {
        return activity.checkSelfPermission(Manifest.permission.ACCESS_COARSE_LOCATION) == PackageManager.PERMISSION_GRANTED;
    }

    @Override
    public boolean onShowFileChooser(WebView web, ValueCallback<Uri[]> answer, FileChooserParams params) {
        try {
            // Many file managers do not know JSON's type.
            activity.startActivityForResult(params.createIntent().setType("*/*"), FILE);
        } catch (ActivityNotFoundException error) {
            return false;
        }
        fileAnswer = answer;
        return true;
    }

    void onFileChosen(int result, Intent data) {
        if (fileAnswer != null) fileAnswer.onReceiveValue(FileChooserParams.parseResult(result, data));
        fileAnswer = null;
    }
}
