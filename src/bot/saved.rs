//! `save`, `unsave` and `faq`: the answers that a community keeps.

use super::answer::{Answer, Handled, Stop, refuse, refuse_with};
use super::command::AnswerRef;
use super::request::Request;
use super::titles::{TitleCache, Titles};
use super::{conversation, correct};
use crate::calendar::write_date;
use crate::chat::{Action, Choice, Invocation, Menu, Reply, Threading, without_ids};
use crate::document::{Block, Span};
use crate::language::Message;
use crate::magisterium::Question;
use crate::msg;
use crate::outbox::{NewDelivery, Outbox, Purpose};
use crate::store::{ChannelAnswer, Exposure, Reader, SavedAnswer, Transaction, Verdict};
use crate::text::{defuse_links, length, shorten};

const MOST_SAVED: usize = 1000;
/// With its mark, it fits in one of Discord's suggestions.
const TITLE_LENGTH: usize = 90;

/// Refuses an answer that cannot be saved. Gives it with its words, which name no asker.
pub(super) async fn savable(
    request: &Request<'_>,
    db: &mut Reader,
    which: &AnswerRef,
) -> Result<(ChannelAnswer, Reply), Stop> {
    if !request.config.cache.saved {
        return refuse(msg!("save-off"));
    }
    let answer = correct::find(request, db, which).await?;
    if answer.exposure == Exposure::Guarded {
        return refuse(msg!("save-private"));
    }
    let id = answer.reply.as_deref().unwrap_or_default();
    let stored = db.reply(id, request.now).await?.ok_or(msg!("save-too-old"))?;
    let (body, own_blocks) = match &stored.shared {
        Some(shared) => (db.shared_reply(shared).await?, 0),
        None => (db.reply_body(id).await?, answer.own_blocks),
    };
    let mut reply = body.ok_or(msg!("save-too-old"))?.open()?;
    let blocks = &mut reply.document.blocks;
    if blocks.len() <= own_blocks {
        return refuse(msg!("save-too-old"));
    }
    blocks.drain(..own_blocks);
    Ok((answer, Reply { actions: Vec::new(), lead_pointer: None, ..reply }))
}

/// An answer that is saved again gets the new title.
pub(super) async fn save(
    request: &Request<'_>,
    tx: &mut Transaction,
    cache: &TitleCache,
    which: &AnswerRef,
    title: Option<&str>,
) -> Handled {
    let (answer, reply) = savable(request, tx, which).await?;
    let title = match title {
        Some(title) if length(title) > TITLE_LENGTH => {
            return refuse(msg!("option-too-long", length = length(title), most = TITLE_LENGTH));
        }
        Some(title) => title,
        None => answer.question.as_deref().ok_or(msg!("save-needs-title"))?,
    };
    let title = shorten(&defuse_links(&without_ids(title, request.language)), TITLE_LENGTH);
    if !title.contains(char::is_alphanumeric) {
        return refuse(msg!("save-needs-title"));
    }
    let community = &answer.community;
    let origin = answer.origin.clone().unwrap_or_default();
    let titles = cache.of(tx, community).await?;
    let prefix = request.prefix();
    if titles.named(&title).is_some_and(|other| other.origin != origin) {
        return refuse(msg!("save-title-taken", prefix = prefix));
    }
    let earlier = titles.all().find(|saved| saved.origin == origin);
    if earlier.is_none() && titles.all().len() >= MOST_SAVED {
        return refuse(msg!("save-full", most = MOST_SAVED, prefix = prefix));
    }
    let answered_at = earlier.map_or(answer.at, |earlier| earlier.answered_at);
    let saved = SavedAnswer { id: request.id.clone(), origin, title, answered_at };
    tx.delete_saved(community, &saved.origin).await?;
    tx.add_saved(community, &saved, &reply).await?;
    request.say(msg!("save-done", title = saved.title, prefix = prefix))
}

/// Only a whole title removes an answer. Anything less gets a choice.
pub(super) async fn unsave(
    request: &Request<'_>,
    tx: &mut Transaction,
    cache: &TitleCache,
    title: &str,
) -> Handled {
    let community = &request.origin.community;
    let titles = cache.of(tx, community).await?;
    let Some(found) = titles.named(title) else {
        return which(request, &titles, title, "unsave", msg!("unsave-which"));
    };
    tx.delete_saved(community, &found.origin).await?;
    request.say(msg!("unsave-done", title = &found.title))
}

