package app.yallega.protocol;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;
import org.junit.Test;

public class BridgeTest {
    private static final String READY = "{\"id\":\"r\",\"name\":\"ready\",\"params\":{}}";
    private static final String REVIEW = "{\"id\":\"a\",\"name\":\"requestReview\",\"params\":{}}";

    private final List<String> sent = new ArrayList<>();
    private final Bridge bridge = new Bridge(sent::add);

    @SuppressWarnings("unchecked")
    private static <Item> List<Item> vectors(String name) throws Exception {
        byte[] file = Files.readAllBytes(Paths.get(System.getProperty("vectors")));
        JSONArray list = new JSONObject(new String(file, StandardCharsets.UTF_8)).getJSONArray(name);
        assertTrue(list.length() > 0);
        List<Item> items = new ArrayList<>();
        for (int at = 0; at < list.length(); at++) items.add((Item) list.get(at));
        return items;
    }

    /** org.json's own objects are equal only to themselves. */
    private static Object plain(Object value) throws JSONException {
        if (value instanceof JSONArray) {
            List<Object> items = new ArrayList<>();
            for (int at = 0; at < ((JSONArray) value).length(); at++) items.add(plain(((JSONArray) value).get(at)));
            return items;
        }
        if (!(value instanceof JSONObject)) return value;
        Map<String, Object> fields = new TreeMap<>();
        for (Iterator<?> names = ((JSONObject) value).keys(); names.hasNext(); ) {
            String name = (String) names.next();
            fields.put(name, plain(((JSONObject) value).get(name)));
        }
        return fields;
    }

    private void answerWith(Consumer<Call> answer) {
        bridge.features.clear();
        bridge.features.add(new Feature() {
            @Override
            public boolean handle(Call call) {
                answer.accept(call);
                return true;
            }
        });
    }

    private JSONObject onlyReplyTo(Object request) throws JSONException {
        sent.clear();
        bridge.receive(request.toString());
        assertEquals(request.toString(), 1, sent.size());
        return new JSONObject(sent.get(0));
    }

    private String errorCodeOf(Object request) throws JSONException {
        return new JSONObject((String) onlyReplyTo(request).get("error")).getString("errorCode");
    }

    @Test
    public void answersEveryExchange() throws Exception {
        for (JSONObject vector : BridgeTest.<JSONObject>vectors("exchanges")) {
            JSONObject reply = vector.getJSONObject("reply");
            answerWith(call -> call.succeed(reply.isNull("result") ? null : reply.opt("result")));
            assertEquals(plain(reply), plain(onlyReplyTo(vector.get("request"))));
        }
    }

    @Test
    public void needsEveryParameterOfEveryExchange() throws Exception {
        answerWith(Call::succeed);
        for (JSONObject vector : BridgeTest.<JSONObject>vectors("exchanges")) {
            for (Iterator<?> names = vector.getJSONObject("request").getJSONObject("params").keys(); names.hasNext(); ) {
                JSONObject request = new JSONObject(vector.get("request").toString());
                String missing = (String) names.next();
                if (request.getString("name").equals("showNotification") && missing.equals("url")) continue;
                request.getJSONObject("params").remove(missing);
                assertEquals(request.toString(), "invalidParams", errorCodeOf(request));
            }
        }
    }

    @Test
    public void refusesBadRequests() throws Exception {
        answerWith(Call::succeed);
        for (JSONObject vector : BridgeTest.<JSONObject>vectors("refused")) {
            assertEquals(vector.getString("errorCode"), errorCodeOf(vector.get("request")));
        }
    }

    @Test
    public void ignoresWhatIsNotARequest() throws Exception {
        for (String text : BridgeTest.<String>vectors("ignored")) bridge.receive(text);
        bridge.receive(null);
        assertEquals(Collections.emptyList(), sent);
    }

    @Test
    public void writesEveryEvent() throws Exception {
        bridge.receive(READY);
        for (JSONObject vector : BridgeTest.<JSONObject>vectors("events")) {
            JSONObject data = vector.getJSONObject("data");
            List<Object> pairs = new ArrayList<>();
            for (Iterator<?> names = data.keys(); names.hasNext(); ) {
                String name = (String) names.next();
                pairs.addAll(Arrays.asList(name, data.isNull(name) ? null : data.get(name)));
            }
            bridge.emit(vector.getString("event"), pairs.toArray());
            assertEquals(plain(vector), plain(new JSONObject(sent.get(sent.size() - 1))));
        }
    }

    @Test
    public void writesAnErrorAsJsonInAStringAndAnswersOnce() throws Exception {
        answerWith(call -> {
            call.fail("nfcCardLost", "Tag was lost.");
            call.succeed();
        });
        String payload = BridgeTest.<JSONObject>vectors("errors").get(0).getString("payload");
        assertEquals(plain(new JSONObject(payload)), plain(new JSONObject((String) onlyReplyTo(REVIEW).get("error"))));
    }

    @Test
    public void answersWhenNoFeatureDoes() throws Exception {
        assertEquals("unsupported", errorCodeOf(REVIEW));
        answerWith(call -> {
            throw new IllegalStateException();
        });
        assertEquals("failed", errorCodeOf(REVIEW));
    }

    @Test
    public void holdsAPurchaseUntilTheNewPageIsReady() throws Exception {
        bridge.receive(READY);
        bridge.onPageStarted();
        sent.clear();
        bridge.emit("purchaseUpdated", "outcome", "Pending", "purchase", null);
        assertEquals(Collections.emptyList(), sent);
        bridge.receive(READY);
        assertEquals("purchaseUpdated", new JSONObject(sent.get(1)).get("event"));
        onlyReplyTo(READY);
    }

    @Test
    public void readsAndWritesHex() {
        assertEquals("00AF7F80FF", Hex.of(Hex.toBytes("00AF7F80FF")));
        assertEquals((byte) 0x90, Hex.toBytes("90")[0]);
    }
}
