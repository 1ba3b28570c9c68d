//! `wuzi-cli convert` as a user or a script sees it.

use std::fs;

use crate::support::{Printed, assert_fails, run};

#[test]
fn each_games_main_line_is_one_line_and_the_rest_goes_to_standard_error() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.sgf"), "(;B[hh](;W[ig])(;W[aa]))\n(;B[zz])\n(;B[ao];W[aa])").unwrap();
    let Printed { out, error } = run(folder.path(), "convert in.sgf --to moves").unwrap();
    assert_eq!(out, "h8i9\na1a15\n");
    assert!(error.contains("game 2, line 2, move 1: \"zz\"") && error.contains("cannot hold: variations"));
    assert_eq!(run(folder.path(), "convert in.sgf --to moves --game 2 --move 1").unwrap().out, "a1\n");
}

#[test]
fn a_game_passes_through_every_format_and_each_serves_as_a_position() {
    let folder = tempfile::tempdir().unwrap();
    let moves = "e8d8f8a1g8a3h9a5h10a7";
    for pair in [moves, "a.psq", "c.sgf", "d.txt", "b.LIB"].windows(2) {
        assert_eq!(run(folder.path(), &format!("convert {} {}", pair[0], pair[1])).unwrap(), Printed::default());
        assert!(run(folder.path(), &format!("solve {} --rule renju --vcf", pair[1])).unwrap().out.contains("h8"));
    }
    assert_eq!(fs::read_to_string(folder.path().join("d.txt")).unwrap().trim(), moves);
    for (name, signature) in [("e.svg", &b"<svg"[..]), ("e.png", b"\x89PNG"), ("e.gif", b"GIF89a"), ("e.pdf", b"%PDF")]
    {
        run(folder.path(), &format!("convert h8i9 {name} --pixels 200")).unwrap();
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(signature));
    }
}

#[test]
fn a_failure_is_one_line_and_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("old.lib", "old"), ("large.sgf", "(;SZ[19];B[aa])"), ("cut.sgf", "(;B[h")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (arguments, message) in [
        ("large.sgf old.lib", "only 15×15"),
        ("cut.sgf old.lib", "cannot read cut.sgf: line 1: the file ends"),
        ("missing.sgf old.lib", "cannot read missing.sgf"),
        ("h8 old.lib --game 2", "no game 2"),
        ("h8 new.doc", "add --to"),
        ("h8 no/such/folder.sgf", "cannot write no/such/folder.sgf"),
    ] {
        assert_fails(folder.path(), &format!("convert {arguments}"), message);
    }
    assert_eq!(fs::read_to_string(folder.path().join("old.lib")).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}
