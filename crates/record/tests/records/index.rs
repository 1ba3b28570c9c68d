//! The index of positions, held to a plain search.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use wuzi_record::{Exploration, GameFilter, PositionIndex, Record, read_pasted};
use wuzi_rules::{Board, Color, Point, Position, Rule, Size, Symmetry, equivalent_points, parse_moves};
use wuzi_table::Move;

fn position(moves: &str) -> Position {
    Position::from_moves(Rule::Renju, Size::STANDARD, &parse_moves(moves).unwrap()).unwrap()
}

fn turned(board: &Board, symmetry: Symmetry) -> Board {
    let mut turned = Board::new(board.size());
    for (point, color) in board.stones() {
        turned.set(symmetry.apply(board.size(), point).unwrap(), Some(color));
    }
    turned
}

/// A tree on so few points that move orders meet, with passes, set-up stones and nodes without a move.
pub fn random_tree(size: Size, rng: &mut Xoshiro256PlusPlus) -> Record {
    let images = |point| Symmetry::of(size).filter_map(move |symmetry| symmetry.apply(size, point));
    let points: Vec<Point> = [size.center(), Point::new(0, 1).unwrap()].into_iter().flat_map(images).collect();
    let (mut record, mut nodes) = (Record::new(size), vec![Record::ROOT]);
    for _ in 0..rng.random_range(0..14) {
        let parent = *nodes[nodes.len().saturating_sub(3)..].choose(rng).unwrap();
        let (view, point) = (record.view_at(parent), *points.choose(rng).unwrap());
        let played = |point| Some(Move { color: view.to_move, point });
        let child = match rng.random_range(0..20) {
            0 => record.add_child(parent, played(None)),
            1 => record.add_child(parent, None),
            2 => {
                let child = record.add_child(parent, None);
                record.notes_mut(child).setup.insert(point, *[None, Some(Color::Black)].choose(rng).unwrap());
                child
            }
            _ if view.board.is_vacant(point) => record.add_child(parent, played(Some(point))),
            _ => continue,
        };
        nodes.push(child);
    }
    record
}

fn least_image(position: &Position, point: Point) -> Point {
    let size = position.size();
    let keeps_stones = |&symmetry: &Symmetry| turned(position.board(), symmetry) == *position.board();
    Symmetry::of(size).filter(keeps_stones).filter_map(|symmetry| symmetry.apply(size, point)).min().unwrap()
}

/// The games with the position, and those of each move, by trying every node in every orientation.
fn plain_search(records: &[Record], wanted: &Position) -> (Vec<usize>, BTreeMap<Point, usize>) {
    let (mut games, mut moves) = (BTreeSet::new(), BTreeSet::new());
    for (game, record) in records.iter().enumerate().filter(|(_, record)| record.size() == wanted.size()) {
        for (view, id) in record.walk().map(|(id, _)| (record.view_at(id), id)) {
            let may_match = view.to_move == wanted.to_move() && view.stones.len() == wanted.board().stone_count();
            let matches = |&symmetry: &Symmetry| may_match && turned(&view.board, symmetry) == *wanted.board();
            for symmetry in Symmetry::of(record.size()).filter(matches) {
                games.insert(game);
                let played = record.children(id).filter_map(|child| record.node(child).played());
                for point in played.filter(|played| played.color == view.to_move).filter_map(|played| played.point) {
                    moves.insert((least_image(wanted, symmetry.apply(record.size(), point).unwrap()), game));
                }
            }
        }
    }
    let mut counts = BTreeMap::new();
    for (point, _) in moves {
        *counts.entry(point).or_default() += 1;
    }
    (games.into_iter().collect(), counts)
}

#[test]
fn the_index_equals_a_plain_search_on_every_size() {
    let (mut rng, mut shared) = (Xoshiro256PlusPlus::seed_from_u64(20), 0);
    let sides = i32::from(Size::MIN_SIDE)..=i32::from(Size::MAX_SIDE);
    for size in sides.clone().flat_map(|width| sides.clone().map(move |height| Size::new(width, height).unwrap())) {
        let count = if size.width() == size.height() { 24 } else { 2 };
        let mut records: Vec<Record> = (0..count).map(|_| random_tree(size, &mut rng)).collect();
        records.push(random_tree(Size::STANDARD, &mut rng));
        let index = PositionIndex::of(&records);
        for record in &records[..count] {
            let nodes: Vec<_> = record.walk().map(|(id, _)| id).collect();
            let view = record.view_at(*nodes.choose(&mut rng).unwrap());
            let symmetry = *Vec::from_iter(Symmetry::of(size)).choose(&mut rng).unwrap();
            let wanted = Position::from_board(Rule::Freestyle, turned(&view.board, symmetry), view.to_move);
            let found = index.explore(&wanted, &GameFilter::default());
            let moves = found.moves.iter().map(|next| (least_image(&wanted, next.point), next.results.games));
            let games = found.games.iter().map(|at| at.game).collect();
            assert_eq!((games, moves.collect()), plain_search(&records, &wanted), "{wanted:?}");
            assert_eq!(found.results.games, found.games.len());
            for at in &found.games {
                let mut game = records[at.game].clone();
                game.turn(at.symmetry);
                assert_eq!(game.position_at(at.node, Rule::Freestyle), wanted);
            }
            shared += usize::from(found.games.len() > 1 && wanted.board().stone_count() > 1);
        }
    }
    assert!(shared > 50, "only {shared} positions were in several games");
}

