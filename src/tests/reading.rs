//! The rule and the text encoding of an opened record.

use wuzi_rules::Color;
use wuzi_ui::screens::viewer::{Action, FileAction};

use super::*;
use crate::records::{FileCommand, FileOperations, Viewer};

#[test]
fn a_record_without_a_rule_takes_the_players_usual_one_and_says_so() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    program.get_mut::<Settings>().choices_mut(Mode::Computer).rule = Rule::Renju;
    for (pasted, rule, is_assumed) in [
        ("h8 i9 j10", Rule::Renju, true),
        ("(;GM[4]RU[freestyle];B[hh])", Rule::Freestyle, false),
        ("(;GM[4]SZ[20];B[hh])", Rule::Freestyle, true),
    ] {
        program.order(FileCommand::Paste(pasted.into()));
        let (toast, name) = (program.get_mut::<Notices>().toast.take(), program.get::<Localizer>().rule(rule));
        assert_eq!(program.get::<Viewer>().position().rule(), rule, "{pasted}");
        assert_eq!(toast.is_some_and(|toast| toast.contains(&name)), is_assumed, "{pasted}");
    }
}

#[test]
fn choosing_an_encoding_reads_the_file_again_at_the_same_place() {
    let home = tempfile::tempdir().unwrap();
    let (path, mut program) = (home.path().join("games.sgf"), Program::launch(home.path()));
    fs::write(&path, b"(;GM[4];B[aa])(;GM[4]PB[\xb3\xc2\xce\xb0];B[hh];W[ii];B[jj])").unwrap();
    program.order(FileCommand::Open(path));
    program.order(FileCommand::Pick(1));
    program.get_mut::<Viewer>().editor.go_to_depth(2);
    for (encoding, name) in [("gbk", "陈伟"), ("windows-1251", "іВО°")] {
        program.act(Action::File(FileAction::Reopen(encoding.parse().unwrap())));
        program.until(|program| !program.get::<FileOperations>().is_busy());
        let viewer = program.get::<Viewer>();
        assert_eq!((viewer.record().info.players[Color::Black].as_str(), viewer.editor.depth()), (name, 2));
    }
}
