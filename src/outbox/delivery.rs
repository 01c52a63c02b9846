//! A delivery: one stored reply on its way to one place.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::chat::{InteractionToken, Route, Sequence};
use crate::store::Vault;

/// Where a stored reply is to go.
pub struct NewDelivery {
    /// A second delivery with the id of one that waits is ignored.
    pub id: String,
    /// The deliveries of one lane go out in order.
    pub lane: String,
    pub route: Route,
    pub purpose: Purpose,
    pub page: usize,
    pub expires_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// Dropped if it cannot be shown.
    Remark,
    /// It cost a call, so it is held for its asker if it cannot be shown.
    Result,
    /// Tells an asker that a late answer has been edited in.
    Alert,
    Post {
        schedule: String,
        due: Timestamp,
        /// Version 0.1 posted halves.
        partial: bool,
    },
    /// Magisterium's texts, for the thread of a scheduled post.
    Sequel,
    /// A result that its channel may have been given already. Its asker then gets a link to that,
    /// through this token while it lasts.
    Repeat { token: Option<InteractionToken> },
    /// Deletes one of the bot's messages, and sends nothing.
    Removal { message: String },
    /// An alert, which is sent only if posts in that channel cannot notify that role.
    LostPing { channel: String, role: String },
}

/// A delivery's route, and how far along it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct DeliveryState {
    pub route: Route,
    pub purpose: Purpose,
    /// The next to send.
    pub page: usize,
    pub sent: usize,
    pub first_message: Option<String>,
    /// Every page that goes unasked has gone, though a thread may be left to open.
    pub done: bool,
}

impl NewDelivery {
    /// One of a request's replies, which `part` tells from the others. They go out in order, and
    /// so do all the replies of one conversation, and a lead with what follows it.
    pub fn of_request(
        vault: &Vault,
        request: &str,
        part: &str,
        route: Route,
        purpose: Purpose,
    ) -> Self {
        let id = vault.digest(&[request, part]);
        let lane = match &route.sequence {
            Sequence::Alone => route.conversation.as_deref().unwrap_or(request).to_owned(),
            Sequence::Lead => id.clone(),
            Sequence::Follows(lead) => lead.clone(),
        };
        Self { id, lane, route, purpose, page: 0, expires_at: None }
    }

    /// For what no request asked for.
    pub fn unasked(route: Route, purpose: Purpose) -> Self {
        let id = Uuid::new_v4().simple().to_string();
        Self { lane: id.clone(), id, route, purpose, page: 0, expires_at: None }
    }
}

impl DeliveryState {
    /// What the next page shares a rate limit with. Each interaction's token has its own.
    pub fn destination(&self, id: &str) -> String {
        let place = &self.route.place;
        if self.sent == 0 && self.route.token.is_some() {
            return id.to_owned();
        }
        let thread =
            place.thread.as_ref().filter(|_| place.platform.features().threads_are_channels);
        thread.unwrap_or(&place.channel).clone()
    }
}

/// The name under which the date of the readings in a message is recorded, for replies to it.
pub fn readings_record(vault: &Vault, channel: &str, message: &str) -> String {
    vault.digest(&["readings", channel, message])
}

#[test]
fn a_released_delivery_is_read_whole() {
    crate::stored_formats::released::<DeliveryState>("delivery");
}
