use wuzi_arena::classic::{Profile, Shape, heat_map};
use wuzi_rules::{Position, Rule, Size, parse_moves};
use wuzi_text::{Language, Text};

fn explain(language: Language, moves: &str, point: &str) -> String {
    let position = Position::from_moves(Rule::Renju, Size::STANDARD, &parse_moves(moves).unwrap()).unwrap();
    let heats = heat_map(&position, &Profile::default());
    let (heat, text) = (heats.iter().find(|heat| heat.point.to_string() == point).unwrap(), Text::new(language));
    format!("{} {}", text.heat_title(heat), text.heat_reasons(heat).join(" "))
}

#[test]
fn every_shape_has_a_name_and_a_definition() {
    for &language in Language::ALL {
        let text = Text::new(language);
        for message in Shape::ALL.into_iter().flat_map(|shape| [text.shape(shape), text.about_shape(shape)]) {
            assert!(!message.starts_with("classic-"), "{message} is missing");
        }
    }
}

#[test]
fn a_points_score_is_explained() {
    assert_eq!(
        explain(Language::English, "h8 j9 i8 a1", "j8"),
        "J8 scores 224.5. Makes: Open three, worth 200. Denies the opponent: Open two, worth 5."
    );
    assert_eq!(explain(Language::English, "h8", "a2"), "A2 scores 0. Neither side would make a shape here.");
    let double_three = "h8 a1 i8 a3 j9 o5 j10 o9";
    assert_eq!(explain(Language::Chinese, double_three, "j8"), "J8 得 0 分。 此处是黑方的三三禁手，不能落子。");
    assert!(explain(Language::English, &format!("{double_three} a15"), "j8").contains("No block is needed"));
}

#[test]
fn errors_name_the_field_and_warnings_the_shapes() {
    let (english, chinese) = (Text::new(Language::English), Text::new(Language::Chinese));
    for (file, named) in [
        ("format = 1\ndepth = 9", "depth"),
        ("format = 1\ndepth = ?", "depth = ?"),
        ("format = 1\nshapes = 1", "[shapes]"),
        ("format = 1\nshapes.five = 1", "{ score = 100, on = true }"),
        ("format = 1\nshapes.five.on = 1", "shapes.five.on"),
        ("format = 1\n'{ $x }' = 1", "{ $x }"),
        ("format = 7", "7"),
        ("", "format = 1"),
    ] {
        let error = Profile::from_toml(file.as_bytes()).unwrap_err();
        let [english, chinese] = [&english, &chinese].map(|text| text.profile_error(&error));
        assert!(english.contains(named) && chinese.contains(named) && english != chinese, "{english} {chinese}");
    }
    let mut profile = Profile::default();
    profile.set_score(Shape::OpenThree, 900);
    assert_eq!(chinese.profile_warning(profile.warnings()[0]), "“活三”的分数通常低于“冲四”。");
}
