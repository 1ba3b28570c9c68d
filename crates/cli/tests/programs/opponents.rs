//! Classic profiles and external engines in `wuzi-cli match`.

use std::fs;

use wuzi_arena::{Program, SearchContext};
use wuzi_engine::{Limits, StopFlag};
use wuzi_rules::{Action, Rule, parse_moves};
use wuzi_table::{Setup, Table};

use crate::support::{PBRAIN, Printed, assert_fails, run};

const MATCH: &str = "match --rule freestyle --concurrency 1";

#[test]
fn a_profile_plays_under_its_files_name_and_an_odd_one_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("careless.toml"), "format = 1\ndepth = 1\nshapes.five.on = false").unwrap();
    let Printed { out, error } =
        run(folder.path(), &format!("{MATCH} classic:careless.toml classic --games 4")).unwrap();
    assert!(out.starts_with("Classic (careless) against Classic: +0 -4 =0"), "{out}");
    assert!(error.starts_with("warning: in Classic (careless), five is not the highest score"), "{error}");
}

#[test]
fn a_bad_profile_is_one_line_that_names_the_file_and_the_field() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("deep.toml"), "format = 1\ndepth = 99").unwrap();
    for (file, cause) in [("deep.toml", "cannot read deep.toml: depth must be"), ("none.toml", "cannot read none.toml")]
    {
        assert_fails(folder.path(), &format!("{MATCH} classic:{file} classic --games 2"), cause);
    }
}

#[test]
fn pbrain_wuzi_can_be_watched() {
    let mut setup = Setup::default();
    (setup.rule, setup.stones) = (Rule::Renju, parse_moves("c3 d5 e4").unwrap());
    let table = Table::new(setup, Default::default()).unwrap();
    let (sender, infos) = std::sync::mpsc::channel();
    let context = SearchContext::new(Limits::nodes(20_000), StopFlag::default());
    let context = context.with_observer(move |info| sender.send(info.clone()).unwrap());
    let mut engine = Program::Outside(PBRAIN.into()).start().unwrap();
    let command = engine.decide(table.game(), &context).unwrap();

    let infos: Vec<_> = infos.try_iter().collect();
    let last = infos.last().unwrap();
    assert_eq!(command, wuzi_table::Command::Act { turn: table.game().turn(), action: Action::Place(last.line[0]) });
    assert!(infos[0].depth < last.depth && last.line.len() > 1, "{infos:?}");
    assert!(last.win_rate.is_some() && last.nodes >= Some(20_000) && last.nodes_per_second > Some(0), "{last:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn killing_wuzi_leaves_no_engine_behind() {
    use crate::support::{Running, command, write_engine};

    fn eventually(holds: impl Fn() -> bool) -> bool {
        (0..2_000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            holds()
        })
    }
    let folder = tempfile::tempdir().unwrap();
    // This engine never reads again, so it would not notice its input closing.
    write_engine(folder.path(), "read -r start; echo OK; sleep 600 & echo $$ $! >new; mv new ids; wait");
    let wuzi =
        Running::start(command(folder.path(), &format!("{MATCH} ./engine level:1 --games 1 --move-time 600000")));
    let has_started = eventually(|| folder.path().join("ids").exists());
    drop(wuzi);

    let has_ended = |id| fs::read_to_string(format!("/proc/{id}/stat")).map_or(true, |state| state.contains(") Z"));
    let ids = fs::read_to_string(folder.path().join("ids")).unwrap_or_default();
    assert!(has_started && eventually(|| ids.split_whitespace().all(has_ended)), "{ids}");
}

#[test]
#[cfg(target_os = "linux")]
fn each_player_gets_its_own_time_from_either_seat() {
    let folder = tempfile::tempdir().unwrap();
    crate::support::write_engine(folder.path(), &format!("tee -a heard | '{PBRAIN}'"));
    for (players, time) in [("./engine rabbit", "7"), ("rabbit ./engine", "9")] {
        let heard = folder.path().join("heard");
        fs::write(&heard, "").unwrap();
        run(folder.path(), &format!("{MATCH} {players} --games 2 --move-time 7,9")).unwrap();
        let heard = fs::read_to_string(heard).unwrap();
        let times: Vec<&str> = heard.lines().filter_map(|line| line.strip_prefix("INFO timeout_turn ")).collect();
        assert!(times.len() >= 2 && times.iter().all(|&told| told == time), "{times:?}");
    }
    for times in ["7,0", "7,9,11", "7,"] {
        assert_fails(folder.path(), &format!("{MATCH} best best --games 2 --move-time {times}"), "or two with a comma");
    }
}
