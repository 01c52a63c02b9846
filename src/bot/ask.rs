//! Questions, however they are asked.

use super::answer::{Answer, Handled, Stop};
use super::command::{Hint, Subject};
use super::hint::hint;
use super::pastoral::concern;
use super::request::{Request, route_back};
use super::small_talk::is_assent;
use super::subject::About;
use super::titles::TitleCache;
use super::waiting::submit;
use super::{access, conversation, similar};
use crate::calendar::depends_on_the_day;
use crate::chat::{Alert, Choice, Invocation, Menu, Threading, without_ids};
use crate::clock::DAY;
use crate::magisterium::{Content, Question};
use crate::msg;
use crate::outbox::{Outbox, pointing_to};
use crate::queue::{Earlier, Job, Queue, Repeat, Work};
use crate::store::Transaction;
use crate::text::{defuse_links, shorten};

/// Discord allows 100.
const THREAD_NAME_LENGTH: usize = 90;
/// How many similar questions the notice of a wait offers.
const MOST_OFFERED: usize = 3;

pub(super) async fn ask(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    titles: &TitleCache,
    text: &str,
    subject: &Subject,
) -> Handled {
    let origin = request.origin;
    let text = without_ids(text, request.language);
    let mut about = About::find(request, tx, subject).await?;
    let mut earlier = match subject {
        Subject::Conversation(id) => conversation::by_id(request, tx, id).await?,
        _ => None,
    };
    // A question with a subject of its own starts afresh in a channel.
    let is_in_conversation = origin.place.thread.is_some() || origin.is_direct();
    let looks_around = !matches!(subject, Subject::None);
    if earlier.is_none() && looks_around && (matches!(about, About::Nothing) || is_in_conversation)
    {
        earlier = conversation::here(request, tx).await?;
    }
    if earlier.is_none() && looks_around && matches!(about, About::Nothing) && !request.is_moved() {
        about = About::in_thread(request, tx).await?;
    }
    if is_assent(&text) && !conversation::ends_with_offer(tx, earlier.as_ref()).await? {
        return if origin.token.is_some() {
            request.say(msg!("small-talk"))
        } else {
            Err(Stop::Ignored)
        };
    }
    let is_invited = match &earlier {
        _ if matches!(about, About::Readings(_)) => true,
        Some(earlier) => tx.has_record(&invited_record(&earlier.id)).await?,
        None => false,
    };
    access::check_question(request, is_invited)?;
    if let About::Withheld = about {
        return hint(request, tx, Hint::SubjectWithheld).await;
    }
    // Words of distress are not repeated in public, whoever wrote them.
    let is_concerning = request.concern.is_some()
        || matches!(&about, About::Message(quoted) if concern(quoted).is_some());
    let shared = earlier.is_none() && !is_concerning;
    let mut route = conversation::enter(request, tx, earlier).await?;

    if let (true, Some(id)) = (is_invited, &route.conversation) {
        tx.put_expiring_record(&invited_record(id), &true, None, Some(request.now + 2 * DAY))
            .await?;
    }

    let is_for_one = request.audience().is_one_person();
    if route.place.thread.is_some() && !route.is_ephemeral() && origin.invited {
        route.threading = Threading::Here;
    } else if !is_for_one && origin.invited {
        let unnamed = || request.language.text("thread-unnamed");
        let name = if is_concerning {
            unnamed()
        } else {
            shorten(&defuse_links(&text), THREAD_NAME_LENGTH)
        };
        route.threading = Threading::Always(name);
    }
    // A token, and a reply to a message, reach only the place that the request came from.
    if route.place != origin.place && !origin.features().threads_from_question {
        route.token = None;
        route.request = None;
        route.alert = Alert::Asker;
    }
    let today = depends_on_the_day(&text)
        .then(|| request.edition(Content::Readings, request.today()).describe_day());
    let work = Work::Question {
        question: Question {
            text: text.clone(),
            topic: about.topic(request),
            today,
            most_words: request.settings.length.words(),
        },
        shared,
        subject: about.describe(request).filter(|_| !is_concerning),
        echo: !is_concerning && (origin.token.is_some() || request.is_moved()),
        off_record: is_concerning && !is_for_one,
    };
    let mut job = Job::new(work, Some(route));
    match (queue.earlier(tx, &job, &origin.community).await?, &mut job.route) {
        (Some(Earlier::Told(page)), _) => {
            // The conversation that it has just begun would stay empty.
            tx.delete_conversation(&request.id).await?;
            let words =
                pointing_to(&origin.community, &page, &msg!("repeat-told"), request.language);
            return Ok(Answer::Say(vec![words].into()));
        }
        (Some(Earlier::Waiting), Some(route)) => {
            route.alert = Alert::Asker;
            job.repeat = Some(Repeat { token: route.token.take() });
        }
        _ => {}
    }
    // A slash command has had its suggestions while it was typed.
    let offers_others = shared
        && job.repeat.is_none()
        && origin.token.is_none()
        && request.audience().is_public()
        && matches!(about, About::Nothing);
    let mut answer = submit(request, tx, queue, job).await?;
    if let (true, Answer::Later { notice: Some(notice), .. }) = (offers_others, &mut answer) {
        notice.reply.menu = similar_menu(request, tx, queue, titles, &text).await?;
    }
    Ok(answer)
}

async fn similar_menu(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    titles: &TitleCache,
    question: &str,
) -> Result<Option<Menu>, Stop> {
    let titles = titles.of(tx, &request.origin.community).await?;
    let labels = similar::offer(request, tx, queue, &titles, question, MOST_OFFERED).await?.similar;
    let choice = |label: String| Choice {
        runs: Invocation::new("ask").with("question", &label).with("job", &request.id),
        label,
    };
    Ok((!labels.is_empty()).then(|| Menu {
        prompt: request.language.text("similar-menu"),
        choices: labels.into_iter().map(choice).collect(),
        listed: false,
    }))
}

pub(super) async fn greet_in_private(
    request: &Request<'_>,
    tx: &mut Transaction,
    outbox: &Outbox,
) -> Handled {
    point_to_direct_chat(request, tx, outbox).await?;
    request.say(msg!("private-greeting"))
}

/// It marks a conversation that began at a post, and so may go on wherever that is.
fn invited_record(conversation: &str) -> String {
    format!("invited {conversation}")
}

/// Tells the room that the reply has gone elsewhere, if it has.
pub(super) async fn point_to_direct_chat(
    request: &Request<'_>,
    tx: &mut Transaction,
    outbox: &Outbox,
) -> Result<(), Stop> {
    if !request.is_moved() {
        return Ok(());
    }
    let route = route_back(request.origin, request.origin.seen_by, request.language);
    let reply = vec![request.paragraph(msg!("private-opened"))].into();
    request.remark(tx, outbox, "pointer", route, &reply).await
}
