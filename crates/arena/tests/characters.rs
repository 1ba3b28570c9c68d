//! The cast: its names, its stored forms, and its manners in real games.

use wuzi_arena::{Character, Computer, Level, Manner, Player, Program, RatedResult, Rating, SearchContext};
use wuzi_rules::{Action, Rule, parse_moves};
use wuzi_table::{Setup, Table};

#[test]
fn levels_keep_their_numbers_and_the_new_characters_lie_between_the_last_two() {
    let levels: Vec<Option<u8>> = Character::ALL.map(|character| character.level().map(Level::number)).into();
    assert_eq!(levels, [(1..=9).map(Some).collect(), vec![None; 3], vec![Some(10)]].concat());
    assert!(Character::ALL.array_windows().all(|[lower, upper]| lower.rating() < upper.rating()));
    let parsed = ["pig", "level:3", "dragon"].map(|name| Program::from_argument(name).unwrap());
    assert_eq!(parsed, [Character::Pig, Character::Pig, Character::Dragon].map(Program::from));
    assert_eq!(Program::from_argument("wuzi").unwrap(), Program::Outside("wuzi".into()));
}

#[test]
fn a_character_is_stored_as_its_level_where_it_has_one() {
    let json = serde_json::to_string(&Character::ALL).unwrap();
    assert_eq!(json, r#"[1,2,3,4,5,6,7,8,9,"snake","tiger","dragon",10]"#);
    assert_eq!(serde_json::from_str::<[Character; 13]>(&json).unwrap(), Character::ALL);
    assert!(["11", r#""cat""#].iter().all(|stored| serde_json::from_str::<Character>(stored).is_err()));
}

#[test]
fn a_win_over_a_new_character_counts_for_more_than_one_over_level_nine() {
    let after_beating = |opponent| {
        let mut rating = Rating::default();
        for character in &Character::ALL[..9] {
            rating.record_against(0, *character, RatedResult::Win);
        }
        rating.record_against(0, opponent, RatedResult::Win);
        serde_json::from_str::<Rating>(&serde_json::to_string(&rating).unwrap()).unwrap().value()
    };
    assert!(after_beating(Character::Tiger) > after_beating(Character::Monkey));
}

/// How many of the character's answers in some early positions are in this manner.
fn moves_in_manner(character: Character, manner: Manner) -> usize {
    const GAMES: [&str; 3] = [
        "h8 i9 f7 i8 h7 i7 i6 j5 g9 j9 g8 k10",
        "h8 h9 j10 j8 g9 f10 i9 k11 i10 i8 g7 f6 k8 j9",
        "h8 g9 j9 i7 i9 g7 g8 f8 h10 h6 e9 j7 h7 h9",
    ];
    let mut computer = Computer::playing(character);
    let starts = GAMES.map(|moves| parse_moves(moves).unwrap());
    let positions = starts.iter().flat_map(|moves| (4..=moves.len()).map(|count| &moves[..count]));
    let is_in_manner = |(seed, stones): &(u64, &[_])| {
        let mut setup = Setup::new(Rule::Freestyle);
        setup.stones = stones.to_vec();
        let table = Table::new(setup, Default::default()).unwrap();
        computer.new_game(*seed);
        let (Action::Place(point), _) = computer.choose(table.game(), &SearchContext::default()) else { return false };
        manner.fits(table.game().position(), point, stones.last().copied())
    };
    (0..).zip(positions.cycle().take(62)).filter(is_in_manner).count()
}

#[test]
fn each_character_plays_in_its_manner_more_often_than_the_one_below() {
    for &[lower, character] in Character::ALL.array_windows() {
        let Some(manner) = character.manner() else { continue };
        let counts = [lower, character].map(|player| moves_in_manner(player, manner));
        assert!(counts[0] < counts[1], "{character:?}: {counts:?}");
    }
}
