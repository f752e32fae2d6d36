package app.photoslide.phone

import android.content.Context
import android.net.ConnectivityManager
import android.net.Network
import android.net.NetworkCapabilities

// On Wi-Fi with no internet, Android makes mobile data the default and sends even local packets that
// way. Binding steers the sockets that are made afterwards. It also cuts them off from this phone's own
// hotspot, so it is left alone while Wi-Fi is the default anyway.
@Suppress("DEPRECATION") // The successor of allNetworks answers later, and the sockets are made now.
internal fun bindToWifi(context: Context, wanted: Boolean) {
    val manager: ConnectivityManager = context.getSystemService(ConnectivityManager::class.java)
    fun isWifi(network: Network?): Boolean =
        manager.getNetworkCapabilities(network)?.hasTransport(NetworkCapabilities.TRANSPORT_WIFI) == true

    val isNeeded: Boolean = wanted && !isWifi(manager.activeNetwork)
    manager.bindProcessToNetwork(if (isNeeded) manager.allNetworks.firstOrNull { isWifi(it) } else null)
}
