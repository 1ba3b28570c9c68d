use clap::Parser;
use wuzi_engine::{
    Instructions, Score,
    internals::{Board, Evaluator, Situation},
};
use wuzi_rules::Position;

use super::*;
use crate::{Command, shard::Game};

fn run(arguments: &[&str]) {
    Command::parse_from(["wuzi-train"].iter().chain(arguments)).run().unwrap();
}

fn self_play(folder: &str) -> Vec<Game> {
    run(&["self-play", "--out", folder, "--seed", "7", "--games", "45", "--nodes", "300"]);
    shard::read_all(&[folder.into()]).unwrap()
}

fn fit_command(games: &str, out: &str, epochs: &str) -> Fit {
    let Command::Fit(fit) = Command::parse_from(["wuzi-train", "fit", games, "--out", out, "--epochs", epochs]) else {
        unreachable!()
    };
    fit
}

/// The engine's integers must say what the trainer's floats do.
fn learns_and_exports<const W: usize>(mut learner: impl Learner<W>, games: &[Game]) {
    let samples = Samples::of(games.iter());
    let before = measure(&mut learner, &samples);
    for epoch in 0..8 {
        fit_command("-", "-", "8").epoch(&mut learner, &samples, epoch);
    }
    let after = measure(&mut learner, &samples);
    assert!(after.value() < before.value() && after.moves() < before.moves() - 0.05, "{before} became {after}");

    let mut compared = 0;
    for game in games.iter().step_by(3) {
        let mut board = Board::new(&Position::from_moves(game.rule, shard::SIZE, &game.opening).unwrap(), &[]);
        let Situation::Open(outlook) = board.situation() else { continue };
        let first_turn = Samples::of([&Game { turns: game.turns[..1].to_vec(), ..game.clone() }].into_iter());
        let sample = &first_turn.list[0];
        let learned =
            learner.study(sample, first_turn.cells(sample), &mut Losses::default()) * Score::POINTS_PER_LOGIT as f32;
        let model =
            Model::from_bytes(&Model { rule: game.rule, weights: learner.export(game.rule) }.to_bytes()).unwrap();
        let exported = Evaluator::new(model.into(), Instructions::detect()).evaluate(&board, outlook);
        assert!((learned - exported as f32).abs() < 8.0, "{learned} was exported as {exported}");
        compared += 1;
    }
    assert!(compared >= 10);
}

#[test]
fn both_models_learn_and_the_engine_reads_what_they_learned() {
    let folder = tempfile::tempdir().unwrap();
    let games = self_play(folder.path().to_str().unwrap());
    learns_and_exports(TablesLearner::new(), &games);
    learns_and_exports(NetworkLearner::new(&mut Xoshiro256PlusPlus::seed_from_u64(1)), &games);
}

#[test]
fn self_play_on_no_threads_takes_one() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    run(&["self-play", "--out", out, "--seed", "7", "--games", "3", "--nodes", "300", "--threads", "0"]);
    assert_eq!(shard::read_all(&[out.into()]).unwrap().len(), 3);
}

#[test]
fn a_seed_decides_the_games_and_a_stopped_fit_resumes_to_the_same_weights() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    assert_eq!(self_play(&path("games")), self_play(&path("again")));

    let (fit, weights) = (fit_command(&path("games"), &path("out"), "2"), path("out/renju.bin"));
    // A folder in the way stops the run after its last checkpoint.
    fs::create_dir_all(&weights).unwrap();
    assert!(fit.run().is_err() && fs::exists(path("out/checkpoint")).unwrap());
    fs::remove_dir(&weights).unwrap();
    fit.run().unwrap();
    let resumed = fs::read(&weights).unwrap();
    assert!(!fs::exists(path("out/checkpoint")).unwrap());
    fit.run().unwrap();
    assert!(resumed == fs::read(&weights).unwrap());
}
