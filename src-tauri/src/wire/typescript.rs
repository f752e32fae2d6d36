use std::{env, fs};

use ts_rs::TS;

use super::*;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/src/backend/types.ts");
const HEADER: &str =
    "// Generated from src-tauri/src/wire by `UPDATE_TYPES=1 cargo test --workspace --lib typescript`.\n";

macro_rules! declarations {
    ($($type:ty),+) => { [$(<$type>::decl(&ts_rs::Config::default())),+] };
}

#[test]
fn the_pages_types_match_the_rust_ones() {
    let declarations = declarations! {
        Fault, Size, Crop, Source, Setup, Action, Method, Status, Best, Standing, Snapshot, Hint, Proof, StageGoal,
        Stage, Solution, Language, Settings, System, Launch, Unfinished, Home, SizeRecord, Live, InvitationView,
        RoomView, RaceView, Player
    };
    let generated =
        declarations.iter().fold(HEADER.to_owned(), |file, next| format!("{file}\nexport {next}\n"));
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(PATH, &generated).unwrap();
    }
    assert!(fs::read_to_string(PATH).unwrap() == generated, "types.ts is out of date.\n{HEADER}");
}
