//! The bot itself: one dispatch for every command, button and message, whatever platform it came
//! from.

mod access;
mod account;
mod ask;
mod commands;
mod events;
mod help;
mod library;
mod paging;
mod parse;
mod pastoral;
mod schedules;
mod settings;
mod suggest;
mod visit;
mod waiting;

use std::sync::Arc;

pub use commands::{Access, COMMANDS, Kind, OptionSpec, Spec, describe};
pub use parse::{Parsed, parse};

use self::commands::Command;
use self::visit::{Answer, Handled, Visit, refuse};
use crate::accounts::Accounts;
use crate::chat::{Action, Invocation, Origin};
use crate::context::Context;
use crate::msg;
use crate::outbox::{Outbox, Sheet};
use crate::queue::Queue;
use crate::store;

pub struct Bot {
    context: Arc<Context>,
    accounts: Accounts,
    queue: Arc<Queue>,
    outbox: Arc<Outbox>,
}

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

/// A message as an adapter heard it.
pub struct Heard<'a> {
    /// Without the mention of the bot.
    pub text: &'a str,
    /// It mentions the bot, replies to it, or is in a direct channel.
    pub addressed: bool,
    /// The one other person whom it mentions, since its text may give only their name.
    pub mentions: Option<String>,
}

/// How to answer an interaction. For a plain message, it is all in the outbox already.
#[derive(Debug)]
pub struct Response {
    pub first: First,
    /// To be shown afterwards, and privately.
    pub aside: Option<Sheet>,
}

#[derive(Debug)]
pub enum First {
    Show {
        sheet: Box<Sheet>,
        private: bool,
        queued: bool,
    },
    /// In place of the message whose button was pressed.
    Replace(Box<Sheet>),
    /// The outbox will fill in the response.
    Defer {
        private: bool,
        queued: bool,
    },
    Form {
        action: Action,
        title: String,
        label: String,
    },
    Nothing,
}

impl Heard<'_> {
    /// `None` for what is not meant for the bot.
    pub fn input(self) -> Option<Input> {
        match parse(self.text) {
            Parsed::Command(mut invocation) => {
                if let Some(person) = self.mentions {
                    let named = invocation.options.iter_mut().filter(|(name, _)| name == "person");
                    named.for_each(|(_, value)| value.clone_from(&person));
                }
                Some(Input::Command(invocation))
            }
            Parsed::Misused(group) => Some(Input::Unknown(Some(group))),
            _ if !self.addressed => None,
            Parsed::Unknown => Some(Input::Unknown(None)),
            Parsed::Prose if self.text.trim().is_empty() => {
                Some(Input::Command(Invocation::new("help")))
            }
            Parsed::Prose => Some(Input::Prose(self.text.trim().to_owned())),
        }
    }
}

impl Input {
    /// How to hold the response open, for an adapter that must do so before the reply is known:
    /// privately or in public. `None` if it will be a form, which must come first or not at all.
    pub fn defers_privately(&self, origin: &Origin) -> Option<bool> {
        let public = match self {
            Self::Command(invocation) => {
                let access = Spec::named(&invocation.name).map(|spec| spec.access);
                access == Some(Access::Askers) && !ask::is_private(invocation)
            }
            Self::About(_) => return None,
            Self::Action(Action::LinkAccount, typed) => typed.as_ref().map(|_| false)?,
            Self::Action(
                Action::FollowUp { .. } | Action::AskReadings(_) | Action::AskAbout { .. },
                typed,
            ) => typed.as_ref().map(|_| true)?,
            Self::Action(action, _) => matches!(action, Action::Retry { .. } | Action::Pick { .. }),
            _ => false,
        };
        Some(!public || origin.from_private)
    }
}

impl Bot {
    pub fn new(
        context: Arc<Context>,
        accounts: Accounts,
        queue: Arc<Queue>,
        outbox: Arc<Outbox>,
    ) -> Arc<Self> {
        Arc::new(Self { context, accounts, queue, outbox })
    }

    /// Acts on a request at most once. After an error nothing has been stored, and it may be given
    /// again.
    pub async fn handle(&self, origin: &Origin, input: &Input) -> store::Result<Response> {
        let mut visit = Visit::begin(self, origin, input).await?;
        let handled = match input {
            Input::Command(invocation) => visit.run(invocation).await,
            Input::Action(action, text) => visit.act(action, text.as_deref()).await,
            Input::About(text) => visit.ask_about(text).await,
            Input::Prose(text) => visit.prose(text).await,
            Input::Unknown(group) => visit.unknown(*group),
            Input::Trouble(why) => visit.trouble(why).await,
        };
        visit.end(handled).await
    }
}

impl Visit<'_> {
    async fn run(&mut self, invocation: &Invocation) -> Handled {
        let Some(spec) = Spec::named(&invocation.name) else {
            return self.unknown(None);
        };
        // Before any refusal, since a pastoral reply is due whether or not the question is taken.
        self.watch(invocation.get("question").unwrap_or_default());
        self.admit(spec.access)?;
        self.check_options(spec, invocation)?;
        match spec.command {
            Command::Ask | Command::Private => self.ask_command(invocation).await,
            Command::Readings | Command::Saints | Command::Today => {
                self.day(spec.command, invocation.get("date")).await
            }
            Command::Search
            | Command::Document
            | Command::Quote
            | Command::Profile(_)
            | Command::Stats => self.look_up(spec, invocation).await,
            Command::Status => self.status().await,
            Command::Cancel => self.cancel(None).await,
            Command::Retry => self.retry(None).await,
            Command::More => self.more().await,
            Command::Pick => self.pick_latest(invocation).await,
            Command::New => self.start_afresh().await,
            Command::Forget => self.forget().await,
            Command::Help => Ok(self.help()),
            Command::Daily(command) => self.daily(command, invocation).await,
            Command::Settings(command) => self.change_settings(command, invocation).await,
            Command::Account => self.account(invocation.get("action")).await,
        }
    }

    async fn act(&mut self, action: &Action, text: Option<&str>) -> Handled {
        match (action, text) {
            (
                Action::FollowUp { .. } | Action::AskReadings(_) | Action::AskAbout { .. },
                Some(text),
            ) => self.ask_by_form(action, text).await,
            (Action::FollowUp { .. } | Action::AskReadings(_) | Action::AskAbout { .. }, None) => {
                self.admit(Access::Askers)?;
                Ok(Answer::Form(action.clone(), "form-question"))
            }
            (Action::LinkAccount, Some(address)) => self.finish_link(address).await,
            (Action::LinkAccount, None) => {
                self.admit(Access::Moderators)?;
                Ok(Answer::Form(action.clone(), "form-address"))
            }
            (Action::Cancel { job }, _) => self.cancel(Some(job)).await,
            (Action::Retry { job }, _) => self.retry(Some(job)).await,
            (Action::Collect, _) => self.status().await,
            (Action::Page { reply, number, plain }, _) => self.page(reply, *number, *plain).await,
            (Action::Pick { reply }, picked) => match picked.and_then(|index| index.parse().ok()) {
                Some(index) => self.pick(reply, index).await,
                None => refuse(msg!("reply-expired")),
            },
        }
    }

    async fn prose(&mut self, text: &str) -> Handled {
        // Whatever else happens to a sign-in code, it must not go upstream as a question.
        if account::is_redirect(text) {
            return self.finish_link(text).await;
        }
        self.run(&Invocation::new("ask").with("question", text)).await
    }
}
