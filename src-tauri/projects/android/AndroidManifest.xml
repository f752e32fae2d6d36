<?xml version="1.0" encoding="utf-8"?>
<!-- Copied in as the debug and release manifests, which Gradle ranks above Tauri's generated one. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:tools="http://schemas.android.com/tools">

    <!-- iroh reads the network's DNS servers to find a relay. -->
    <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />

    <!-- The web view asks for this at the first photo or scan. A device with no camera can do without. -->
    <uses-permission android:name="android.permission.CAMERA" />
    <uses-feature android:name="android.hardware.camera" android:required="false" />
    <uses-feature android:name="android.hardware.camera.autofocus" android:required="false" />

    <!-- The player's photos and room keys stay out of cloud backups. -->
    <application
        android:name="app.photoslide.phone.PhoneApplication"
        android:allowBackup="false"
        android:appCategory="game">
        <!-- Tauri binds Back to the first activity, so no change should recreate it. -->
        <activity
            android:name=".MainActivity"
            android:configChanges="assetsPaths|colorMode|density|fontScale|fontWeightAdjustment|grammaticalGender|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:windowSoftInputMode="adjustResize"
            tools:replace="android:configChanges">
            <!-- The deep-link plugin adds this too, but not to a project generated after its first build. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="photoslide" />
            </intent-filter>
            <!-- Photos or a challenge shared from another app. -->
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <action android:name="android.intent.action.SEND_MULTIPLE" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="image/*" />
            </intent-filter>
        </activity>
    </application>
</manifest>
