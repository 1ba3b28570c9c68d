//! What is past a limit is refused by its name, and what is at it opens whole.

use wuzi_record::{Cause, EditError, Editor, Limit, write_sgf};
use wuzi_rules::Size;

use crate::*;

#[test]
fn costly_files_are_refused_by_a_stated_limit_within_a_gigabyte() {
    for (name, limit) in [
        ("comment10m.sgf.gz", Limit::CommentCharacters),
        ("wide100k.sgf.gz", Limit::Variations),
        ("nodes60m.sgf.gz", Limit::Nodes),
    ] {
        let memory = allocation_counter::measure(|| {
            let problem = read_path(&fixture(name), &ReadOptions::default()).unwrap_err();
            assert_eq!(problem.cause, Cause::OverLimit(limit), "{name}");
        });
        assert!(memory.bytes_max < 1 << 30, "{name}: {}", memory.bytes_max);
    }
}

#[test]
fn each_limit_admits_its_number_and_no_more() {
    type Sgf = fn(usize) -> String;
    let texts: [(Limit, Sgf); 6] = [
        (Limit::CommentCharacters, |count| format!("(;B[hh]C[{}])", "五".repeat(count))),
        (Limit::FieldCharacters, |count| format!("(;PB[{}];B[hh])", "五".repeat(count))),
        (Limit::LabelCharacters, |count| format!("(;B[hh]LB[aa:{}])", "五".repeat(count))),
        (Limit::Variations, |count| format!("(;GM[4]{})", "(;B[hh])".repeat(count))),
        (Limit::Properties, |count| format!("(;B[hh]XX{})", "[a]".repeat(count))),
        (Limit::Depth, |count| format!("(;GM[4]{})", ";".repeat(count))),
    ];
    for (limit, text) in texts {
        let record = one(text(limit.most()));
        assert!(one(write_sgf(&record)) == record, "{limit:?}");
        assert_eq!(read(text(limit.most() + 1), "").unwrap_err().cause, Cause::OverLimit(limit));
    }
}

#[test]
fn the_editor_makes_nothing_that_would_not_open_again() {
    let (mut editor, long) =
        (Editor::new(Record::new(Size::STANDARD)), "五".repeat(Limit::CommentCharacters.most() + 1));
    let mut info = editor.record().info.clone();
    info.event = long.clone();
    editor.set_info(info);
    editor.set_comment(&long);
    editor.set_label(point("h8"), &long).unwrap();
    assert!(one(write_sgf(editor.record())) == *editor.record());

    let mut editor = Editor::new(one(format!("(;GM[4]{})", "(;B[hh])".repeat(Limit::Variations.most()))));
    editor.go_to(Record::ROOT);
    assert_eq!(editor.play(point("a1")), Err(EditError::TooWide));
}
