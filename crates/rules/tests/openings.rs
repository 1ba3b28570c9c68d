//! Every branch of every opening protocol, and each refusal.

use std::collections::BTreeSet;

use wuzi_rules::{
    Action, Area, BadAction, Color, IllegalMove, NamedOpening, Opening, Point, Position, Protocol, Rule, Size,
    Symmetry, Task, equivalent_offers, parse_moves,
};

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

/// `h8` places, `?h8` offers, `!h8` picks and `3` declares.
fn action(word: &str) -> Action {
    match (word, word.split_at(1)) {
        ("swap", _) => Action::Swap,
        ("keep", _) => Action::Keep,
        ("third", _) => Action::ThirdWay,
        ("pass", _) => Action::Pass,
        (_, ("?", offer)) => Action::Offer(point(offer)),
        (_, ("!", pick)) => Action::Pick(point(pick)),
        _ => word.parse().map_or_else(|_| Action::Place(point(word)), Action::Declare),
    }
}

/// Plays `script`, and spells the colour held by whoever took each action.
fn play(protocol: &str, script: &str) -> (Opening, Position, String) {
    let mut opening = Opening::new(protocol.parse().unwrap());
    let mut position = Position::new(Rule::Renju, Size::STANDARD);
    let mut holders = String::new();
    for word in script.split_whitespace() {
        assert_eq!(opening.check(&position, action(word)), Ok(()), "{protocol}: {word} in {script}");
        holders.push(if opening.step(&position).holder == Color::Black { 'B' } else { 'W' });
        opening.advance(&mut position, action(word));
    }
    (opening, position, holders)
}

#[test]
fn every_branch_asks_the_right_player_and_ends_in_ordinary_play() {
    let ten = "?a1 ?a2 ?a3 ?a4 ?a5 ?a6 ?a7 ?a8 ?a9 ?a10";
    for (protocol, script, holders, stones) in [
        ("free", "", "", 0),
        ("traditional", "h8 g9 j10 a1", "BWBW", 4),
        ("traditional+swap", "h8 h9 f6 swap a1", "BWBWW", 4),
        ("traditional+fifths", "h8 i9 f6 a1 ?b2 ?c2 !c2", "BWBWBBW", 5),
        ("traditional+fifths+swap", "h8 i9 f6 keep a1 ?b2 ?c2 !b2", "BWBWWBBW", 5),
        ("rif", "h8 g7 j6 keep a1 ?o15 ?c2 !o15", "BBBWWBBW", 5),
        ("rif", "h8 h7 j6 swap a1 ?o15 ?c2 !c2", "BBBWWBBW", 5),
        ("yamaguchi", "h8 h9 i9 1 keep g7 ?g8 !g8", "BBBBWWBW", 5),
        ("yamaguchi", "h8 h9 i9 3 swap g7 ?g8 ?g9 ?a1 !g9", "BBBBWWBBBW", 5),
        ("soosyrv8", "h8 h9 i9 keep g7 2 swap ?g8 ?g9 !g9", "BBBWWWBBBW", 5),
        ("soosyrv8", "h8 h9 i9 swap g7 1 keep ?g8 !g8", "BBBWWWBBW", 5),
        ("taraguchi10", "h8 keep g7 keep f10 keep e5 keep d12 keep", "BWWBBWWBBW", 5),
        ("taraguchi10", "h8 swap g7 swap f10 swap k11 swap l4 swap", "BWWBBWWBBW", 5),
        ("taraguchi10", &format!("h8 keep g7 swap f10 keep e5 third {ten} !a7"), "BWWBBWWBBBBBBBBBBBW", 5),
        ("swap", "a1 o15 c3 keep", "BBBW", 3),
        ("swap", "a1 o15 c3 swap", "BBBW", 3),
        ("swap2", "a1 o15 c3 keep", "BBBW", 3),
        ("swap2", "a1 o15 c3 swap", "BBBW", 3),
        ("swap2", "a1 o15 c3 third d4 e5 keep", "BBBWWWB", 5),
        ("swap2", "a1 o15 c3 third d4 e5 swap", "BBBWWWB", 5),
        ("pro", "h8 a1 k8", "BWB", 3),
        ("long-pro", "h8 h9 h4", "BWB", 3),
    ] {
        let (opening, position, found) = play(protocol, script);
        assert_eq!((found.as_str(), position.board().stone_count()), (holders, stones), "{protocol}: {script}");
        let step = opening.step(&position);
        assert_eq!((step.holder, step.task), (Color::after_plies(stones), Task::Move), "{protocol}: {script}");
        assert_eq!(opening.offers(), []);
    }
}

