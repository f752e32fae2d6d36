//! `photoslide shuffle`, `daily` and `solve`, run as a user runs them.

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use photoslide_puzzle::{Board, Daily, Path};
use serde_json::Value;

const TWO_MOVES: &str = "1 2 3/4 5 6/0 7 8";

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_photoslide"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn printed(arguments: &[&str], input: &[u8]) -> String {
    let output = run(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn answers(arguments: &[&str], input: &[u8]) -> Vec<Value> {
    let text = printed(&[&["solve", "--json"], arguments].concat(), input);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn assert_refused(arguments: &[&str], input: &str, cause: &str) {
    let output = run(arguments, input.as_bytes());
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), output.stdout.len(), message.lines().count()),
        (Some(2), 0, 1),
        "{message}"
    );
    assert!(message.contains(cause), "{message}");
}

#[test]
fn shuffle_prints_boards_of_the_size_from_consecutive_seeds() {
    let three = printed(&["shuffle", "--size", "4x5", "--seed", "7", "--count", "3"], b"");
    let boards: Vec<Board> = three.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((boards.len(), boards[0].size().columns(), boards[0].size().rows()), (3, 4, 5));
    assert_ne!(boards[0], boards[1]);
    assert_eq!(printed(&["shuffle", "--size", "4x5", "--seed", "9"], b""), format!("{}\n", boards[2]));
}

#[test]
fn shuffle_without_a_seed_differs_each_time() {
    assert_ne!(printed(&["shuffle", "--size", "8"], b""), printed(&["shuffle", "--size", "8"], b""));
}

#[test]
fn every_method_and_metric_answers_each_board_in_order_with_true_counts() {
    let boards =
        ["3", "4", "6x4", "10"].map(|size| printed(&["shuffle", "--size", size, "--seed", "1"], b""));
    for options in [["--method", "human"], ["--method", "coach"], ["--metric", "slides"], ["--threads", "1"]]
    {
        let answers = answers(&[&["--budget-ms", "5"], &options[..]].concat(), boards.concat().as_bytes());
        assert_eq!(answers.len(), boards.len());
        for (board, answer) in boards.iter().zip(answers) {
            let path: Path = answer["solution"].as_str().unwrap().parse().unwrap();
            assert!(board.parse::<Board>().unwrap().is_solved_by(&path));
            assert_eq!([&answer["moves"], &answer["slides"]], [path.moves().0, path.slide_count().0]);
        }
    }
}

#[test]
fn only_a_proof_in_the_chosen_metric_is_called_optimal() {
    let board = "3 8 4/6 0 7/1 2 5";
    let [moves, slides, human] = [["--metric", "moves"], ["--metric", "slides"], ["--method", "human"]]
        .map(|options| answers(&options, board.as_bytes()).remove(0));
    assert_eq!([&moves["optimal"], &slides["optimal"], &human["optimal"]], [true, true, false]);
    assert!(moves["moves"].as_u64() < slides["moves"].as_u64());
    assert!(slides["slides"].as_u64() < moves["slides"].as_u64());
}

#[test]
fn a_board_may_be_an_argument_and_the_answer_plain_text() {
    assert_eq!(printed(&["solve", TWO_MOVES], b""), "L2 (2 moves in 1 slide, proven shortest)\n");
    assert_eq!(printed(&["solve", "1 2 3/4 5 6/7 8 0"], b""), "already solved\n");
}

#[test]
fn files_are_read_as_any_system_saves_them() {
    let windows = format!("\u{feff}{TWO_MOVES}\r\n\r\n1,2,3/4,5,6/_,7,8\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let old_mac = windows.replace('\n', "");
    for input in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), old_mac.into(), windows.into()] {
        let solutions: Vec<_> =
            answers(&[], &input).iter().map(|answer| answer["solution"].clone()).collect();
        assert_eq!(solutions, ["L2", "L2"]);
    }
}

#[test]
fn a_bad_line_anywhere_is_named_and_nothing_is_printed() {
    let third = |line: &str| format!("{TWO_MOVES}\r\n\r\n{line}\r\n{TWO_MOVES}");
    assert_refused(&["solve"], &third("2 1 3/4 5 6/7 8 0"), "line 3: the board is unsolvable");
    assert_refused(&["solve"], &third("1 2 3/4 5/6 7 8 0"), "line 3: row 2 has 2 tiles");
    assert_refused(&["solve"], &third("cat"), "line 3: \"cat\" is not a tile");
    assert_refused(&["solve"], "\n", "no board");
}

#[test]
fn input_past_the_limits_is_refused() {
    assert_refused(&["solve"], &"1/".repeat(1 << 20), "line 1: the text is over the limit of 1 MB");
    assert_refused(&["solve"], &"\n".repeat((64 << 20) + 1), "over the limit of 64 MB");
}

#[test]
fn bad_arguments_are_named() {
    assert_refused(&["solve", "1 1 3/4 5 6/7 8 0"], "", "tile 1 appears twice");
    assert_refused(&["solve", TWO_MOVES, "--threads", "0"], "", "--threads");
    assert_refused(&["solve", TWO_MOVES, "--metric", "taps"], "", "--metric");
    assert_refused(&["shuffle", "--size", "11"], "", "3 to 10");
}

#[test]
fn shuffle_is_full_unless_a_level_is_named() {
    let shuffle =
        |level: &[&str]| printed(&[&["shuffle", "--size", "4", "--seed", "1"], level].concat(), b"");
    assert_eq!(shuffle(&[]), shuffle(&["--level", "full"]));
    let gentle = answers(&[], shuffle(&["--level", "gentle"]).as_bytes());
    assert!((4..=12).contains(&gentle[0]["moves"].as_u64().unwrap()));
    assert_refused(&["shuffle", "--size", "4", "--level", "hard"], "", "gentle, medium or full");
}

#[test]
fn daily_prints_the_board_of_a_date_or_of_today() {
    let board = Daily::of("2027-01-31".parse().unwrap()).board().clone();
    assert_eq!(printed(&["daily", "--date", "2027-01-31"], b""), format!("{board}\n"));
    assert!(printed(&["daily"], b"").parse::<Board>().is_ok());
    assert_refused(&["daily", "--date", "2027-02-29"], "", "no such day");
    assert_refused(&["daily", "--date", "tomorrow"], "", "such as 2027-01-31");
}

#[test]
fn only_the_coach_lists_its_steps() {
    let board = b"1 0 2/4 5 3/7 8 6";
    let expected = serde_json::json!([
        { "kind": "turn", "stage": "row", "tile": 3, "cell": 2, "solution": "LU", "keep": [1, 4, 7], "arrows": true },
        { "kind": "corner", "stage": "lastCorner", "tile": 6, "cell": 5, "solution": "U", "keep": [1, 2, 3, 4, 7], "arrows": true },
    ]);
    assert_eq!(answers(&["--method", "coach"], board)[0]["steps"], expected);
    assert_eq!(answers(&["--method", "human"], board)[0].get("steps"), None);
}
