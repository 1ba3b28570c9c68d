//! Guests who press anything, against a server without sockets and on a simulated clock.

use std::{collections::HashSet, io, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use wuzi_net::{
    Secret,
    internals::{PeerEvent, PeerId},
    wire::{Digest, GameId, Name},
};
use wuzi_record::{ReadOptions, Record};
use wuzi_rules::Point;
use wuzi_server::{
    Config,
    internals::{Server, Store},
};
use wuzi_table::{BySeat, Game};
use wuzi_view::guest::{Action, Block, Effect, Guest, Memory, Outgoing, Page, Slot};

/// It keeps nothing.
struct NoStore;

impl Store for NoStore {
    fn read_journal(&mut self) -> io::Result<Vec<u8>> {
        Ok(Vec::new())
    }

    fn append_to_journal(&mut self, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn replace_journal(&mut self, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn back_up(&mut self, _: &[u8]) -> io::Result<String> {
        Ok(String::new())
    }

    fn archive(&mut self, _: GameId, _: &Game, _: &BySeat<String>) -> io::Result<()> {
        Ok(())
    }

    fn read_game(&mut self, _: GameId) -> Option<Record> {
        None
    }

    fn delete_game(&mut self, _: GameId) -> io::Result<()> {
        Ok(())
    }

    fn read_club(&mut self) -> io::Result<Vec<u8>> {
        Ok(Vec::new())
    }

    fn write_club(&mut self, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn set_club_aside(&mut self) -> io::Result<String> {
        Ok(String::new())
    }
}

struct Browser {
    secret: Secret,
    memory: Memory,
    guest: Guest,
    peer: Option<PeerId>,
}

fn random_action(page: &Page, rng: &mut StdRng) -> Action {
    let is_in_dialog = |slot| matches!(slot, Slot::Dialog | Slot::DialogBottom);
    let blocks = page.blocks.iter().filter(|placed| is_in_dialog(placed.slot) == page.head.dialog.is_some());
    let mut actions = vec![Action::CloseDialog];
    for placed in blocks {
        match &placed.block {
            Block::Select { setting, options, .. } => {
                actions.push(Action::Choose(*setting, rng.random_range(0..options.len())))
            }
            Block::Form { form, .. } => {
                actions.push(Action::Submit(*form, vec![format!("Ann {}", rng.random_range(0..9))]))
            }
            Block::Board { view, .. } if view.is_interactive => {
                let center = view.size.center();
                for _ in 0..20 {
                    let point =
                        Point::new(center.column() + rng.random_range(-2..=2), center.row() + rng.random_range(-2..=2));
                    actions.extend(point.map(if rng.random_bool(0.2) { Action::Aim } else { Action::Place }));
                }
            }
            block => actions.extend(block.controls().into_iter().map(|control| control.action.clone())),
        }
    }
    actions.choose(rng).unwrap().clone()
}

#[test]
fn no_press_breaks_a_page_and_every_kept_game_opens() {
    let mut kept = HashSet::new();
    for seed in 0..4 {
        let (mut rng, mut serial) = (StdRng::seed_from_u64(seed), 0);
        let mut server =
            Server::new(Config::new(Name::new("Club").unwrap()), Box::new(NoStore), rng.random(), Duration::ZERO)
                .unwrap();
        let mut browsers = [1, 2, 3].map(|byte| {
            let secret = Secret(Digest([byte; 32]));
            Browser {
                secret,
                memory: Memory::default(),
                guest: Guest::new(secret, Memory::default(), &[], false),
                peer: None,
            }
        });
        for step in 0..2500 {
            let now = Duration::from_millis(300 * step);
            for Browser { secret, memory, guest, peer } in &mut browsers {
                if let Some(page) = guest.page(now) {
                    let keys: HashSet<&String> = page.blocks.iter().map(|placed| &placed.key).collect();
                    assert_eq!(keys.len(), page.blocks.len(), "seed {seed}: a key is used twice in {page:#?}");
                    guest.act(random_action(&page, &mut rng), now);
                }
                for effect in guest.effects() {
                    match effect {
                        Effect::Remember(remembered) => *memory = *remembered,
                        Effect::KeepGame { id, file, .. } => {
                            assert!(
                                wuzi_record::read_bytes(file.text.as_bytes(), &file.name, &ReadOptions::default())
                                    .is_ok(),
                                "{}",
                                file.text
                            );
                            kept.insert(id);
                        }
                        _ => {}
                    }
                }
                let is_reloaded = rng.random_bool(0.005);
                if is_reloaded {
                    *guest = Guest::new(*secret, memory.clone(), &[], false);
                }
                for outgoing in guest.outgoing() {
                    if let Outgoing::Message(message) = outgoing {
                        server.receive_relayed(peer.unwrap(), PeerEvent::Message(Ok(message)));
                        continue;
                    }
                    serial += 1;
                    if let Some(old) = peer.replace(PeerId::relayed(([127, 0, 0, 1], 1).into(), serial)) {
                        server.receive_relayed(old, PeerEvent::Lost);
                    }
                    guest.introduce(server.introduction());
                    server.receive_relayed(peer.unwrap(), PeerEvent::Connected);
                }
            }
            server.step(now);
            for (peer, message) in server.relayed_messages() {
                if let Some(browser) = browsers.iter_mut().find(|browser| browser.peer == Some(peer)) {
                    browser.guest.receive(&message, now).unwrap();
                }
            }
        }
    }
    assert!(kept.len() >= 20, "only {} games were finished", kept.len());
}
