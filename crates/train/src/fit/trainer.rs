//! Passes over the games. Only one group of games is expanded into samples at a time, so memory does not grow with
//! the data, and every batch is split between the threads.

use rand::{Rng, seq::SliceRandom};
use rayon::prelude::*;

use super::{
    Learner,
    factored::{Gradients, Step},
    loss::Losses,
    samples::{Sample, Samples},
};
use crate::shard::Game;

/// A group is large enough that a batch seldom holds two positions of one game. Its samples take about 200 MB.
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
    /// The group of games in hand, in one part for each thread.
    group: Vec<Samples>,
}

impl<L: Learner> Trainer<L> {
    /// Creates a trainer. The order in which gradients are summed depends on `threads`, so the weights do too.
    pub fn new(learner: L, threads: usize, hindsight: f32) -> Trainer<L> {
        let worker = |_| Worker {
            scratch: L::Scratch::default(),
            gradients: learner.weights().gradients(),
            losses: Losses::default(),
        };
        let group = (0..threads).map(|_| Samples::new(hindsight)).collect();
        Trainer { workers: (0..threads).map(worker).collect(), learner, group }
    }

    fn expand(&mut self, games: &[&Game], epoch: u64) {
        let parts = self.group.len();
        self.group.par_iter_mut().enumerate().for_each(|(part, samples)| {
            samples.fill(games.iter().copied().skip(part).step_by(parts), epoch);
        });
    }

    /// Learns from each position once. `step` gives the size of a step by the share of the epoch that is done.
    pub fn epoch(
        &mut self,
        games: &[&Game],
        epoch: u64,
        batch_size: usize,
        rng: &mut impl Rng,
        step: impl Fn(f32) -> Step,
    ) -> Losses {
        let mut shuffled = games.to_vec();
        shuffled.shuffle(rng);
        let groups = games.len().div_ceil(GAMES_PER_GROUP);
        for (group, games) in shuffled.chunks(games.len().div_ceil(groups)).enumerate() {
            self.expand(games, epoch);
            let mut order: Vec<(&Sample, &Samples)> =
                self.group.iter().flat_map(|part| part.list.iter().map(move |sample| (sample, part))).collect();
            order.shuffle(rng);
            let batches = order.len().div_ceil(batch_size);
            for (index, batch) in order.chunks_mut(batch_size).enumerate() {
                // One rule and mover at a time keeps their weights in the cache.
                batch.sort_by_key(|(sample, _)| (sample.rule, sample.mover));
                let (learner, share) = (&self.learner, batch.len().div_ceil(self.workers.len()));
                self.workers.par_iter_mut().enumerate().for_each(|(part, Worker { scratch, gradients, losses })| {
                    for (sample, samples) in batch.iter().skip(part * share).take(share) {
                        learner.forward_backward(sample, samples.cells(sample), scratch, &mut gradients.rows, losses);
                    }
                    learner.weights().gather(gradients);
                });
                let gathered: Vec<_> = self.workers.iter().map(|worker| &worker.gradients).collect();
                let done = (group as f32 + index as f32 / batches as f32) / groups as f32;
                self.learner.weights_mut().step(step(done), &gathered);
            }
        }
        self.take_losses()
    }

    /// The losses on `games`, without learning from them.
    pub fn measure(&mut self, games: &[&Game]) -> Losses {
        for games in games.chunks(GAMES_PER_GROUP) {
            self.expand(games, 0);
            let learner = &self.learner;
            self.workers.par_iter_mut().zip(&self.group).for_each(
                |(Worker { scratch, gradients, losses }, samples)| {
                    for sample in &samples.list {
                        learner.forward_backward(sample, samples.cells(sample), scratch, &mut gradients.rows, losses);
                    }
                    *gradients = learner.weights().gradients();
                },
            );
        }
        self.take_losses()
    }

    fn take_losses(&mut self) -> Losses {
        self.workers.iter_mut().map(|worker| std::mem::take(&mut worker.losses)).sum()
    }
}
