use std::path::PathBuf;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use wuzi_record::{Editor, Record, TextEncoding, write_sgf};
use wuzi_rules::{Color, Protocol, Rule, Size};
use wuzi_study::{JudgedDecision, Moment, Review, ReviewedMove, Sight, StopFlag};
use wuzi_text::{Language, Text};

use crate::{
    inputs,
    outputs::{print, write_file},
};

/// Give a verdict on every move of a game, and the reason for each fault.
#[derive(clap::Args)]
pub struct ReviewCommand {
    /// A move string such as h8i9j10, a link, a record file, or - for standard input. The first game's main line is
    /// reviewed.
    position: String,
    /// freestyle, standard or renju. By default the record's, or else freestyle.
    #[arg(long)]
    rule: Option<Rule>,
    /// The opening protocol, whose stones are not judged. By default the record's.
    #[arg(long, value_name = "PROTOCOL")]
    opening: Option<Protocol>,
    /// The side of the board, for a move string.
    #[arg(long, default_value = "15", value_parser = inputs::side)]
    size: Size,
    /// A record file's text encoding, such as gbk, big5 or shift_jis, instead of a guess.
    #[arg(long)]
    encoding: Option<TextEncoding>,
    /// Also write the game with its review to this file.
    #[arg(long, value_name = "OUT")]
    sgf: Option<PathBuf>,
    /// Whose moments to tell, black or white. By default the record's own player's, or else the loser's, or else Black's.
    #[arg(long, value_name = "COLOUR", value_parser = color)]
    player: Option<Color>,
    #[arg(long, default_value = "en", value_name = "en|zh-CN")]
    lang: Language,
    #[arg(long)]
    json: bool,
}

impl ReviewCommand {
    pub fn run(&self) -> Result<()> {
        let options = inputs::read_options(self.encoding, Some(self.size), self.lang);
        let mut record = inputs::record(&self.position, &options)?;
        let rule = self.rule.or(record.info.rule).unwrap_or_default();
        let is_rule_assumed = self.rule.or(record.info.rule).is_none();
        (record.info.rule, record.info.protocol) = (Some(rule), self.opening.or(record.info.protocol));

        let bar = ProgressBar::new(100).with_style(ProgressStyle::with_template("{wide_bar} {percent}%")?);
        let show = |done: f32| bar.set_position((100.0 * done) as u64);
        let review = Review::of(&record, record.end(), rule, &StopFlag::default(), show)?;
        bar.finish_and_clear();
        if review.moves().len() < record.main_moves().count() {
            eprintln!("warning: the game is won at move {}, and the rest is not reviewed", review.moves().len());
        }

        let text = Text::new(self.lang);
        let player = self.player.or(record.info.origin.me).or(review.loser()).unwrap_or(Color::Black);
        let opponent = text.player_name(&record.info.players[!player], !player);
        if let Some(path) = &self.sgf {
            write_file(path, annotated(record, &review, &text).as_bytes())?;
        }
        if is_rule_assumed {
            eprintln!("warning: the record names no rule, so {rule} is assumed; choose another with --rule");
        }
        if self.json {
            return print(json!({
                "rule": rule,
                "moves": review.moves().iter().map(|reviewed| move_json(reviewed, &text)).collect::<Vec<_>>(),
                "accuracy": {
                    "black": review.accuracy(Color::Black).map(rounded),
                    "white": review.accuracy(Color::White).map(rounded),
                },
                "moments": Vec::from_iter(review.moments(player, Sight::BEGINNER).iter().map(|moment| moment_json(moment, &opponent, &text))),
                "losing_move": review.losing_move().map(|reviewed| reviewed.number),
            }));
        }
        review
            .moves()
            .iter()
            .map(|reviewed| move_line(reviewed, &text))
            .chain(text.review_summary(&review))
            .try_for_each(print)
    }
}

/// The game with its review, as SGF.
fn annotated(record: Record, review: &Review, text: &Text) -> String {
    let mut editor = Editor::new(record);
    editor.replace_notes(review.notes_for(editor.record(), |reviewed| text.review_comment(review, reviewed)));
    write_sgf(editor.record())
}

fn rounded(share: f32) -> f64 {
    (f64::from(share) * 1000.0).round() / 1000.0
}

fn color(name: &str) -> Result<Color, &'static str> {
    match name.to_lowercase().as_str() {
        "black" => Ok(Color::Black),
        "white" => Ok(Color::White),
        _ => Err("choose black or white"),
    }
}

fn moment_json(moment: &Moment, opponent: &str, text: &Text) -> Value {
    json!({
        "number": moment.number,
        "color": moment.position.to_move(),
        "kind": moment.kind.name(),
        "title": text.moment_title(moment),
        "text": text.moment(moment, opponent),
        "line": moment.line,
        "answers": moment.answers,
        "decisive": moment.is_decisive,
    })
}

fn decision_json(decision: &JudgedDecision, text: &Text) -> Value {
    json!({
        "action": decision.action,
        "color": decision.color,
        "verdict": decision.verdict.name(),
        "win_rate": rounded(decision.after),
        "win_rate_before": rounded(decision.before),
        "better": decision.better,
        "text": text.judged_decision(decision),
    })
}

fn move_json(reviewed: &ReviewedMove, text: &Text) -> Value {
    let judgement = &reviewed.judgement;
    json!({
        "number": reviewed.number,
        "color": judgement.color,
        "point": judgement.point,
        "win_rate": rounded(judgement.after),
        "win_rate_before": rounded(judgement.before),
        "black_win_rate": rounded(reviewed.black_win_rate()),
        "verdict": judgement.verdict.name(),
        "best": judgement.best,
        "reason": judgement.verdict.is_fault().then(|| text.judgement(judgement)),
        "line": judgement.line,
        "decisions": Vec::from_iter(reviewed.decisions.iter().map(|decision| decision_json(decision, text))),
    })
}

fn move_line(reviewed: &ReviewedMove, text: &Text) -> String {
    let judgement = &reviewed.judgement;
    let point = judgement.point.map_or("pass".into(), |point| point.to_string());
    let is_explained = judgement.verdict.is_fault() || !reviewed.decisions.is_empty();
    let reason = if is_explained { text.reviewed_move(reviewed) } else { String::new() };
    let (number, color, percent) = (reviewed.number, text.color(judgement.color), 100.0 * judgement.after);
    format!("{number:3} {color} {point:4} {percent:3.0}% {:10} {reason}", judgement.verdict.name()).trim_end().into()
}
