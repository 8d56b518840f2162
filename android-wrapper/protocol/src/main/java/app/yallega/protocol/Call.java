package app.yallega.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.json.JSONArray;
import org.json.JSONObject;

/** One request, whose parameters have been checked. Only its first answer is sent, from any thread. */
public final class Call {
    public final String name;
    public final JSONObject params;
    private final String id;
    private final Bridge.Page page;
    private final AtomicBoolean isAnswered = new AtomicBoolean();

    Call(String id, String name, JSONObject params, Bridge.Page page) {
        this.id = id;
        this.name = name;
        this.params = params;
        this.page = page;
    }

    public String text(String field) {
        return params.isNull(field) ? null : params.optString(field);
    }

    public List<String> texts(String field) {
        JSONArray items = params.optJSONArray(field);
        List<String> texts = new ArrayList<>();
        for (int at = 0; at < items.length(); at++) texts.add(items.optString(at));
        return texts;
    }

    public void succeed() {
        succeed(null);
    }

    public void succeed(Object result) {
        answer("result", result);
    }

    public void fail(String code, String message) {
        answer("error", Json.object("errorCode", code, "errorMessage", message == null ? code : message).toString());
    }

    private void answer(String field, Object value) {
        if (!isAnswered.getAndSet(true)) page.deliver(Json.object("id", id, field, value).toString());
    }
}
