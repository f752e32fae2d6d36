fn main() {
    // The one command that the page may be allowed. Only Rust calls the others.
    tauri_plugin::Builder::new(&["open_settings"]).android_path("android").ios_path("ios").build();
}
