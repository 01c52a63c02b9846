//! The card of a saint, a pope, a cleric or a diocese.

use super::compose::reply_or;
use super::content::OutcomeContent;
use super::matches::{self, Match};
use super::merge::merge_all;
use super::{json, picture};
use crate::chat::{Invocation, Menu, Picture, Reply};
use crate::document::Block;
use crate::language::Language;
use crate::magisterium::{Outcome, Profile};
use crate::msg;
use crate::text::shorten;

pub fn card(outcome: &Outcome, kind: Profile, asked: &str, language: Language) -> Reply {
    let mut content = OutcomeContent::read(outcome);
    let runs =
        |candidate: &Match| Invocation::new(kind.command()).with("name", candidate.key(kind));
    let found = matches::find(&content);
    let name = matches::subject(&content).and_then(json::name);
    if !found.is_empty() && (name.is_none() || content.reports_no_match()) {
        return matches::offer(&found, asked, runs, language);
    }
    let none = msg!("card-none", name = shorten(asked, 100));
    if content.reports_no_match() {
        return reply_or(Vec::new(), &none, language);
    }

    matches::remove(&mut content);
    let name = shorten(name.as_deref().unwrap_or(asked), 100);
    let picture = picture::take(&mut content).map(|link| Picture::Remote {
        link,
        alt: language.say(&msg!("card-picture", name = &name)),
    });
    let mut blocks = merge_all(&content, language);
    if blocks.is_empty() && picture.is_some() {
        blocks.push(Block::heading(2, name));
    }
    Reply {
        picture,
        menu: (!found.is_empty()).then(|| Menu {
            prompt: language.text("card-others"),
            choices: matches::choices(&found, runs),
            listed: false,
        }),
        ..reply_or(blocks, &none, language)
    }
}
