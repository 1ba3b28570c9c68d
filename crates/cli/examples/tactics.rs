//! Counts the wins that Gomocup engines announce on `testdata/tactics.tsv` at 200 ms a position:
//! `cargo run --release -p wuzi-cli --example tactics -- ENGINE...`. They must know `INFO show_detail 2`.

use std::{
    io::{BufRead, BufReader, Write},
    path,
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use anyhow::{Context, Result};
use wuzi_rules::{Rule, Size, parse_moves};

fn main() -> Result<()> {
    for engine in std::env::args().skip(1) {
        let program = path::absolute(&engine)?;
        let mut command = Command::new(&program);
        let mut process = command
            .current_dir(program.parent().context("no folder")?)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (mut input, output) = process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let mut lines = BufReader::new(output).lines().map_while(Result::ok);
        let (mut wins, mut found, mut false_wins) = (0, 0, 0);
        for row in include_str!("../../../testdata/tactics.tsv").lines().skip(1) {
            let fields: Vec<&str> = row.split('\t').collect();
            let (rule, moves) = (fields[0].parse::<Rule>()?.gomocup_code(), parse_moves(fields[1])?);
            writeln!(
                input,
                "START 15\nINFO rule {rule}\nINFO timeout_turn 200\nINFO timeout_match 0\nINFO show_detail 2\nYXHASHCLEAR"
            )?;
            // The pause lets the engine initialise before its clock starts.
            sleep(Duration::from_millis(100));
            writeln!(input, "BOARD")?;
            for (ply, &point) in moves.iter().enumerate() {
                writeln!(
                    input,
                    "{},{},{}",
                    point.column(),
                    Size::STANDARD.row_from_top(point),
                    1 + (moves.len() - ply) % 2
                )?;
            }
            writeln!(input, "DONE")?;
            let search_output =
                lines.by_ref().take_while(|line| !line.starts_with(|first: char| first.is_ascii_digit()));
            let announced = search_output
                .filter(|line| line.starts_with("INFO EVAL"))
                .last()
                .is_some_and(|line| line.contains("+M"));
            let is_win = fields[2] == "win";
            wins += u32::from(is_win);
            *(if is_win { &mut found } else { &mut false_wins }) += u32::from(announced);
            // Some engines drop input for a moment after they answer.
            sleep(Duration::from_millis(20));
        }
        writeln!(input, "END")?;
        process.wait()?;
        println!("{engine}: {found} of {wins} wins found, {false_wins} announced in lost positions");
    }
    Ok(())
}
