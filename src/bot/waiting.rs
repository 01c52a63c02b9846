//! A person and the queue: joining it, seeing their place, leaving it, and trying again.

use std::time::Duration;

use jiff::Timestamp;

use super::answer::{Answer, Handled, Notice, Stop, refuse};
use super::request::Request;
use crate::chat::{
    AccountId, Action, Audience, Choice, Invocation, Menu, Reply, Route, Sequence, without_ids,
};
use crate::clock::between;
use crate::context::Context;
use crate::document::{Block, Live, Span};
use crate::language::Message;
use crate::msg;
use crate::outbox::Outbox;
use crate::queue::{AccountQueue, Forecast, Job, Queue, Refusal, Submitted, explain_fault};
use crate::store::{JobClass, JobState, Ticket, Transaction};
use crate::text::{defuse_links, shorten};

/// A shorter wait is not worth a message.
const NOTICEABLE: Duration = Duration::from_secs(8);
const QUERY_LENGTH: usize = 200;
/// Fewer failures in a row are a hiccup.
const OUTAGE_ROUNDS: u32 = 3;

pub(super) async fn submit(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    mut job: Job,
) -> Handled {
    let origin = request.origin;
    for words in job.work.typed_words() {
        *words = defuse_links(&without_ids(words, request.language));
    }
    let caps = request.caps();
    let route = job.route.clone().unwrap_or_else(|| request.route.clone());
    let query = job.question().map(|question| shorten(&question.text, QUERY_LENGTH));
    let is_repeat = job.repeat.is_some();
    let echo = job.echo().filter(|_| !is_repeat);
    let forecast = match queue.submit(tx, &request.id, job, &origin.community, caps).await? {
        Submitted::Refused(refusal) => return Err(explain(request, refusal, query)),
        Submitted::Queued(forecast) => Some(forecast),
        Submitted::Answered => None,
    };

    let mut reply = Reply::default();
    let blocks = &mut reply.document.blocks;
    // The answer will not take the place of this response, which must then say where it is.
    if origin.token.is_some() && route.token.is_none() {
        let words = if is_repeat { "repeat-waiting" } else { "queue-elsewhere" };
        blocks.push(request.paragraph(msg!(words)));
    }
    if let Some(forecast) =
        forecast.filter(|wait| between(request.now, wait.starts_at) > NOTICEABLE)
    {
        blocks.extend(echo);
        blocks.push(describe_wait(request, forecast));
        reply.actions.push(Action::Cancel { job: request.id.clone() });
        if route.is_ephemeral() {
            blocks.push(Block::note(request.language.text("queue-private")));
            reply.actions.push(Action::Collect);
        }
    }
    let notice = (!blocks.is_empty()).then(|| Notice { route: Box::new(route), reply });
    Ok(Answer::Later { queued: forecast.is_some(), notice })
}

/// A reply that is held for the person comes before their status.
pub(super) async fn status(
    request: &Request<'_>,
    tx: &mut Transaction,
    context: &Context,
    queue: &Queue,
    outbox: &Outbox,
) -> Handled {
    if let Some(token) = &request.origin.token
        && outbox.collect(tx, &request.person, token).await?
    {
        return Ok(Answer::Later { queued: false, notice: None });
    }
    let Some(account) = queue.account_of(tx, &request.origin.community).await? else {
        return Err(explain(request, Refusal::NoAccount, None));
    };
    let jobs = AccountQueue::load(context, tx, &account).await?;
    let questions = |state| {
        let counts = |ticket: &&Ticket| ticket.class == JobClass::Question && ticket.state == state;
        jobs.tickets.iter().filter(counts).count()
    };
    let waiting = questions(JobState::Waiting);
    let depth = msg!("status-queue", waiting = waiting, running = questions(JobState::Running));
    let mut blocks = vec![describe_health(request, &jobs, &account), request.paragraph(depth)];
    if tx.take_news_of_loss(&request.person).await? {
        blocks.push(request.paragraph(msg!("status-lost")));
    }

    let forecasts = jobs.forecasts(queue.answer_time());
    let mut latest = None;
    for ticket in jobs.tickets.iter().filter(|job| job.person.as_ref() == Some(&request.person)) {
        let wait = forecasts.get(ticket.id.as_str()).map(|wait| describe_wait(request, *wait));
        blocks.extend(if ticket.paused {
            Some(request.paragraph(msg!("access-paused")))
        } else {
            wait
        });
        latest = Some(Action::Cancel { job: ticket.id.clone() });
    }
    if latest.is_none() {
        blocks.push(request.paragraph(msg!("status-nothing")));
    }
    Ok(Answer::Say(Reply { actions: Vec::from_iter(latest), ..blocks.into() }))
}

/// The job of a button, or else the person's latest.
pub(super) async fn cancel(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    job: Option<&str>,
) -> Handled {
    let open = own_tickets(request, tx, job, |state| state != JobState::Failed).await?;
    let is_here = |ticket: &Ticket| ticket.community.as_ref() == Some(&request.origin.community);
    let latest = open.into_iter().max_by_key(is_here).ok_or(msg!("cancel-nothing"))?;
    queue.cancel(tx, &latest).await?;
    request.say(msg!("cancel-done"))
}

