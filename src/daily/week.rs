//! Seven days at a glance.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::calendar::{LiturgicalDay, write_day};
use crate::chat::Reply;
use crate::document::{Block, Span};
use crate::language::Language;
use crate::magisterium::{Content, Edition};
use crate::msg;

/// The week that begins on the edition's date.
pub(super) fn week(edition: &Edition, language: Language) -> Reply {
    let dates = edition.date.series(1.day()).take(7);
    let days: Vec<_> =
        dates.map(|date| (date, LiturgicalDay::of(date, edition.calendar))).collect();
    let mut blocks = vec![Block::heading(2, Content::Week.name(language))];
    blocks.extend(days.iter().map(|(date, day)| entry(*date, day, language)));
    if edition.calendar.is_none() && days.iter().any(|(_, day)| day.countries_differ()) {
        blocks.push(Block::note(language.text("week-countries-differ")));
    }
    let footer = language.say(&msg!("week-from", date = edition.title(language)));
    let colour = days.first().and_then(|(_, day)| day.colour()).map(|colour| colour.rgb());
    Reply { footer: Some(footer), colour, ..blocks.into() }
}

fn entry(date: Date, day: &LiturgicalDay, language: Language) -> Block {
    let gospel = day.masses().first().and_then(|mass| mass.gospel()?.choices(language).next());
    let facts = [
        day.colour().map(|colour| format!("{} {}", colour.symbol(), colour.name(language))),
        day.rank().map(|rank| rank.name(language)),
        // A narrow screen must not part the book from its chapter.
        gospel.map(|citation| citation.replacen(' ', "\u{a0}", 1)),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    let name = day.name(language).unwrap_or_default();
    let mut spans = vec![
        Span::bold(write_day(date, language)),
        Span::plain(format!(" · {name}\n{}", facts.join(" · "))),
    ];
    if let Some(duty) = day.duty() {
        spans.extend([Span::plain("\n"), Span::italic(duty.name(language))]);
    }
    Block::Paragraph(spans)
}
