//! Games at this screen, played and watched.

use std::time::Duration;

use egui::Ui;
use wuzi_arena::{Character, Tournament};
use wuzi_rules::{Action as Move, ByColor, Color, Protocol, Rule, parse_moves};
use wuzi_study::{StopFlag, assess};
use wuzi_table::{Actor, BySeat, Command, FoulPolicy, Game, Proposal, Seat, Setup, Table, TimeControl};
use wuzi_ui::{
    ContextExt, PageKind,
    screens::game::{self, Action, GuessView, Opinion, SeriesView, View, WatchView},
    shell::Section,
};
use wuzi_view::{
    Occupant,
    choices::Speed,
    commentary::{Commentator, Observed},
    stars::{Reward, Star},
    table::{Intent, Interaction, Perspective, TableAction, TableState},
};

use super::{Scene, Shown};

/// Black is to move, and H9 would be a double three.
pub const MIDDLE_GAME: &str = "h8 i9 f7 i8 h7 i7 i6 j5 g9 j9 g8 k10";
/// Black has just made an open three.
const BEFORE_A_BLOCK: &str = "h8 i9 f7 i8 h7 i7 i6 j5 g9 j9 g8";
pub const WON_GAME: &str = "h8 i9 g8 i8 g9 i7 i10 h7 f8 g7 f7 j7 e6 k7";
const CLOCK: TimeControl = TimeControl::Fischer { main: Duration::from_secs(600), increment: Duration::from_secs(5) };

pub fn setup(rule: Rule, protocol: Protocol, time: TimeControl) -> Setup {
    let mut setup = Setup::new(rule);
    (setup.protocol, setup.time) = (protocol, time);
    setup
}

fn act(table: &mut Table, action: Move) {
    let (seat, turn) = (table.game().awaited().unwrap().0, table.game().turn());
    table.handle(Duration::ZERO, Actor::Seat(seat), Command::Act { turn, action }).unwrap();
}

pub fn table(setup: Setup, moves: &str) -> Table {
    let mut table = Table::new(setup, Duration::ZERO).unwrap();
    for point in parse_moves(moves).unwrap() {
        act(&mut table, Move::Place(point));
    }
    table
}

fn computer(rank: usize) -> Occupant {
    Occupant::Computer { character: Character::ALL[rank - 1], resigns: false }
}

fn view<'a>(ui: &Ui, game: &Game, seats: &BySeat<Occupant>, interaction: &Interaction) -> View<'a> {
    let (mode, text) = (Occupant::mode_of(seats), ui.localizer());
    let table = TableState {
        time_left: BySeat::from_fn(|seat| game.time_left(seat, Duration::from_secs(48))),
        pointer: wuzi_ui::board::pointer(ui),
        is_guided: interaction.unconfirmed.is_some(),
        reward: game.verdict().map(|verdict| match verdict.winner {
            Some(Seat::First) => {
                Reward { rating: Some((905, 968)), stars: [true, false, true], new_stars: vec![Star::Unaided] }
            }
            _ => Reward { rating: Some((905, 871)), stars: [true, false, false], new_stars: Vec::new() },
        }),
        ..TableState::new(Perspective { game, seats, mode }, interaction, &text)
    };
    View { table: table.view(), mode, shows_numbers: false, chat: None, commentary: None, watch: None, series: None }
}

pub fn show(ui: &mut Ui, view: &View) -> Shown {
    Shown { board: game::board(view), ..Shown::of(game::show(ui, view)) }
}

fn played(name: &'static str, table: Table, second: Occupant, interaction: Interaction) -> Scene {
    let seats = BySeat { first: Occupant::Person(1), second };
    Scene::new(name, PageKind::Board, Section::Play, move |ui| show(ui, &view(ui, table.game(), &seats, &interaction)))
}

fn opinion(lead: f32, line: &str) -> Opinion {
    let curve = (3..12).map(|ply| (ply, 0.5 + lead * (ply as f32 / 2.0).sin() * ply as f32)).collect();
    let mut opinion = Opinion { curve, ..Opinion::default() };
    let latest = &mut opinion.latest;
    (latest.win_rate, latest.depth, latest.nodes_per_second) = (Some(0.5 + 6.0 * lead), Some(14), Some(850_000));
    latest.line = parse_moves(line).unwrap();
    opinion
}

