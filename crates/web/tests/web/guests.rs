//! What a guest is asked for, and what they are never told.

use wuzi_club::Admission;
use wuzi_net::wire::{Diagram, HostRequest, Name, NewMember, NewProblem, Pin, Policy, Request};
use wuzi_rules::{Color, Rule, Size};
use wuzi_table::{FoulPolicy, Setup};
use wuzi_view::guest::{Action, FormId, Setting};

use crate::{
    page_client::PageClient,
    support::{Club, HOST_PASSWORD},
};

fn join_with(page: &mut PageClient, password: &str) {
    page.act(Action::Submit(FormId::Join, vec!["Ann".into(), password.into()]));
}

fn member(name: &str) -> NewMember {
    NewMember { name: Name::new(name).unwrap(), pin: Pin::new("4711").ok(), rating: None }
}

#[test]
fn a_locked_lobby_tells_nothing_before_the_password_and_a_browser_is_never_a_host() {
    let club = Club::open(Some("sesame"));
    let mut teacher = club.teacher();
    teacher.request(HostRequest::AddMembers(vec![member("Mia")]));
    teacher.until(|lobby| lobby.club.roster.members.len() == 1);
    let mut page = PageClient::open(club.address);
    join_with(&mut page, "");
    page.until_shown("That lobby needs a password.");
    join_with(&mut page, "open");
    page.until_shown("The password is wrong.");
    assert!(!page.source().contains("Mia"));
    join_with(&mut page, HOST_PASSWORD);
    page.until_shown("Mia");
    let lobby = teacher.until(|lobby| lobby.people.len() == 2);
    assert_eq!(lobby.people.values().filter(|person| person.is_host).count(), 1);
}

#[test]
fn a_member_picks_their_name_at_the_entrance_and_gives_their_pin() {
    let club = Club::open(None);
    let mut teacher = club.teacher();
    teacher.request(HostRequest::AddMembers(vec![member("Mia"), member("小明")]));
    teacher.request(HostRequest::SetAdmission(Admission::Pin));
    let roster = teacher.until(|lobby| lobby.club.roster.admission == Admission::Pin).club.roster.clone();
    let ming = roster.members.iter().find(|(_, name)| name.as_str() == "小明").unwrap().0;

    let mut page = PageClient::open(club.address);
    page.press("小明");
    page.until_shown("Your PIN");
    page.act(Action::Submit(FormId::Answer, vec!["1234".into()]));
    page.until_shown("That is not the PIN.");
    page.press("小明");
    page.until_shown("Your PIN");
    assert!(!page.source().contains("4711"));
    page.act(Action::Submit(FormId::Answer, vec!["4711".into()]));
    teacher.until(|lobby| lobby.people.contains_key(&ming));
    page.until_shown("Open a table");
    assert!(PageClient::open(club.address).control("小明").is_none(), "a name in use is still offered");
}

/// Black is to move, and H8 would make two open threes.
fn before_a_foul(club: &Club, fouls: FoulPolicy) -> [PageClient; 2] {
    let (mut teacher, mut rules) = (club.teacher(), Setup::new(Rule::Renju));
    rules.fouls = fouls;
    teacher.request(Request::Decree(Policy { chat: true, rules: Some(rules) }));
    teacher.until(|lobby| lobby.policy.rules.is_some());
    let mut pages = ["Ann", "Bob"].map(|name| PageClient::join(club.address, name));
    pages[0].press("Open a table");
    pages[0].until_shown("Cancel");
    pages[0].act(Action::Choose(Setting::Side, 0));
    pages[0].press("Open a table");
    pages[1].press("Sit");
    for (stones, point) in ["f8", "a1", "g8", "a3", "h6", "a5", "h7", "a7"].into_iter().enumerate() {
        pages[stones % 2].play(stones, point);
    }
    pages[0].until_shown("White played A7");
    pages[0].act(Action::Aim("h8".parse().unwrap()));
    pages[0].until_shown("H8, ");
    pages
}

#[test]
fn a_blocked_foul_is_explained_as_soon_as_it_is_aimed_at() {
    let club = Club::open(None);
    let [black, _white] = before_a_foul(&club, FoulPolicy::Blocked);
    let source = black.source();
    assert!(
        source.contains(r#"{"forbidden":"h8"}"#) && source.contains("F8") && source.contains(r#""style":"error""#),
        "{source}"
    );
    assert!(black.control("Place at H8").is_none());
}

#[test]
fn a_foul_that_must_be_claimed_is_marked_for_nobody_until_it_is() {
    let club = Club::open(None);
    let [mut black, mut white] = before_a_foul(&club, FoulPolicy::Claimed);
    let assert_hidden =
        |page: &PageClient| assert!(page.source().contains(r#""marks":[]"#) && !page.source().contains("forbidden"));
    assert_hidden(&black);
    black.press("Place at H8");
    white.until_shown("Black played H8");
    assert_hidden(&white);
    white.press("Claim a foul");
    white.act(Action::Aim("h8".parse().unwrap()));
    white.press("Claim a foul at H8");
    white.until_shown("You win");
}

#[test]
fn a_problems_answer_is_not_sent_until_the_pupil_has_found_it() {
    let club = Club::open(None);
    let (teacher, mut page) = (club.teacher(), PageClient::join(club.address, "Ann"));
    let stones = vec![("h8".parse().unwrap(), Color::Black)];
    let diagram = Diagram { rule: Rule::Freestyle, size: Size::STANDARD, stones, to_move: Color::White };
    let answers = vec!["k13".parse().unwrap()];
    teacher.request(HostRequest::AddProblems(vec![NewProblem::Question { diagram, answers, text: None }]));
    page.play(1, "a1");
    page.until_shown("A1");
    assert!(!page.source().to_lowercase().contains("k13"));
    page.play(1, "k13");
    page.until_shown("1 of 1");
}
