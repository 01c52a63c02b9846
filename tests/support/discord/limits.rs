//! Discord's published limits, on sizes and on rates.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use jiff::{SignedDuration, Timestamp};
use regex::Regex;
use serde_json::Value;

use super::refusal::{Error, Outcome, require};
use super::said::{BUTTON, components, embed_text};
use crate::support::stand_in::Lenient;

const LINK_STYLE: u8 = 5;
const SLASH_COMMAND: u64 = 1;
static STYLED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\*\*[^*\n]+\*\*|\*[^*\n\\]+\*|`[^`]+`|\]\(<?http").unwrap());

pub fn check_message(body: &Value) -> Outcome<()> {
    length(body, "content", 0..=2000)?;
    length(body, "nonce", 0..=25)?;
    for file in count(body, "attachments", 0..=10)? {
        length(file, "description", 0..=1024)?;
        within("bytes in a file", file["size"].as_u64().unwrap_or(0) as usize, 1..=10 << 20)?;
    }
    let embeds = count(body, "embeds", 0..=10)?;
    embeds.iter().try_for_each(check_embed)?;
    let embedded = embeds.iter().flat_map(embed_text).flat_map(str::chars).count();
    within("characters in all embeds", embedded, 0..=6000)?;
    let texts = || embeds.iter().flat_map(embed_text).chain([body["content"].text()]);
    require(texts().map(str::len).sum::<usize>() <= 10_170, Error::TooManyBytes)?;
    // Discord takes more, but its apps do not show the rest.
    for text in texts() {
        within("styled elements", STYLED.find_iter(text).count(), 0..=199)?;
    }
    check_components(body)?;
    check_mentions(&body["allowed_mentions"])?;

    let lists = ["embeds", "attachments", "components"];
    let has_list = lists.iter().any(|list| !body[list].items().is_empty());
    require(has_list || !body["content"].text().trim().is_empty(), Error::EmptyMessage)
}

fn check_embed(embed: &Value) -> Outcome<()> {
    length(embed, "title", 0..=256)?;
    length(embed, "description", 0..=4096)?;
    length(&embed["author"], "name", 0..=256)?;
    length(&embed["footer"], "text", 0..=2048)?;
    for field in count(embed, "fields", 0..=25)? {
        length(field, "name", 1..=256)?;
        length(field, "value", 1..=1024)?;
    }
    for linked in [embed, &embed["image"], &embed["thumbnail"]] {
        length(linked, "url", 0..=2048)?;
        let schemes = ["https://", "http://", "attachment://"];
        let known = |url: &str| schemes.iter().any(|scheme| url.starts_with(scheme));
        valid(linked["url"].as_str().is_none_or(known), "an embed has a malformed URL")?;
    }
    let has_picture = embed["image"].is_object() || embed["thumbnail"].is_object();
    valid(has_picture || embed_text(embed).any(|text| !text.is_empty()), "an embed is empty")
}

fn check_components(body: &Value) -> Outcome<()> {
    for row in count(body, "components", 0..=5)? {
        let row = count(row, "components", 1..=5)?;
        let only_buttons = row.iter().all(|component| component["type"] == BUTTON);
        valid(only_buttons || row.len() == 1, "only buttons can share a row")?;
    }
    let mut custom_ids = HashSet::new();
    for component in components(body) {
        length(component, "label", 0..=80)?;
        length(component, "placeholder", 0..=150)?;
        if component["style"] == LINK_STYLE {
            length(component, "url", 1..=512)?;
            continue;
        }
        let custom_id = length(component, "custom_id", 1..=100)?;
        valid(custom_ids.insert(custom_id), "a custom_id is repeated")?;
        if component["options"].is_array() {
            let mut values = HashSet::new();
            for option in count(component, "options", 1..=25)? {
                length(option, "label", 1..=100)?;
                length(option, "description", 0..=100)?;
                valid(values.insert(length(option, "value", 1..=100)?), "a value is repeated")?;
            }
        }
    }
    Ok(())
}

fn check_mentions(policy: &Value) -> Outcome<()> {
    for kind in ["users", "roles"] {
        let parsed = policy["parse"].items().iter().any(|parsed| parsed == kind);
        let listed = !count(policy, kind, 0..=100)?.is_empty();
        valid(!(parsed && listed), "a kind of mention is both parsed and listed")?;
    }
    Ok(())
}

pub fn check_modal(modal: &Value) -> Outcome<()> {
    length(modal, "title", 1..=45)?;
    length(modal, "custom_id", 1..=100)?;
    count(modal, "components", 1..=5)?;
    for input in components(modal) {
        length(input, "label", 1..=45)?;
        length(input, "placeholder", 0..=100)?;
        within("max_length", input["max_length"].as_u64().unwrap_or(1) as usize, 1..=4000)?;
    }
    check_components(modal)
}

pub fn check_choices(holder: &Value) -> Outcome<()> {
    for choice in count(holder, "choices", 0..=25)? {
        length(choice, "name", 1..=100)?;
        length(choice, "value", 0..=100)?;
    }
    Ok(())
}

pub fn check_command(command: &Value) -> Outcome<()> {
    if command["type"].as_u64().unwrap_or(SLASH_COMMAND) == SLASH_COMMAND {
        return check_option(command);
    }
    translated(command, "name", 1..=32)?;
    length(command, "description", 0..=0).map(drop)
}

/// A slash command, its subcommands and its options all follow the same rules.
fn check_option(option: &Value) -> Outcome<()> {
    let allowed = |c: char| !c.is_uppercase() && (c.is_alphanumeric() || "-_'".contains(c));
    for name in translated(option, "name", 1..=32)? {
        valid(name.chars().all(allowed), &format!("{name:?} is not a valid name"))?;
    }
    translated(option, "description", 1..=100)?;
    check_choices(option)?;
    let both = option["autocomplete"] == true && !option["choices"].items().is_empty();
    valid(!both, "an option has both choices and autocomplete")?;
    let options = count(option, "options", 0..=25)?;
    let required_first = options.is_sorted_by_key(|option| option["required"] != true);
    valid(required_first, "a required option follows an optional one")?;
    options.iter().try_for_each(check_option)
}

/// Checks a string and each of its translations, and returns them all.
fn translated<'a>(
    holder: &'a Value,
    key: &str,
    range: RangeInclusive<usize>,
) -> Outcome<Vec<&'a str>> {
    const LOCALES: &str = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt \
                           nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";
    let mut texts = vec![length(holder, key, range.clone())?];
    let translations = &holder[format!("{key}_localizations")];
    for locale in translations.as_object().into_iter().flat_map(|all| all.keys()) {
        let known = LOCALES.split(' ').any(|known| known == locale);
        valid(known, &format!("{locale} is not a Discord locale"))?;
        texts.push(length(translations, locale, range.clone())?);
    }
    Ok(texts)
}

pub fn length<'a>(holder: &'a Value, key: &str, range: RangeInclusive<usize>) -> Outcome<&'a str> {
    let text = holder[key].text();
    within(&format!("characters in `{key}`"), text.chars().count(), range)?;
    Ok(text)
}

fn count<'a>(holder: &'a Value, key: &str, range: RangeInclusive<usize>) -> Outcome<&'a [Value]> {
    let items = holder[key].items();
    within(key, items.len(), range)?;
    Ok(items)
}

pub fn within(what: &str, found: usize, range: RangeInclusive<usize>) -> Outcome<()> {
    if range.contains(&found) {
        return Ok(());
    }
    Err(Error::InvalidBody(format!("{found} {what}, where {range:?} are allowed")))
}

pub fn valid(condition: bool, otherwise: &str) -> Outcome<()> {
    require(condition, Error::InvalidBody(otherwise.into()))
}

/// A rate-limit window, which opens with its first request.
#[derive(Default)]
pub struct Bucket {
    resets: Timestamp,
    used: u32,
}

pub struct Allowance {
    pub granted: bool,
    pub limit: u32,
    pub remaining: u32,
    pub resets: Timestamp,
}

impl Bucket {
    pub fn take(&mut self, now: Timestamp, (limit, period): (u32, SignedDuration)) -> Allowance {
        if now >= self.resets {
            *self = Self { resets: now + period, used: 0 };
        }
        self.used += 1;
        Allowance {
            granted: self.used <= limit,
            limit,
            remaining: limit.saturating_sub(self.used),
            resets: self.resets,
        }
    }
}
