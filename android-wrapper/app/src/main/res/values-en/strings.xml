<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="load_failed">The app could not be opened. Check your connection.</string>
    <string name="retry">Retry</string>
    <string name="alerts">Trip alerts</string>
</resources>
