<?xml version="1.0" encoding="utf-8"?>
<!-- Copied in as the debug and release manifests, which Gradle ranks above Tauri's generated one. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:tools="http://schemas.android.com/tools">

    <!-- iroh reads the network's DNS servers to find a relay. -->
    <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />

    <!-- The scanner plugin would hide the game from devices with no camera, which can paste instead. -->
    <uses-feature android:name="android.hardware.camera.any" android:required="false" tools:node="replace" />
    <uses-feature android:name="android.hardware.camera" android:required="false" />
    <uses-feature android:name="android.hardware.camera.autofocus" android:required="false" />

    <!-- The player's photos and room keys stay out of cloud backups. -->
    <application android:allowBackup="false" android:appCategory="game">
        <!-- Fetches the scanner's model on install: a first scan may be on a hotspot with no internet. -->
        <meta-data android:name="com.google.mlkit.vision.DEPENDENCIES" android:value="barcode" />

        <!-- Tauri binds Back and the scanner to the first activity, so no change should recreate it. -->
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
        </activity>
    </application>
</manifest>
