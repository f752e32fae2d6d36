use std::{env, fs};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/src/backend/types.ts");

#[test]
fn the_pages_commands_and_types_match_the_rust_ones() {
    let generated = photoslide_core::typescript();
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(PATH, &generated).unwrap();
    }
    let how_to_update = generated.lines().next().unwrap();
    assert!(fs::read_to_string(PATH).unwrap() == generated, "types.ts is out of date.\n{how_to_update}");
}
