package app.yallega.protocol;

import org.json.JSONException;
import org.json.JSONObject;

public final class Json {
    private Json() {}

    /** Names and values in turn. A null is written out, where org.json would drop the field. */
    public static JSONObject object(Object... pairs) {
        JSONObject object = new JSONObject();
        try {
            for (int at = 0; at < pairs.length; at += 2) {
                object.put((String) pairs[at], pairs[at + 1] == null ? JSONObject.NULL : pairs[at + 1]);
            }
        } catch (JSONException error) {
            throw new IllegalArgumentException(error);
        }
        return object;
    }

    /** A JavaScript string. Older engines end a line at these two characters, which JSON allows. */
    static String literal(String text) {
        return JSONObject.quote(text).replace("\u2028", "\\u2028").replace("\u2029", "\\u2029");
    }
}
