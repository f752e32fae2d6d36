package app.photoslide.phone

import android.app.Activity
import android.app.Application
import android.content.Intent
import android.os.Bundle

// When Android restores a task, it hands over the intent that began it, and an old share or link would arrive
// again. Tauri reads that intent after Activity.onCreate, which is where Android makes this call.
class PhoneApplication : Application(), Application.ActivityLifecycleCallbacks {
    override fun onCreate() {
        super.onCreate()
        registerActivityLifecycleCallbacks(this)
    }

    override fun onActivityCreated(activity: Activity, savedInstanceState: Bundle?) {
        val first: Intent = activity.intent ?: return
        val isFromRecents: Boolean = (first.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
        if (isFromRecents || savedInstanceState != null) activity.intent = Intent(first).setAction(Intent.ACTION_MAIN)
    }

    override fun onActivityStarted(activity: Activity) {}

    override fun onActivityResumed(activity: Activity) {}

    override fun onActivityPaused(activity: Activity) {}

    override fun onActivityStopped(activity: Activity) {}

    override fun onActivitySaveInstanceState(activity: Activity, outState: Bundle) {}

    override fun onActivityDestroyed(activity: Activity) {}
}
