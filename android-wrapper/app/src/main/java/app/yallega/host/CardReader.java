package app.yallega.host;

import android.app.Activity;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.nfc.NfcAdapter;
import android.nfc.Tag;
import android.nfc.tech.IsoDep;
import android.provider.Settings;
import app.yallega.protocol.Bridge;
import app.yallega.protocol.Call;
import app.yallega.protocol.Feature;
import app.yallega.protocol.Hex;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.json.JSONArray;

/** The NFC session. Its state belongs to the main thread; only the talk with the card happens off it. */
final class CardReader extends Feature implements NfcAdapter.ReaderCallback {
    private static final int MODE =
            NfcAdapter.FLAG_READER_NFC_A | NfcAdapter.FLAG_READER_NFC_B | NfcAdapter.FLAG_READER_SKIP_NDEF_CHECK;
    private static final int REPLY_TIMEOUT_MS = 3000;

    private final Activity activity;
    private final Bridge bridge;
    private final NfcAdapter adapter;
    private final ExecutorService radio = Executors.newSingleThreadExecutor();
    private boolean isOpen;
    private IsoDep card;

    private final BroadcastReceiver switchWatcher = new BroadcastReceiver() {
        @Override
        public void onReceive(Context context, Intent intent) {
            if (!adapter.isEnabled()) end("disabled");
        }
    };

    CardReader(Activity activity, Bridge bridge) {
        this.activity = activity;
        this.bridge = bridge;
        adapter = NfcAdapter.getDefaultAdapter(activity);
    }

    @Override
    public boolean handle(Call call) {
        switch (call.name) {
            case "isNfcAvailable":
                call.succeed(adapter == null ? "unsupported" : adapter.isEnabled() ? "available" : "disabled");
                return true;
            case "openNfcSettings":
                activity.startActivity(new Intent(Settings.ACTION_NFC_SETTINGS));
                call.succeed();
                return true;
            case "startNfcSession":
                if (adapter == null) call.fail("unsupported", "This device has no NFC.");
                else if (!adapter.isEnabled()) call.fail("nfcDisabled", "NFC is off.");
                else start(call);
                return true;
            case "setNfcSessionMessage":
                // Android has no system sheet: the page shows the text.
                call.succeed();
                return true;
            case "nfcTransceiveCommands":
                if (card == null) call.fail("nfcNoSession", "No card is connected.");
                else transceive(card, call);
                return true;
            case "closeNfcSessionWithSuccess":
            case "closeNfcSessionWithError":
                close();
                call.succeed();
                return true;
            default:
                return false;
        }
    }

    private void start(Call call) {
        close();
        adapter.enableReaderMode(activity, this, MODE, null);
        activity.registerReceiver(switchWatcher, new IntentFilter(NfcAdapter.ACTION_ADAPTER_STATE_CHANGED));
        isOpen = true;
        call.succeed();
    }

    @Override
    public void onTagDiscovered(final Tag tag) {
        activity.runOnUiThread(new Runnable() {
            @Override
            public void run() {
                if (!isOpen || card != null) return;
                card = IsoDep.get(tag);
                if (card == null) end("unsupportedCard");
                else bridge.emit("nfcCardDetected", "uid", Hex.of(tag.getId()));
            }
        });
    }

    private void transceive(final IsoDep held, final Call call) {
        radio.execute(new Runnable() {
            @Override
            public void run() {
                try {
                    if (!held.isConnected()) {
                        held.connect();
                        held.setTimeout(REPLY_TIMEOUT_MS);
                    }
                    JSONArray replies = new JSONArray();
                    for (String command : call.texts("commands")) replies.put(Hex.of(held.transceive(Hex.toBytes(command))));
                    call.succeed(replies);
                } catch (IOException | SecurityException | IllegalStateException error) {
                    // The last two are how Android reports a card that left between commands.
                    call.fail("nfcCardLost", error.getMessage());
                }
            }
        });
    }

    private void end(String reason) {
        if (!isOpen) return;
        close();
        bridge.emit("nfcSessionEnded", "reason", reason);
    }

    /** Leaving reader mode drops the card too. */
    private void close() {
        if (!isOpen) return;
        isOpen = false;
        card = null;
        activity.unregisterReceiver(switchWatcher);
        adapter.disableReaderMode(activity);
    }

    @Override
    public void onPageStarted() {
        close();
    }

    @Override
    public void onPause() {
        end("cancelled");
    }

    @Override
    public void onDestroy() {
        radio.shutdown();
    }
}
