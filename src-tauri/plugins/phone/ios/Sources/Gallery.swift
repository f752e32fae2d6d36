import PhotosUI
import Tauri
import UIKit

// A visit to the gallery. It answers as the picker closes, before a photo in iCloud is downloaded,
// so that the page can offer Cancel meanwhile.
@available(iOS 14, *)
class Gallery: NSObject, PHPickerViewControllerDelegate {
  private let choosing: Invoke
  // By key, until each is opened. Those of an earlier visit may still be on their way into the album.
  private static var choices: [String: NSItemProvider] = [:]

  init(answering invoke: Invoke) {
    choosing = invoke
    super.init()
  }

  func picker() -> UIViewController {
    var configuration = PHPickerConfiguration()
    configuration.filter = .images
    configuration.selectionLimit = 100
    configuration.preferredAssetRepresentationMode = .current
    let picker = PHPickerViewController(configuration: configuration)
    picker.delegate = self
    // A sheet could be swiped away with no word to the delegate.
    picker.modalPresentationStyle = .fullScreen
    return picker
  }

  func picker(_ picker: PHPickerViewController, didFinishPicking results: [PHPickerResult]) {
    picker.delegate = nil
    picker.dismiss(animated: true)
    // Each is a key and a name.
    let chosen: [[String]] = results.map { result in
      let key: String = UUID().uuidString
      Gallery.choices[key] = result.itemProvider
      return [key, result.itemProvider.suggestedName ?? ""]
    }
    choosing.resolve(chosen)
  }

  // Answers with the path of a copy, because the system deletes its own file when the closure returns.
  static func copyChoice(_ key: String, answering invoke: Invoke) {
    guard let choice = choices.removeValue(forKey: key) else { return invoke.reject("no photo was chosen") }
    _ = choice.loadFileRepresentation(forTypeIdentifier: "public.image") { file, failure in
      guard let file = file else { return invoke.reject(failure?.localizedDescription ?? "no file") }
      let copy: URL = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
      do {
        try FileManager.default.copyItem(at: file, to: copy)
        invoke.resolve(copy.path)
      } catch {
        invoke.reject(error.localizedDescription)
      }
    }
  }
}
