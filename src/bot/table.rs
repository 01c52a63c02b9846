//! The one table of commands. Discord's registration, the `!` parser and `help` all read it.
//! Only it and `table_readers` know the options by their names.
//!
//! A command's description is the message `command-NAME`, and an option's is `option-NAME`.

use strum::VariantNames;

use super::command::{Access, Command, DailyCommand, Judgement, Mistake, SettingsChange};
use super::options::{Kind, OptionSpec, Options, Suggest};
use super::pastoral::ConcernKind;
use super::table_readers::{
    account, add_schedule, allow, as_typed, ask_or_choose, block, caps, care, content, day,
    edit_schedule, judge, language, length, pick, private, profile, quote, saint, setup, stats,
};
use crate::calendar::{Calendar, parse_zone};
use crate::chat::{Invocation, Platform};
use crate::language::Language;
use crate::magisterium::{Content, Lookup, Profile};
use crate::msg;
use crate::settings::Length;

type ParseOptions = fn(&Options) -> Result<Command, Mistake>;

#[derive(Debug)]
pub struct Spec {
    /// One word, or a group and a subcommand. A group alone runs its first.
    pub name: &'static str,
    pub access: Access,
    /// Typed text fills the first of these without naming it.
    pub options: &'static [OptionSpec],
    offered: Offered,
    read: ParseOptions,
}

/// Where `help` and the platform's own list show a command. It works everywhere.
#[derive(Debug)]
enum Offered {
    Everywhere,
    WithoutButtons,
    WithoutEphemeralReplies,
    InCommunities,
}

const fn needs(name: &'static str, kind: Kind) -> OptionSpec {
    OptionSpec { name, kind, required: true }
}

const fn takes(name: &'static str, kind: Kind) -> OptionSpec {
    OptionSpec { name, kind, required: false }
}

const fn spec(
    name: &'static str,
    access: Access,
    options: &'static [OptionSpec],
    read: ParseOptions,
) -> Spec {
    Spec { name, access, options, offered: Offered::Everywhere, read }
}

