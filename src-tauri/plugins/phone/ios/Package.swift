// swift-tools-version:5.3

import PackageDescription

// Tauri links the library that has the crate's name.
let name: String = "tauri-plugin-phone"

let package: Package = Package(
  name: name,
  platforms: [.macOS(.v10_13), .iOS(.v13)],
  products: [.library(name: name, type: .static, targets: [name])],
  dependencies: [.package(name: "Tauri", path: "../.tauri/tauri-api")],
  targets: [.target(name: name, dependencies: [.byName(name: "Tauri")], path: "Sources")]
)
