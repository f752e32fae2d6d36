//! The 15 MB of tables that the 4x4 proof reads.
//!
//! A native program carries them. A browser should not fetch them before the first game, so on wasm32 they
//! are left out and handed in later, as the file that `examples/tables.rs` writes. Until then a 4x4 solve
//! makes do with a weaker bound, and there is no 4x4 par.

use photoslide_puzzle::Size;

use super::pattern::{ORDERS, SETS, TILES};

const DATABASE_BYTES: usize = SETS * ORDERS / 4;
const SET_RANKS_BYTES: usize = 2 << 16;
const REORDERINGS_BYTES: usize = 2 * ORDERS * TILES * TILES;

/// Tables from another release, or damaged on the way, would prove false lengths.
const CHECKSUM: u64 = 16_977_628_398_058_014_075;

pub(super) struct Tables {
    pub database: &'static [u8; DATABASE_BYTES],
    pub set_ranks: &'static [u8; SET_RANKS_BYTES],
    pub reorderings: &'static [u8; REORDERINGS_BYTES],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver's tables are damaged, or belong to another release")]
pub struct WrongTables;

/// Whether boards of this size use tables that have yet to be installed. Never so in a native program.
pub fn are_missing_for(size: Size) -> bool {
    (size.columns(), size.rows()) == (4, 4) && get().is_none()
}

/// Takes the contents of the tables' file, and keeps them until the program ends.
pub fn install(file: Vec<u8>) -> Result<(), WrongTables> {
    if file.len() != DATABASE_BYTES + SET_RANKS_BYTES + REORDERINGS_BYTES || checksum(&file) != CHECKSUM {
        return Err(WrongTables);
    }
    #[cfg(target_arch = "wasm32")]
    INSTALLED.get_or_init(|| split(file.leak()).expect("the length is right"));
    Ok(())
}

/// The contents of the tables' file.
#[cfg(not(target_arch = "wasm32"))]
pub fn file() -> Vec<u8> {
    [&BUILT_IN.database[..], BUILT_IN.set_ranks, BUILT_IN.reorderings].concat()
}

fn checksum(bytes: &[u8]) -> u64 {
    let mix = |sum: u64, word: &[u8; 8]| {
        (sum.rotate_left(23) ^ u64::from_le_bytes(*word)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    };
    bytes.as_chunks().0.iter().fold(0, mix)
}

#[cfg(any(target_arch = "wasm32", test))]
fn split(file: &'static [u8]) -> Option<Tables> {
    let (database, rest) = file.split_first_chunk()?;
    let (set_ranks, rest) = rest.split_first_chunk()?;
    Some(Tables { database, set_ranks, reorderings: rest.try_into().ok()? })
}

#[cfg(not(target_arch = "wasm32"))]
static BUILT_IN: Tables = Tables {
    database: include_bytes!(concat!(env!("OUT_DIR"), "/database")),
    set_ranks: include_bytes!(concat!(env!("OUT_DIR"), "/sets")),
    reorderings: include_bytes!(concat!(env!("OUT_DIR"), "/reorderings")),
};

#[cfg(target_arch = "wasm32")]
static INSTALLED: std::sync::OnceLock<Tables> = std::sync::OnceLock::new();

#[inline(always)]
pub(super) fn get() -> Option<&'static Tables> {
    #[cfg(target_arch = "wasm32")]
    return INSTALLED.get();
    #[cfg(not(target_arch = "wasm32"))]
    Some(&BUILT_IN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_installs_as_the_tables_that_a_native_program_carries() {
        assert_eq!(checksum(&file()), CHECKSUM);
        assert_eq!(install(file()), Ok(()));
        let tables = split(file().leak()).unwrap();
        assert!(tables.database == BUILT_IN.database);
        assert!(tables.set_ranks == BUILT_IN.set_ranks);
        assert!(tables.reorderings == BUILT_IN.reorderings);
    }

    #[test]
    fn a_file_that_is_cut_short_or_changed_is_refused() {
        let mut changed = file();
        changed[1_000_000] ^= 1;
        for wrong in [Vec::new(), file()[..1_000_000].to_vec(), changed] {
            assert_eq!(install(wrong), Err(WrongTables));
        }
    }
}
