use clap::Parser;
use rand::RngExt;
use wuzi_engine::{
    Instructions, Score,
    internals::{Board, CELLS, Evaluator, RatedMove, Situation},
};
use wuzi_rules::{Position, Size};

use super::*;
use crate::{
    Command,
    fit::samples::{Samples, Sampling},
    shard::{Effort, Turn},
};

fn command(arguments: &[&str]) -> Command {
    Command::parse_from(["wuzi-train"].iter().chain(arguments))
}

fn self_play(folder: &str) -> Vec<Game> {
    let arguments =
        ["self-play", "--out", folder, "--seed", "7", "--games", "24", "--nodes", "300", "--thorough", "0.3"];
    command(&arguments).run().unwrap();
    shard::read_all(&[folder.into()]).unwrap()
}

fn some_games() -> Vec<Game> {
    self_play(tempfile::tempdir().unwrap().path().to_str().unwrap())
}

fn fit_command(arguments: &[&str]) -> Fit {
    let Command::Fit(fit) = command(&[&["fit", "--threads", "2"], arguments].concat()) else { unreachable!() };
    fit
}

fn new_network() -> NetworkLearner {
    NetworkLearner::new(&mut Xoshiro256PlusPlus::seed_from_u64(1))
}

fn samples_of(games: &[Game]) -> Samples {
    samples_with_detours(games, 0)
}

fn samples_with_detours(games: &[Game], detours: usize) -> Samples {
    let mut samples = Samples::default();
    samples.fill(games, Sampling { hindsight: HINDSIGHT, detours, has_planes: true }, 0);
    samples
}

fn trained<L: Learner>(learner: L, games: &[Game]) -> L {
    let (mut trainer, games): (_, Vec<&Game>) = (Trainer::new(learner, 2, HINDSIGHT, None), games.iter().collect());
    let before = trainer.measure(&games);
    for epoch in 0..3 {
        fit_command(&["-", "--out", "-", "--epochs", "3", "--batch", "256"])
            .epoch(&mut trainer, &games, epoch)
            .unwrap();
    }
    let after = trainer.measure(&games);
    assert!(after.value() < before.value() && after.moves() < before.moves() - 0.05, "{before} became {after}");
    trainer.learner
}

/// Asserts that the engine's quantised model agrees with the trainer's floats, on the value and on the best move's
/// probability.
fn assert_exported<L: Learner>(learner: &L, games: &[Game]) {
    let model =
        |&rule: &Rule| Model::from_bytes(&Model { rule, weights: learner.export(rule) }.to_bytes()).unwrap().into();
    let models: Vec<std::sync::Arc<Model>> = Rule::ALL.iter().map(model).collect();
    let (mut gradients, mut compared) = (learner.weights().gradients(), 0);
    for game in games.iter().filter(|game| game.turns.len() > 8) {
        let opening: Vec<_> =
            game.opening.iter().copied().chain(game.turns[..8].iter().map(|turn| turn.played)).collect();
        let mut board = Board::new(&Position::from_moves(game.rule, game.size, &opening).unwrap(), &opening);
        let turn = Turn { runner_up: None, ..game.turns[8] };
        let samples = samples_of(&[Game { opening, turns: vec![turn], ..game.clone() }]);
        let (Situation::Open(available_threats), [sample]) = (board.situation(), &samples.list[..]) else { continue };
        let mut losses = Losses::default();
        let logit = learner.forward_backward(
            sample,
            samples.cells(sample),
            &mut Default::default(),
            &mut gradients.rows,
            &mut losses,
        );

        let mut evaluator = Evaluator::new(models[game.rule as usize].clone(), Instructions::detect());
        let (learned, exported) =
            (logit * Score::POINTS_PER_LOGIT as f32, evaluator.evaluate(&board, available_threats) as f32);
        assert!((learned - exported).abs() < 20.0, "{learned} was exported as {exported}");
        if sample.move_weight > 0.0 && board.defences(available_threats).is_none() {
            let mut rated = [RatedMove::default(); CELLS];
            let count = evaluator.rate_moves(&board, available_threats, None, &mut rated);
            let odds = |rated: &RatedMove| (f64::from(rated.rating) / f64::from(1 << RATING_SCALE)).exp();
            let best = rated[..count].iter().find(|rated| rated.cell == board.cell(turn.best)).unwrap();
            let surprise = (rated[..count].iter().map(odds).sum::<f64>() / odds(best)).ln();
            assert!((surprise - losses.moves()).abs() < 0.1, "{} was exported as {surprise}", losses.moves());
            compared += 1;
        }
    }
    assert!(compared >= 5, "{compared}");
}

