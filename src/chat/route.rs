//! How a reply gets to its reader.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::audience::Audience;
use super::id::{BadCommunity, Community, PersonId};
use super::place::{ChannelKind, Place};
use crate::language::Language;

/// It is stored with the work, so it holds all that a delivery needs after a restart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredRoute", try_from = "StoredRoute")]
pub struct Route {
    pub place: Place,
    /// `None` for a target in `bot.toml` whose community is not known.
    pub community: Option<Community>,
    pub audience: Audience,
    pub language: Language,
    pub kind: ChannelKind,
    /// Who asked.
    pub person: Option<PersonId>,
    /// The message to reply to.
    pub request: Option<String>,
    pub token: Option<InteractionToken>,
    /// Rich messages are not allowed there.
    pub plain: bool,
    pub alert: Alert,
    pub threading: Threading,
    pub sequence: Sequence,
    pub conversation: Option<String>,
}

/// The right to fill in the response to one interaction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InteractionToken {
    #[serde(rename = "token")]
    pub secret: String,
    pub expires: Timestamp,
}

/// Who is notified. Nobody else ever is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alert {
    Nobody,
    Asker,
    /// No one by name, but a platform should treat it as news and not as a bot's aside.
    Room,
    Role(String),
}

/// Where the pages after the first go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Threading {
    /// They wait to be asked for.
    Paged,
    /// They follow in the same place, which is a thread or a direct message.
    Here,
    /// They follow in a new thread of this name, if there are any.
    IfLong(String),
    /// A thread of this name is opened even for one page.
    Always(String),
}

/// How a reply stands to another that is sent before or after it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sequence {
    #[default]
    Alone,
    /// Others will follow it, so its message is remembered.
    Lead,
    /// It goes after the lead whose delivery has this id, and any thread opens on that lead.
    Follows(String),
}

/// A route as rows hold it, where the audience is two flags and no community is an empty text.
#[derive(Serialize, Deserialize)]
struct StoredRoute {
    place: Place,
    community: String,
    language: Language,
    kind: ChannelKind,
    person: Option<PersonId>,
    request: Option<String>,
    handle: Option<InteractionToken>,
    private: bool,
    /// A private thread, or the direct chat to which a community's request was moved.
    secluded: bool,
    plain: bool,
    alert: Alert,
    threading: Threading,
    #[serde(default)]
    sequence: Sequence,
    conversation: Option<String>,
}

impl Route {
    /// To everyone in a place, with nobody notified.
    pub fn to(place: Place, community: Option<Community>, language: Language) -> Self {
        Self {
            place,
            community,
            audience: Audience::Channel,
            language,
            kind: ChannelKind::Plain,
            person: None,
            request: None,
            token: None,
            plain: false,
            alert: Alert::Nobody,
            threading: Threading::Paged,
            sequence: Sequence::Alone,
            conversation: None,
        }
    }

    pub fn is_ephemeral(&self) -> bool {
        self.audience == Audience::Ephemeral
    }

    /// The id of the delivery that this one follows.
    pub fn lead(&self) -> Option<&str> {
        match &self.sequence {
            Sequence::Follows(lead) => Some(lead),
            Sequence::Alone | Sequence::Lead => None,
        }
    }

    /// The way to the thread of the lead that takes this route, in the delivery `lead`.
    pub fn following(&self, lead: &str) -> Self {
        Self {
            // Only the lead is published to an announcement channel's followers.
            kind: if self.kind == ChannelKind::Forum { self.kind } else { ChannelKind::Plain },
            request: None,
            token: None,
            alert: Alert::Nobody,
            sequence: Sequence::Follows(lead.into()),
            ..self.clone()
        }
    }
}

impl Threading {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::IfLong(name) | Self::Always(name) => Some(name),
            Self::Paged | Self::Here => None,
        }
    }
}

impl From<Route> for StoredRoute {
    fn from(route: Route) -> Self {
        let secluded = match route.audience {
            Audience::Channel | Audience::Ephemeral => false,
            Audience::PrivateThread => true,
            Audience::Direct => route.community != Some(Community::Direct),
        };
        Self {
            private: route.is_ephemeral(),
            secluded,
            place: route.place,
            community: route.community.map(String::from).unwrap_or_default(),
            language: route.language,
            kind: route.kind,
            person: route.person,
            request: route.request,
            handle: route.token,
            plain: route.plain,
            alert: route.alert,
            threading: route.threading,
            sequence: route.sequence,
            conversation: route.conversation,
        }
    }
}

impl TryFrom<StoredRoute> for Route {
    type Error = BadCommunity;

    fn try_from(stored: StoredRoute) -> Result<Self, BadCommunity> {
        let named = Some(stored.community).filter(|community| !community.is_empty());
        let community = named.map(Community::try_from).transpose()?;
        let was_moved = stored.secluded && stored.place.thread.is_none();
        let audience = if stored.private {
            Audience::Ephemeral
        } else if was_moved || community == Some(Community::Direct) {
            Audience::Direct
        } else if stored.secluded {
            Audience::PrivateThread
        } else {
            Audience::Channel
        };
        Ok(Self {
            place: stored.place,
            community,
            audience,
            language: stored.language,
            kind: stored.kind,
            person: stored.person,
            request: stored.request,
            token: stored.handle,
            plain: stored.plain,
            alert: stored.alert,
            threading: stored.threading,
            sequence: stored.sequence,
            conversation: stored.conversation,
        })
    }
}
