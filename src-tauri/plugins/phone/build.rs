fn main() {
    // No commands: only Rust calls this plugin, never the page.
    tauri_plugin::Builder::new(&[]).android_path("android").ios_path("ios").build();
}
