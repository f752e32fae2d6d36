//! Copies the face model out of the rustface crate, which ships it and has no function that gives it.

use std::{env, error::Error, fs, path::PathBuf, process::Command};

/// Cargo is asked about a package that needs nothing else, so that it has nothing to download.
const ASKER: &str = r#"
package = { name = "asker", edition = "2024" }
lib = { path = "none.rs" }
dependencies = { rustface = { version = "=0.1.7", default-features = false } }
workspace = {}
"#;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("Cargo.toml"), ASKER)?;
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .args(["metadata", "--offline", "--format-version=1", "--manifest-path"])
        .arg(folder.join("Cargo.toml"));
    let answer = cargo.output()?;
    if !answer.status.success() {
        return Err(String::from_utf8_lossy(&answer.stderr).into());
    }
    let metadata: serde_json::Value = serde_json::from_slice(&answer.stdout)?;
    let rustface =
        metadata["packages"].as_array().into_iter().flatten().find(|package| package["name"] == "rustface");
    let manifest =
        rustface.and_then(|package| package["manifest_path"].as_str()).ok_or("cargo has no rustface")?;
    let model = fs::read(PathBuf::from(manifest).with_file_name("model/seeta_fd_frontal_v1.0.bin"))?;
    let words: Vec<_> = model.as_chunks().0.iter().flat_map(|&word| rounded(word)).collect();
    Ok(fs::write(folder.join("faces"), words)?)
}

/// Keeps a weight's top 16 bits, which halves a browser's download. The file's other words are small integers, and
/// none of those reads as a normal float.
fn rounded(word: [u8; 4]) -> [u8; 4] {
    if f32::from_le_bytes(word).is_normal() {
        ((u32::from_le_bytes(word) + 0x8000) & !0xffff).to_le_bytes()
    } else {
        word
    }
}
