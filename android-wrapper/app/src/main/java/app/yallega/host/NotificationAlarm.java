package app.yallega.host;

import android.app.Notification;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;

/** Shows a notification when its delay is over, even if the app has been closed. */
public final class NotificationAlarm extends BroadcastReceiver {
    static final int ID = 1;

    @Override
    public void onReceive(Context context, Intent alarm) {
        show(context, alarm);
    }

    static void show(Context context, Intent alarm) {
        Intent app = new Intent(context, MainActivity.class);
        // The activity opens only addresses of our own site.
        String url = alarm.getStringExtra("url");
        if (url != null) app.setData(Uri.parse(url));
        Notification notification = Newer.notification(context)
                .setSmallIcon(R.drawable.notification)
                .setColor(context.getColor(R.color.accent))
                .setContentTitle(alarm.getStringExtra("title"))
                .setContentText(alarm.getStringExtra("body"))
                .setContentIntent(PendingIntent.getActivity(context, 0, app, PendingIntent.FLAG_IMMUTABLE))
                .setPriority(Notification.PRIORITY_HIGH)
                .setDefaults(Notification.DEFAULT_ALL)
                .setAutoCancel(true)
                .build();
        context.getSystemService(NotificationManager.class).notify(alarm.getData().getSchemeSpecificPart(), ID, notification);
    }
}
