//! The card of a saint, a pope, a cleric or a diocese.

use pulldown_cmark::{Event, Parser, Tag};

use super::compose::or_say;
use super::content::OutcomeContent;
use super::json::{self, key_has};
use super::matches::{self, Match};
use super::text::address;
use crate::chat::{Invocation, Menu, Picture, Reply};
use crate::document::{Link, MarkupBudget};
use crate::language::Language;
use crate::magisterium::{Outcome, Profile};
use crate::msg;
use crate::text::shorten;

const PICTURE_WORDS: &[&str] = &["image", "images", "photo", "picture", "portrait", "thumbnail"];

pub fn card(outcome: &Outcome, kind: Profile, asked: &str, language: Language) -> Reply {
    let mut content = OutcomeContent::read(outcome);
    let runs =
        |candidate: &Match| Invocation::new(kind.command()).with("name", candidate.key(kind));
    let found = matches::find(&content);
    let name = matches::subject(&content).and_then(json::name);
    if !found.is_empty() && (name.is_none() || content.reports_no_match()) {
        return matches::offer(&content, &found, asked, runs, language);
    }
    let none = msg!("card-none", name = shorten(asked, 100));

    let name = shorten(name.as_deref().unwrap_or(asked), 100);
    let pictures = [in_data(&mut content), in_text(&mut content), in_files(&mut content)];
    let picture = pictures.into_iter().flatten().next().map(|link| Picture::Remote {
        link,
        alt: language.say(&msg!("card-picture", name = &name)),
    });
    Reply {
        picture,
        menu: (!found.is_empty()).then(|| Menu {
            prompt: language.text("card-others"),
            choices: matches::choices(&found, runs),
            listed: false,
        }),
        ..or_say(content.show(language), &none, language)
    }
}

// Each of these takes the picture out, so that it does not show as a link as well.

fn in_data(content: &mut OutcomeContent) -> Option<Link> {
    let is_picture = |key| key_has(key, PICTURE_WORDS) && !key_has(key, &["source", "page"]);
    let fields = json::walk(&content.data, false).into_iter();
    let mut inside = (fields.filter(|(key, _)| is_picture(key)))
        .flat_map(|(_, field)| json::walk(std::slice::from_ref(field), true));
    let (link, value) =
        inside.find_map(|(_, value)| Some((address(value.as_str()?)?, value.clone())))?;
    json::take(&mut content.data, &|_, field| *field == value);
    Some(link)
}

fn in_text(content: &mut OutcomeContent) -> Option<Link> {
    let (formatted, _) = MarkupBudget::default().divide(&content.text);
    let mut events = Parser::new(formatted).into_offset_iter();
    let (link, range) = events.find_map(|(event, range)| match event {
        Event::Start(Tag::Image { dest_url, .. }) => Some((Link::parse(&dest_url)?, range)),
        _ => None,
    })?;
    content.text.replace_range(range, "");
    Some(link)
}

fn in_files(content: &mut OutcomeContent) -> Option<Link> {
    let mut types = content.files.iter().map(|file| file.mime_type.as_deref().unwrap_or_default());
    let index = types.position(|mime| mime.starts_with("image/"))?;
    Link::parse(&content.files.remove(index).uri)
}