#[test]
fn both_models_learn_and_the_engine_reads_what_they_learned() {
    let games = some_games();
    assert_exported(&trained(TablesLearner::new(), &games), &games);
    assert_exported(&trained(new_network(), &games), &games);
}

/// Compares the gradient with finite differences, for one steep number in each row that the samples touch.
fn assert_gradients<L: Learner>(mut learner: L, samples: &Samples, every: usize) {
    const NUDGE: f32 = 0.001;
    let (mut scratch, mut ignored) = (L::Scratch::default(), learner.weights().gradients());
    let mut objective = |learner: &L, sample: &Sample, gradients: &mut [L::Row]| {
        let mut losses = Losses::default();
        learner.forward_backward(sample, samples.cells(sample), &mut scratch, gradients, &mut losses);
        losses.objective()
    };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let with_runner_up = samples.list.iter().find(|sample| samples.cells(sample)[1].target > 0.0);
    let (mut checked, mut wrong) = (0, Vec::new());
    for sample in samples.list.iter().step_by(samples.list.len() / 2).chain([with_runner_up.unwrap()]) {
        let mut gradients = learner.weights().gradients();
        objective(&learner, sample, &mut gradients.rows);
        for (row, gradient) in gradients.rows.iter().enumerate() {
            let numbers = gradient.numbers();
            // Some of the numbers only, so that the steepest is not always in the same part of a row.
            let places = (0..numbers.len()).filter(|_| rng.random_bool(0.3));
            let Some(place) = places.max_by(|&a, &b| numbers[a].abs().total_cmp(&numbers[b].abs())) else { continue };
            if numbers[place].abs() < 0.01 || rng.random_range(0..every) > 0 {
                continue;
            }
            let weight = learner.weights().rows[row].numbers()[place];
            let [above, below, _] = [NUDGE, -NUDGE, 0.0].map(|nudge| {
                learner.weights_mut().rows[row].numbers_mut()[place] = weight + nudge;
                objective(&learner, sample, &mut ignored.rows)
            });
            let slope = (above - below) as f32 / (2.0 * NUDGE);
            checked += 1;
            if (slope - numbers[place]).abs() > 0.002 + 0.03 * slope.abs() {
                wrong.push((row, place, numbers[place], slope));
            }
        }
    }
    // A few mismatches are allowed, because a nudge can cross a clip or change which cell is the maximum, where the
    // slope is not defined.
    assert!(checked > 50 && wrong.len() * 25 < checked, "of {checked}: {wrong:?}");
}

#[test]
fn gradients_equal_finite_differences() {
    let games = some_games();
    let samples = samples_of(&games);
    assert_gradients(TablesLearner::new(), &samples, 1);
    assert_gradients(new_network(), &samples, 2);
}

#[test]
fn self_play_finishes_its_games_on_both_boards() {
    let games = some_games();
    assert!(games.iter().any(|game| game.size == Size::square(20).unwrap() && game.rule == Rule::Freestyle));
    assert!(games.iter().all(|game| game.is_drawn != game.turns.last().unwrap().score.is_forced()));
    assert!(games.iter().flat_map(|game| &game.turns).any(|turn| turn.effort == Effort::Thorough));
}

#[test]
fn every_stored_shard_is_read() {
    let games = shard::read_all(&[concat!(env!("CARGO_MANIFEST_DIR"), "/games").into()]).unwrap();
    assert!(games.iter().any(|game| game.is_drawn) && games.iter().any(|game| game.size != Size::STANDARD));
}

#[test]
fn self_play_on_no_threads_takes_one() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    command(&["self-play", "--out", out, "--seed", "7", "--games", "3", "--nodes", "300", "--threads", "0"])
        .run()
        .unwrap();
    assert_eq!(shard::read_all(&[out.into()]).unwrap().len(), 3);
}

