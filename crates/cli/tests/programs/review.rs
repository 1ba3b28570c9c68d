//! `wuzi-cli review` as a user or a script sees it.

use std::fs;

use serde_json::Value;

use crate::support::{assert_fails, run};

#[test]
fn every_move_gets_a_verdict_and_the_written_file_gets_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let review = |arguments| run(folder.path(), &format!("review {arguments}")).unwrap().out;
    let out = review("h8h9h6i9g10j9a1k9l9c3 --rule renju --json --sgf a.sgf");
    let json: Value = serde_json::from_str(&out).unwrap();
    let moves = json["moves"].as_array().unwrap();
    assert!(moves.len() == 10 && moves.iter().all(|each| (0.0..=1.0).contains(&each["win_rate"].as_f64().unwrap())));
    assert_eq!((&moves[6]["point"], &moves[6]["verdict"]), (&"a1".into(), &"blunder".into()));
    assert_eq!((&moves[9]["verdict"], &moves[9]["best"]), (&"missed-win".into(), &"g9".into()));

    assert_eq!(review("a.sgf --json --sgf b.sgf"), out);
    let [first, second] = ["a.sgf", "b.sgf"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert!(first == second && first.contains("White could have made five at G9."));
}

#[test]
fn bad_input_is_one_line() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, message) in [("h8h8", "move 2"), ("h8p1", "off the board"), ("missing.sgf", "cannot read")] {
        assert_fails(folder.path(), &format!("review {arguments}"), message);
    }
}

#[cfg(unix)]
#[test]
fn the_written_file_is_reached_through_a_link_and_spared_if_it_is_read_only() {
    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["game.sgf", "link.sgf"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    run(folder.path(), "review h8 --sgf link.sgf").unwrap();
    assert!(link.is_symlink() && fs::read_to_string(&file).unwrap().contains("B[hh]"));

    fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
    assert_fails(folder.path(), "review h8 --sgf game.sgf", "cannot write game.sgf: it is read-only");
    assert_fails(folder.path(), "review h8 --sgf no/game.sgf", "its folder does not exist");
}
