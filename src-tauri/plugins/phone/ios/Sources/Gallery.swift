import PhotosUI
import Tauri
import UIKit

// One visit to the gallery. It answers as the picker closes, before a photo in iCloud is downloaded,
// so that the page can offer Cancel meanwhile.
@available(iOS 14, *)
class Gallery: NSObject, PHPickerViewControllerDelegate {
  private let choosing: Invoke
  private var choice: NSItemProvider?

  init(answering invoke: Invoke) {
    choosing = invoke
    super.init()
  }

  func picker() -> UIViewController {
    var configuration = PHPickerConfiguration()
    configuration.filter = .images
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
    choice = results.first?.itemProvider
    if choice == nil { choosing.resolve() } else { choosing.resolve("chosen") }
  }

  // Answers with the path of a copy, because the system deletes its own file when the closure returns.
  func copyChoice(_ invoke: Invoke) {
    guard let choice = choice else { return invoke.reject("no photo was chosen") }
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
