//! What an adapter hands to the bot.

use super::bare::bare_command;
use super::command::Hint;
use super::options::Kind;
use super::parse::{Parsed, parse};
use super::table::Spec;
use crate::chat::{Action, Invocation};

#[derive(Clone, Debug)]
pub enum Input {
    Command(Invocation),
    /// A button, with what was typed into its form or picked from its menu.
    Action(Action, Option<String>),
    /// "Ask about this", on a message with this text. `None` if its text cannot be read.
    About(Option<String>),
    /// Words addressed to the bot, which are no command.
    Prose(String),
    /// A mention of the bot, and nothing else.
    BareMention,
    /// Something addressed to the bot that is not plain text.
    Attachment {
        caption: String,
    },
    /// Something with the prefix that is no command, and any groups that it may be meant for.
    Unknown(Vec<&'static str>),
    Hint(Hint),
}

/// An ordinary message, as an adapter read it.
pub struct IncomingMessage<'a> {
    /// Without the mention of the bot.
    pub text: &'a str,
    /// It mentions the bot, replies to it, or is in a direct channel.
    pub addressed: bool,
    /// It is a forward, or has a file, a picture or a voice note. `text` is then its caption.
    pub has_attachment: bool,
    /// The one other person whom it mentions, since its text may give only their name.
    pub mentions: Option<String>,
}

impl IncomingMessage<'_> {
    /// `None` for what is not meant for the bot.
    pub fn input(self) -> Option<Input> {
        match parse(self.text) {
            Parsed::Command(invocation) => Some(Input::Command(self.with_person(invocation))),
            Parsed::Misused(groups) => Some(Input::Unknown(groups)),
            _ if !self.addressed => None,
            Parsed::Unknown => Some(Input::Unknown(Vec::new())),
            Parsed::Prose => Some(self.prose()),
        }
    }

    fn prose(&self) -> Input {
        let text = self.text.trim();
        match bare_command(text) {
            Some(command) => Input::Command(command),
            None if self.has_attachment => Input::Attachment { caption: text.into() },
            None if text.is_empty() => Input::BareMention,
            None => Input::Prose(text.into()),
        }
    }

    fn with_person(self, mut invocation: Invocation) -> Invocation {
        let mut options = Spec::named(&invocation.name).into_iter().flat_map(|spec| spec.options);
        let option = options.find(|option| option.kind == Kind::Person);
        if let (Some(option), Some(person)) = (option, self.mentions) {
            let typed = invocation.options.iter_mut().filter(|(name, _)| name == option.name);
            // An id that is typed out is what they meant.
            let typed = typed.filter(|(_, value)| !value.contains(':'));
            typed.for_each(|(_, value)| value.clone_from(&person));
        }
        invocation
    }
}
