//! Classic profiles as files, and programs as stored descriptions.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_arena::{
    Level, Program,
    classic::{Profile, ProfileError, ProfileWarning, Shape},
};

const SAMPLE: &str = include_str!("../../../testdata/classic/format-1.toml");

fn read(text: &str) -> Result<Profile, ProfileError> {
    Profile::from_toml(text.as_bytes())
}

#[test]
fn a_profile_in_the_first_format_still_opens() {
    let profile = read(SAMPLE).unwrap();
    assert_eq!([profile.depth(), profile.candidates(), profile.attack()], [3, 7, 70]);
    let scores = Shape::ALL.map(|shape| profile.score(shape));
    assert_eq!(scores, [900_000, 80_000, 7_000, 1_200, 600, 450, 120, 60, 20, 8, 1]);
    assert!(Shape::ALL.into_iter().all(|shape| profile.is_on(shape) == (shape != Shape::OpenTwoWithClosedTwo)));
    assert_eq!(read(&profile.to_toml()), Ok(profile));
}

#[test]
fn it_opens_as_other_editors_save_it() {
    let utf16: Vec<u8> = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Profile::from_toml(&utf16), read(SAMPLE));
    for text in [
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace(" = ", "\u{a0}=\u{3000}"),
    ] {
        assert_eq!(read(&text), read(SAMPLE));
    }
}

#[test]
fn what_is_left_out_keeps_its_default() {
    let mut expected = Profile::default();
    expected.set_score(Shape::OpenThree, 1_500);
    assert_eq!(read("format = 1\n[shapes.open-three]\nscore = 1_500"), Ok(expected));
}

#[test]
fn each_mistake_names_its_field() {
    for (right, wrong, message) in [
        ("depth = 3", "depth = 0", "depth must be a whole number from 1 to 8, not 0"),
        ("depth = 3", "depth = three", "line 5 is not valid TOML, or repeats a field: depth = three"),
        ("depth = 3", "depth = 3\ndepth = 4", "line 6 is not valid TOML, or repeats a field: depth = 4"),
        ("candidates = 7", "candidates = '7'", "candidates must be a whole number from 1 to 20, not \"7\""),
        ("attack = 70", "attack = 0.7", "attack must be a whole number from 0 to 100, not 0.7"),
        ("attack = 70", "atack = 70", "there is no field called atack"),
        ("score = 450", "score = -1", "shapes.open-three.score must be a whole number from 0 to 1000000, not -1"),
        ("score = 450", "points = 450", "there is no field called shapes.open-three.points"),
        ("on = false", "on = 0", "shapes.open-two-with-closed-two.on must be true or false, not 0"),
        ("{ score = 8, on = true }", "8", "shapes.open-two must be written as { score = 100, on = true }, not 8"),
        ("closed-four ", "six ", "there is no field called shapes.six"),
        ("format = 1", "format = 2\nstyle = 1", "it is in format 2, which needs a newer Wuzi"),
        ("format = 1", "", "it is not a profile: the line `format = 1` is missing"),
    ] {
        assert_eq!(read(&SAMPLE.replace(right, wrong)).unwrap_err().to_string(), message);
    }
    assert_eq!(Profile::from_toml(b"format = 1 # \xff"), Err(ProfileError::NotText));
    assert_eq!(read(&SAMPLE.repeat(100)), Err(ProfileError::TooLarge));
    assert!(matches!(read(&format!("depth = {}", "[".repeat(50_000))), Err(ProfileError::Syntax { .. })));
}

#[test]
fn a_damaged_file_gives_a_usable_profile_or_a_one_line_error() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..1_000 {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        for _ in 0..rng.random_range(1..4) {
            let (from, to) = (rng.random_range(0..bytes.len()), rng.random_range(0..bytes.len()));
            bytes[to] = if rng.random_bool(0.9) { bytes[from] } else { rng.random() };
        }
        match Profile::from_toml(&bytes) {
            Ok(profile) => assert_eq!(read(&profile.to_toml()), Ok(profile)),
            Err(error) => assert_eq!(error.to_string().lines().count(), 1),
        }
    }
}

#[test]
fn an_unusual_order_is_only_a_warning() {
    let warnings = |right, odd| read(&SAMPLE.replace(right, odd)).unwrap().warnings();
    let out_of_order = |higher, lower| ProfileWarning::OutOfOrder { higher, lower };
    assert_eq!(warnings("score = 450", "score = 600"), [out_of_order(Shape::ClosedFour, Shape::OpenThree)]);
    assert_eq!(warnings("score = 20,", "score = 999,"), [], "that row is off");
    assert_eq!(
        warnings("score = 900000", "score = 9"),
        [ProfileWarning::IgnoresFours, out_of_order(Shape::Five, Shape::WinningFour)]
    );
}

#[test]
fn setters_keep_to_the_ranges() {
    let mut profile = Profile::default();
    profile.set_depth(0);
    profile.set_candidates(u32::MAX);
    assert_eq!([profile.depth(), profile.candidates()], [*Profile::DEPTHS.start(), *Profile::CANDIDATES.end()]);
}

#[test]
fn every_program_survives_json_and_toml() {
    let classic = Program::Classic { name: "猛攻".into(), profile: read(SAMPLE).unwrap() };
    let programs = vec![Program::Best, Program::Level(Level::HIGHEST), classic, Program::Outside("a/pbrain-b".into())];
    let stored = std::collections::BTreeMap::from([("programs".to_owned(), programs)]);
    let json = serde_json::to_string(&stored).unwrap();
    assert_eq!(serde_json::from_str(&json).ok().as_ref(), Some(&stored));
    assert_eq!(toml::from_str(&toml::to_string(&stored).unwrap()).as_ref(), Ok(&stored));

    let damaged = serde_json::from_str::<Program>(r#"{"classic":{"name":"","profile":{"format":1,"depth":99}}}"#);
    assert!(damaged.unwrap_err().to_string().starts_with("depth must be"));
}
