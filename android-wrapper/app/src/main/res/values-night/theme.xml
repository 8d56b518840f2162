<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The web view tells the page whether the device is dark by this theme's parent. -->
    <style name="App" parent="android:Theme.Material.NoActionBar">
        <item name="android:colorAccent">@color/accent</item>
        <item name="android:windowBackground">@color/page_dark</item>
        <item name="android:statusBarColor">@color/page_dark</item>
        <item name="android:windowLightStatusBar">false</item>
    </style>
</resources>
