//! Computes the solver's tables, so that none is committed and no solve waits for one.

mod automaton;
mod database;
#[path = "../src/proof/pattern.rs"]
mod pattern;
#[path = "../src/three/position.rs"]
mod position;

use std::{collections::VecDeque, env, fs, io, path::PathBuf};

use position::Position;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    let write = |name: &str, bytes: Vec<u8>| fs::write(folder.join(name), bytes);
    write("three_moves", three_distances(1))?;
    write("three_slides", three_distances(2))?;
    write("automaton", little_endian(&automaton::transitions()))?;

    // A browser fetches the rest, as the file that a native build writes.
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        return Ok(());
    }
    let tables = database::tables();
    write("sets", little_endian(&tables.sets))?;
    write("reorderings", little_endian(&tables.reorderings))?;
    write("database", tables.database)
}

fn little_endian(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

/// The steps that each 3x3 board is from the goal, where one step pushes up to `reach` tiles.
fn three_distances(reach: usize) -> Vec<u8> {
    const SOLVABLE_BOARDS: usize = 181_440;
    let goal = Position([1, 2, 3, 4, 5, 6, 7, 8, 0]);
    let mut distances = vec![u8::MAX; SOLVABLE_BOARDS];
    distances[goal.rank()] = 0;
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        for (_, next) in position.taps(reach) {
            let known = &mut distances[next.rank()];
            if *known == u8::MAX {
                *known = distance + 1;
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}
