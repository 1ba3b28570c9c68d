use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use wuzi_record::{Filter, GameKind, GameStore, PlayerResult, scores};
use wuzi_rules::Rule;

use crate::*;

#[test]
fn an_id_names_one_file_inside_the_folder() {
    let home = tempfile::tempdir().unwrap();
    let store = GameStore::new(home.path().join("games"));
    assert!(store.list().unwrap().games.is_empty());
    let ids = [&GameStore::new_id(), &GameStore::new_id(), "../../up", "CON", "con", "", &"长".repeat(500)];
    for (text, id) in ["h8", "h8i9"].into_iter().flat_map(|text| ids.map(|id| (text, id))) {
        assert_eq!(store.save(id, &one(text)).unwrap().parent(), Some(store.folder()));
    }
    let games = store.list().unwrap().games;
    assert_eq!(games.len(), ids.len());
    for game in games {
        assert_eq!(store.path_of(game.id().unwrap()), game.path);
        assert!(game.summary.stones().eq([(point("h8"), Color::Black), (point("i9"), Color::White)]));
    }
    assert_eq!(one("(;PB[../a:b]PW[张 伟]DT[2026-01-02])").info.file_stem(), "wuzi-2026-01-02-a-b-张-伟");
}

#[test]
fn the_list_follows_what_the_user_does_to_the_folder() {
    let home = tempfile::tempdir().unwrap();
    let store = GameStore::new(home.path().into());
    let put = |name: &str, text: &str, hours_ago: u64| {
        fs::write(home.path().join(name), text).unwrap();
        let file = File::options().write(true).open(home.path().join(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(3600 * hours_ago)).unwrap();
    };
    let listed = || {
        let listing = store.list().unwrap();
        (listing.games.into_iter().map(|game| game.summary.black).collect::<String>(), listing.unreadable.len())
    };
    put("a.sgf", "(;PB[a])", 3);
    put("b.sgf", "(;PB[b])", 2);
    assert_eq!([listed(), listed()], [("ba".into(), 0), ("ba".into(), 0)]);
    put("a.sgf", "(;PB[c])", 1);
    put("b.sgf", "(;PB[", 1);
    assert_eq!(listed(), ("c".into(), 1));
    put(".index-2.json", "{", 1);
    assert_eq!(listed(), ("c".into(), 1));

    let deleted = store.delete(&home.path().join("a.sgf")).unwrap();
    assert_eq!(listed(), ("".into(), 1));
    put("a.sgf", "(;PB[d])", 0);
    store.restore(&deleted).unwrap();
    assert_eq!(listed(), ("dc".into(), 1));
}

#[test]
fn games_are_filtered_and_scored() {
    let home = tempfile::tempdir().unwrap();
    let store = GameStore::new(home.path().into());
    let facts = ["PW[Ann]WZM[B]RE[B+]RU[renju]", "PB[Ann]WZM[W]RE[B+]WZK[lan]", "PW[Bo]WZM[B]RE[0]", "PW[Bo]WZM[B]"];
    for (index, facts) in facts.iter().enumerate() {
        store.save(&index.to_string(), &one(format!("(;DT[2026-01-0{}]{facts})", 9 - index))).unwrap();
    }
    let games = store.list().unwrap().games;
    let found = |set: fn(&mut Filter)| {
        let mut filter = Filter::default();
        set(&mut filter);
        filter.apply(&games)
    };
    assert_eq!(found(|filter| filter.text = "2026 aNN".into()), [0, 1]);
    assert_eq!(
        found(|filter| (filter.text, filter.aliases) = ("波 06".into(), [("Bo".into(), "小波".into())].into())),
        [3]
    );
    assert_eq!(found(|filter| filter.rule = Some(Rule::Renju)), [0]);
    assert_eq!(found(|filter| filter.kind = Some(GameKind::Lan)), [1]);
    assert_eq!(found(|filter| filter.standing = Some(PlayerResult::Lost)), [1]);
    assert_eq!(found(|filter| filter.standing = Some(PlayerResult::Unfinished)), [3]);
    let scores: Vec<_> = scores(&games).into_iter().map(|it| (it.opponent, it.wins, it.losses, it.draws)).collect();
    assert_eq!(scores, [("Ann".into(), 1, 1, 0), ("Bo".into(), 0, 0, 1)]);
}

#[test]
fn a_shared_game_spares_a_file_that_has_been_annotated() {
    let finished = one("(;RE[B+R];B[hh];W[ii])");
    for (stored, files, is_kept) in [
        ("(;B[hh])", 1, false),
        ("(;B[hh]C[good])", 2, true),
        ("(;RE[B+R];B[hh]C[good];W[ii])", 1, true),
        ("(;RE[B+R];B[hh];W[ii]C[too early])", 1, true),
        ("(;RE[B+R]PW[Bo];B[hh];W[ii]C[Bo lost: resigned.])", 1, false),
        ("(;RE[B+R]PW[Bo];B[hh];W[ii]C[Bo lost: resigned. Too early!])", 1, true),
    ] {
        let home = tempfile::tempdir().unwrap();
        let store = GameStore::new(home.path().into());
        fs::write(store.path_of("lan"), stored).unwrap();
        for _ in 0..2 {
            store.save_sparing_annotations("lan", &finished).unwrap();
        }
        let after = fs::read_to_string(store.path_of("lan")).unwrap();
        assert_eq!((store.list().unwrap().games.len(), after == stored), (files, is_kept), "{stored}");
    }
}
