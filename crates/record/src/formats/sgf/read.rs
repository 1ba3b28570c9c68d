//! The shape of a collection: its games, and their nodes and variations.

use wuzi_rules::Size;

use super::{
    node, root,
    tokens::{Property, Token, Tokens},
    values,
};
use crate::{
    Cause, Effect, Limit, Problem, Record,
    encoding::to_half_width,
    formats::{
        builder::{Builder, add_offers},
        report::Report,
    },
    problem::excerpt,
};

pub fn read(text: &str, report: &mut Report) -> Result<(), Problem> {
    let mut tokens = Tokens::new(text);
    // The bytes that may be read again in search of a game's start are limited, so that no file takes quadratic time.
    let mut reread_budget = 4 * text.len();
    loop {
        let (line, rest) = (tokens.line(), tokens.rest());
        let between = tokens.start_game();
        // Moves outside any game mean that a bracket closed one too early.
        if [";B[", ";W["].iter().any(|played| between.unwrap_or(rest).contains(played)) {
            report.warn(Cause::StrayText(excerpt(rest)).on_line(line), Effect::RestSkipped);
        }
        if between.is_none() {
            return Ok(());
        }
        let mut reader = Reader { checkpoint: (tokens.clone(), 1), tokens };
        let mut is_whole = false;
        report.add_game(|report| reader.game(report).inspect(|_| is_whole = true))?;
        if is_whole {
            tokens = reader.tokens;
        } else {
            let (checkpoint, open) = reader.checkpoint;
            reread_budget = reread_budget.saturating_sub(checkpoint.rest().len() - reader.tokens.rest().len());
            tokens = if reread_budget > 0 { checkpoint } else { reader.tokens };
            tokens.abandon_game(open);
        }
    }
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    /// Where to look for the next game if this one is bad, and how many brackets are open there.
    checkpoint: (Tokens<'a>, usize),
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<Token<'a>, Problem> {
        self.tokens.next().map_err(|cause| cause.on_line(self.tokens.line()))
    }

    /// The root's properties, and the token after them. Empty nodes before them do not count.
    fn root(&mut self) -> Result<(Vec<Property<'a>>, Token<'a>), Problem> {
        let mut properties = Vec::new();
        let mut token = self.next()?;
        while matches!(token, Token::Node) {
            token = self.next()?;
        }
        while let Token::Property(property) = token {
            if properties.len() > 10 * Limit::Depth.most() {
                return Err(Cause::OverLimit(Limit::Depth).on_line(property.line));
            }
            properties.push(property);
            token = self.next()?;
        }
        Ok((properties, token))
    }

    fn game(&mut self, report: &mut Report) -> Result<Record, Problem> {
        // The size gives points their meaning, and may come after them.
        let (properties, mut token) = self.root()?;
        let mut builder = Builder::new(board_size(&properties)?, report);
        for property in &properties {
            if !root::read(property, &mut builder.record.info)? {
                node::read(property, &mut builder, report)?;
            }
        }

        let mut forks = Vec::new();
        let mut before_node = self.checkpoint.clone();
        let mut after_bracket = false;
        loop {
            // A variation whose semicolon was forgotten still begins a node.
            if after_bracket && matches!(token, Token::Property(_)) {
                builder.descend().map_err(|problem| problem.on_line(self.tokens.line()))?;
            }
            after_bracket = matches!(token, Token::Open | Token::Close);
            match token {
                Token::Open if forks.len() >= Limit::Depth.most() => {
                    return Err(Cause::OverLimit(Limit::Depth).on_line(self.tokens.line()));
                }
                Token::Open => forks.push(builder.checkpoint()),
                Token::Close => match forks.pop() {
                    Some(fork) => builder.back_to(fork),
                    None => break,
                },
                Token::Node => {
                    // The checkpoint stays one node behind, so that a root mistaken for a variation is found again.
                    self.checkpoint = std::mem::replace(&mut before_node, (self.tokens.clone(), forks.len() + 1));
                    builder.descend().map_err(|problem| problem.on_line(self.tokens.line()))?;
                }
                Token::Property(property) if matches!(&*property.name, "GM" | "FF") && builder.moves() > 0 => {
                    return Err(Cause::Unclosed.on_line(property.line));
                }
                Token::Property(property) if property.name == "SZ" => {
                    if board_size(std::slice::from_ref(&property))? != builder.record.size() {
                        return Err(Cause::Unexpected("SZ".into()).on_line(property.line));
                    }
                }
                Token::Property(property) => {
                    // Game information may be on any node before the first variation.
                    let may_be_root = forks.is_empty() || property.name == "GM";
                    if !(may_be_root && root::read(&property, &mut builder.record.info)?) {
                        node::read(&property, &mut builder, report)?;
                    }
                }
                Token::End if builder.moves() == 0 && !builder.has_forked() => {
                    return Err(Cause::CutShort.on_line(self.tokens.line()));
                }
                Token::End => {
                    report.warn(Cause::CutShort.on_line(self.tokens.line()), Effect::RestSkipped);
                    break;
                }
            }
            token = self.next()?;
        }
        Ok(with_hints(builder.finish()))
    }
}

fn board_size(root: &[Property]) -> Result<Size, Problem> {
    let Some(property) = root.iter().find(|property| property.name == "SZ") else { return Ok(Size::STANDARD) };
    let value = property.value();
    let text = to_half_width(&value);
    let (width, height) = text.split_once([':', 'x']).unwrap_or((&text, &text));
    let size = || Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?).ok();
    size().ok_or_else(|| Cause::BadSize(excerpt(&text)).on_line(property.line))
}

/// ORC Game Center names the rule in the title, and lists the fifth moves in the root.
fn with_hints(mut record: Record) -> Record {
    let title = record.info.title.clone();
    if let Some((_, rule)) = title.rsplit_once(" : ").filter(|_| record.info.rule.is_none()) {
        record.info.read_rule(rule);
    }
    let listed = record.node(Record::ROOT).notes().foreign.iter().filter(|(name, _)| name == "5A");
    let offers: Vec<_> = listed.flat_map(|(_, all)| all).filter_map(|one| values::point(record.size(), one)).collect();
    if !offers.is_empty() {
        add_offers(&mut record, offers);
    }
    record
}
