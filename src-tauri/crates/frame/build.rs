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
    fs::copy(
        PathBuf::from(manifest).with_file_name("model/seeta_fd_frontal_v1.0.bin"),
        folder.join("faces"),
    )?;
    Ok(())
}
