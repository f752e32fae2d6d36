//! Writes the face model for the browser build to fetch: `cargo run --example faces -- FILE`.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name the file to write")?;
    Ok(fs::write(path, photoslide_frame::FACE_MODEL)?)
}
