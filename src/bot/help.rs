//! `help`, made from the table of commands.

use super::answer::Answer;
use super::command::Access;
use super::request::Request;
use super::table::{COMMANDS, Spec, describe};
use crate::chat::Reply;
use crate::document::{Block, Span};
use crate::magisterium::present;
use crate::msg;

pub(super) fn help(request: &Request) -> Answer {
    let platform = request.origin.place.platform;
    let language = request.language;
    let offered = COMMANDS.iter().filter(|spec| spec.is_offered_on(platform));
    let (moderators, everyone): (Vec<_>, Vec<_>) =
        offered.partition(|spec| spec.access == Access::Moderators);
    let mut blocks = vec![request.paragraph(msg!("help-intro")), usages(request, everyone)];
    let mut groups: Vec<_> = moderators.iter().map(|spec| spec.group()).collect();
    groups.dedup();
    if !groups.is_empty() {
        let line = |group| entry(format!("{}{group}", request.prefix()), describe(group, language));
        blocks.push(Block::Paragraph(vec![Span::bold(language.text("help-moderators"))]));
        blocks.push(Block::bullets(groups.into_iter().map(line)));
    }
    blocks.push(request.paragraph(msg!("help-follow-up", platform = platform.name())));
    blocks.push(request.paragraph(msg!("help-privacy", prefix = request.prefix())));
    Answer::Say(Reply { footer: Some(present::powered_by(language)), ..blocks.into() })
}

pub(super) fn subcommands(request: &Request, group: &str) -> Block {
    usages(request, COMMANDS.iter().filter(|spec| spec.group() == group))
}

fn usages<'a>(request: &Request, specs: impl IntoIterator<Item = &'a Spec>) -> Block {
    let platform = request.origin.place.platform;
    let line = |spec: &Spec| entry(spec.usage(platform), spec.description(request.language));
    Block::bullets(specs.into_iter().map(line))
}

fn entry(usage: String, description: String) -> Vec<Span> {
    vec![Span::code(usage), Span::plain(format!(" {description}"))]
}
