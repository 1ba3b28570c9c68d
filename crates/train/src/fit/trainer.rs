//! Passes over the games. Only two groups of games are expanded into samples at a time, so memory does not grow with
//! the data, and every batch is split between the threads.

use std::thread;

use anyhow::Result;
use rand::{Rng, seq::SliceRandom};
use rayon::prelude::*;

use super::{
    Learner,
    factored::{Gradients, Step},
    loss::Losses,
    samples::{Sample, Samples, Sampling},
    teacher::Teacher,
};
use crate::shard::Game;

/// A group is large enough that a batch seldom holds two positions of one game. Its samples take about 300 MB, and as
/// much again for each detour.
const GAMES_PER_GROUP: usize = 4096;

/// One thread's memory.
struct Worker<L: Learner> {
    scratch: L::Scratch,
    gradients: Gradients<L::Row>,
    losses: Losses,
}

pub struct Trainer<L: Learner> {
    pub learner: L,
    workers: Vec<Worker<L>>,
    hindsight: f32,
    /// The teacher, and how many detours it labels from each position.
    teacher: Option<(Teacher, usize)>,
    /// The group of games in hand and the next, each in one part for each thread.
    groups: [Vec<Samples>; 2],
}

/// Fills a group on threads of its own, because they wait for the teacher while the last group is learned.
fn expand(
    group: &mut [Samples],
    games: &[&Game],
    sampling: Sampling,
    teacher: Option<&Teacher>,
    epoch: u64,
) -> Result<()> {
    let parts = group.len();
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for (part, samples) in group.iter_mut().enumerate() {
            threads.push(scope.spawn(move || {
                samples.fill(games.iter().copied().skip(part).step_by(parts), sampling, epoch);
                teacher.map_or(Ok(()), |teacher| teacher.label(samples))
            }));
        }
        threads.into_iter().try_for_each(|thread| thread.join().expect("sampling does not panic"))
    })
}

impl<L: Learner> Trainer<L> {
    /// Creates a trainer. The order in which gradients are summed depends on `threads`, so the weights do too.
    pub fn new(learner: L, threads: usize, hindsight: f32, teacher: Option<(Teacher, usize)>) -> Trainer<L> {
        let worker = |_| Worker {
            scratch: L::Scratch::default(),
            gradients: learner.weights().gradients(),
            losses: Losses::default(),
        };
        let groups = [(); 2].map(|()| (0..threads).map(|_| Samples::default()).collect());
        Trainer { workers: (0..threads).map(worker).collect(), learner, hindsight, teacher, groups }
    }

    /// Learns from each position once. `step` gives the size of a step by the share of the epoch that is done.
    pub fn epoch(
        &mut self,
        games: &[&Game],
        epoch: u64,
        batch_size: usize,
        rng: &mut impl Rng,
        step: impl Fn(f32) -> Step,
    ) -> Result<Losses> {
        let mut shuffled = games.to_vec();
        shuffled.shuffle(rng);
        let parts: Vec<_> = shuffled.chunks(games.len().div_ceil(games.len().div_ceil(GAMES_PER_GROUP))).collect();
        let Trainer { learner, workers, hindsight, teacher, groups: [group, next_group] } = self;
        let (teacher, detours) = teacher.as_ref().map_or((None, 0), |(teacher, detours)| (Some(teacher), *detours));
        let sampling = Sampling { hindsight: *hindsight, detours, has_planes: teacher.is_some() };
        expand(group, parts[0], sampling, teacher, epoch)?;
        for part in 0..parts.len() {
            thread::scope(|scope| {
                let next_games = parts.get(part + 1).copied().unwrap_or_default();
                let next = scope.spawn(|| expand(next_group, next_games, sampling, teacher, epoch));
                let mut order: Vec<(&Sample, &Samples)> =
                    group.iter().flat_map(|part| part.list.iter().map(move |sample| (sample, part))).collect();
                order.shuffle(rng);
                let batches = order.len().div_ceil(batch_size);
                for (index, batch) in order.chunks_mut(batch_size).enumerate() {
                    let done = (part as f32 + index as f32 / batches as f32) / parts.len() as f32;
                    learn_batch(learner, workers, batch, step(done));
                }
                next.join().expect("sampling does not panic")
            })?;
            std::mem::swap(group, next_group);
        }
        Ok(self.take_losses())
    }

    /// The losses on `games` by the search's targets alone, without learning from them.
    pub fn measure(&mut self, games: &[&Game]) -> Losses {
        let (learner, parts) = (&self.learner, self.workers.len());
        let sampling = Sampling { hindsight: self.hindsight, detours: 0, has_planes: false };
        self.workers.par_iter_mut().zip(&mut self.groups[0]).enumerate().for_each(
            |(part, (Worker { scratch, gradients, losses }, samples))| {
                for &game in games.iter().skip(part).step_by(parts) {
                    samples.fill([game], sampling, 0);
                    for sample in &samples.list {
                        learner.forward_backward(sample, samples.cells(sample), scratch, &mut gradients.rows, losses);
                    }
                }
                *gradients = learner.weights().gradients();
            },
        );
        self.take_losses()
    }

    fn take_losses(&mut self) -> Losses {
        self.workers.iter_mut().map(|worker| std::mem::take(&mut worker.losses)).sum()
    }
}

fn learn_batch<L: Learner>(learner: &mut L, workers: &mut [Worker<L>], batch: &mut [(&Sample, &Samples)], step: Step) {
    // One rule and mover at a time keeps their weights in the cache.
    batch.sort_by_key(|(sample, _)| (sample.rule, sample.mover));
    let share = batch.len().div_ceil(workers.len());
    workers.par_iter_mut().enumerate().for_each(|(part, Worker { scratch, gradients, losses })| {
        for (sample, samples) in batch.iter().skip(part * share).take(share) {
            learner.forward_backward(sample, samples.cells(sample), scratch, &mut gradients.rows, losses);
        }
        learner.weights().gather(gradients);
    });
    let gathered: Vec<_> = workers.iter().map(|worker| &worker.gradients).collect();
    learner.weights_mut().step(step, &gathered);
}
