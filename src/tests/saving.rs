//! Nothing is lost to a full disk, a link, a read-only file, a busy window or quitting.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

use wuzi_record::{Format, PlayerResult};
use wuzi_ui::screens::{
    dialogs::{Confirmation, Unsaved},
    export::{FileType, PaperSize},
};

use super::{records::record_in, *};
use crate::{
    opponents::PlayerRating,
    records::{FileCommand, FileOperations, SaveDialog, TargetRequest, Viewer},
    screens::DialogAction,
};

impl Program {
    /// Answers each dialog for saving with the next of these paths, and returns what the dialogs were asked.
    fn pick_targets(&mut self, paths: &[&Path]) -> mpsc::Receiver<TargetRequest> {
        let paths = Mutex::new(paths.iter().map(PathBuf::from).collect::<Vec<_>>().into_iter());
        let (requests, asked) = mpsc::channel();
        self.0.insert_resource(SaveDialog(Arc::new(move |_, request| {
            requests.send(request.clone()).ok();
            Ok(paths.lock().unwrap().next())
        })));
        asked
    }

    fn export_command(&self, file_type: FileType) -> FileCommand {
        FileCommand::Export(Box::new(self.get::<Viewer>().export(PaperSize::A4).with_type(file_type)))
    }

    fn has_quit(&self) -> bool {
        self.0.should_exit().is_some()
    }

    fn opened(home: &Path, path: &Path) -> Program {
        let mut program = Program::launch(home);
        program.order(FileCommand::Open(path.into()));
        program
    }
}

/// Makes every write below a folder fail, as on a full disk, until it is dropped.
struct BlockedFolder(PathBuf);

impl BlockedFolder {
    fn new(folder: &Path) -> BlockedFolder {
        fs::rename(folder, folder.with_extension("away")).unwrap();
        fs::write(folder, "").unwrap();
        BlockedFolder(folder.into())
    }
}

impl Drop for BlockedFolder {
    fn drop(&mut self) {
        fs::remove_file(&self.0).unwrap();
        fs::rename(self.0.with_extension("away"), &self.0).unwrap();
    }
}

/// A rated game that was resigned while nothing could be written.
fn finish_on_a_full_disk(home: &Path) -> (Program, BlockedFolder) {
    let mut program = Program::playing(home, Mode::Computer, |_| {});
    program.click("h8");
    program.await_person();
    let blocked = BlockedFolder::new(home);
    program.click("a1");
    program.intend(Intent::Resign(Seat::First));
    (program, blocked)
}

#[test]
fn a_game_that_ended_on_a_full_disk_is_saved_and_rated_once_there_is_room() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    let (mut program, blocked) = finish_on_a_full_disk(&home);
    drop(blocked);
    program.send(FileCommand::Quit);
    program.until(Program::has_quit);

    let next = Program::launch(&home);
    let results: Vec<_> = next.saved_games().iter().map(|game| game.summary.player_result()).collect();
    assert_eq!((results, next.get::<PlayerRating>().rating.games().len()), (vec![Some(PlayerResult::Lost)], 1));
    assert!(next.get::<SavedGames>().unfinished(Mode::Computer).is_none());
}

#[test]
fn quitting_warns_of_what_is_still_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let (mut program, _blocked) = finish_on_a_full_disk(&folder.path().join("home"));
    for quits in [false, true] {
        program.send(FileCommand::Quit);
        program.until(|program| program.question().is_some());
        let Some(Confirmation::QuitUnwritten { files, .. }) = program.question() else { panic!("another question") };
        assert!(files.iter().any(|file| file.ends_with("rating.json")), "{files:?}");
        program.act(DialogAction::Confirm(quits));
        assert_eq!(program.has_quit(), quits);
    }
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_writes_its_target() {
    let home = tempfile::tempdir().unwrap();
    let [target, link] = ["target.sgf", "link.sgf"].map(|name| home.path().join(name));
    fs::write(&target, "(;GM[4];B[hh])").unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    let mut program = Program::opened(home.path(), &link);
    for point in ["i9", "j10"] {
        program.add_move(point);
        program.order(FileCommand::Save);
    }
    assert_eq!((record_in(&target).main_moves().count(), link.is_symlink()), (3, true));
}

#[test]
fn saving_a_read_only_file_asks_for_another_name() {
    let home = tempfile::tempdir().unwrap();
    let [locked, copy] = ["locked.sgf", "copy.sgf"].map(|name| home.path().join(name));
    fs::write(&locked, "(;GM[4];B[hh])").unwrap();
    let mut permissions = locked.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();
    let mut program = Program::opened(home.path(), &locked);
    let asked = program.pick_targets(&[&locked, &copy]);
    program.add_move("i9");
    program.order(FileCommand::Save);
    assert!(asked.recv().unwrap().title.unwrap().contains("locked.sgf is read-only"));
    assert!(program.alerts()[0].contains("read-only") && program.get::<Viewer>().editor.is_dirty());
    program.order(FileCommand::Save);
    assert_eq!([&locked, &copy].map(|path| record_in(path).main_moves().count()), [1, 2]);
}

