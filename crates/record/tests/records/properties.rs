//! Seeded tests over random trees. A failure prints its seed.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use wuzi_record::{Editor, Mark, Summary, Transform, write_sgf};
use wuzi_rules::Size;

use crate::*;

fn text(rng: &mut StdRng) -> String {
    let pieces = ["a", "]", "\\", "[", ":", "(;", ")", "五子", " b", "é", "c\nd"];
    (0..rng.random_range(1..5)).map(|_| *pieces.choose(rng).unwrap()).collect()
}

/// With `is_plain`, only what a library can hold. Refused edits are part of the test.
fn edit(editor: &mut Editor, rng: &mut StdRng, is_plain: bool) {
    let points: Vec<Point> = editor.record().size().points().collect();
    let (point, color) = (*points.choose(rng).unwrap(), *Color::ALL.choose(rng).unwrap());
    match rng.random_range(0..if is_plain { 14 } else { 18 }) {
        0..=5 => _ = editor.play(point),
        6 => _ = editor.pass(),
        7 | 8 => _ = editor.step(rng.random_range(-4..3_i32) as isize),
        9 => editor.set_comment(&text(rng)),
        10 => _ = editor.set_label(point, &text(rng)),
        11 => _ = editor.promote(),
        12 => _ = editor.delete_branch(),
        13 => editor.transform(*[Transform::RotateClockwise, Transform::MirrorLeftRight].choose(rng).unwrap()),
        14 => _ = editor.toggle_mark(point, *Mark::ALL.choose(rng).unwrap()),
        15 => _ = editor.set_stone(point, rng.random_bool(0.7).then_some(color)),
        16 => editor.set_to_move(color),
        _ => {
            let mut info = editor.record().info.clone();
            (info.players[color], info.origin.seats) = (text(rng).trim().into(), text(rng));
            editor.set_info(info);
        }
    }
}

fn edited(seed: u64, is_plain: bool) -> Editor {
    let mut rng = StdRng::seed_from_u64(seed);
    let size = Size::new(rng.random_range(5..=22), rng.random_range(5..=22)).unwrap();
    let mut editor = Editor::new(Record::new(if is_plain { Size::STANDARD } else { size }));
    for _ in 0..rng.random_range(0..80) {
        edit(&mut editor, &mut rng, is_plain);
    }
    editor
}

#[test]
fn writing_then_reading_gives_the_same_tree() {
    for seed in 0..300 {
        let record = edited(seed, false).into_record();
        assert_eq!(one(write_sgf(&record)), record, "seed {seed}");

        let mut plain = edited(seed, true).into_record();
        plain.info.rule = Some(wuzi_rules::Rule::Renju);
        assert_eq!(one(write([&plain], Format::RenLib).unwrap().bytes), plain, "seed {seed}");
        if plain.main_moves().next().is_some() {
            assert_eq!(moves(&one(write([&plain], Format::Moves).unwrap().bytes)), moves(&plain), "seed {seed}");
        }
        let before_pass = moves(&plain).split("pass").next().unwrap().trim().to_owned();
        assert_eq!(moves(&one(write([&plain], Format::Psq).unwrap().bytes)), before_pass, "seed {seed}");
    }
}

#[test]
fn every_edit_is_undone_and_redone() {
    for seed in 0..200 {
        let mut editor = edited(seed, false);
        let mut states = vec![editor.record().clone()];
        while editor.undo() {
            states.push(editor.record().clone());
        }
        assert!(!editor.is_dirty() && *editor.record() == Record::new(editor.record().size()), "seed {seed}");
        for state in states.iter().rev().skip(1) {
            assert!(editor.redo() && editor.record() == state, "seed {seed}");
            assert!(editor.record().walk().any(|(id, _)| id == editor.cursor()), "seed {seed}");
        }
    }
}

#[test]
fn whatever_is_read_from_mutated_bytes_is_a_sound_record() {
    let (rich, plain) = (edited(3, false).into_record(), edited(4, true).into_record());
    let mut files: Vec<Vec<u8>> = Format::WRITABLE.iter().map(|&to| write([&plain], to).unwrap().bytes).collect();
    files.extend([
        write_sgf(&rich).repeat(2).into_bytes(),
        "(;GM[4]CA[GBK]TM[60]OT[5 fischer]WZG[prepared:1][clock:3]5A[gg];B[hh]BL[5]WZD[offer aa:1];W[swap])".into(),
        "[Black \"甲\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. a1 b2 3. c3 -- 4. white -- 5. d4 1-0\n".into(),
        "<database><player id='1' name='é'/><game black='1' alt='a1'><move>h8 i9 a2 b2</move></game></database>".into(),
        "名\nb\n10,10,7\n9,9,3\n".into(),
        "棋谱: 1. ｈ8 i9\n2. j10 pass 停一手".into(),
        b"\x04\x70\x00\xf0\x62".to_vec(),
    ]);
    let fixtures = std::fs::read_dir(fixture("")).unwrap().map(|file| file.unwrap().path());
    let mut fixtures: Vec<_> = fixtures.filter(|path| path.extension().unwrap() != "gz").collect();
    fixtures.sort();
    files.extend(fixtures.iter().map(|path| std::fs::read(path).unwrap()));
    files.extend([database::all_orders(2, 2), br#"[["H8,1","I9,2"],["A1,2"]]"#.to_vec()]);
    let mut opened = 0;
    for seed in 0..std::env::var("WUZI_MUTATIONS").map_or(12_000, |count| count.parse().unwrap()) {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut bytes = files.choose(&mut rng).unwrap().clone();
        for _ in 0..rng.random_range(1..5) {
            let (at, other) = (rng.random_range(0..=bytes.len()), files.choose(&mut rng).unwrap());
            let from = rng.random_range(0..other.len());
            let end = bytes.len().min(at + rng.random_range(0..4));
            match rng.random_range(0..8) {
                0 => bytes.truncate(at),
                1..=3 => _ = bytes.splice(at..end, [rng.random()]),
                _ => _ = bytes.splice(at..end, other[from..].iter().copied().take(rng.random_range(0..12))),
            }
        }
        let name = ["", "a.lib", "a.pos", "1_2_3_1.psq", "a.rec", "a.sav", "a.db"].choose(&mut rng).unwrap();
        for record in read(&bytes, name).iter().flat_map(|games| games.records()) {
            opened += 1;
            let again = read(write_sgf(&record), "").unwrap_or_else(|problem| panic!("seed {seed}: {problem}"));
            assert!(again.summary(0).unwrap().stones().eq(Summary::of(&record).stones()), "seed {seed}");
            assert!(record.resume().is_err() || record.info.result.is_none(), "seed {seed}");
        }
    }
    assert!(opened > 1000);
}
