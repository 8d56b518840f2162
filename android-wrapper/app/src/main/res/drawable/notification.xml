<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="64" android:viewportHeight="64">
    <path android:pathData="M9,32h20M14,21h9M14,43h9M30,32a11,11 0,1 0,22 0a11,11 0,1 0,-22 0"
        android:strokeColor="#ffffff" android:strokeLineCap="round" android:strokeWidth="5" />
</vector>
