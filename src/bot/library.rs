//! Readings, saints, documents and the other look-ups.

use jiff::civil::Date;

use super::answer::{Handled, refuse, refuse_with};
use super::request::Request;
use super::waiting::submit;
use crate::calendar::{Typed, parse_date, write_date};
use crate::chat::{Choice, Invocation, Menu, Reply, Route, Threading};
use crate::language::Language;
use crate::magisterium::{Content, Edition, Lookup};
use crate::msg;
use crate::queue::{Job, Queue, Work};
use crate::store::Transaction;

pub(super) async fn look_up(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    lookup: &Lookup,
) -> Handled {
    submit(request, tx, queue, paged_job(request, Work::Lookup(lookup.clone()))).await
}

pub(super) async fn day(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    content: Content,
    typed: Option<&str>,
) -> Handled {
    let locale = request.origin.locale.as_deref();
    let read = |text| parse_date(text, request.today(), request.language, locale);
    let date = typed.map_or(Ok(Typed::Date(request.today())), read)?;
    let text = typed.unwrap_or_default();
    let job = match date {
        Typed::Date(date) => edition_job(request, content, date, request.language),
        Typed::Words if content == Content::Readings => {
            paged_job(request, Work::Occasion(text.into()))
        }
        Typed::Words => return refuse(msg!("day-not-a-date")),
        Typed::Ambiguous(one, other) => return which_date(request, content, text, [one, other]),
    };
    submit(request, tx, queue, job).await
}

/// Today's post as the community would get it, and so in its language.
pub(super) async fn preview(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    content: Content,
) -> Handled {
    let language = request.settings.language(request.config);
    submit(request, tx, queue, edition_job(request, content, request.today(), language)).await
}

fn which_date(request: &Request, content: Content, typed: &str, dates: [Date; 2]) -> Handled {
    let command = if content == Content::Saints { "saints" } else { "readings" };
    let choice = |date: Date| Choice {
        label: write_date(date, request.language),
        runs: Invocation::new(command).with("date", date.to_string()),
    };
    let prompt = request.language.text("day-which");
    let menu = Menu { prompt, choices: dates.map(choice).into(), listed: false };
    let why = request.paragraph(msg!("day-ambiguous", typed = typed));
    refuse_with(Reply { menu: Some(menu), ..vec![why].into() })
}

fn edition_job(request: &Request, content: Content, date: Date, language: Language) -> Job {
    let edition = Edition::new(content, date, request.settings.calendar(request.config));
    let mut route = Route { language, ..request.route.clone() };
    if route.threading == Threading::Paged && request.origin.invited && !route.is_ephemeral() {
        route.threading = Threading::IfLong(edition.title(language));
    }
    Job::new(Work::Edition(edition), Some(route))
}

/// A document may run to a hundred pages, of which its reader wants one.
fn paged_job(request: &Request, work: Work) -> Job {
    Job::new(work, Some(Route { threading: Threading::Paged, ..request.route.clone() }))
}
