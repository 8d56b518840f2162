package app.yallega.protocol;

/** A part of the host that answers some of the messages. All its methods are called on the main thread. */
public abstract class Feature {
    /** False if the message is another feature's. Otherwise it answers, now or later. */
    public abstract boolean handle(Call call);

    /** Undoes whatever the last page left running. */
    public void onPageStarted() {}

    public void onPause() {}

    public void onDestroy() {}
}
