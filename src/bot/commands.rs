//! The one table of commands. Discord's registration, the `!` parser and `help` all read it.
//!
//! A command's description is the message `command-NAME`, and an option's is `option-NAME`.

use strum::VariantNames;

use crate::chat::Platform;
use crate::language::Language;
use crate::magisterium::{Content, Profile};
use crate::settings::Length;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Ask,
    Readings,
    Saints,
    Today,
    Search,
    Document,
    Quote,
    Profile(Profile),
    Stats,
    Status,
    Cancel,
    Retry,
    More,
    Pick,
    New,
    Private,
    Forget,
    Help,
    Daily(DailyCommand),
    Settings(SettingsCommand),
    Account,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyCommand {
    List,
    Add,
    Preview,
    Pause,
    Resume,
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsCommand {
    Show,
    Language,
    Timezone,
    Calendar,
    Allow(bool),
    Caps,
    Length,
    Block(bool),
    Pause(bool),
}

#[derive(Debug)]
pub struct Spec {
    /// One word, or a group and a subcommand. A group alone runs its first.
    pub name: &'static str,
    pub command: Command,
    pub access: Access,
    /// Typed text fills the first of these without naming it.
    pub options: &'static [OptionSpec],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    /// It spends no quota, so even a blocked person may.
    Anyone,
    /// Whoever the community's settings let ask.
    Askers,
    Moderators,
}

#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Text,
    Flag,
    Number,
    Channel,
    Role,
    Person,
    OneOf(&'static [&'static str]),
    /// Any text, with suggestions while it is typed.
    Suggested(Suggest),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggest {
    Date,
    Zone,
    Calendar,
    Language,
    Schedule,
}

const fn needs(name: &'static str, kind: Kind) -> OptionSpec {
    OptionSpec { name, kind, required: true }
}

const fn takes(name: &'static str, kind: Kind) -> OptionSpec {
    OptionSpec { name, kind, required: false }
}

const fn spec(
    name: &'static str,
    command: Command,
    access: Access,
    options: &'static [OptionSpec],
) -> Spec {
    Spec { name, command, access, options }
}

