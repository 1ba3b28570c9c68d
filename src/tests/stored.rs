//! Files of every released format, which every later version must open whole.

use wuzi_study::Review;

use super::{records::record_in, *};
use crate::{
    coach::Practice,
    opponents::{PlayerRating, Series},
};

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

#[test]
fn files_of_format_1_open_whole() {
    let (home, samples) =
        (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/format-1"));
    copy_folder(&samples, home.path());
    let mut program = Program::launch(home.path());

    let read = toml::Table::try_from(program.get::<Settings>()).unwrap();
    let stored: toml::Table = fs::read_to_string(samples.join("settings.toml")).unwrap().parse().unwrap();
    for (key, value) in stored.iter().filter(|(key, value)| *key != "version" && !value.is_table()) {
        assert_eq!(read.get(key), Some(value), "{key}");
    }

    program.begin(Begin::Continue(Mode::Friends));
    assert_eq!(program.game().setup(), &program.get::<Settings>().choices(Mode::Friends).setup());
    assert_eq!(
        program.game().awaited().map(|(seat, step)| (seat, step.task)),
        Some((Seat::Second, Task::Offer { count: 2 }))
    );
    assert_eq!(program.game().opening().offers(), parse_moves("g9").unwrap());

    program.begin(Begin::Continue(Mode::Watch));
    let series = program.get::<Series>();
    assert!(series.has(program.get()) && program.game().moves().len() >= 60);
    assert_eq!((series.players.len(), series.tournament.played()), (3, 1));
    assert!(record_in(&samples.join("games").join(series.id_of(1) + ".sgf")).resume().is_ok());

    let reviewed = record_in(&home.path().join("games/reviewed.sgf"));
    assert_eq!(Review::saved_in(&reviewed, reviewed.end(), Rule::Freestyle).unwrap().moves().len(), 20);
    assert_eq!(program.get::<PlayerRating>().rating.games().len(), 1);
    assert_eq!(program.get::<Practice>().progress.rating(), 845);

    // The file for reconnecting is read, and is too old to act on.
    assert!(!program.rejoin() && program.alerts().is_empty());
}
