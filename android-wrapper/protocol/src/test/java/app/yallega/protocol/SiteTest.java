package app.yallega.protocol;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

public class SiteTest {
    private static final String ORIGIN = "https://bus.example.org";
    private static final String CLIENT = "?client=android&androidClientVersionCode=38&packageName=org.example.bus";
    private final Site site = new Site(ORIGIN, 38, "org.example.bus");

    @Test
    public void keepsOnlyOurOriginInTheApp() {
        for (String rest : new String[] {"", "/", "/paradas/1101", "?a=1"}) assertTrue(site.opensInApp(ORIGIN + rest));
        for (String rest : new String[] {".example.net/", "@example.net/", ":8443/", "x/"}) {
            assertFalse(rest, site.opensInApp(ORIGIN + rest));
        }
        assertFalse(site.opensInApp("http://bus.example.org/"));
    }

    @Test
    public void sendsSignInToTheBrowser() {
        assertFalse(site.opensInApp(ORIGIN + "/_google-sign-in?loginRequesterOtClient=android&target=otExternalTarget&nonce=1"));
        assertTrue(site.opensInApp(ORIGIN + "/google-credential-handler?idToken=a"));
    }

    @Test
    public void handsOnlyOrdinaryLinksToOtherApps() {
        assertTrue(Site.mayOpenOutside("mailto:help@example.org"));
        for (String url : new String[] {"intent://scan", "file:///a", "javascript:1"}) assertFalse(Site.mayOpenOutside(url));
    }

    @Test
    public void startsAtTheLinkOrAtHome() {
        for (String link : new String[] {null, ORIGIN, ORIGIN + "/", "https://example.net/lineas"}) {
            assertEquals(ORIGIN + "/-app/inicio" + CLIENT, site.startUrl(link));
        }
        assertEquals(ORIGIN + "/mapa" + CLIENT + "&sc=1%202#a?b", site.startUrl(ORIGIN + "/mapa?sc=1%202#a?b"));
    }

    @Test
    public void believesOnlyTheSecretThatItGaveThePage() {
        String secret = site.installScript().replaceAll(".*post\\(\"([^\"]+)\".*", "$1");
        assertTrue(site.isSecret(secret));
        assertFalse(new Site(ORIGIN, 38, "org.example.bus").isSecret(secret));
        assertFalse(site.isSecret(null));
    }

    @Test
    public void deliversTextAsText() {
        assertTrue(site.deliveryScript("\"');\n\u2028").contains("{ data: \"\\\"');\\n\\u2028\" }"));
    }
}
