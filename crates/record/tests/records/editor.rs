use wuzi_record::{EditError, Editor, Transform};

use crate::*;

fn forked() -> Editor {
    Editor::new(one("(;GM[4];B[hh](;W[ig];B[aa])(;W[gg];B[bb]))"))
}

fn last(editor: &Editor) -> Option<Point> {
    editor.view().last_move?.point
}

#[test]
fn a_known_move_is_followed_and_its_branch_remembered() {
    let mut editor = forked();
    assert_eq!(["h8", "g9", "h8"].map(|name| editor.play(point(name))), [Ok(()), Ok(()), Err(EditError::Occupied)]);
    assert!(!editor.is_dirty() && editor.step(-9) && editor.step(9));
    assert_eq!((last(&editor), editor.depth()), (Some(point("b14")), 3));
    assert!(editor.go_to_depth(2) && editor.step_sideways(-1) && editor.step(1) && !editor.step(1));
    assert_eq!(last(&editor), Some(point("a15")));
}

#[test]
fn branches_are_promoted_and_deleted() {
    let mut editor = forked();
    assert!(editor.go_to_depth(2) && editor.step_sideways(1) && editor.promote() && !editor.promote());
    assert_eq!(moves(editor.record()), "h8 g9 b14");
    let deleted = editor.cursor();
    assert!(editor.delete_branch() && !editor.go_to(deleted) && editor.step(1));
    assert_eq!((moves(editor.record()).as_str(), last(&editor)), ("h8 i9 a15", Some(point("i9"))));
    assert!(editor.undo() && editor.cursor() == deleted);
}

#[test]
fn typing_is_one_step_until_a_save_or_a_move_of_the_cursor() {
    let mut editor = forked();
    for text in ["a", "ab", "abc"] {
        editor.set_comment(text);
    }
    assert!(editor.is_dirty() && editor.undo() && !editor.is_dirty() && !editor.can_undo() && editor.redo());
    editor.set_comment("abcd");
    editor.mark_saved();
    editor.set_comment("abcde");
    assert!(editor.is_dirty() && editor.undo() && !editor.is_dirty() && editor.undo());
    editor.set_comment("other");
    assert!(editor.is_dirty(), "as many steps as were saved, but not the same ones");
}

#[test]
fn a_turn_of_the_board_takes_everything_along() {
    let mut editor = Editor::new(one("(;SZ[9:7]AB[ba]LB[aa:x]AR[aa:ba];W[ca]TR[ca])"));
    editor.transform(Transform::RotateClockwise);
    assert_eq!(*editor.record(), one("(;SZ[7:9]AB[gb]LB[ga:x]AR[ga:gb];W[gc]TR[gc])"));
}