const CLUB: &str = "(;RU[renju]PB[Li Ming]PW[Ann]DT[2024-05-01]RE[B+];B[hh];W[hg];B[jf])
    (;RU[renju]PB[Ann]PW[Li Ming]DT[2025-01-31]RE[0];B[hh];W[gh];B[ff])
    (;RU[standard]PB[Anna]PW[Li Ming]DT[2025-02]RE[W+];B[hh];W[hg];B[ig])
    (;PB[Bo]PW[ann];B[hh];W[ig])";

fn club_games(change: impl FnOnce(&mut GameFilter)) -> Exploration {
    let mut filter = GameFilter::default();
    change(&mut filter);
    PositionIndex::of(read_pasted(CLUB).unwrap().records()).explore(&position("h8"), &filter)
}

#[test]
fn mirror_images_are_one_move_with_its_results() {
    let found = club_games(|_| {});
    let rows: Vec<_> = found.moves.iter().map(|next| (next.point.to_string(), next.results.games)).collect();
    assert_eq!(rows, [("h9".into(), 3), ("i9".into(), 1)]);
    let results = found.moves[0].results;
    assert_eq!((results.wins[Color::Black], results.draws, results.wins[Color::White]), (1, 1, 1));
    assert_eq!((results.score(Color::Black), found.moves[1].results.score(Color::Black)), (Some(0.5), None));
    assert!(equivalent_points(position("h8").board(), found.games[1].next.unwrap()).contains(&found.moves[0].point));
}

#[test]
fn games_are_filtered_by_player_colour_rule_and_date() {
    let games = |change: fn(&mut GameFilter)| Vec::from_iter(club_games(change).games.iter().map(|at| at.game));
    assert_eq!(games(|filter| filter.player = " ANN ".into()), [0, 1, 3]);
    assert_eq!(games(|filter| filter.player = "an".into()), [0, 1, 2, 3]);
    assert_eq!(games(|filter| (filter.player, filter.color) = ("ming li".into(), Some(Color::White))), [1, 2]);
    assert_eq!(games(|filter| filter.rule = Some(Rule::Renju)), [0, 1, 3]);
    assert_eq!(games(|filter| filter.from = "2025".parse().ok()), [1, 2]);
    assert_eq!(games(|filter| filter.to = "2025年1月".parse().ok()), [0, 1]);
    assert_eq!(games(|filter| (filter.from, filter.to) = ("2025.2.10".parse().ok(), "2025/2/10".parse().ok())), [2]);
    for bad in ["", "25", "2025-13", "2025-02-30", "01.02.2025", "2025-1-1-1", "+202"] {
        assert!(bad.parse::<wuzi_record::Period>().is_err(), "{bad}");
    }
}

#[test]
#[ignore = "reads other people's files"]
fn renlibs_own_library_is_found_by_another_move_order_and_mirrored() {
    let path = std::path::Path::new(&std::env::var("WUZI_SAMPLES").unwrap()).join("lib/Allrenjuopenings.lib");
    let library = wuzi_record::read_path(&path, &Default::default()).unwrap();
    let index = PositionIndex::of(library.records());
    let next = |moves| -> BTreeSet<Point> {
        index.explore(&position(moves), &GameFilter::default()).moves.iter().map(|next| next.point).collect()
    };
    let mut editor = wuzi_record::Editor::new(library.into_record(0).unwrap());
    for point in parse_moves("h8h9j10i9i10").unwrap() {
        editor.play(point).unwrap();
    }
    let record = editor.record();
    let stored: BTreeSet<Point> =
        record.children(editor.cursor()).filter_map(|child| record.node(child).played()?.point).collect();
    assert!(!editor.is_dirty() && !stored.is_empty());
    assert_eq!(next("h8h9i10i9j10"), stored);
    let mirrored = stored.iter().map(|point| Point::new(14 - point.column(), point.row()).unwrap());
    assert_eq!(next("h8h9g10g9f10"), mirrored.collect());
}
