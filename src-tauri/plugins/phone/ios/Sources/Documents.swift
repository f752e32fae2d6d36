import Tauri
import UIKit

// One visit to the Files picker, to save a backup or to choose one. It answers with the file's path, or
// with nothing if the player cancels.
class Documents: NSObject, UIDocumentPickerDelegate {
  private let choosing: Invoke

  init(answering invoke: Invoke) {
    choosing = invoke
    super.init()
  }

  func adopt(_ picker: UIDocumentPickerViewController) -> UIViewController {
    picker.delegate = self
    // A sheet could be swiped away with no word to the delegate.
    picker.modalPresentationStyle = .fullScreen
    return picker
  }

  func documentPicker(_ picker: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL]) {
    if let file = urls.first { choosing.resolve(file.path) } else { choosing.resolve() }
  }

  func documentPickerWasCancelled(_ picker: UIDocumentPickerViewController) {
    choosing.resolve()
  }
}
