//! Where a request came from, as its adapter saw it.

use super::audience::Audience;
use super::id::{Community, PersonId};
use super::place::Place;
use super::platform::Features;
use super::route::InteractionToken;

#[derive(Clone, Debug)]
pub struct Origin {
    /// The message or interaction. A platform may deliver one twice.
    pub id: String,
    pub place: Place,
    pub community: Community,
    /// Who sees the message, or the one whose button was pressed.
    pub seen_by: Audience,
    pub person: PersonId,
    pub moderator: bool,
    /// The operator's config lets this person write directly, whatever communities they are in.
    pub trusted: bool,
    pub roles: Vec<String>,
    /// Their power level, where the platform has those.
    pub level: Option<i64>,
    pub locale: Option<String>,
    /// Present for a slash command, button or form, which can be answered privately.
    pub token: Option<InteractionToken>,
    pub replies_to: Option<RepliedMessage>,
    /// Rich messages are not allowed here.
    pub plain: bool,
    /// The bot was invited here, as it need not be where a person has installed it for themselves.
    pub invited: bool,
}

/// The message that a request replies to.
#[derive(Clone, Debug)]
pub struct RepliedMessage {
    pub id: String,
    pub by_bot: bool,
    /// `None` where the platform withholds it.
    pub text: Option<String>,
}

impl Origin {
    /// An ordinary member's message; an adapter fills in what else it knows.
    pub fn new(id: String, place: Place, community: Community, person: PersonId) -> Self {
        let seen_by = match community {
            Community::Direct => Audience::Direct,
            Community::Group { .. } => Audience::Channel,
        };
        Self {
            id,
            place,
            community,
            seen_by,
            person,
            moderator: false,
            trusted: false,
            roles: Vec::new(),
            level: None,
            locale: None,
            token: None,
            replies_to: None,
            plain: false,
            invited: true,
        }
    }

    pub fn is_direct(&self) -> bool {
        self.community == Community::Direct
    }

    pub fn features(&self) -> Features {
        self.place.platform.features()
    }
}