#[rustfmt::skip]
pub static COMMANDS: &[Spec] = {
    use Access::{Anyone, Askers, Moderators};
    use Command::{Daily, Settings};
    use {DailyCommand as D, SettingsCommand as S};
    use Kind::{Channel, Flag, Number, OneOf, Person, Role, Suggested, Text};

    const DATE: &[OptionSpec] = &[takes("date", Suggested(Suggest::Date))];
    const NAME: &[OptionSpec] = &[needs("name", Text)];
    const SCHEDULE: &[OptionSpec] = &[needs("id", Suggested(Suggest::Schedule))];
    const AUDIENCE: &[OptionSpec] = &[takes("role", Role), takes("channel", Channel)];
    const PERSON: &[OptionSpec] = &[needs("person", Person)];
    const POST: OptionSpec = takes("post", OneOf(Content::VARIANTS));
    &[
        spec("ask", Command::Ask, Askers, &[needs("question", Text), takes("private", Flag)]),
        spec("readings", Command::Readings, Askers, DATE),
        spec("saints", Command::Saints, Askers, DATE),
        spec("today", Command::Today, Askers, &[]),
        spec("search", Command::Search, Askers, &[needs("query", Text)]),
        spec("document", Command::Document, Askers, &[needs("id", Text)]),
        spec("quote", Command::Quote, Askers, &[needs("reference", Text)]),
        spec("saint", Command::Profile(Profile::Saint), Askers, NAME),
        spec("pope", Command::Profile(Profile::Pope), Askers, NAME),
        spec("clergy", Command::Profile(Profile::Clergy), Askers, NAME),
        spec("diocese", Command::Profile(Profile::Diocese), Askers, NAME),
        spec("stats", Command::Stats, Askers, &[needs("diocese", Text), takes("metric", Text)]),
        spec("private", Command::Private, Askers, &[takes("question", Text)]),
        spec("more", Command::More, Anyone, &[]),
        spec("pick", Command::Pick, Anyone, &[needs("number", Number)]),
        spec("retry", Command::Retry, Askers, &[]),
        spec("new", Command::New, Anyone, &[]),
        spec("status", Command::Status, Anyone, &[]),
        spec("cancel", Command::Cancel, Anyone, &[]),
        spec("forget", Command::Forget, Anyone, &[]),
        spec("help", Command::Help, Anyone, &[]),
        spec("daily list", Daily(D::List), Moderators, &[]),
        spec("daily add", Daily(D::Add), Moderators, &[
            needs("when", Text), takes("timezone", Suggested(Suggest::Zone)), POST,
            takes("channel", Channel), takes("role", Role),
        ]),
        spec("daily preview", Daily(D::Preview), Moderators, &[POST]),
        spec("daily pause", Daily(D::Pause), Moderators, SCHEDULE),
        spec("daily resume", Daily(D::Resume), Moderators, SCHEDULE),
        spec("daily remove", Daily(D::Remove), Moderators, SCHEDULE),
        spec("settings show", Settings(S::Show), Moderators, &[]),
        spec("settings language", Settings(S::Language), Moderators, &[needs("language", Suggested(Suggest::Language))]),
        spec("settings timezone", Settings(S::Timezone), Moderators, &[needs("timezone", Suggested(Suggest::Zone))]),
        spec("settings calendar", Settings(S::Calendar), Moderators, &[needs("calendar", Suggested(Suggest::Calendar))]),
        spec("settings allow", Settings(S::Allow(true)), Moderators, AUDIENCE),
        spec("settings disallow", Settings(S::Allow(false)), Moderators, AUDIENCE),
        spec("settings caps", Settings(S::Caps), Moderators, &[takes("hourly", Number), takes("waiting", Number)]),
        spec("settings length", Settings(S::Length), Moderators, &[needs("length", OneOf(Length::VARIANTS))]),
        spec("settings block", Settings(S::Block(true)), Moderators, PERSON),
        spec("settings unblock", Settings(S::Block(false)), Moderators, PERSON),
        spec("settings pause", Settings(S::Pause(true)), Moderators, &[]),
        spec("settings resume", Settings(S::Pause(false)), Moderators, &[]),
        spec("settings account", Command::Account, Moderators, &[takes("action", OneOf(&["link", "unlink"]))]),
    ]
};

impl Spec {
    pub fn named(name: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|spec| spec.name == name)
    }

    /// `daily` for `daily add`, and `ask` for `ask`.
    pub fn group(&self) -> &'static str {
        self.name.split(' ').next().unwrap_or(self.name)
    }

    pub fn subcommand(&self) -> Option<&'static str> {
        Some(self.name.split_once(' ')?.1)
    }

    /// Whether `help` and the platform's own list should show it.
    pub fn is_offered_on(&self, platform: Platform) -> bool {
        match self.command {
            Command::More | Command::Pick | Command::Retry => !platform.has_buttons(),
            Command::Private => platform == Platform::Matrix,
            _ => self.access != Access::Moderators || platform != Platform::Terminal,
        }
    }

    pub fn description(&self, language: Language) -> String {
        describe(self.name, language)
    }

    /// `!daily add when [timezone=] …`
    pub fn usage(&self, platform: Platform) -> String {
        let options = self.options.iter().enumerate().map(|(index, option)| {
            let named = if index > 0 && !platform.has_buttons() { "=" } else { "" };
            match option.required {
                true => format!(" {}", option.name),
                false => format!(" [{}{named}]", option.name),
            }
        });
        format!("{}{}{}", platform.prefix(), self.name, options.collect::<String>())
    }
}

/// The description of a command or of a group.
pub fn describe(name: &str, language: Language) -> String {
    language.text(&format!("command-{}", name.replace(' ', "-")))
}

impl OptionSpec {
    pub fn description(&self, language: Language) -> String {
        language.text(&format!("option-{}", self.name))
    }
}
