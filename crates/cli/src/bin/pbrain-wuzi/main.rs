//! `pbrain-wuzi`: Wuzi's engine behind the Gomocup protocol. `docs/engine-protocol.md` lists the commands.

mod blocks;
mod brain;
mod database;
mod dialect;
mod input;
mod opening;
mod output;
mod progress;
mod search;
mod settings;
mod soosyrv;
mod stones;
mod swap2;
mod table_file;

fn main() {
    brain::Brain::new(input::read_in_background()).run();
}
