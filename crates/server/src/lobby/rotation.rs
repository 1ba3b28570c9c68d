//! Pairing everyone for a friendly game, so that opponents and the odd one out change from time to time.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;
use wuzi_club::{Matching, cheapest_matching};
use wuzi_net::wire::{ClubMessage, PersonId};
use wuzi_table::BySeat;

use super::Lobby;

#[derive(Default)]
pub struct Rotation {
    /// How often each pair has been made, under the first seat and then the second.
    games: BTreeMap<(PersonId, PersonId), u32>,
    opened: BTreeMap<PersonId, i32>,
    sat_out: BTreeMap<PersonId, u32>,
}

impl Lobby {
    /// Pairs these people, and tells the odd one.
    pub(super) fn rotate(&mut self, mut people: Vec<PersonId>) -> Vec<BySeat<PersonId>> {
        people.shuffle(&mut self.rng);
        let Rotation { games, opened, sat_out } = &mut self.rotation;
        let count = |first: usize, second: usize| games.get(&(people[first], people[second])).copied().unwrap_or(0);
        let Matching { pairs, odd } = cheapest_matching(people.len(), |one, other| match other {
            None => [sat_out.get(&people[one]).map_or(0, |&times| times.min(999)), 0],
            Some(other) => [0, (count(one, other) + count(other, one)).min(100).pow(2)],
        });
        let seat = |pair: [usize; 2]| {
            let mut pair = pair.map(|index| people[index]);
            pair.sort_by_key(|person| opened.get(person).copied().unwrap_or(0));
            let [first, second] = pair;
            *games.entry((first, second)).or_default() += 1;
            *opened.entry(first).or_default() += 1;
            *opened.entry(second).or_default() -= 1;
            BySeat { first, second }
        };
        let pairs = pairs.into_iter().map(seat).collect();
        if let Some(odd) = odd.map(|index| people[index]) {
            *sat_out.entry(odd).or_default() += 1;
            self.send_club([odd], ClubMessage::SatOut);
        }
        pairs
    }
}