#[rustfmt::skip]
pub static COMMANDS: &[Spec] = {
    use Access::{Anyone, Askers, Moderators};
    use Command::{ChangeSettings, Daily, LookUp};
    use Kind::{Channel, Flag, Number, OneOf, Person, Question, Role, Suggested, Text, TypedOnly};
    use Offered::{InCommunities, WithoutButtons, WithoutEphemeralReplies};

    const DATE: &[OptionSpec] = &[takes("date", Suggested(Suggest::Date))];
    const NAME: &[OptionSpec] = &[needs("name", Text)];
    const SCHEDULE: &[OptionSpec] = &[needs("id", Suggested(Suggest::Schedule))];
    const ROLE_AND_CHANNEL: &[OptionSpec] = &[takes("role", Role), takes("channel", Channel)];
    const PERSON: &[OptionSpec] = &[needs("person", Person)];
    const POST: OptionSpec = takes("post", OneOf(Content::VARIANTS));
    const ZONE: OptionSpec = takes("timezone", Suggested(Suggest::Zone));
    const LANGUAGE: OptionSpec = takes("language", Suggested(Suggest::Language));
    &[
        spec("ask", Askers, &[needs("question", Question), takes("private", Flag)],
            |typed| Ok(ask_or_choose(typed))),
        spec("faq", Askers, &[takes("title", Suggested(Suggest::Title))],
            |typed| Ok(Command::Faq { title: typed.optional("title") })).only(InCommunities),
        spec("readings", Askers, DATE, |typed| Ok(day(Content::Readings, typed))),
        spec("saints", Askers, DATE, |typed| Ok(day(Content::Saints, typed))),
        spec("today", Askers, DATE, |typed| Ok(day(Content::Both, typed))),
        spec("week", Askers, DATE, |typed| Ok(day(Content::Week, typed))),
        spec("search", Askers, &[needs("query", Text)],
            |typed| Ok(LookUp(Lookup::Search(typed.text("query"))))),
        spec("document", Askers, &[needs("id", Text)],
            |typed| Ok(LookUp(Lookup::Document(typed.text("id"))))),
        spec("quote", Askers, &[needs("reference", Text)], quote),
        spec("saint", Askers, NAME, |typed| Ok(saint(typed))),
        spec("pope", Askers, NAME, |typed| Ok(profile(Profile::Pope, typed))),
        spec("clergy", Askers, NAME, |typed| Ok(profile(Profile::Clergy, typed))),
        spec("diocese", Askers, NAME, |typed| Ok(profile(Profile::Diocese, typed))),
        spec("stats", Askers, &[needs("diocese", Text), takes("metric", Text)], stats),
        spec("private", Askers, &[takes("question", Question)], private).only(WithoutEphemeralReplies),
        spec("more", Anyone, &[], |_| Ok(Command::More)).only(WithoutButtons),
        spec("pick", Anyone, &[needs("number", Number)], pick).only(WithoutButtons),
        spec("retry", Askers, &[], |_| Ok(Command::Retry { job: None })).only(WithoutButtons),
        spec("report", Anyone, &[takes("reason", Text)],
            |typed| Ok(judge(Judgement::Report, typed, "reason"))).only(WithoutEphemeralReplies),
        spec("new", Anyone, &[], |_| Ok(Command::New)),
        spec("status", Anyone, &[], |_| Ok(Command::Status)),
        spec("cancel", Anyone, &[], |_| Ok(Command::Cancel { job: None })),
        spec("forget", Anyone, &[], |_| Ok(Command::Forget)),
        spec("help", Anyone, &[takes("command", Text)],
            |typed| Ok(Command::Help { command: typed.optional("command") })),
        spec("setup", Moderators, &[takes("answer", TypedOnly)], setup),
        spec("save", Moderators, &[takes("title", Text)],
            |typed| Ok(judge(Judgement::Save, typed, "title"))).only(WithoutEphemeralReplies),
        spec("retract", Moderators, &[takes("note", Text)],
            |typed| Ok(judge(Judgement::Retract, typed, "note"))).only(WithoutEphemeralReplies),
        spec("unsave", Moderators, &[needs("title", Suggested(Suggest::Title))],
            |typed| Ok(Command::Unsave { title: typed.text("title") })),
        spec("daily list", Moderators, &[], |_| Ok(Daily(DailyCommand::List))),
        spec("daily add", Moderators, &[
            needs("when", Text), ZONE, POST, takes("channel", Channel), takes("role", Role), LANGUAGE,
        ], add_schedule),
        spec("daily edit", Moderators, &[
            needs("id", Suggested(Suggest::Schedule)), takes("when", Text), ZONE, POST, LANGUAGE,
            takes("channel", Channel), takes("role", Role),
        ], edit_schedule),
        spec("daily preview", Moderators, &[POST],
            |typed| Ok(Daily(DailyCommand::Preview(content(typed)?)))),
        spec("daily pause", Moderators, SCHEDULE,
            |typed| Ok(Daily(DailyCommand::Pause { id: typed.text("id") }))),
        spec("daily resume", Moderators, SCHEDULE,
            |typed| Ok(Daily(DailyCommand::Resume { id: typed.text("id") }))),
        spec("daily remove", Moderators, SCHEDULE,
            |typed| Ok(Daily(DailyCommand::Remove { id: typed.text("id") }))),
        spec("settings show", Moderators, &[], |_| Ok(Command::ShowSettings)),
        spec("settings language", Moderators, &[needs("language", Suggested(Suggest::Language))],
            |typed| Ok(ChangeSettings(SettingsChange::Language(typed.setting("language", language)?)))),
        spec("settings timezone", Moderators, &[needs("timezone", Suggested(Suggest::Zone))],
            |typed| Ok(ChangeSettings(SettingsChange::Timezone(typed.setting("timezone", parse_zone)?)))),
        spec("settings calendar", Moderators, &[needs("calendar", Suggested(Suggest::Calendar))],
            |typed| Ok(ChangeSettings(SettingsChange::Calendar(typed.setting("calendar", Calendar::parse)?)))),
        spec("settings allow", Moderators, ROLE_AND_CHANNEL, |typed| allow(true, typed)),
        spec("settings disallow", Moderators, ROLE_AND_CHANNEL, |typed| allow(false, typed)),
        spec("settings caps", Moderators, &[takes("hourly", Number), takes("waiting", Number)], caps),
        spec("settings length", Moderators, &[needs("length", OneOf(Length::VARIANTS))], length),
        spec("settings block", Moderators, PERSON, |typed| block(true, typed)),
        spec("settings unblock", Moderators, PERSON, |typed| block(false, typed)),
        spec("settings pause", Moderators, &[], |_| Ok(ChangeSettings(SettingsChange::Pause(true)))),
        spec("settings resume", Moderators, &[], |_| Ok(ChangeSettings(SettingsChange::Pause(false)))),
        spec("settings moderators", Moderators, &[takes("role", Role)],
            |typed| Ok(ChangeSettings(SettingsChange::Moderators(typed.setting("role", as_typed)?)))),
        spec("settings alerts", Moderators, &[takes("channel", Channel)],
            |typed| Ok(ChangeSettings(SettingsChange::Alerts(typed.setting("channel", as_typed)?)))),
        spec("settings care", Moderators, &[needs("kind", OneOf(ConcernKind::VARIANTS)), takes("text", Text)], care),
        spec("settings account", Moderators, &[takes("action", OneOf(&["link", "unlink"]))], account),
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
        let features = platform.features();
        match self.offered {
            Offered::Everywhere => self.access != Access::Moderators || !features.operator_only,
            Offered::InCommunities => !features.operator_only,
            Offered::WithoutButtons => !features.buttons,
            Offered::WithoutEphemeralReplies => {
                !features.ephemeral_replies && !features.operator_only
            }
        }
    }

    pub fn options_on(&self, platform: Platform) -> impl Iterator<Item = &'static OptionSpec> {
        let is_typed = !platform.features().slash_commands;
        self.options.iter().filter(move |option| is_typed || option.kind != Kind::TypedOnly)
    }

    pub fn description(&self, language: Language) -> String {
        describe(self.name, language)
    }

    /// `!daily add when [timezone=] …`
    pub fn usage(&self, platform: Platform) -> String {
        let features = platform.features();
        let options = self.options_on(platform).enumerate().map(|(index, option)| {
            let named = if index > 0 && !features.slash_commands { "=" } else { "" };
            match option.required {
                true => format!(" {}", option.name),
                false => format!(" [{}{named}]", option.name),
            }
        });
        format!("{}{}{}", features.prefix, self.name, options.collect::<String>())
    }

    pub(super) fn parse(
        &self,
        invocation: &Invocation,
        platform: Platform,
    ) -> Result<Command, Mistake> {
        for option in self.options {
            match invocation.get(option.name) {
                Some(value) => option.check_length(value)?,
                None if option.required => {
                    let usage = self.usage(platform);
                    return Err(msg!("option-missing", option = option.name, usage = usage).into());
                }
                None => {}
            }
        }
        (self.read)(&Options { invocation, platform })
    }

    const fn only(self, offered: Offered) -> Self {
        Self { offered, ..self }
    }
}

/// The description of a command or of a group.
pub fn describe(name: &str, language: Language) -> String {
    language.text(&format!("command-{}", name.replace(' ', "-")))
}
