package app.photoslide.phone

import android.app.Activity
import android.content.Intent
import android.content.res.Configuration
import android.os.Build
import android.view.View
import android.webkit.WebSettings
import android.webkit.WebView
import androidx.appcompat.app.AppCompatActivity
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import app.tauri.PermissionState
import app.tauri.annotation.Command
import app.tauri.annotation.Permission
import app.tauri.annotation.PermissionCallback
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin

private const val LOCAL_NETWORK: String = "localNetwork"
private const val FIRST_SDK_WITH_LOCAL_NETWORK_PERMISSION: Int = 37
private const val FIRST_WEBVIEW_WITH_INSETS: Int = 140

@TauriPlugin(
    permissions = [Permission(strings = ["android.permission.ACCESS_LOCAL_NETWORK"], alias = LOCAL_NETWORK)]
)
class PhonePlugin(private var current: Activity) : Plugin(current) {
    private var page: WebView? = null

    override fun load(webView: WebView) {
        page = webView
        padOldWebView()
    }

    // Tauri makes and loads a plugin once, so this is the only news of a recreated activity.
    override fun onResume(activity: AppCompatActivity) {
        current = activity
        padOldWebView()
    }

    // The manifest keeps the activity through a change of font size, so the page must be told.
    override fun onConfigurationChanged(newConfig: Configuration) {
        page?.settings?.textZoom = Math.round(newConfig.fontScale * 100)
    }

    @Command
    fun share(invoke: Invoke) {
        val text: String = invoke.getArgs().getString("text")
        val send: Intent = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
        current.startActivity(Intent.createChooser(send, null))
        invoke.resolve()
    }

    @Command
    fun allowLocalNetwork(invoke: Invoke) {
        if (hasLocalNetwork()) invoke.resolve()
        else requestPermissionForAlias(LOCAL_NETWORK, invoke, "localNetworkAnswered")
    }

    @PermissionCallback
    fun localNetworkAnswered(invoke: Invoke) {
        if (hasLocalNetwork()) invoke.resolve() else invoke.reject("refused")
    }

    private fun hasLocalNetwork(): Boolean =
        Build.VERSION.SDK_INT < FIRST_SDK_WITH_LOCAL_NETWORK_PERMISSION ||
            getPermissionState(LOCAL_NETWORK) == PermissionState.GRANTED

    // An old WebView tells the page that every inset is zero, so keep it clear of the bars and the
    // keyboard from outside: https://github.com/tauri-apps/tauri/issues/14240
    private fun padOldWebView() {
        val agent: String = WebSettings.getDefaultUserAgent(current)
        val version: Int = agent.substringAfter("Chrome/").substringBefore(".").toIntOrNull() ?: 0
        if (version >= FIRST_WEBVIEW_WITH_INSETS) return
        val content: View = current.findViewById(android.R.id.content)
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
}
