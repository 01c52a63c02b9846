//! Who may see a reply.

/// It is decided once for each request, before anything is deferred or stored. The deferral,
/// refusals, errors, pages, the cache and the recap all follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Everyone in the channel or room.
    Channel,
    /// The members of a private thread. Nothing moves from it to the channel around it.
    PrivateThread,
    /// The asker, in their direct chat with the bot or through an install of their own.
    Direct,
    /// The asker alone, in a place that others read. It goes through the interaction's token, or
    /// waits to be collected.
    Ephemeral,
}

impl Audience {
    /// Whether others who ask the same may be given this answer.
    pub fn is_public(self) -> bool {
        self == Self::Channel
    }

    /// Whether it is for one person, whose conversation and stored replies nobody else may use.
    pub fn is_one_person(self) -> bool {
        matches!(self, Self::Direct | Self::Ephemeral)
    }
}
