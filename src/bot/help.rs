//! `help`: one screen of commands by purpose, or one command in full.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::answer::{Answer, Handled, Stop, refuse};
use super::request::Request;
use super::table::{COMMANDS, Spec};
use crate::chat::{Platform, Reply};
use crate::document::{Block, Live, Span};
use crate::language::Language;
use crate::magisterium::present;
use crate::msg;
use crate::outbox::{Courier, Outbox, OutgoingMessage, PagePosition};

/// Each purpose with its commands, and the first one's example if it has one. A group of commands
/// stands for all of its own.
const PURPOSES: &[(&str, &[&str], Option<&str>)] = &[
    ("ask", &["ask", "private", "faq", "report"], Some("help-example-ask")),
    ("day", &["readings", "today", "week", "saints"], Some("help-example-day")),
    (
        "look-up",
        &["quote", "search", "document", "saint", "pope", "clergy", "diocese", "stats"],
        Some("help-example-look-up"),
    ),
    ("yours", &["status", "cancel", "retry", "more", "pick", "new", "forget"], None),
    ("moderators", &["setup", "daily", "settings", "save", "unsave", "retract"], None),
];

/// All that an overview depends on: its platform, its language, whether it is plain, and the id
/// that its own command has once the commands can be tapped.
type Variant = (Platform, Language, bool, Option<String>);

/// Each overview that has been laid out, since that is most of the work of a `/help`.
#[derive(Default)]
pub(super) struct Overviews(Mutex<HashMap<Variant, OutgoingMessage>>);

impl Overviews {
    /// An interaction gets the overview ready-made, if that fits one page.
    pub fn help(&self, request: &Request, outbox: &Outbox, command: Option<&str>) -> Handled {
        let Request { origin, language, .. } = *request;
        let viewer = request.viewer(outbox, origin.plain)?;
        let courier = &*viewer.courier;
        if command.is_some() || origin.token.is_none() {
            return help(request, courier, command).map(Answer::Say);
        }
        let variant = (viewer.platform, language, origin.plain, courier.command_id("help"));
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(message) = known.get(&variant) {
            return Ok(Answer::Page(Box::new(message.clone())));
        }
        let reply = help(request, courier, None)?;
        let layout = viewer.lay_out(reply.clone());
        if !layout.has_more() {
            let position = PagePosition::turned_to(0, origin.plain);
            known.insert(variant, OutgoingMessage::new("", &layout, position, language));
        }
        Ok(Answer::Say(reply))
    }
}

fn help(request: &Request, courier: &dyn Courier, command: Option<&str>) -> Result<Reply, Stop> {
    let blocks = match command {
        Some(typed) => {
            let name = typed.trim_start_matches(['/', '!']).to_lowercase();
            let group = name.split_whitespace().next().unwrap_or_default();
            if COMMANDS.iter().all(|spec| spec.group() != group) {
                return refuse(msg!("help-unknown", prefix = request.prefix()));
            }
            vec![subcommands(request, group)]
        }
        None => overview(request, courier),
    };
    Ok(Reply { footer: Some(present::powered_by(request.language)), ..blocks.into() })
}

/// The usage and description of a command, or of each command in a group.
pub(super) fn subcommands(request: &Request, group: &str) -> Block {
    let platform = request.origin.place.platform;
    let line = |spec: &Spec| {
        let description = spec.description(request.language);
        vec![Span::code(spec.usage(platform)), Span::plain(format!(" {description}"))]
    };
    Block::bullets(COMMANDS.iter().filter(|spec| spec.group() == group).map(line))
}

fn overview(request: &Request, courier: &dyn Courier) -> Vec<Block> {
    let platform = request.origin.place.platform;
    let prefix = request.prefix();
    let offered = |group: &&str| {
        COMMANDS.iter().find(|spec| spec.group() == *group && spec.is_offered_on(platform))
    };
    let mut blocks = vec![request.paragraph(msg!("help-intro"))];
    for (purpose, groups, example) in PURPOSES {
        let specs: Vec<_> = groups.iter().filter_map(offered).collect();
        let Some(first) = specs.first() else { continue };
        let mut spans = vec![Span::bold(request.language.text(&format!("help-{purpose}")))];
        for (index, spec) in specs.iter().enumerate() {
            spans.push(Span::plain(if index == 0 { "\n" } else { " " }));
            spans.push(tappable(request, courier, spec));
        }
        if let Some(example) = example {
            let typed = format!("{prefix}{} {}", first.name, request.language.text(example));
            spans.push(Span::plain(format!("\n{} ", request.language.text("help-example"))));
            spans.push(Span::code(typed));
        }
        blocks.push(Block::Paragraph(spans));
    }
    let notes = [
        msg!("help-follow-up", platform = platform.name()),
        msg!("help-privacy", prefix = prefix),
        msg!("help-one", prefix = prefix),
    ];
    blocks.push(Block::note(notes.map(|note| request.language.say(&note)).join("\n")));
    blocks
}

fn tappable(request: &Request, courier: &dyn Courier, spec: &Spec) -> Span {
    let span = Span::code(format!("{}{}", request.prefix(), spec.group()));
    match courier.command_id(spec.group()) {
        Some(id) => span.live(Live::Command { name: spec.name.into(), id }),
        None => span,
    }
}

#[test]
fn every_command_has_a_purpose() {
    let listed: Vec<_> = PURPOSES.iter().flat_map(|(_, groups, _)| *groups).collect();
    for spec in COMMANDS.iter().filter(|spec| spec.name != "help") {
        assert!(listed.contains(&&spec.group()), "{} is missing from help", spec.name);
    }
}
