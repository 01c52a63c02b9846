//! `help`, made from the table of commands.

use super::commands::{Access, COMMANDS, Spec, describe};
use super::visit::{Answer, Handled, Stop, Visit, refuse};
use crate::chat::Reply;
use crate::document::{Block, Span};
use crate::magisterium::present;
use crate::msg;

impl Visit<'_> {
    pub(super) fn help(&self) -> Answer {
        let platform = self.origin.place.platform;
        let offered = COMMANDS.iter().filter(|spec| spec.is_offered_on(platform));
        let (moderators, everyone): (Vec<_>, Vec<_>) =
            offered.partition(|spec| spec.access == Access::Moderators);
        let mut blocks = vec![self.paragraph(msg!("help-intro")), self.usages(everyone)];
        let mut groups: Vec<_> = moderators.iter().map(|spec| spec.group()).collect();
        groups.dedup();
        if !groups.is_empty() {
            let line = |group| {
                entry(format!("{}{group}", platform.prefix()), describe(group, self.language))
            };
            blocks.push(Block::Paragraph(vec![Span::bold(self.language.text("help-moderators"))]));
            blocks.push(Block::bullets(groups.into_iter().map(line)));
        }
        blocks.push(self.paragraph(msg!("help-follow-up", platform = <&str>::from(platform))));
        blocks.push(self.paragraph(msg!("help-privacy", prefix = platform.prefix())));
        Answer::Say(Reply { footer: Some(present::powered_by(self.language)), ..blocks.into() })
    }

    pub(super) fn unknown(&self, group: Option<&str>) -> Handled {
        match group {
            Some(group) => Err(Stop::RefusedWith(Box::new(vec![self.subcommands(group)].into()))),
            None => refuse(msg!("help-unknown", prefix = self.prefix())),
        }
    }

    pub(super) fn subcommands(&self, group: &str) -> Block {
        self.usages(COMMANDS.iter().filter(|spec| spec.group() == group))
    }

    fn usages<'s>(&self, specs: impl IntoIterator<Item = &'s Spec>) -> Block {
        let line = |spec: &Spec| {
            entry(spec.usage(self.origin.place.platform), spec.description(self.language))
        };
        Block::bullets(specs.into_iter().map(line))
    }
}

fn entry(usage: String, description: String) -> Vec<Span> {
    vec![Span::code(usage), Span::plain(format!(" {description}"))]
}
