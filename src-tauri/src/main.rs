//! The desktop entry point. Phones load the library and call `run` themselves.

fn main() {
    photoslide_app::run();
}