#[test]
fn a_dialog_opens_in_the_nearest_folder_that_still_exists() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("club/monday/game.sgf");
    wuzi_record::write_atomically(&path, b"(;GM[4];B[hh])").unwrap();
    let mut program = Program::opened(home.path(), &path);
    fs::remove_dir_all(home.path().join("club")).unwrap();
    let asked = program.pick_targets(&[]);
    program.order(FileCommand::Save);
    assert_eq!(asked.recv().unwrap().folder.as_deref(), Some(home.path()));
}

#[test]
fn saves_and_exports_wait_for_a_file_that_is_being_read_and_keep_their_record() {
    let home = tempfile::tempdir().unwrap();
    let [other, saved, text, piskvork] =
        ["other.sgf", "saved.sgf", "moves.txt", "game.psq"].map(|name| home.path().join(name));
    fs::write(&other, "(;GM[4];B[aa])").unwrap();
    let mut program = Program::launch(home.path());
    program.order(FileCommand::Paste("h8 i9 j10".into()));
    program.pick_targets(&[&saved, &text, &piskvork]);
    let end = program.get::<Viewer>().record().end();
    program.get_mut::<Viewer>().editor.go_to(end);
    let [first, second] = [Format::Moves, Format::Psq].map(|format| program.export_command(FileType::Record(format)));

    let stalled = program.stall_disk();
    for command in [FileCommand::Open(other), FileCommand::Save, FileCommand::Save, first, second] {
        program.send(command);
    }
    drop(stalled);
    program.until(|program| !program.get::<FileOperations>().is_busy());
    assert_eq!([&saved, &text, &piskvork].map(|path| record_in(path).main_moves().count()), [3; 3]);
    assert_eq!(program.viewed_moves(), 1);
}

/// Starts an export that cannot end until the returned pipe is read.
#[cfg(target_os = "linux")]
fn export_slowly(home: &Path) -> (Program, PathBuf) {
    let (pipe, mut program) = (home.join("game.gif"), Program::launch(home));
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    program.order(FileCommand::Paste("h8 i9 j10".into()));
    program.pick_targets(&[&pipe]);
    program.send(program.export_command(FileType::Gif));
    let share = |program: &Program| program.get::<FileOperations>().activity()?.share;
    program.until(|program| share(program) == Some(1.0));
    (program, pipe)
}

#[cfg(target_os = "linux")]
#[test]
fn quitting_waits_for_an_export() {
    let home = tempfile::tempdir().unwrap();
    let (mut program, pipe) = export_slowly(home.path());
    program.send(FileCommand::Quit);
    assert!(program.get::<FileOperations>().is_waiting_to_quit());
    program.send(FileCommand::Answer(Unsaved::Cancel));
    assert!(!program.get::<FileOperations>().is_waiting_to_quit() && program.has::<Viewer>());
    program.send(FileCommand::Quit);
    assert!(fs::read(pipe).unwrap().starts_with(b"GIF89a"));
    program.until(Program::has_quit);
}

#[cfg(target_os = "linux")]
#[test]
fn quitting_without_an_export_still_asks_about_edits() {
    let home = tempfile::tempdir().unwrap();
    let (mut program, pipe) = export_slowly(home.path());
    program.add_move("a1");
    program.send(FileCommand::Quit);
    program.send(FileCommand::Answer(Unsaved::Discard));
    assert!(program.get::<FileOperations>().is_asking());
    program.send(FileCommand::Answer(Unsaved::Discard));
    program.until(Program::has_quit);
    fs::read(pipe).unwrap();
}

#[cfg(unix)]
#[test]
fn only_the_user_can_read_a_stored_password() {
    use std::os::unix::fs::PermissionsExt;
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let _players = lan::table_for_two(&homes);
    let modes = homes.each_ref().map(|home| home.path().join("lan/player-1.json").metadata().unwrap().permissions());
    assert_eq!(modes.map(|mode| mode.mode() & 0o777), [0o600; 2]);
}

#[test]
fn a_name_from_the_command_line_is_stored_only_if_none_is() {
    let home = tempfile::tempdir().unwrap();
    for name in ["Ann", "Guest"] {
        let mut program = Program::launch(home.path());
        program.get_mut::<Settings>().set_name_for_this_run(name.into());
        program.get_mut::<Settings>().coordinates ^= true;
        program.0.update();
        assert_eq!(program.get::<Settings>().name(), name);
        assert_eq!(Program::launch(home.path()).get::<Settings>().name(), "Ann");
    }
}