pub(super) async fn retry(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    job: Option<&str>,
) -> Handled {
    let failed = own_tickets(request, tx, job, |state| state == JobState::Failed).await?;
    for ticket in failed.iter().rev() {
        let job: Job = tx.job_body(&ticket.id).await?;
        let Some(mut route) = job.route.filter(|route| may_retry(request, route)) else {
            continue;
        };
        tx.delete_job(&ticket.id).await?;
        if request.route.is_ephemeral() {
            route.audience = Audience::Ephemeral;
        }
        let is_in_reach = route.is_ephemeral() || route.place == request.origin.place;
        route.token = request.origin.token.clone().filter(|_| is_in_reach);
        // The response takes the reply, wherever its lead was.
        if route.token.is_some() && route.lead().is_some() {
            route.sequence = Sequence::Alone;
        }
        return submit(request, tx, queue, Job { route: Some(route), ..job }).await;
    }
    refuse(msg!("retry-nothing"))
}

pub(super) async fn forget(request: &Request<'_>, tx: &mut Transaction, queue: &Queue) -> Handled {
    for ticket in tx.tickets_of(&request.person).await? {
        queue.cancel(tx, &ticket).await?;
    }
    tx.forget(&request.person).await?;
    request.say(msg!("forget-done"))
}

/// Oldest first.
async fn own_tickets(
    request: &Request<'_>,
    tx: &mut Transaction,
    id: Option<&str>,
    wanted: fn(JobState) -> bool,
) -> Result<Vec<Ticket>, Stop> {
    let mut tickets = match id {
        Some(id) => Vec::from_iter(tx.ticket(id).await?),
        None => tx.tickets_of(&request.person).await?,
    };
    tickets.retain(|ticket| wanted(ticket.state));
    if tickets.iter().any(|ticket| ticket.person.as_ref() != Some(&request.person)) {
        return refuse(msg!("not-yours"));
    }
    Ok(tickets)
}

/// Whether this request comes from where a job's reply goes, so that the same settings apply to
/// both, and a notice or a refusal that quotes the job shows it to nobody new.
fn may_retry(request: &Request, job: &Route) -> bool {
    let origin = request.origin;
    let is_same_community = job.community.as_ref() == Some(&origin.community);
    match job.audience {
        _ if request.route.is_ephemeral() => is_same_community,
        Audience::Ephemeral => false,
        Audience::PrivateThread => job.place == origin.place,
        Audience::Channel | Audience::Direct => job.place.channel == origin.place.channel,
    }
}

fn describe_health(request: &Request, jobs: &AccountQueue, id: &AccountId) -> Block {
    let account = &jobs.limits.account;
    let is_retrying = jobs.tickets.iter().any(|ticket| ticket.failures > 0);
    let paused_until = account.questions.until.max(account.requests.until);
    match (account.fault, account.outage) {
        (Some(fault), _) => request.paragraph(explain_fault(fault, id)),
        (_, Some(outage)) if is_retrying && outage.rounds >= OUTAGE_ROUNDS => {
            let minutes = between(outage.since, request.now).as_secs().div_ceil(60);
            with_time(request, msg!("status-outage", minutes = minutes), outage.probe_at)
        }
        _ if is_retrying => request.paragraph(msg!("status-retrying")),
        _ if paused_until > request.now => request.paragraph(msg!("status-slowed")),
        _ => request.paragraph(msg!("status-well")),
    }
}

fn describe_wait(request: &Request, forecast: Forecast) -> Block {
    match forecast.place {
        0 => request.paragraph(msg!("queue-running")),
        place => with_time(request, msg!("queue-place", place = place), forecast.ready_at),
    }
}

/// The message, ending in "in about 5 minutes", which counts down where a platform can.
fn with_time(request: &Request, message: Message, at: Timestamp) -> Block {
    let wait = match between(request.now, at).as_secs() {
        seconds @ ..100 => msg!("wait-seconds", seconds = seconds.max(1).next_multiple_of(5)),
        seconds => msg!("wait-minutes", minutes = (seconds + 30) / 60),
    };
    let time = Span::plain(request.language.say(&wait)).live(Live::Countdown(at.as_second()));
    Block::Paragraph(vec![
        Span::plain(request.language.say(&message) + " "),
        time,
        Span::plain("."),
    ])
}

/// `query` is what to offer a search for, since look-ups have a quota of their own.
fn explain(request: &Request, refusal: Refusal, query: Option<String>) -> Stop {
    let prefix = request.prefix();
    let why = match refusal {
        Refusal::NoAccount => return msg!("refused-no-account", prefix = prefix).into(),
        Refusal::Fault { fault, account } => return explain_fault(fault, &account).into(),
        Refusal::TooManyLookups => return msg!("refused-lookups").into(),
        Refusal::TooManyWaiting { most } => {
            return msg!("refused-waiting", most = most, prefix = prefix).into();
        }
        Refusal::TooManyThisHour { most, until } => {
            with_time(request, msg!("refused-hourly", most = most), until)
        }
        Refusal::TooLongAWait => request.paragraph(msg!("refused-full")),
    };
    let menu = query.map(|query| Menu {
        prompt: request.language.text("refused-search"),
        choices: vec![Choice {
            label: defuse_links(&query),
            runs: Invocation::new("search").with("query", query),
        }],
        listed: false,
    });
    Stop::RefusedWith(Box::new(Reply { menu, ..vec![why].into() }))
}