pub(super) async fn faq(
    request: &Request<'_>,
    tx: &mut Transaction,
    outbox: &Outbox,
    cache: &TitleCache,
    title: Option<&str>,
) -> Handled {
    if request.origin.is_direct() {
        return refuse(msg!("access-not-here"));
    }
    let titles = cache.of(tx, &request.origin.community).await?;
    if titles.all().len() == 0 {
        let platform = request.origin.place.platform.name();
        let menu = request.language.text("menu-save");
        return refuse(msg!("faq-empty", platform = platform, menu = menu));
    }
    let Some(typed) = title else {
        return Ok(Answer::Say(list(request, &titles)));
    };
    let only_match = || {
        let mut full = titles.like(typed).into_iter().filter(|found| found.is_full);
        full.next().filter(|_| full.next().is_none()).map(|found| found.item)
    };
    match titles.named(typed).or_else(only_match) {
        Some(found) => show(request, tx, outbox, found).await,
        None => which(request, &titles, typed, "faq", msg!("faq-which")),
    }
}

/// It goes out like any answer, so that it too can be followed up, reported and retracted.
pub(super) async fn show(
    request: &Request<'_>,
    tx: &mut Transaction,
    outbox: &Outbox,
    saved: &SavedAnswer,
) -> Handled {
    let body = tx.saved_body(&saved.id).await?.ok_or(msg!("similar-gone"))?.open()?;
    let day = request.settings.zone(request.config).to_datetime(saved.answered_at).date();
    let when = msg!("faq-date", date = write_date(day, request.language));
    let mut own = Reply::from(vec![
        Block::Paragraph(vec![Span::bold(&saved.title)]),
        Block::note(request.language.say(&when)),
    ]);
    let earlier = match request.origin.place.thread {
        Some(_) => conversation::here(request, tx).await?,
        None => None,
    };
    let mut route = conversation::enter(request, tx, earlier).await?;
    if let Some(conversation) = &route.conversation {
        let question =
            Question { text: saved.title.clone(), topic: None, today: None, most_words: None };
        tx.add_turn(conversation, &request.person, &request.id, &question.turn(&body.document))
            .await?;
        own.actions.push(Action::FollowUp { conversation: conversation.clone() });
    }
    let is_public = route.audience.is_public();
    if is_public {
        own.actions.push(Action::Report { answer: request.id.clone() });
    }
    if is_public && route.place.thread.is_none() {
        route.threading = Threading::IfLong(saved.title.clone());
        own.lead_pointer = Some(request.language.text("lead-thread"));
    } else if route.place.thread.is_some() && !route.is_ephemeral() {
        route.threading = Threading::Here;
    }
    let new = NewDelivery::of_request(request.vault, &request.id, "saved", route, Purpose::Result);
    if !request.audience().is_one_person() {
        let shown = ChannelAnswer {
            id: request.id.clone(),
            community: request.origin.community.clone(),
            channel: request.origin.place.channel.clone(),
            person: None,
            conversation: new.route.conversation.clone(),
            call_key: None,
            origin: Some(saved.origin.clone()),
            reply: Some(new.id.clone()),
            own_blocks: own.document.blocks.len(),
            exposure: if is_public { Exposure::Public } else { Exposure::Guarded },
            verdict: Verdict::Standing,
            at: request.now,
            question: Some(saved.title.clone()),
        };
        tx.put_answer(&shown).await?;
    }
    outbox.send(tx, new, &body.with_own_part(own)).await?;
    Ok(Answer::Later { queued: false, notice: None })
}

fn list(request: &Request, titles: &Titles) -> Reply {
    let count = titles.all().len();
    let heading = request.paragraph(msg!("faq-list", count = count, prefix = request.prefix()));
    // A longer list would not fit in a menu.
    if count > Menu::MAX_CHOICES {
        let lines = titles.all().map(|saved| vec![Span::plain(&saved.title)]);
        return vec![heading, Block::bullets(lines)].into();
    }
    let items = titles.all().map(|saved| vec![Block::paragraph(&saved.title)]).collect();
    let menu = Menu { listed: true, ..menu(request, "faq", titles.all()) };
    Reply { menu: Some(menu), ..vec![heading, Block::List { start: Some(1), items }].into() }
}

fn which(request: &Request, titles: &Titles, typed: &str, command: &str, ask: Message) -> Handled {
    let like = titles.like(typed);
    if like.is_empty() {
        return refuse(msg!("faq-none", prefix = request.prefix()));
    }
    let menu = menu(request, command, like.into_iter().map(|found| found.item));
    refuse_with(Reply { menu: Some(menu), ..vec![request.paragraph(ask)].into() })
}

fn menu<'a>(request: &Request, command: &str, all: impl Iterator<Item = &'a SavedAnswer>) -> Menu {
    let choice = |saved: &SavedAnswer| Choice {
        label: saved.title.clone(),
        runs: Invocation::new(command).with("title", &saved.title),
    };
    let choices = all.take(Menu::MAX_CHOICES).map(choice).collect();
    Menu { prompt: request.language.text("faq-menu"), choices, listed: false }
}
