<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="load_failed">无法打开应用，请检查网络连接。</string>
    <string name="retry">重试</string>
    <string name="alerts">行程提醒</string>
</resources>
