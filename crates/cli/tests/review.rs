//! `wuzi-cli review` as a user or a script sees it.

use std::{fs, path::Path, process::Command};

use serde_json::Value;

/// Standard output, or the one line of complaint. The arguments are split at spaces.
fn review(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wuzi-cli"));
    let output = command.arg("review").args(arguments.split(' ')).current_dir(folder).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success() || (error.lines().count() == 1 && out.is_empty()), "{error}");
    if output.status.success() { Ok(out) } else { Err(error) }
}

#[test]
fn every_move_gets_a_verdict_and_the_written_file_gets_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let out = review(folder.path(), "h8h9h6i9g10j9a1k9l9c3 --rule renju --json --sgf a.sgf").unwrap();
    let json: Value = serde_json::from_str(&out).unwrap();
    let moves = json["moves"].as_array().unwrap();
    assert!(moves.len() == 10 && moves.iter().all(|each| (0.0..=1.0).contains(&each["win_rate"].as_f64().unwrap())));
    assert_eq!((&moves[6]["point"], &moves[6]["verdict"]), (&"a1".into(), &"blunder".into()));
    assert_eq!((&moves[9]["verdict"], &moves[9]["best"]), (&"missed-win".into(), &"g9".into()));

    assert_eq!(review(folder.path(), "a.sgf --json --sgf b.sgf").unwrap(), out);
    let [first, second] = ["a.sgf", "b.sgf"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert!(first == second && first.contains("White could have made five at G9."));
}

#[test]
fn bad_input_is_one_line() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, complaint) in [("h8h8", "move 2"), ("h8p1", "off the board"), ("missing.sgf", "cannot read")] {
        assert!(review(folder.path(), arguments).unwrap_err().contains(complaint), "{arguments}");
    }
}
