import UIKit

/// The text that goes with a picture, to the apps that take both.
class Message: NSObject, UIActivityItemSource {
  private let text: String

  init(_ text: String) {
    self.text = text
  }

  func activityViewControllerPlaceholderItem(_ sheet: UIActivityViewController) -> Any {
    return ""
  }

  // Given both, WhatsApp has sent the text and dropped the picture:
  // https://github.com/fluttercommunity/plus_plugins/issues/261
  func activityViewController(
    _ sheet: UIActivityViewController, itemForActivityType activity: UIActivity.ActivityType?
  ) -> Any? {
    let name: String = activity?.rawValue ?? ""
    return name.hasPrefix("net.whatsapp.") ? nil : text
  }
}
