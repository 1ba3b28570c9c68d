//! Times the opening of large inputs, each at a tenth of its size and in full, or of the files that are named.
//!
//! `cargo run --release -p wuzi-record --example open_speed [FILE...]`

use std::{
    error::Error,
    fmt::Write as _,
    fs::{self, File},
    hint::black_box,
    io::Write as _,
    path::Path,
    time::{Duration, Instant, SystemTime},
};

use flate2::{Compression, write::GzEncoder};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use wuzi_record::{
    Editor, Format, GameStore, ReadOptions, Record, Transform, read_pasted, read_path, write, write_sgf,
};
use wuzi_rules::{Color, Point, Size};
use wuzi_table::Move;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn timed<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    println!("{what:<52}{:>10.1} ms", start.elapsed().as_secs_f64() * 1000.0);
    result
}

/// A full tree of five moves to a node, cut off at `nodes`.
fn library(nodes: usize) -> Record {
    let (mut record, points) = (Record::new(Size::STANDARD), Size::STANDARD.points().collect::<Vec<_>>());
    let mut all = vec![(Record::ROOT, 0)];
    for index in 0..nodes {
        let (parent, depth) = all[index / 5];
        let played = Move { color: Color::after_plies(depth), point: Some(points[5 * depth + index % 5]) };
        all.push((record.add_child(parent, Some(played)), depth + 1));
    }
    record
}

fn random_game(rng: &mut StdRng) -> String {
    let points: Vec<Point> = Size::STANDARD.points().collect();
    points.sample(rng, 45).map(|point| format!("{point} ")).collect()
}

fn database(games: usize, rng: &mut StdRng) -> Outcome<Vec<u8>> {
    let mut xml = String::from("<?xml version=\"1.0\"?>\n<database>\n<rule id=\"1\" name=\"Yamaguchi\"/>\n");
    for id in 0..games / 20 {
        writeln!(xml, r#"<player id="{id}" name="Given" surname="Family {id}" country="1" city="1"/>"#)?;
        writeln!(xml, r#"<tournament id="{id}" name="Open {id}" start="2020-01-01" rule="1"/>"#)?;
    }
    for id in 0..games {
        let (black, white, moves) = (id / 20, id % (games / 20), random_game(rng));
        write!(xml, r#"<game id="{id}" publisher="1" tournament="{black}" round="F2" rule="1" black="{black}" "#)?;
        writeln!(xml, r#"white="{white}" bresult="1" btime="90" wtime="85" opening="21" alt="i8" swap="R">"#)?;
        writeln!(xml, "<move>{moves}</move>\n</game>")?;
    }
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all((xml + "</database>").as_bytes())?;
    Ok(packer.finish()?)
}

fn open(path: &Path) -> Outcome {
    let name = path.file_name().unwrap_or_default().display();
    let games = timed(&format!("open {name}"), || read_path(path, &ReadOptions::default()))?;
    if games.game_count() > 1 {
        timed("  search", || black_box(games.search("family 7")));
        timed("  summarise every game", || {
            for index in 0..games.game_count() {
                black_box(games.summary(index));
            }
        });
        return Ok(());
    }
    let mut editor = Editor::new(games.into_record(0).ok_or("no game")?);
    timed("  1,000 times: step, view, comment and undo", || {
        for round in 0..1000 {
            editor.go_to_depth(round % 20);
            editor.step_sideways(1);
            black_box((editor.view(), editor.line()));
            editor.set_comment("a note");
            editor.undo();
        }
    });
    timed("  rotate", || editor.transform(Transform::RotateClockwise));
    Ok(())
}

fn list(folder: &Path, games: usize, rng: &mut StdRng) -> Outcome {
    fs::create_dir(folder)?;
    for index in 0..games {
        let mut record = read_pasted(&random_game(rng))?.into_record(0).ok_or("no game")?;
        record.info.players[Color::White] = format!("Opponent {}", index % 50);
        for id in record.main_line().skip(1).collect::<Vec<_>>() {
            record.notes_mut(id).time_left = Some(Duration::from_millis(123_456));
        }
        let mut file = File::create(folder.join(format!("{index}.sgf")))?;
        file.write_all(write_sgf(&record).as_bytes())?;
        file.set_modified(SystemTime::now() - Duration::from_secs(60))?;
    }
    let store = GameStore::new(folder.into());
    for when in ["without an index", "again"] {
        assert_eq!(timed(&format!("list {games} saved games, {when}"), || store.list())?.games.len(), games);
    }
    Ok(())
}

fn main() -> Outcome {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    if !paths.is_empty() {
        paths.iter().try_for_each(|path| open(path.as_ref()))?;
        // Only Linux tells it.
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        for peak in status.lines().filter_map(|line| line.strip_prefix("VmHWM:")) {
            println!("peak memory{peak}");
        }
        return Ok(());
    }
    let (folder, mut rng) = (tempfile::tempdir()?, StdRng::seed_from_u64(1));
    for scale in [1, 10] {
        let (nodes, games) = (115_000 * scale, 15_000 * scale);
        let tree = library(nodes);
        for (name, bytes) in [
            (format!("{nodes}-nodes.lib"), write([&tree], Format::RenLib)?.bytes),
            (format!("{nodes}-nodes.sgf"), write([&tree], Format::Sgf)?.bytes),
            (format!("{games}-games.rif.gz"), database(games, &mut rng)?),
        ] {
            fs::write(folder.path().join(&name), bytes)?;
            open(&folder.path().join(name))?;
        }
        list(&folder.path().join(format!("games-{scale}")), 1000 * scale, &mut rng)?;
    }
    Ok(())
}