#[test]
fn each_refusal_gives_its_reason() {
    use BadAction::*;
    let inside = |side| OutsideArea(Area::Inside(side));
    for (protocol, script, word, reason) in [
        ("free", "h8", "h8", Illegal(IllegalMove::Occupied)),
        ("free", "", "p1", Illegal(IllegalMove::OffBoard)),
        ("free", "h8 h9", "pass", NoPass),
        ("free", "h8 h9 h10", "swap", NotAwaited),
        ("traditional", "", "h9", inside(1)),
        ("traditional", "h8", "g8", OutsideArea(Area::AboveCenter)),
        ("traditional", "h8", "h7", OutsideArea(Area::AboveCenter)),
        ("traditional", "h8", "h10", OutsideArea(Area::AboveCenter)),
        ("traditional", "h8 h9", "k8", inside(5)),
        ("traditional", "h8 h9 j8", "swap", NotAwaited),
        ("traditional+swap", "h8 h9 j8", "a1", NotAwaited),
        ("traditional+swap", "h8 h9 j8 keep a1", "?b1", NotAwaited),
        ("traditional+fifths", "h8 h9 j8 a1", "b1", NotAwaited),
        ("rif", "h8", "h10", inside(3)),
        ("rif", "h8 h9", "h11", inside(5)),
        ("rif", "h8 h9 h10", "third", NotAwaited),
        ("rif", "h8 h9 h10 keep", "pass", NoPass),
        ("rif", "h8 h9 h10 keep h7", "?h7", Illegal(IllegalMove::Occupied)),
        ("rif", "h8 h9 h10 keep h7 ?g9", "?g9", AlreadyOffered),
        ("rif", "h8 h9 h10 keep h7 ?g9", "?i9", SymmetricOffer(point("g9"))),
        ("rif", "h8 i9 j10 keep g7 ?h10", "?j8", SymmetricOffer(point("h10"))),
        // The mirror exchanges the two white stones.
        ("rif", "h8 g9 h6 keep i9 ?g7", "?i7", SymmetricOffer(point("g7"))),
        // The stones' own axes need not be the board's, and may run between the lines.
        ("rif", "h8 h9 i8 keep i9 ?g9", "?j9", SymmetricOffer(point("g9"))),
        ("rif", "h8 h9 i9 keep i8 ?g7", "?j10", SymmetricOffer(point("g7"))),
        ("rif", "h8 i9 j8 keep i7 ?g6", "?k10", SymmetricOffer(point("g6"))),
        // A half turn alone.
        ("rif", "h8 h9 j9 keep j8 ?g7", "?k10", SymmetricOffer(point("g7"))),
        ("rif", "h8 h9 h10 keep h7 ?g9", "!g9", NotAwaited),
        ("rif", "h8 h9 h10 keep g7 ?g9 ?i9", "?a1", NotAwaited),
        ("rif", "h8 h9 h10 keep g7 ?g9 ?i9", "!a1", NotOffered),
        ("yamaguchi", "h8 h9 h10", "0", BadCount { most: 26 }),
        ("yamaguchi", "h8 h9 h10", "swap", NotAwaited),
        ("soosyrv8", "h8 h9 h10 keep a1", "9", BadCount { most: 8 }),
        ("soosyrv8", "h8 h9 h10", "3", NotAwaited),
        ("taraguchi10", "h8", "h9", NotAwaited),
        ("taraguchi10", "h8 keep", "h10", inside(3)),
        ("taraguchi10", "h8 keep h9", "third", NotAwaited),
        ("taraguchi10", "h8 keep h9 keep", "h11", inside(5)),
        ("taraguchi10", "h8 keep h9 keep h10 keep", "h12", inside(7)),
        ("taraguchi10", "h8 keep h9 keep h10 keep h11 keep", "h13", inside(9)),
        ("taraguchi10", "h8 keep h9 keep h10 keep h11 swap", "third", NotAwaited),
        ("swap", "a1 a2 a3", "third", NotAwaited),
        ("swap", "a1 a2", "swap", NotAwaited),
        ("swap2", "a1 a2 a3", "a4", NotAwaited),
        ("swap2", "a1 a2 a3 third a4 a5", "third", NotAwaited),
        ("pro", "", "a1", inside(1)),
        ("pro", "h8 h9", "j10", OutsideArea(Area::Outside(5))),
        ("long-pro", "h8 h9", "k8", OutsideArea(Area::Outside(7))),
    ] {
        let (opening, position, _) = play(protocol, script);
        assert_eq!(opening.check(&position, action(word)), Err(reason), "{protocol}: {word} after {script}");
    }
}

