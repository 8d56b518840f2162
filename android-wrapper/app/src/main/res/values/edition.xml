<?xml version="1.0" encoding="utf-8"?>
<!-- Written by "npm run wrappers". See docs/wrappers.md. -->
<resources>
    <string name="app_name" translatable="false" formatted="false">Ya Llega</string>
    <string name="site_origin" translatable="false" formatted="false">https://yallega.example.org</string>
    <string name="ad_banner" translatable="false" formatted="false"></string>
    <string name="ad_interstitial" translatable="false" formatted="false"></string>
    <string name="ad_app_open" translatable="false" formatted="false"></string>
    <integer name="version_code">38</integer>
    <color name="accent">#0b57d0</color>
    <color name="page">#f2f4f8</color>
    <color name="page_dark">#0e1219</color>
</resources>
