import SwiftRs
import Tauri
import UIKit
import WebKit

struct ShareArguments: Decodable {
  let text: String
}

class PhonePlugin: Plugin {
  // The page pads itself with env(). Left to adjust, UIKit takes the safe areas off its height too:
  // https://github.com/apache/cordova-ios/issues/933 describes the same WebKit fault.
  @objc public override func load(webview: WKWebView) {
    webview.scrollView.contentInsetAdjustmentBehavior = .never
  }

  @objc public func share(_ invoke: Invoke) throws {
    let text: String = try invoke.parseArgs(ShareArguments.self).text
    DispatchQueue.main.async {
      guard let presenter = self.manager.viewController else {
        invoke.reject("no window")
        return
      }
      let sheet = UIActivityViewController(activityItems: [text], applicationActivities: nil)
      // An iPad shows the sheet as a popover, and throws if it has no anchor.
      UIUtils.centerPopover(rootViewController: presenter, popoverController: sheet)
      presenter.present(sheet, animated: true)
      invoke.resolve()
    }
  }
}

@_cdecl("init_plugin_phone")
public func initPlugin() -> Plugin {
  return PhonePlugin()
}
