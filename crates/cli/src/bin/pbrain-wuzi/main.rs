//! `pbrain-wuzi`: Wuzi's engine behind the Gomocup protocol. `docs/command-line.md` lists the commands.

mod brain;
mod input;
mod output;
mod settings;
mod stones;
mod swap2;

fn main() {
    brain::Brain::new(input::read_in_background()).run();
}
