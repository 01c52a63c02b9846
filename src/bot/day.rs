//! `today`, `readings`, `saints` and `week`: the lead at once, and Magisterium's texts after it.

use jiff::civil::Date;

use super::access;
use super::answer::{Answer, Handled, Notice, refuse, refuse_with};
use super::command::Access;
use super::library::look_up;
use super::request::{Request, RequestTransaction};
use crate::calendar::{Day, read_day, write_date};
use crate::chat::{Choice, Invocation, Menu, Reply, Route, Sequence, Threading};
use crate::daily::Lead;
use crate::language::{Language, Message};
use crate::magisterium::{Content, Edition};
use crate::msg;
use crate::outbox::{NewDelivery, Outbox, Purpose};
use crate::queue::{Job, Queue, Work};
use crate::store::Transaction;

/// `typed` is a date or the name of a celebration.
pub(super) async fn day(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    queue: &Queue,
    outbox: &Outbox,
    content: Content,
    typed: Option<&str>,
) -> Handled {
    let language = request.language;
    let today = request.today();
    let calendar = request.settings.calendar(request.config);
    let locale = request.origin.locale.as_deref();
    let read = |text| read_day(text, today, &request.languages(), locale, calendar);
    let text = typed.unwrap_or_default();
    let date = match typed.map_or(Ok(Day::Date(today)), read)? {
        Day::Date(date) => date,
        Day::Either(one, other) => {
            let choices = [one, other].map(|date| (write_date(date, language), date));
            return which_date(request, content, msg!("day-ambiguous", typed = text), choices);
        }
        Day::OneOf(found) => {
            let choices = found.into_iter().map(|found| (found.name, found.date));
            return which_date(request, content, msg!("day-several"), choices);
        }
        Day::Occasion if content == Content::Readings => {
            return look_up(request, tx.begin().await?, queue, Work::Occasion(text.into())).await;
        }
        Day::Occasion => return refuse(msg!("day-not-a-date")),
    };
    show(request, tx, queue, outbox, request.edition(content, date), language).await
}

/// Today's post as the community would get it, and so in its language.
pub(super) async fn preview(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    queue: &Queue,
    outbox: &Outbox,
    content: Content,
) -> Handled {
    let edition = request.edition(content, request.today());
    show(request, tx, queue, outbox, edition, request.settings.language(request.config)).await
}

/// The More button of a lead. Anyone may read what has come, and only an asker may spend a call.
pub(super) async fn texts(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    content: Content,
    date: Date,
) -> Handled {
    let edition = request.edition(content, date);
    let answer = look_up(request, tx, queue, Work::Edition(edition)).await?;
    if matches!(answer, Answer::Later { queued: true, .. }) {
        access::check(request, Access::Askers)?;
    }
    Ok(answer)
}

async fn show(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    queue: &Queue,
    outbox: &Outbox,
    edition: Edition,
    language: Language,
) -> Handled {
    let mut lead = Lead { edition, language, saints: Vec::new(), has_account: false };
    if edition.content == Content::Week {
        return Ok(Answer::Show(lead.reply()));
    }
    let tx = tx.begin().await?;
    let community = &request.origin.community;
    lead.has_account = queue.has_account(tx, community).await?;
    if let Some(account) = queue.account_for_posts(tx, Some(community)).await? {
        lead.saints = queue.saint_names(tx, &account, edition.date).await?;
    }
    // Where only the response can be written, the texts wait behind its More button.
    if !lead.has_account || !request.origin.invited || request.route.is_ephemeral() {
        return Ok(Answer::Show(lead.reply()));
    }

    let mut route = Route { language, sequence: Sequence::Lead, ..request.route.clone() };
    if route.threading == Threading::Paged {
        route.threading = Threading::IfLong(edition.title(language));
    }
    let delivery =
        NewDelivery::of_request(request.vault, &request.id, "lead", route, Purpose::Remark);
    let thread = delivery.route.following(&delivery.id);
    let reply = lead.reply();
    // As the response itself, the lead is seen one round trip sooner. Its delivery finds it there.
    let shows_at_once = delivery.route.token.is_some();
    let notice = shows_at_once
        .then(|| Notice { route: Box::new(delivery.route.clone()), reply: reply.clone() });
    outbox.send(tx, delivery, &reply).await?;
    // Each half is a job of its own, so that trouble with one does not hold up the other.
    let ids = [request.id.clone(), request.vault.digest(&[&request.id, "second half"])];
    for (half, id) in edition.each_half().zip(ids) {
        let job = Job::new(Work::Edition(half), Some(thread.clone()));
        queue.submit_if_room(tx, &id, job, community, request.caps()).await?;
    }
    Ok(Answer::Later { queued: shows_at_once, notice })
}

fn which_date(
    request: &Request,
    content: Content,
    why: Message,
    dates: impl IntoIterator<Item = (String, Date)>,
) -> Handled {
    let command = match content {
        Content::Both => "today",
        Content::Readings | Content::Sunday => "readings",
        Content::Saints => "saints",
        Content::Week => "week",
    };
    let choice = |(label, date): (String, Date)| Choice {
        label,
        runs: Invocation::new(command).with("date", date.to_string()),
    };
    let choices = dates.into_iter().take(Menu::MAX_CHOICES).map(choice).collect();
    let menu = Menu { prompt: request.language.text("day-which"), choices, listed: false };
    refuse_with(Reply { menu: Some(menu), ..vec![request.paragraph(why)].into() })
}