#[test]
fn a_seed_decides_the_games_and_a_stopped_fit_resumes_to_the_same_weights() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    assert_eq!(self_play(&path("games")), self_play(&path("again")));

    let (fit, weights) =
        (fit_command(&[&path("games"), "--out", &path("out"), "--epochs", "2"]), path("out/renju.bin"));
    // A folder in the way stops the run after its last checkpoint.
    fs::create_dir_all(&weights).unwrap();
    assert!(fit.run().is_err() && fs::exists(path("out/checkpoint")).unwrap());
    fs::remove_dir(&weights).unwrap();
    fit.run().unwrap();
    let resumed = fs::read(&weights).unwrap();
    assert!(!fs::exists(path("out/checkpoint")).unwrap());
    fit.run().unwrap();
    assert!(resumed == fs::read(&weights).unwrap());

    let go_on = |kind| {
        fit_command(&[&path("games"), "--out", &path("next"), "--start", &path("out"), "--epochs", "0", "--kind", kind])
            .run()
    };
    go_on("network").unwrap();
    assert!(resumed == fs::read(path("next/renju.bin")).unwrap());
    assert!(go_on("tables").unwrap_err().to_string().ends_with("is from another shape of model"));
}

#[test]
fn detours_add_positions_and_leave_the_games_own_unchanged() {
    let games = some_games();
    let (plain, more) = (samples_of(&games), samples_with_detours(&games, 3));
    assert!((2 * plain.list.len()..=4 * plain.list.len()).contains(&more.list.len()));
    let searched = |samples: &Samples| -> Vec<(Vec<u8>, f32)> {
        let with_move = samples.list.iter().filter(|sample| sample.move_weight > 0.0);
        with_move.map(|sample| (samples.planes(sample).to_vec(), sample.win_rate)).collect()
    };
    assert!(searched(&plain) == searched(&more));
}

#[test]
fn a_teachers_labels_reach_the_right_positions_and_moves() {
    let mut samples = samples_with_detours(&some_games(), 1);
    let last_candidate =
        |samples: &Samples, sample: &Sample| samples.cells(sample)[..sample.candidates].last().copied();
    assert_eq!(samples.sizes().len(), 2);
    for size in samples.sizes() {
        let labels = |sample: &Sample| {
            let mut logits = vec![0_i16; 1 + size.area()];
            logits[0] = if sample.mover == Color::Black { 4000 } else { -4000 };
            if let Some(cell) = last_candidate(&samples, sample) {
                logits[1 + usize::from(cell.point)] = 4000;
            }
            logits.into_iter().map(i16::to_le_bytes)
        };
        let reply: Vec<_> = samples.of_size(size).flat_map(labels).collect();
        samples.learn_from(size, &reply);
    }
    for sample in samples.list.iter().filter(|sample| sample.candidates > 1) {
        let total: f32 = samples.cells(sample).iter().map(|cell| cell.target).sum();
        assert!((total - 1.0).abs() < 0.001 && last_candidate(&samples, sample).unwrap().target > 0.79);
        assert!(sample.move_weight > 0.0 && (sample.win_rate > 0.5) == (sample.mover == Color::Black));
    }
}

#[test]
fn the_teachers_files_hold_every_position_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let samples = samples_of(&self_play(&path("games")));
    command(&["positions", &path("games"), "--out", &path("out")]).run().unwrap();
    for size in samples.sizes() {
        let read = |set| fs::read(path(&format!("out/{set}-{}.bin", size.width()))).unwrap_or_default();
        let bytes = ["training", "held-out"].map(read).concat();
        assert_eq!(bytes.len(), samples.of_size(size).count() * (6 * size.area() + 8));
    }
}

#[cfg(unix)]
#[test]
fn a_fit_learns_from_a_teacher_and_names_one_that_fails() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    self_play(&path("games"));
    let fit = |teacher: &[&str]| {
        fit_command(&[&[&path("games"), "--out", &path("out"), "--epochs", "1", "--"], teacher].concat()).run()?;
        anyhow::Ok(fs::read(path("out/renju.bin"))?)
    };
    // These teachers answer one byte for ever, whatever they are asked.
    let answering = |byte| fit(&["sh", "-c", &format!("tr '\\0' '{byte}' </dev/zero & exec cat >/dev/null")]).unwrap();
    assert!(answering("\\1") != answering("\\2"));
    assert_eq!(fit(&["true"]).unwrap_err().to_string(), "the teacher stopped answering");
    assert_eq!(fit(&["no-such-teacher"]).unwrap_err().to_string(), "cannot start the teacher no-such-teacher");
}

#[test]
fn the_stored_factors_are_the_built_in_weights() {
    let mut learner = new_network();
    assert!(learner.weights_mut().restore(include_bytes!("../../fitted/factors")));
    for &rule in Rule::ALL {
        assert!(Model { rule, weights: learner.export(rule) }.to_bytes() == Model::built_in(rule).to_bytes(), "{rule}");
    }
}
