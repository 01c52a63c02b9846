//! The loose words of `daily add` and `daily edit`: a time, and any options that are not named.
//!
//! They are read once the community's language is known.

use jiff::tz::TimeZone;

use super::command::{NewSchedule, ScheduleOptions};
use super::options::{Kind, OptionSpec};
use crate::calendar::{Recurrence, find_zone};
use crate::language::{Language, Message};
use crate::magisterium::Content;
use crate::msg;
use crate::settings::zone_name;

/// No schedule takes more, and each further word is another place to try a split.
const MOST_WORDS: usize = 24;
const LONGEST_OPTION: usize = 7;
/// What may stand before an option's value, as in `tz=Rome`.
const LABELS: [&str; 5] = ["timezone", "post", "language", "channel", "role"];

type ReadTime = fn(&str, &[Language]) -> Result<Recurrence, Message>;

/// The time, if there is one, and the options with those among the words filled in.
pub(super) fn read(
    options: &ScheduleOptions,
    languages: &[Language],
) -> Result<(Option<Recurrence>, ScheduleOptions), Message> {
    let spaced = options.words.replace('=', "= ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    if words.len() > MOST_WORDS {
        return Err(msg!("when-unreadable"));
    }
    let preferred = [languages, &[Language::En]].concat();
    let is_question = |why: &Message| why.id == "when-ambiguous" || why.id == "when-which-day";
    // "7am PT" is Pacific Time before it is a Polish Friday.
    let passes: [(ReadTime, _); 2] =
        [(Recurrence::read_only_in, &preferred[..]), (Recurrence::read, Language::ALL)];
    for (read_time, spoken) in passes {
        for (start, options) in beginnings(&words, options, spoken) {
            for end in (start + 1..=words.len()).rev() {
                let when = read_time(&words[start..end].join(" "), languages);
                if when.as_ref().err().is_none_or(is_question)
                    && let Some(options) = with_options(&words[end..], &options, spoken)
                {
                    return Ok((Some(when?), options?));
                }
            }
        }
    }
    if let Some(options) = with_options(&words, options, &preferred) {
        return Ok((None, options?));
    }
    if let Some((when, zone)) = around_zone(&words, languages).filter(|_| options.zone.is_none()) {
        return Ok((Some(when), ScheduleOptions { zone: Some(Some(zone?)), ..options.clone() }));
    }
    Ok((Some(Recurrence::read(&options.words, languages)?), options.clone()))
}

/// A zone between the time and the days, as in "7am Central on weekdays".
fn around_zone(
    words: &[&str],
    languages: &[Language],
) -> Option<(Recurrence, Result<TimeZone, Message>)> {
    let time = words.iter().position(|word| word.contains(|sign: char| sign.is_ascii_digit()))?;
    (time + 1..words.len()).find_map(|start| {
        (start + 1..words.len().min(start + LONGEST_OPTION)).find_map(|end| {
            let rest = [&words[..start], &words[end..]].concat().join(" ");
            let when = Recurrence::read(&rest, languages).ok()?;
            Some((when, find_zone(&words[start..end].join(" "))?))
        })
    })
}

pub(super) fn new_schedule(
    options: &ScheduleOptions,
    languages: &[Language],
) -> Result<NewSchedule, Message> {
    let (when, options) = read(options, languages)?;
    Ok(NewSchedule {
        when: when.ok_or_else(|| msg!("when-unreadable"))?,
        zone: options.zone.flatten(),
        content: options.content.unwrap_or_default(),
        language: options.language.flatten(),
        channel: options.channel,
        role: options.role,
    })
}

/// Where the time may begin: at once, or after a content as in "readings at 7am".
fn beginnings(
    words: &[&str],
    options: &ScheduleOptions,
    spoken: &[Language],
) -> Vec<(usize, ScheduleOptions)> {
    let after_content = |start: usize| {
        let content = Content::named(&words[..start].join(" "), spoken)?;
        // "Sunday" and "week" at the start are about the time.
        let is_clear = !matches!(content, Content::Sunday | Content::Week);
        let options = ScheduleOptions { content: Some(content), ..options.clone() };
        is_clear.then_some((start, options))
    };
    let starts = (1..words.len().min(LONGEST_OPTION)).rev().filter(|_| options.content.is_none());
    [(0, options.clone())].into_iter().chain(starts.filter_map(after_content)).collect()
}

/// `None` unless every word belongs to an option that has not been given yet.
fn with_options(
    words: &[&str],
    options: &ScheduleOptions,
    spoken: &[Language],
) -> Option<Result<ScheduleOptions, Message>> {
    let [first, after_first @ ..] = words else {
        return Some(Ok(options.clone()));
    };
    let is_label = |name| {
        OptionSpec { name, kind: Kind::Text, required: false }
            .is_called(first.trim_end_matches([':', '=']))
    };
    if first.ends_with([':', '=']) && LABELS.into_iter().any(is_label) || *first == "·" {
        return with_options(after_first, options, spoken);
    }
    (1..=words.len().min(LONGEST_OPTION)).rev().find_map(|length| {
        let (value, rest) = words.split_at(length);
        match with_option(&value.join(" "), options.clone(), spoken)? {
            Ok(options) => with_options(rest, &options, spoken),
            Err(why) => with_options(rest, options, spoken).map(|_| Err(why)),
        }
    })
}

fn with_option(
    text: &str,
    mut options: ScheduleOptions,
    spoken: &[Language],
) -> Option<Result<ScheduleOptions, Message>> {
    if text.starts_with(['#', '!', '@']) {
        let slot = if text == "@room" { &mut options.role } else { &mut options.channel };
        let is_one = text == "@room" || !text.starts_with('@') && !text.contains(' ');
        return (is_one && slot.replace(text.into()).is_none()).then_some(Ok(options));
    }
    if let Some(content) = Content::named(text, spoken) {
        return options.content.replace(content).is_none().then_some(Ok(options));
    }
    let zone = options.zone.is_none().then(|| find_zone(text)).flatten();
    let is_free = options.language.is_none() && !text.contains(|sign: char| sign.is_ascii_digit());
    match (zone, Language::parse(text).filter(|_| is_free)) {
        // A zone's abbreviation is in capitals, and a language's code is not.
        (Some(Ok(zone)), Some(language)) if text == language.code() => {
            let other = format!("language={text}");
            let one = format!("timezone={}", zone_name(&zone));
            return Some(Err(msg!("when-ambiguous", one = one, other = other)));
        }
        (Some(Ok(zone)), _) => options.zone = Some(Some(zone)),
        (Some(Err(why)), _) => return Some(Err(why)),
        (None, language) => options.language = Some(Some(language?)),
    }
    Some(Ok(options))
}
