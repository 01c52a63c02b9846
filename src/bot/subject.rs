//! What "this" is in a question: a message, the readings, or nothing.

use std::time::Duration;

use jiff::civil::Date;

use super::answer::{Answer, Handled, Stop, refuse};
use super::command::Subject;
use super::request::Request;
use crate::calendar::write_date;
use crate::chat::{Action, without_ids};
use crate::clock::HOUR;
use crate::document::{Document, parse_markdown};
use crate::magisterium::Content;
use crate::msg;
use crate::outbox::readings_record;
use crate::store::Transaction;
use crate::text::shorten;

const QUOTED_LENGTH: usize = 2000;
const SHOWN_LENGTH: usize = 150;
/// Longer than anyone keeps a form open.
const FORM_LIFE: Duration = HOUR;

pub(super) enum About {
    Nothing,
    Readings(Date),
    /// With its text, which has no ids in it.
    Message(String),
    /// A message whose text the platform keeps from the bot.
    Withheld,
}

impl About {
    pub async fn find(
        request: &Request<'_>,
        tx: &mut Transaction,
        subject: &Subject,
    ) -> Result<Self, Stop> {
        match subject {
            Subject::Surroundings => Self::in_surroundings(request, tx).await,
            Subject::Conversation(_) | Subject::None => Ok(Self::Nothing),
            Subject::Readings(date) => Ok(Self::Readings(*date)),
            Subject::Message { record } => {
                let quoted: Option<String> =
                    tx.record(record).await?.ok_or(msg!("reply-expired"))?;
                tx.delete_record(record).await?;
                Ok(quoted.map_or(Self::Nothing, Self::Message))
            }
        }
    }

    /// The readings of the post whose thread the question is in.
    pub async fn in_thread(request: &Request<'_>, tx: &mut Transaction) -> Result<Self, Stop> {
        let thread = request.origin.place.thread.as_deref();
        Ok(readings_in(request, tx, thread).await?.map_or(Self::Nothing, Self::Readings))
    }

    /// For Magisterium, in English.
    pub fn topic(&self, request: &Request) -> Option<String> {
        match self {
            Self::Nothing | Self::Withheld => None,
            Self::Readings(date) => Some(request.edition(Content::Readings, *date).topic()),
            Self::Message(quoted) => Some(format!("this message: “{quoted}”")),
        }
    }

    /// For the readers of the answer.
    pub fn describe(&self, request: &Request) -> Option<String> {
        let words = match self {
            Self::Nothing | Self::Withheld => return None,
            Self::Readings(date) => {
                msg!("about-readings", date = write_date(*date, request.language))
            }
            Self::Message(quoted) => {
                // Every second part is a spoiler.
                let open: Vec<_> = quoted.split("||").step_by(2).collect();
                let words =
                    Document::from(parse_markdown(&open.join("…"), &[]).blocks).plain_text();
                msg!("about-message", text = shorten(words.trim(), SHOWN_LENGTH))
            }
        };
        Some(request.language.say(&words))
    }

    async fn in_surroundings(request: &Request<'_>, tx: &mut Transaction) -> Result<Self, Stop> {
        let origin = request.origin;
        let Some(replied) = &origin.replies_to else {
            return Ok(Self::Nothing);
        };
        // An answer is in its conversation's recap already, unless the question moves away from it.
        if !request.is_moved()
            && replied.by_bot
            && tx.conversation_at(&origin.place.channel, &replied.id).await?.is_some()
        {
            return Ok(Self::Nothing);
        }
        if let Some(date) = readings_in(request, tx, Some(&replied.id)).await? {
            return Ok(Self::Readings(date));
        }
        Ok(match replied.text.as_deref().filter(|text| !text.trim().is_empty()) {
            Some(text) => Self::Message(quoted(request, text)),
            None => Self::Withheld,
        })
    }
}

/// Keeps the message's text while its reader types a question about it.
///
/// If its text cannot be read, the form asks for that too.
pub(super) async fn open_form_about(
    request: &Request<'_>,
    tx: &mut Transaction,
    message: Option<&str>,
) -> Handled {
    if message.is_some_and(|message| message.trim().is_empty()) {
        return refuse(msg!("about-nothing"));
    }
    let text = message.map(|message| quoted(request, message));
    let label = if text.is_some() { "form-question" } else { "form-paste" };
    let expires_at = request.now + FORM_LIFE;
    tx.put_expiring_record(&request.id, &text, Some(&request.person), Some(expires_at)).await?;
    Ok(Answer::Form(Action::AskAbout { record: request.id.clone() }, label))
}

fn quoted(request: &Request, text: &str) -> String {
    shorten(&without_ids(text, request.language), QUOTED_LENGTH)
}

async fn readings_in(
    request: &Request<'_>,
    tx: &mut Transaction,
    message: Option<&str>,
) -> Result<Option<Date>, Stop> {
    let Some(message) = message else {
        return Ok(None);
    };
    Ok(tx.record(&readings_record(request.vault, &request.origin.place.channel, message)).await?)
}
