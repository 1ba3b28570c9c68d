//! Merging libraries, and turning games into a tree.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_record::{Editor, GameFilter, MergeError, Merger, PositionIndex, Record, read_pasted};
use wuzi_rules::{Rule, Size, parse_moves};

use crate::index::random_tree;

fn record(sgf: &str) -> Record {
    read_pasted(sgf).unwrap().into_record(0).unwrap()
}

fn merged(first: &Record, second: &Record) -> Record {
    let mut merger = Merger::new(first.clone());
    merger.add(second).unwrap();
    merger.finish()
}

#[test]
fn a_mirrored_line_joins_the_tree_with_its_notes() {
    let (first, second) =
        (record("(;B[hh];W[hg];B[jf]C[Equal.])"), record("(;B[hh];W[hi];B[fj]C[Sosei.]LB[gi:A];W[gi])"));
    let both = merged(&first, &second);
    assert_eq!(both, record("(;B[hh];W[hg];B[jf]C[Equal.\nSosei.]LB[ig:A];W[ig])"));
    assert_eq!(merged(&both, &second), both, "merging again adds nothing");
}

#[test]
fn a_merged_tree_has_every_position_of_both() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    for size in [Size::STANDARD, Size::square(20).unwrap(), Size::new(7, 9).unwrap()].repeat(150) {
        let parts = [(); 2].map(|()| random_tree(size, &mut rng));
        let index = PositionIndex::of([merged(&parts[0], &parts[1])]);
        for part in &parts {
            for (id, _) in part.walk().filter(|&(id, _)| part.node(id).played().is_some()) {
                let found = index.explore(&part.position_at(id, Rule::Freestyle), &GameFilter::default());
                assert_eq!(found.results.games, 1, "{parts:?}");
            }
        }
    }
}

#[test]
fn games_become_a_tree_with_the_usual_move_first() {
    let games = read_pasted("(;PB[Ann]C[Round 1];B[hh];W[ig])(;B[hh];W[hg];B[hf])(;B[hh];W[gh];B[fh];W[eh])").unwrap();
    assert_eq!(games.to_tree().unwrap(), record("(;B[hh](;W[hg];B[hf];W[he])(;W[ig]))"));
}

#[test]
fn problems_keep_their_own_stones_and_other_sizes_are_refused() {
    let (problem, game) = (record("(;AB[aa][bb]AW[cc];W[dd])"), record("(;B[hh])"));
    for both in [merged(&problem, &game), merged(&game, &problem)] {
        let ends = both.walk().filter(|&(id, _)| both.node(id).first_child().is_none());
        let mut stones: Vec<usize> = ends.map(|(id, _)| both.view_at(id).stones.len()).collect();
        stones.sort();
        assert_eq!(stones, [1, 4]);
    }
    let large = Size::square(20).unwrap();
    assert_eq!(Merger::new(game).add(&Record::new(large)), Err(MergeError::Sizes(Size::STANDARD, large)));
}

#[test]
fn a_line_is_added_in_one_step_without_moving_the_cursor() {
    let mut editor = Editor::new(record("(;B[hh];W[hg])"));
    assert_eq!(editor.add_lines(&[parse_moves("h8 i9 h8").unwrap()], ""), Err(wuzi_record::EditError::Occupied));
    assert!(!editor.is_dirty());
    editor.add_lines(&["h8 i9", "h8 i9 j10"].map(|line| parse_moves(line).unwrap()), "55%").unwrap();
    assert_eq!((editor.record(), editor.cursor()), (&record("(;B[hh]C[55%](;W[hg])(;W[ig];B[jf]))"), Record::ROOT));
    assert!(editor.undo() && !editor.is_dirty());
    assert_eq!(editor.record(), &record("(;B[hh];W[hg])"));
}

#[test]
fn a_library_is_written_in_the_encoding_that_it_came_in() {
    let gbk = "gbk".parse().unwrap();
    let written = wuzi_record::write_library(&record("(;RU[renju];B[hh]C[花月])"), gbk).unwrap();
    assert!(written.losses.is_empty() && written.bytes.windows(4).any(|bytes| bytes == b"\xbb\xa8\xd4\xc2"));
    let written = wuzi_record::write_library(&record("(;RU[renju];B[hh]C[화월])"), gbk).unwrap();
    assert_eq!(written.losses, [wuzi_record::Loss::TextEncoding]);
}
