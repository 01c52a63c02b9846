//! What an adapter hands to the bot.

use super::options::Kind;
use super::parse::{Parsed, parse};
use super::table::Spec;
use crate::chat::{Action, Invocation};

#[derive(Clone, Debug)]
pub enum Input {
    Command(Invocation),
    /// A button, with what was typed into its form or picked from its menu.
    Action(Action, Option<String>),
    /// "Ask about this", on a message with this text.
    About(String),
    /// Words addressed to the bot, which are no command.
    Prose(String),
    /// Something with the prefix that is no command, and perhaps the group that it was meant for.
    Unknown(Option<&'static str>),
    /// The platform could not read a message. The adapter gives the id of the words that say why.
    Trouble(&'static str),
}

/// An ordinary message, as an adapter read it.
pub struct IncomingMessage<'a> {
    /// Without the mention of the bot.
    pub text: &'a str,
    /// It mentions the bot, replies to it, or is in a direct channel.
    pub addressed: bool,
    /// The one other person whom it mentions, since its text may give only their name.
    pub mentions: Option<String>,
}

impl IncomingMessage<'_> {
    /// `None` for what is not meant for the bot.
    pub fn input(self) -> Option<Input> {
        match parse(self.text) {
            Parsed::Command(invocation) => Some(Input::Command(self.with_person(invocation))),
            Parsed::Misused(group) => Some(Input::Unknown(Some(group))),
            _ if !self.addressed => None,
            Parsed::Unknown => Some(Input::Unknown(None)),
            Parsed::Prose if self.text.trim().is_empty() => {
                Some(Input::Command(Invocation::new("help")))
            }
            Parsed::Prose => Some(Input::Prose(self.text.trim().to_owned())),
        }
    }

    fn with_person(self, mut invocation: Invocation) -> Invocation {
        let mut options = Spec::named(&invocation.name).into_iter().flat_map(|spec| spec.options);
        let option = options.find(|option| option.kind == Kind::Person);
        if let (Some(option), Some(person)) = (option, self.mentions) {
            let typed = invocation.options.iter_mut().filter(|(name, _)| name == option.name);
            typed.for_each(|(_, value)| value.clone_from(&person));
        }
        invocation
    }
}