/// `standings` says whether it is a series, and whether its standings are shown.
fn watched(name: &'static str, standings: Option<bool>, is_guessing: bool) -> Scene {
    let (table, mut tournament) = (table(Setup::new(Rule::Freestyle), BEFORE_A_BLOCK), Tournament::new(4, 2).unwrap());
    for winner in [Some(Seat::First), Some(Seat::Second), None, Some(Seat::First), Some(Seat::First)] {
        tournament.record(winner);
    }
    let seats = BySeat { first: computer(11), second: computer(12) };
    let observe = |count| {
        let observed = Observed::after(table.game(), count);
        Observed { assessment: assess(&observed.position, 3_000, &StopFlag::default()).ok(), ..observed }
    };
    let observed: Vec<Observed> = (0..=table.game().moves().len()).map(observe).collect();
    Scene::new(name, PageKind::Board, Section::Watch, move |ui| {
        let opinions = BySeat { first: opinion(0.02, "g7 g6 g10 g11 e7"), second: opinion(-0.01, "k10 l11 h9 f9") };
        let names = Character::ALL[8..12].iter().map(|&character| ui.localizer().character(character)).collect();
        let text = ui.localizer();
        let players = ByColor::from_fn(|color| text.character(seats[table.game().seat_of(color)].character().unwrap()));
        let guess = is_guessing.then(|| GuessView {
            question: Some(text.with("guess-ask", [("player", (&players[Color::White]).into())])),
            verdict: Some(text.with("guess-right", [("points", 3.into())])),
            score: text.with("guess-score", [("points", 7.into()), ("count", 4.into())]),
        });
        let commentary =
            Some(Commentator { observed: &observed, names: players, opinions: ByColor::default(), text: &text }.view());
        let series =
            standings.map(|shows_standings| SeriesView { tournament: &tournament, names, game: 5, shows_standings });
        let watch = Some(WatchView { opinions, speed: Speed::Normal, may_guess: true, guess });
        let mut view = View { watch, series, commentary, ..view(ui, table.game(), &seats, &Interaction::default()) };
        view.table.board.marks.extend(observed.last().unwrap().candidate_marks().filter(|_| !is_guessing));
        show(ui, &view)
    })
}

pub fn scenes() -> Vec<Scene> {
    let renju = |protocol, moves| table(setup(Rule::Renju, protocol, CLOCK), moves);
    let casual = |moves| table(Setup::new(Rule::Freestyle), moves);
    let friends = |name, table| played(name, table, Occupant::Person(2), Interaction::default());
    let [mut paused, mut offered] = [(); 2].map(|()| renju(Protocol::Free, MIDDLE_GAME));
    paused.handle(Duration::ZERO, Actor::Host, Command::Pause).unwrap();
    let offer = Command::Propose { turn: offered.game().turn(), proposal: Proposal::Draw };
    offered.handle(Duration::ZERO, Actor::Seat(Seat::First), offer).unwrap();
    let mut claimed = setup(Rule::Renju, Protocol::Free, CLOCK);
    claimed.fouls = FoulPolicy::Claimed;
    let mut claimed = table(claimed, MIDDLE_GAME);
    act(&mut claimed, Move::Place("h9".parse().unwrap()));
    let looking_back = Interaction { looking_back: Some(5), ..Interaction::default() };
    vec![
        played("game", renju(Protocol::Free, MIDDLE_GAME), computer(3), Interaction::default())
            .clicking(&["game-hint"], Action::from(Intent::Hint))
            .clicking(&["game-take-back"], Action::from(Intent::TakeBack))
            .clicking(&["game-resign"], Action::Table(TableAction::AskToResign(Seat::First)))
            .clicking(&["11. G8"], Action::from(Intent::ShowMove(11)))
            .clicking(&["game-menu", "file-copy"], Action::CopyPosition),
        played("game-looking-back", casual(MIDDLE_GAME), computer(3), looking_back)
            .clicking(&["game-back-to-play"], Action::from(Intent::ShowMove(12))),
        played("game-over", casual(WON_GAME), computer(3), Interaction::default())
            .clicking(&["game-rematch"], Action::Table(TableAction::Rematch))
            .clicking(&["viewer-review"], Action::Table(TableAction::Review)),
        friends("game-paused", paused).clicking(&["game-resume"], Action::from(Intent::TogglePause)),
        friends("game-draw-offered", offered).clicking(&["game-decline"], Action::from(Intent::Answer(false))),
        friends("game-swap", table(setup(Rule::Standard, Protocol::Swap2, CLOCK), "h8 i9 k8"))
            .clicking(&["action-place-two"], Action::from(Intent::Act(Move::ThirdWay))),
        friends("game-declare", renju(Protocol::Yamaguchi, "h8 h9 j10"))
            .clicking(&["game-draw"], Action::from(Intent::OfferDraw)),
        played(
            "game-claiming",
            claimed,
            Occupant::Person(2),
            Interaction { is_claiming: true, ..Interaction::default() },
        )
        .clicking(&["game-cancel"], Action::from(Intent::Claim(false))),
        played(
            "game-guided",
            casual("a1 h8 a5 i9 c3 j10"),
            computer(2),
            Interaction { unconfirmed: "k7".parse().ok(), ..Interaction::default() },
        )
        .clicking(&["game-hint"], Action::from(Intent::Hint)),
        played("game-won", casual("h8 a1 i8 o1 j9 a15 j10 o15 j8 k8 j11 j12 j7"), computer(4), Interaction::default())
            .clicking(&["game-replay-win"], Action::from(Intent::ReplayWin)),
        watched("watch-guessing", None, true).clicking(&["guess-stop"], Action::Guess(false)),
        watched("watch", None, false)
            .clicking(&["guess-start"], Action::Guess(true))
            .clicking(&["commentary-details", "11. G8", "commentary-title"], Action::from(Intent::ShowMove(11)))
            .clicking(&["watch-step"], Action::Step)
            .clicking(&["watch-speed", "speed-fast"], Action::Speed(Speed::Fast)),
        watched("watch-series", Some(false), false).clicking(&["series-standings"], Action::ToggleStandings),
        watched("watch-standings", Some(true), false).clicking(&["series-board"], Action::ToggleStandings),
    ]
}