#[test]
fn protocols_are_read_as_they_are_written() {
    for &protocol in Protocol::ALL {
        assert_eq!(protocol.to_string().to_uppercase().parse(), Ok(protocol));
    }
    assert!("rif+swap".parse::<Protocol>().is_err());
}

#[test]
fn the_26_openings_are_named_in_every_orientation() {
    let name = |moves: &[Point]| NamedOpening::of(Size::STANDARD, moves).map(|opening| opening.to_string());
    let direct = "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6";
    let indirect = "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6";
    for (kind, second, thirds) in [('D', "h9", direct), ('I', "i9", indirect)] {
        for (index, third) in parse_moves(thirds).unwrap().into_iter().enumerate() {
            for symmetry in Symmetry::all() {
                let turned = [point("h8"), point(second), third].map(|p| symmetry.apply(Size::STANDARD, p).unwrap());
                assert_eq!(name(&turned), Some(format!("{kind}{}", index + 1)));
            }
        }
    }
    for unnamed in ["h8 h9", "h8 h9 h11", "g8 h9 i9", "h8 h10 h9"] {
        assert_eq!(name(&parse_moves(unnamed).unwrap()), None);
    }
    let (even, opening) = (Size::square(20).unwrap(), "i7".parse::<NamedOpening>().unwrap());
    assert_eq!(NamedOpening::of(even, &opening.stones(even)), Some(opening));
}

#[test]
fn offers_are_the_same_exactly_when_they_make_the_same_shape() {
    // The least image of the five stones, moved so that the offer is at the origin.
    let shape = |position: &Position, offer: Point| {
        let image = |symmetry: Symmetry| {
            let turn = |point| symmetry.apply(Size::STANDARD, point).unwrap();
            let offset = |point| (turn(point).column() - turn(offer).column(), turn(point).row() - turn(offer).row());
            let mut stones: Vec<_> =
                position.board().stones().map(|(stone, color)| (offset(stone), color == Color::Black)).collect();
            stones.sort();
            stones
        };
        Symmetry::all().map(image).min()
    };
    let near = |reach| Size::STANDARD.points().filter(move |other| other.distance(point("h8")) <= reach);
    for second in ["h9", "i9"].map(point) {
        for (third, fourth) in near(2).flat_map(|third| near(3).map(move |fourth| (third, fourth))) {
            let stones = [point("h8"), second, third, fourth];
            let Ok(position) = Position::from_moves(Rule::Renju, Size::STANDARD, &stones) else { continue };
            let shapes: Vec<_> = position.legal_moves().map(|offer| (offer, shape(&position, offer))).collect();
            for (offer, own) in shapes.iter().step_by(17) {
                let same: BTreeSet<_> = shapes.iter().filter(|other| other.1 == *own).map(|other| other.0).collect();
                let found = BTreeSet::from_iter(equivalent_offers(position.board(), *offer));
                assert_eq!(found, same, "{offer} after {stones:?}");
            }
        }
    }
}

#[test]
fn the_smallest_board_has_room_for_any_declared_number() {
    let mut opening = Opening::new(Protocol::Yamaguchi);
    let mut position = Position::new(Rule::Freestyle, Size::square(9).unwrap());
    // These four stones leave only 23 different points.
    for word in "e5 d5 f5 26 keep g5".split(' ') {
        opening.advance(&mut position, action(word));
    }
    for _ in 0..26 {
        let offer = position.size().points().map(Action::Offer).find(|&offer| opening.check(&position, offer).is_ok());
        opening.advance(&mut position, offer.expect("another offer"));
    }
    assert_eq!(opening.step(&position).task, Task::Pick);
}
