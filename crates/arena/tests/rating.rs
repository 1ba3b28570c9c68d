//! The local rating.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_arena::{
    Level,
    RatedResult::{self, Draw, Loss, Win},
    Rating,
};

fn play_suggested(rating: &mut Rating, result: RatedResult) -> i32 {
    rating.record(0, rating.suggested_level(), result)
}

fn settled() -> Rating {
    let mut rating = Rating::default();
    for result in [Win, Loss].repeat(20) {
        play_suggested(&mut rating, result);
    }
    rating
}

#[test]
fn it_moves_fast_at_first_and_then_settles() {
    let (mut new, mut old) = (Rating::default(), settled());
    assert!(new.is_provisional() && !old.is_provisional() && old.margin() < new.margin() / 4);
    assert!(play_suggested(&mut new, Win) > 150);
    assert!((8..30).contains(&play_suggested(&mut old, Win)));
}

#[test]
fn a_long_break_unsettles_it_and_a_clock_set_back_does_not() {
    let gain = |time| settled().record(time, settled().suggested_level(), Win);
    assert!(gain(365 * 86_400) > 3 * gain(0));
    assert_eq!(gain(i64::MIN), gain(0));
    assert!(gain(i64::MAX) < 400);
}

#[test]
fn a_draw_pulls_it_towards_the_level() {
    assert!(settled().record(0, Level::HIGHEST, Draw) > 0 && settled().record(0, Level::LOWEST, Draw) < 0);
}

#[test]
fn following_its_suggestions_finds_a_players_level() {
    for level in Level::all() {
        let (mut rating, mut rng) = (Rating::default(), Xoshiro256PlusPlus::seed_from_u64(level.number().into()));
        for _ in 0..60 {
            let lead = f64::from(level.rating() - rating.suggested_level().rating());
            let wins = rng.random_bool(1.0 / (1.0 + 10f64.powf(-lead / 400.0)));
            play_suggested(&mut rating, if wins { Win } else { Loss });
        }
        assert!((rating.value() - level.rating()).abs() < rating.margin(), "level {level}: {}", rating.value());
    }
}

#[test]
fn streaks_lead_to_the_ends_of_the_ladder() {
    for (result, end) in [(Win, Level::HIGHEST), (Loss, Level::LOWEST)] {
        let mut rating = Rating::default();
        for _ in 0..20 {
            play_suggested(&mut rating, result);
        }
        assert!(rating.suggested_level() == end && rating.value() >= 0, "{}", rating.value());
    }
}

#[test]
fn the_stored_form_keeps_the_history() {
    let stored = r#"{"games":[{"time":5,"level":2,"result":"win"},{"time":9,"level":3,"result":"loss"}]}"#;
    let rating: Rating = serde_json::from_str(stored).unwrap();
    let [won, lost] = rating.history()[..] else { panic!("two games") };
    assert_eq!((won.game.time, lost.game.result, lost.rating), (5, Loss, rating.value()));
    assert!(won.rating > lost.rating && lost.margin == rating.margin());
    assert_eq!(serde_json::to_string(&rating).unwrap(), stored);
    assert!(serde_json::from_str::<Rating>(&stored.replace(":3", ":11")).is_err());
}
