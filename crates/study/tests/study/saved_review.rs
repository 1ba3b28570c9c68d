use std::sync::LazyLock;

use wuzi_record::{Editor, Record, Transform, read_pasted, write_sgf};
use wuzi_rules::Rule;
use wuzi_study::Review;

use crate::{point, points, record_of, review::CARELESS, review_of};

const RULE: Rule = Rule::Freestyle;
static REVIEW: LazyLock<Review> = LazyLock::new(|| review_of(&record_of(&points(CARELESS)), RULE));

fn save(editor: &mut Editor, words: &str) {
    editor.replace_notes(REVIEW.notes_for(editor.record(), |_| words.into()));
}

fn reviewed() -> Editor {
    let mut editor = Editor::new(record_of(&points(CARELESS)));
    save(&mut editor, "Coach [1]");
    editor
}

fn read(sgf: &str) -> Record {
    read_pasted(sgf).unwrap().into_record(0).unwrap()
}

fn saved(record: &Record) -> Option<Review> {
    Review::saved_in(record, record.end(), RULE)
}

#[test]
fn a_review_comes_back_exactly_from_its_file_and_is_one_step_to_undo() {
    let mut editor = reviewed();
    assert_eq!(saved(&read(&write_sgf(editor.record()))).as_ref(), Some(&*REVIEW));
    assert!(editor.undo() && !editor.can_undo());
    assert_eq!((editor.record(), saved(editor.record())), (&record_of(&points(CARELESS)), None));
}

#[test]
fn the_users_comments_stay_and_the_reviews_are_not_repeated() {
    let mut editor = Editor::new(read(&write_sgf(reviewed().record())));
    editor.go_to_depth(3);
    editor.set_comment("Mine\nCoach [1]\nMine too");
    let comment = |editor: &Editor| editor.record().node(editor.cursor()).notes().comment.clone();
    save(&mut editor, "Again");
    let revision = editor.revision();
    save(&mut editor, "Again");
    assert_eq!((comment(&editor).as_str(), editor.revision()), ("Mine\nMine too\nAgain", revision));
    save(&mut editor, "");
    assert_eq!(comment(&editor), "Mine\nMine too");
}

#[test]
fn a_review_of_other_stones_is_not_believed() {
    let record = reviewed().into_record();
    assert_eq!(Review::saved_in(&record, record.end(), Rule::Renju), None);
    let (mut turned, mut branched) = (reviewed(), reviewed());
    turned.transform(Transform::RotateClockwise);
    assert_eq!(saved(turned.record()), None);
    branched.go_to_depth(5);
    branched.play(point("o1")).unwrap();
    assert_eq!(Review::saved_in(branched.record(), branched.cursor(), RULE), None);

    let sgf = write_sgf(&record);
    for (sound, damaged) in [("[blunder]", "[superb]"), ("[0]", "[NaN]"), ("[allows 2]", "[foul]"), ("[g9]", "[v22]")] {
        assert!(sgf.contains(sound));
        assert_eq!(saved(&read(&sgf.replace(sound, damaged))), None, "{damaged}");
    }
}
