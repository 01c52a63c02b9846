//! What must hold for any input to each of Ambo's parsers. The tests replay findings through these.

use ambo::a2a::Finished;
use ambo::bot::{Parsed, Spec, parse};
use ambo::calendar::{Calendar, Recurrence, Typed, parse_date, parse_zone, write_date};
use ambo::chat::Action;
use ambo::document::{Document, parse_markdown};
use ambo::language::Language;
use ambo::magisterium::{Lookup, Outcome, Profile, Step, present};
use ambo::platform::{discord, matrix, terminal};
use ambo::text::length;
use jiff::Timestamp;
use jiff::tz::TimeZone;

const PLAIN_PAGE: usize = 1700;

pub fn command(text: &str) {
    if let Parsed::Command(invocation) = parse(text) {
        let spec = Spec::named(&invocation.name).expect("a command of the table");
        for (name, value) in &invocation.options {
            assert!(spec.options.iter().any(|option| option.name == name));
            assert!(text.contains(value.as_str()));
        }
    }
    if let Ok(action) = text.parse::<Action>() {
        assert_eq!(action.to_string().parse(), Ok(action));
    }
}

pub fn date(text: &str) {
    let (today, language) = (jiff::civil::date(2027, 3, 15), language_for(text));
    if let Ok(Typed::Date(date)) = parse_date(text, today, &[language], None) {
        let again = parse_date(&write_date(date, language), today, &[language], None);
        assert!(matches!(again, Ok(Typed::Date(same)) if same == date));
    }
}

pub fn reference(text: &str) {
    match Lookup::quote(text, language_for(text)) {
        Ok(lookup) => shown(&finish(&lookup, &Outcome::default())),
        Err(refusal) => shown(&refusal.document),
    }
}

pub fn schedule(text: &str) {
    assert!(parse_zone(text).ok().is_none_or(|zone| zone.iana_name().is_some()));
    let _ = Calendar::parse(text);
    let Ok(recurrence) = Recurrence::parse(text) else {
        return;
    };
    let again = Recurrence::parse(recurrence.cron()).expect("its own cron expression");
    let mut after = Timestamp::constant(1_800_000_000, 0);
    for run in 0..3 {
        let next = recurrence.next_after(after, &TimeZone::UTC).expect("a next run");
        assert_eq!(again.next_after(after, &TimeZone::UTC), Some(next));
        assert!(after.duration_until(next).as_secs() >= if run == 0 { 1 } else { 3600 });
        after = next;
    }
}

/// The text is the body of a response, and also the parts of a task's one artifact.
pub fn a2a_reply(text: &str) {
    let task =
        r#"{"result":{"id":"1","status":{"state":"completed"},"artifacts":[{"parts":[PARTS]}]}}"#;
    for body in [text.to_owned(), task.replace("PARTS", text)] {
        let finished = Finished::read(reqwest::StatusCode::OK, None, body.as_bytes());
        let Ok(outcome) = finished.and_then(|finished| Outcome::of(finished.task)) else {
            continue;
        };
        let name = String::from("Rome");
        shown(&present::answer(&outcome, None, Language::En).document);
        shown(&present::result(&outcome, Language::En).document);
        for lookup in [
            Lookup::Search(name.clone()),
            Lookup::Document(name.clone()),
            Lookup::quote("CCC 1", Language::En).expect("a reference"),
            Lookup::Profile { kind: Profile::Saint, name: name.clone() },
            Lookup::Stats { diocese: name.clone(), metric: None },
        ] {
            shown(&finish(&lookup, &outcome));
        }
    }
}

pub fn markdown(text: &str) {
    let link = ambo::document::Link::parse("https://example.org/a_(b)");
    fits(&parse_markdown(text, &[link, None]).blocks.into());
}

/// Gives the look-up the same outcome for every call that it makes.
fn finish(lookup: &Lookup, outcome: &Outcome) -> Document {
    for calls in 0..=15 {
        if let Step::Done(reply) = lookup.step(&vec![outcome.clone(); calls], Language::En) {
            return reply.document;
        }
    }
    panic!("{lookup:?} does not end");
}

fn shown(document: &Document) {
    assert!(fits(document).iter().all(|page| !page.trim().is_empty()), "a blank page");
}

/// Returns Discord's pages.
fn fits(document: &Document) -> Vec<String> {
    for page in matrix::render::pages(document) {
        assert!(page.plain.len() + page.html.len() <= 30_000);
        assert!(!page.plain.contains("@room") && !page.html.contains("<script"));
    }
    assert!(!terminal::render::render(document, false).contains('\u{1b}'));
    let pages = discord::render::pages(document, PLAIN_PAGE);
    assert!(!pages.is_empty() && pages.iter().all(|page| length(page) <= PLAIN_PAGE));
    pages
}

fn language_for(text: &str) -> Language {
    Language::ALL[text.len() % Language::ALL.len()]
}
