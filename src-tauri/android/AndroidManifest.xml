<?xml version="1.0" encoding="utf-8"?>
<!-- Takes the place of Tauri's manifest, which asks for the internet and offers the app to TVs. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:dataExtractionRules="@xml/extraction"
        android:enableOnBackInvokedCallback="true"
        android:fullBackupContent="@xml/backup"
        android:icon="@mipmap/ic_launcher"
        android:label="@string/app_name"
        android:localeConfig="@xml/languages"
        android:supportsRtl="true"
        android:theme="@style/Theme.Cloth"
        android:usesCleartextTraffic="false">
        <!-- "fullUser" turns every way that the rotation lock allows. The page follows each change
             of configuration itself, so none of them needs to rebuild the activity. A new
             wallpaper is one, "assetsPaths", and Back would not reach the page after it. -->
        <activity
            android:name=".MainActivity"
            android:configChanges="assetsPaths|colorMode|density|fontScale|fontWeightAdjustment|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:resizeableActivity="true"
            android:screenOrientation="fullUser"
            android:windowSoftInputMode="adjustResize">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <!-- The deep-link plugin adds the same, but only in a build that compiles it anew. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="baize" />
            </intent-filter>
        </activity>
    </application>
</manifest>
