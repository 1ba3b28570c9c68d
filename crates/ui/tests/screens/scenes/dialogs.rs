//! The dialogs, each over a screen.

use wuzi_record::Format;
use wuzi_rules::Color;
use wuzi_ui::{
    Appearance, ContextExt,
    screens::{
        dialogs::{self, Alert, Confirmation, Unsaved},
        export::{self, FileType, Options, PaperSize},
        help::{self, Page},
        preferences, toast,
    },
};

use super::{Scene, Shown};

pub fn scenes(home: &Scene, game: &Scene) -> Vec<Scene> {
    let confirm = |name, question: Confirmation, no, yes| {
        let scene = game.with_dialog(name, move |ui| Shown::of(dialogs::confirm(ui, &question)));
        scene.clicking(no, false).clicking(yes, true)
    };
    let help = |name, page| home.with_dialog(name, move |ui| Shown::of(help::show(ui, page)));
    let picture = Options::new(PaperSize::A4);
    let sheet = Options { file_type: FileType::Pdf, ..picture.clone() };
    let export = |name, options: Options| {
        game.with_dialog(name, move |ui| {
            Shown::of(export::show(ui, &export::View { options: &options, moves: 9, has_problems: true }))
        })
    };
    let appearance = Appearance { coordinates: true, ..Appearance::default() };
    let settings = preferences::View { appearance, scale_percent: 100, volume_percent: 70, ..Default::default() };
    let alert = |ui: &mut egui::Ui| {
        let alert = Alert { title: ui.tr("notice-unsaved"), lines: vec![ui.tr("notice-disk-full")] };
        Shown::of(dialogs::alert(ui, &alert).then_some("dismissed"))
    };
    let toast = |ui: &mut egui::Ui| {
        toast::show(ui, Some(&ui.localizer().with("file-writing", [("name", "game.gif".into())])), Some(0.4));
        Shown::default()
    };
    vec![
        confirm("resign", Confirmation::Resign(Color::Black), &["confirm-stay"], &["game-resign"]),
        confirm(
            "leave-strict-game",
            Confirmation::LeaveStrictGame(Color::Black),
            &["confirm-stay"],
            &["confirm-leave-yes"],
        ),
        confirm("leave-lan-game", Confirmation::LeaveLanGame, &["confirm-stay"], &["confirm-leave-yes"]),
        confirm("close-lobby", Confirmation::CloseLobby { games: 3 }, &["lan-keep-open"], &["lan-close"]),
        confirm("leave-lobby", Confirmation::LeaveLobby, &["game-cancel"], &["confirm-leave-yes"]),
        confirm("remove", Confirmation::Remove("小波".into()), &["game-cancel"], &["lan-remove"]),
        home.with_dialog("quit-unwritten", |ui| {
            let files = ["games/2026-03-14-193000-4d2-0.sgf", "current/computer.json", "rating.json"];
            let files = files.map(|file| format!("/home/ann/.local/share/wuzi/{file}")).into();
            let question = Confirmation::QuitUnwritten { count: 4, files, cause: ui.tr("notice-disk-full") };
            Shown::of(dialogs::confirm(ui, &question))
        })
        .clicking(&["quit-stay"], false)
        .clicking(&["quit-anyway"], true),
        home.with_dialog("quit-waiting", |ui| {
            let activity = ui.localizer().with("file-writing", [("name", "game.gif".into())]);
            Shown::of(dialogs::finishing(ui, Some(&activity), Some(0.4)))
        })
        .clicking(&["quit-stay"], Unsaved::Cancel)
        .clicking(&["quit-now"], Unsaved::Discard),
        home.with_dialog("unsaved", |ui| Shown::of(dialogs::unsaved(ui)))
            .clicking(&["file-save"], Unsaved::Save)
            .clicking(&["file-discard"], Unsaved::Discard)
            .clicking(&["game-cancel"], Unsaved::Cancel),
        home.with_dialog("alert", alert).clicking(&["notice-ok"], "dismissed"),
        game.with_dialog("toast", toast),
        home.with_dialog("settings", move |ui| Shown::of(preferences::show(ui, &settings)))
            .clicking(
                &["settings-confirm"],
                preferences::Action::Change(preferences::View { confirm_moves: true, ..settings }),
            )
            .clicking(&["settings-done"], preferences::Action::Close),
        help("help-rules", Page::Rules).clicking(&["help-keys"], help::Action::Show(Page::Keys)),
        help("help-keys", Page::Keys).clicking(&["help-about"], help::Action::Show(Page::About)),
        help("help-about", Page::About).clicking(&["settings-done"], help::Action::Close),
        export("export-picture", picture.clone())
            .clicking(&["SGF"], export::Action::Change(Options { file_type: FileType::Record(Format::Sgf), ..picture }))
            .clicking(&["file-export"], export::Action::Export),
        export("export-sheet", sheet.clone())
            .clicking(&["Letter"], export::Action::Change(Options { paper: PaperSize::Letter, ..sheet })),
    ]
}
