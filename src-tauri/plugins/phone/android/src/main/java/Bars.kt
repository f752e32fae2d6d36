package app.photoslide.phone

import android.app.Activity
import android.content.res.Configuration
import android.graphics.Color
import android.view.View
import android.webkit.WebSettings
import androidx.core.view.ViewCompat
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat

// From 136 a WebView reports insets only while it fills the screen, and from 144 always:
// https://developer.android.com/develop/ui/views/layout/webapps/understand-window-insets
private const val FIRST_WEBVIEW_WITH_INSETS: Int = 144

// An old WebView tells the page that every inset is zero, so keep it clear of the bars and the
// keyboard from outside.
internal fun padOldWebView(activity: Activity) {
    val agent: String = WebSettings.getDefaultUserAgent(activity)
    val version: Int = agent.substringAfter("Chrome/").substringBefore(".").toIntOrNull() ?: 0
    if (version >= FIRST_WEBVIEW_WITH_INSETS) return
    val content: View = activity.findViewById(android.R.id.content)
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
        val covered = insets.getInsets(
            WindowInsetsCompat.Type.systemBars() or
                WindowInsetsCompat.Type.displayCutout() or
                WindowInsetsCompat.Type.ime()
        )
        view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
        WindowInsetsCompat.CONSUMED
    }
    ViewCompat.requestApplyInsets(content)
}

// Tauri's activity chooses the colour of the bars' icons once, when it is created.
internal fun colourBars(activity: Activity, config: Configuration) {
    val isDark: Boolean = (config.uiMode and Configuration.UI_MODE_NIGHT_MASK) == Configuration.UI_MODE_NIGHT_YES
    val content: View = activity.findViewById(android.R.id.content)
    val bars = WindowCompat.getInsetsController(activity.window, content)
    bars.isAppearanceLightStatusBars = !isDark
    bars.isAppearanceLightNavigationBars = !isDark
    // This shows behind the bars where an old WebView is padded.
    content.setBackgroundColor(if (isDark) Color.BLACK else Color.WHITE)
}
