//! Writes the file of tables that the browser build fetches: `cargo run --example tables -- FILE`.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name the file to write")?;
    Ok(fs::write(path, photoslide_solver::tables::file())?)
}
