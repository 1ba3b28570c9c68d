use wuzi_arena::{Atlas, Computer, FIFTHS, SearchContext, compute_opening};
use wuzi_engine::{Engine, Limits, Options, StopFlag};
use wuzi_rules::{Action, NamedOpening, Point, Position, Protocol, Rule, Size, Symmetry, Task, equivalent_offers};
use wuzi_table::{Actor, Command, Setup, Table};

fn position(rule: Rule, moves: &[Point]) -> Position {
    Position::from_moves(rule, Size::STANDARD, moves).unwrap()
}

#[test]
fn every_opening_has_fourths_with_ten_legal_and_distinct_fifths_in_every_orientation() {
    let atlas = Atlas::built_in();
    assert!(atlas.openings().iter().map(|(opening, _)| *opening).eq(NamedOpening::all()));
    assert_eq!(atlas.to_string().parse::<Atlas>().unwrap().openings(), atlas.openings());
    for (opening, symmetry) in NamedOpening::all().flat_map(|opening| Symmetry::all().map(move |it| (opening, it))) {
        let three = opening.stones(Size::STANDARD).map(|stone| symmetry.apply(Size::STANDARD, stone).unwrap());
        assert_eq!(atlas.fourths(&position(Rule::Freestyle, &three)), None);
        let fourths = atlas.fourths(&position(Rule::Renju, &three)).unwrap();
        assert!(fourths.len() >= 10, "{opening}");
        for fourth in fourths {
            let four = position(Rule::Renju, &[&three[..], &[fourth.point]].concat());
            for fifths in [fourth.fifths, atlas.fourth(&four).unwrap().fifths] {
                assert!(fifths.len() == FIFTHS && fifths.is_sorted_by(|a, b| a.score >= b.score), "{opening}");
                for fifth in &fifths {
                    let images = equivalent_offers(four.board(), fifth.point);
                    assert!(four.check(fifth.point).is_ok());
                    assert_eq!(fifths.iter().filter(|other| images.contains(&other.point)).count(), 1, "{opening}");
                }
            }
        }
    }
}

#[test]
fn the_same_effort_gives_the_same_fourths() {
    let fourths = compute_opening("D3".parse().unwrap(), 2_000);
    assert_eq!((fourths.len(), &fourths), (12, &compute_opening("D3".parse().unwrap(), 2_000)));
}

#[test]
fn the_computer_offers_the_atlass_fifths_and_varies_its_openings() {
    let mut starts = std::collections::HashSet::new();
    for seed in 0..8 {
        let mut setup = Setup::new(Rule::Renju);
        setup.protocol = Protocol::Soosyrv8;
        let (mut table, mut computer) =
            (Table::new(setup, Default::default()).unwrap(), Computer::best(Engine::new(Options::default())));
        wuzi_arena::Player::new_game(&mut computer, seed);
        while let Some((seat, _)) = table.game().awaited().filter(|(_, step)| step.task != Task::Pick) {
            let (action, _): (Action, _) =
                computer.choose(table.game(), &SearchContext::new(Limits::nodes(1_000), StopFlag::default()));
            table
                .handle(Default::default(), Actor::Seat(seat), Command::Act { turn: table.game().turn(), action })
                .unwrap();
        }
        let (game, offers) = (table.game(), table.game().opening().offers());
        let known = Atlas::built_in().fourth(game.position()).unwrap();
        assert!(known.fifths.iter().map(|fifth| fifth.point).take(offers.len()).eq(offers.iter().copied()));
        starts.insert(wuzi_arena::canonical_stones(Size::STANDARD, &game.stones()));
    }
    assert!(starts.len() >= 4, "{starts:?}");
}
