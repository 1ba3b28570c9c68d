//! The database of Yixin and Rapfi.

use std::{collections::BTreeSet, io::Write};

use wuzi_record::Cause;
use wuzi_rules::{Rule, Symmetry};

use crate::*;

/// Every position in a tree, each in the least of its orientations.
pub fn positions(record: &Record) -> BTreeSet<String> {
    let least = |id| {
        let view = record.view_at(id);
        let turned = |symmetry: Symmetry| {
            let of = |color| {
                let stones = view.stones.iter().filter(|stone| stone.color == color);
                stones.map(|stone| symmetry.apply(record.size(), stone.point).unwrap()).collect()
            };
            describe(Color::ALL.map(of), view.to_move)
        };
        Symmetry::all().map(turned).min().unwrap()
    };
    record.walk().map(|(id, _)| least(id)).collect()
}

/// A file of keys and values.
fn file(entries: &[(Vec<u8>, Vec<u8>)]) -> Vec<u8> {
    let mut bytes = (entries.len() as u32).to_le_bytes().to_vec();
    for field in entries.iter().flat_map(|(key, value)| [key, value]) {
        bytes.extend((field.len() as u16).to_le_bytes());
        bytes.extend(field);
    }
    bytes
}

/// Every position on the way to this many stones of each colour, in every order of moves.
pub fn all_orders(black: u8, white: u8) -> Vec<u8> {
    let list = |set: u32, row: u8| (0..8).filter(move |column| set >> column & 1 == 1).flat_map(move |x| [x, row]);
    let sets = (0..1_u32 << black).flat_map(|black| (0..1_u32 << white).map(move |white| (black, white)));
    let sets = sets.filter(|(black, white)| matches!(black.count_ones().checked_sub(white.count_ones()), Some(0 | 1)));
    let key = |(black, white)| [0, 20, 20].into_iter().chain(list(black, 8)).chain(list(white, 9)).collect();
    file(&sets.map(|set| (key(set), Vec::new())).collect::<Vec<_>>())
}

#[test]
fn plain_and_packed_files_give_the_tree_with_its_notes() {
    let expected = one("(;B[hh];W[hg](;B[ig];W[jg])(;B[jf]))");
    for name in ["yixin_plain.db", "rapfi_lz4.db"] {
        let games = open_fixture(name);
        assert_eq!((games.format(), games.game_count(), games.warnings()), (Format::YixinDatabase, 1, &[][..]));
        let record = games.into_record(0).unwrap();
        assert_eq!((positions(&record), record.info.rule), (positions(&expected), Some(Rule::Renju)));
        let nodes = || record.walk().map(|(id, _)| record.node(id));
        let comments = nodes().map(|node| node.notes().comment.as_str()).filter(|comment| !comment.is_empty());
        assert_eq!(comments.collect::<Vec<_>>(), ["centre", "note"]);
        let labelled = nodes().find(|node| node.notes().labels.iter().count() > 0).unwrap();
        let next = record.node(labelled.first_child().unwrap()).played().unwrap().point.unwrap();
        assert_eq!(labelled.notes().labels.get(next).unwrap(), "A");
    }
}

#[test]
fn a_few_transpositions_are_repeated_and_many_are_cut() {
    let nodes = |games: &Collection| games.record(0).unwrap().walk().count();
    let few = read(all_orders(2, 2), "").unwrap();
    assert_eq!((nodes(&few), few.warnings()), (1 + 2 + 4 + 4 + 4, &[][..]));

    // In full, these 6,435 positions would make more than 25 million lines.
    let many = read(all_orders(7, 7), "").unwrap();
    assert_eq!(many.warnings()[0].problem.cause, Cause::TranspositionsCut);
    assert!((6_435..30_000).contains(&nodes(&many)), "{}", nodes(&many));
}

#[test]
fn rules_passes_verdicts_and_lone_positions_are_kept() {
    let win_in_three = [b"w".as_slice(), &(-29_997_i16).to_le_bytes(), &[0, 0]].concat();
    let bytes = file(&[
        (vec![1, 15, 15, 7, 7], win_in_three),
        (vec![1, 15, 15, 7, 7, 0xff, 0xff], Vec::new()),
        (vec![2, 15, 15, 0, 0, 1, 0, 5, 5], Vec::new()),
    ]);
    let games = read(bytes, "").unwrap();
    let [tree, lone] = [0, 1].map(|index| games.record(index).unwrap());
    assert_eq!((moves(&tree).as_str(), tree.info.rule), ("h8 pass", Some(Rule::Standard)));
    assert_eq!(tree.node(Record::ROOT).notes().labels.get(point("h8")).unwrap(), "W3");
    assert_eq!((board(&lone).as_str(), lone.info.rule), ("a15 b15 / f10, White", Some(Rule::Renju)));
}

#[test]
fn damage_is_reported() {
    let bytes = file(&[(vec![2, 15, 15, 7, 7], Vec::new()), (vec![2, 15, 15, 7, 7, 7, 7], Vec::new())]);
    assert_eq!(warnings(&read(&bytes, "").unwrap()), ["entry 2 is not a position; it is skipped"]);
    assert!(warnings(&read(&bytes[..bytes.len() - 3], "").unwrap())[0].contains("ends in the middle"));
    assert_eq!(read(b"SQLite format 3\0\x10\0", "a.db").unwrap_err().cause, Cause::UnknownFormat);

    let mut packer = lz4_flex::frame::FrameEncoder::new(Vec::new());
    packer.write_all(&bytes).unwrap();
    let packed = packer.finish().unwrap();
    assert!(read(&packed[..packed.len() - 10], "").is_err());
}
