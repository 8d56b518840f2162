package app.yallega.protocol;

import java.util.ArrayList;
import java.util.List;
import org.json.JSONException;
import org.json.JSONObject;

/** The host's side of docs/bridge.md. */
public final class Bridge {
    public interface Page {
        /** May be called from any thread. */
        void deliver(String json);
    }

    public final List<Feature> features = new ArrayList<>();
    private final Page page;
    private final List<String> held = new ArrayList<>();
    private boolean isReady;

    public Bridge(Page page) {
        this.page = page;
    }

    public void onPageStarted() {
        synchronized (this) {
            isReady = false;
        }
        for (Feature feature : features) feature.onPageStarted();
    }

    public void receive(String text) {
        JSONObject request;
        try {
            request = new JSONObject(text == null ? "" : text);
        } catch (JSONException notAnObject) {
            return;
        }
        if (!(request.opt("id") instanceof String)) return;
        Call call = new Call(request.optString("id"), request.optString("name"), request.optJSONObject("params"), page);
        if (!Messages.has(call.name)) {
            call.fail("unknownMessage", call.name);
            return;
        }
        String fault = Messages.faultIn(call.name, call.params);
        if (fault != null) {
            call.fail("invalidParams", call.name + ": " + fault);
        } else if (call.name.equals("ready")) {
            call.succeed();
            release();
        } else {
            dispatch(call);
        }
    }

    /** `data` is names and values in turn. */
    public synchronized void emit(String event, Object... data) {
        String json = Json.object("event", event, "data", Json.object(data)).toString();
        boolean mustArrive = event.equals("purchaseUpdated") || event.equals("installReferrer");
        if (mustArrive && !isReady) held.add(json);
        else page.deliver(json);
    }

    private synchronized void release() {
        isReady = true;
        for (String json : held) page.deliver(json);
        held.clear();
    }

    private void dispatch(Call call) {
        try {
            for (Feature feature : features) if (feature.handle(call)) return;
            call.fail("unsupported", call.name);
        } catch (SecurityException error) {
            call.fail("denied", error.getMessage());
        } catch (RuntimeException error) {
            call.fail("failed", error.toString());
        }
    }
}
