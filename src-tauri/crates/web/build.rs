fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // Splitting the module goes by the linker's record of what refers to what.
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-cdylib=--emit-relocs");
    }
}
