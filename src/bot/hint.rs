//! What to say when something was meant for the bot, and it cannot read or use it.

use super::answer::{Answer, Handled, Stop};
use super::command::Hint;
use super::conversation;
use super::quiet::{IN_A_CHANNEL, Quiet};
use super::request::Request;
use crate::chat::{Action, Reply};
use crate::clock::MINUTE;
use crate::msg;
use crate::store::Transaction;

/// In public it is given once, so that it does not become noise itself.
pub(super) async fn hint(request: &Request<'_>, tx: &mut Transaction, hint: Hint) -> Handled {
    let origin = request.origin;
    let name = <&str>::from(hint);
    if origin.token.is_none() {
        let person = request.person.as_str();
        let ([whose, about], quiet_for) = match (hint, &origin.replies_to) {
            // Members who discuss one of the bot's messages by replying to it all read one hint.
            (Hint::Withheld, Some(replied)) => (["", replied.id.as_str()], IN_A_CHANNEL),
            (Hint::SubjectWithheld, Some(replied)) => ([person, replied.id.as_str()], IN_A_CHANNEL),
            _ if origin.is_direct() => ([person, ""], MINUTE / 6),
            _ => ([person, ""], IN_A_CHANNEL),
        };
        let quiet = Quiet::about(request, &["hint", name, &origin.place.channel, whose, about]);
        if !quiet.begin(tx, quiet_for).await? {
            return Err(Stop::Ignored);
        }
    }

    let menu = request.language.text("menu-ask-about");
    let platform = origin.place.platform.name();
    let words = msg!(format!("hint-{name}"), menu = menu, platform = platform);
    let mut reply = Reply::from(vec![request.paragraph(words)]);
    if hint == Hint::Withheld
        && let Some(found) = conversation::here(request, tx).await?
    {
        reply.actions.push(Action::FollowUp { conversation: found.id });
    }
    Ok(Answer::Say(reply))
}
