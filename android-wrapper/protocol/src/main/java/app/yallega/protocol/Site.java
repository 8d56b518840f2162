package app.yallega.protocol;

import java.security.MessageDigest;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;

/** Which addresses are ours, and the scripts that give the bridge to our main frame alone. */
public final class Site {
    /** The name of the Java object in the page. Android shows it to every frame, so it asks for a secret. */
    public static final String GATE = "YaLlegaGate";

    private static final String HOME = "/-app/inicio";
    private static final Pattern FOR_BROWSER = Pattern.compile("^[^#]*[?&]target=otExternalTarget([&#]|$)");
    private static final Pattern FOR_OTHER_APP = Pattern.compile("^(https?|mailto|tel|geo|market):", Pattern.CASE_INSENSITIVE);

    private final String origin;
    private final String clientParameters;
    private final String secret = UUID.randomUUID().toString();

    /** `origin` is as a browser writes it: lower case, with no default port and no slash at the end. */
    public Site(String origin, int versionCode, String packageName) {
        this.origin = origin;
        clientParameters = "client=android&androidClientVersionCode=" + versionCode + "&packageName=" + packageName;
    }

    public boolean isOurs(String url) {
        if (url == null || !url.toLowerCase(Locale.ROOT).startsWith(origin)) return false;
        return url.length() == origin.length() || "/?#".indexOf(url.charAt(origin.length())) >= 0;
    }

    /** Google refuses to sign anyone in from a web view, so the page marks that address for the browser. */
    public boolean opensInApp(String url) {
        return isOurs(url) && !FOR_BROWSER.matcher(url).find();
    }

    public static boolean mayOpenOutside(String url) {
        return FOR_OTHER_APP.matcher(url).find();
    }

    /** The link if it is ours, and else home. Our parameters go first, because the page takes the first of a name. */
    public String startUrl(String link) {
        String[] beforeFragment = (opensInApp(link) ? link.substring(origin.length()) : "").split("#", 2);
        String[] pathAndQuery = beforeFragment[0].split("\\?", 2);
        String path = pathAndQuery[0].length() > 1 ? pathAndQuery[0] : HOME;
        return origin + path + "?" + clientParameters
                + (pathAndQuery.length > 1 ? "&" + pathAndQuery[1] : "")
                + (beforeFragment.length > 1 ? "#" + beforeFragment[1] : "");
    }

    public boolean isSecret(String given) {
        return given != null && MessageDigest.isEqual(secret.getBytes(), given.getBytes());
    }

    /** Safe to run again and again. */
    public String installScript() {
        return onOurPage("if (!window.YaLlegaHost) {"
                + " window.YaLlegaHost = { postMessage: function (text) { "
                + GATE + ".post(" + Json.literal(secret) + ", text); } };"
                + " window.dispatchEvent(new Event('yallega:host')); }");
    }

    public String deliveryScript(String json) {
        return onOurPage("window.dispatchEvent(new MessageEvent('yallega:bridge', { data: " + Json.literal(json) + " }));");
    }

    private String onOurPage(String script) {
        return "if (location.origin === " + Json.literal(origin) + ") { " + script + " }";
    }
}
