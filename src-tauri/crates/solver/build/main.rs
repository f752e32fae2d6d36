//! Computes the solver's tables, so that none is committed and no solve waits for one.

mod automaton;
mod database;
#[path = "../src/proof/pattern.rs"]
mod pattern;
#[path = "../src/three/position.rs"]
mod position;

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    let write = |name: &str, bytes: Vec<u8>| fs::write(folder.join(name), bytes);
    write("automaton", little_endian(&automaton::transitions()))?;

    // A browser works out the 3x3 tables, and fetches the rest as the file that a native build writes.
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        return Ok(());
    }
    write("three_moves", position::distances(1))?;
    write("three_slides", position::distances(2))?;
    let tables = database::tables();
    write("sets", little_endian(&tables.sets))?;
    write("reorderings", little_endian(&tables.reorderings))?;
    write("database", tables.database)
}

fn little_endian(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}
