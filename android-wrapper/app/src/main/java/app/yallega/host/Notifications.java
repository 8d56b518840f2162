package app.yallega.host;

import android.app.Activity;
import android.app.AlarmManager;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import android.content.SharedPreferences;
import android.net.Uri;
import android.os.Build;
import android.os.SystemClock;
import app.yallega.protocol.Bridge;
import app.yallega.protocol.Call;
import app.yallega.protocol.Feature;

final class Notifications extends Feature {
    static final int PERMISSION = 3;
    private static final String HAS_ASKED = "hasAskedForNotifications";

    private final Activity activity;
    private final Bridge bridge;
    private final NotificationManager manager;
    private final AlarmManager alarms;
    private final SharedPreferences memory;

    Notifications(Activity activity, Bridge bridge) {
        this.activity = activity;
        this.bridge = bridge;
        manager = activity.getSystemService(NotificationManager.class);
        alarms = activity.getSystemService(AlarmManager.class);
        memory = activity.getPreferences(Context.MODE_PRIVATE);
    }

    @Override
    public boolean handle(Call call) {
        switch (call.name) {
            case "getNotificationPermission":
                boolean mayAsk = Build.VERSION.SDK_INT >= 33 && !memory.getBoolean(HAS_ASKED, false);
                call.succeed(isGranted() ? "granted" : mayAsk ? "prompt" : "denied");
                return true;
            case "requestNotificationPermission":
                call.succeed();
                if (isGranted() || Build.VERSION.SDK_INT < 33) reportPermission();
                else activity.requestPermissions(new String[] {Newer.POST_NOTIFICATIONS}, PERMISSION);
                return true;
            case "showNotification":
                if (isGranted()) show(call);
                else call.fail("denied", "Notifications are off.");
                return true;
            case "cancelNotification":
                alarms.cancel(pending(alarmOf(call)));
                manager.cancel(call.text("tag"), NotificationAlarm.ID);
                call.succeed();
                return true;
            default:
                return false;
        }
    }

    void reportPermission() {
        memory.edit().putBoolean(HAS_ASKED, true).apply();
        bridge.emit("notificationPermissionChanged", "permission", isGranted() ? "granted" : "denied");
    }

    private boolean isGranted() {
        return Newer.areNotificationsEnabled(manager);
    }

    private void show(Call call) {
        Intent intent = alarmOf(call).putExtra("title", call.text("title")).putExtra("body", call.text("body"))
                .putExtra("url", call.text("url"));
        PendingIntent alarm = pending(intent);
        alarms.cancel(alarm);
        long delay = call.params.optLong("delayMs");
        if (delay == 0) NotificationAlarm.show(activity, intent);
        else schedule(alarm, SystemClock.elapsedRealtime() + delay);
        call.succeed();
    }

    private void schedule(PendingIntent alarm, long at) {
        try {
            alarms.setExactAndAllowWhileIdle(AlarmManager.ELAPSED_REALTIME_WAKEUP, at, alarm);
        } catch (SecurityException exactAlarmsAreOff) {
            alarms.setAndAllowWhileIdle(AlarmManager.ELAPSED_REALTIME_WAKEUP, at, alarm);
        }
    }

    /** Alarms are told apart by their address, so the tag is in it. */
    private Intent alarmOf(Call call) {
        return new Intent(activity, NotificationAlarm.class).setData(Uri.fromParts("tag", call.text("tag"), null));
    }

    private PendingIntent pending(Intent intent) {
        return PendingIntent.getBroadcast(activity, 0, intent, PendingIntent.FLAG_UPDATE_CURRENT | PendingIntent.FLAG_IMMUTABLE);
    }
}
