<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The default theme's cloth, for the splash screen and until the page names its own. -->
    <color name="cloth">#17603f</color>

    <!-- DayNight, because the web view takes prefers-color-scheme from the activity's theme. -->
    <style name="Theme.Cloth" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/cloth</item>
    </style>
</resources>
