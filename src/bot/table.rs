//! The one table of commands. Discord's registration, the `!` parser and `help` all read it, and
//! it alone knows the options by their names.
//!
//! A command's description is the message `command-NAME`, and an option's is `option-NAME`.

use strum::VariantNames;

use super::chosen::Chosen;
use super::command::{
    Access, AnswerRef, Command, DailyCommand, Judgement, Mistake, ScheduleOptions, SettingsChange,
    Subject,
};
use super::options::{Kind, OptionSpec, Options, RESET, Suggest};
use super::pastoral::ConcernKind;
use crate::calendar::{Calendar, names_a_day, parse_zone};
use crate::chat::{Invocation, Platform};
use crate::language::{Language, Message};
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

fn ask(question: String, private: bool) -> Command {
    Command::Ask { question, subject: Subject::Surroundings, private }
}

/// Only a menu's choice names a job, since nobody can type an option that the table does not list.
fn ask_or_choose(typed: &Options) -> Command {
    let question = typed.text("question");
    let private = typed.flag("private");
    match Chosen::read(&question) {
        Some(chosen) => Command::Choose { chosen, private, instead_of: typed.optional("job") },
        None => ask(question, private),
    }
}

fn judge(judgement: Judgement, typed: &Options, option: &str) -> Command {
    Command::Judge { judgement, answer: AnswerRef::RepliedTo, text: typed.optional(option) }
}

fn setup(typed: &Options) -> Result<Command, Mistake> {
    Ok(Command::Setup { step: typed.text("step").parse().ok(), answer: typed.optional("answer") })
}

fn as_typed(text: &str) -> Result<String, Message> {
    Ok(text.into())
}

fn care(typed: &Options) -> Result<Command, Mistake> {
    // Where options are typed, the first one takes all the loose words.
    let words = typed.text("kind");
    let (kind, rest) = words.split_once(char::is_whitespace).unwrap_or((&words, ""));
    let unknown = msg!("option-not-one-of", choices = ConcernKind::VARIANTS.join(", "));
    let kind = kind.trim_end_matches([':', ',']).replace('_', "-").parse().or(Err(unknown))?;
    let contacts = typed.optional("text").or(Some(rest.trim().to_owned()));
    let contacts = contacts.filter(|text| !text.is_empty() && !text.eq_ignore_ascii_case(RESET));
    Ok(Command::ChangeSettings(SettingsChange::Care { kind, contacts }))
}

fn private(typed: &Options) -> Result<Command, Mistake> {
    Ok(typed.optional("question").map_or(Command::OpenDirectChat, |question| ask(question, true)))
}

fn day(content: Content, typed: &Options) -> Command {
    Command::Day { content, date: typed.optional("date") }
}

fn quote(typed: &Options) -> Result<Command, Mistake> {
    Ok(Command::Quote(typed.text("reference")))
}

/// `saint today` is a slip for `saints today`.
fn saint(typed: &Options) -> Command {
    match typed.optional("name").filter(|name| names_a_day(name)) {
        None => profile(Profile::Saint, typed),
        date => Command::Day { content: Content::Saints, date },
    }
}

fn profile(kind: Profile, typed: &Options) -> Command {
    Command::LookUp(Lookup::Profile { kind, name: typed.text("name") })
}

fn stats(typed: &Options) -> Result<Command, Mistake> {
    let metric = typed.optional("metric");
    Ok(Command::LookUp(Lookup::Stats { diocese: typed.text("diocese"), metric }))
}

fn pick(typed: &Options) -> Result<Command, Mistake> {
    let index = typed.number("number")?.map_or(0, |number| number.get() as usize - 1);
    Ok(Command::Pick { reply: None, index })
}

fn content(typed: &Options) -> Result<Content, Mistake> {
    Ok(typed.parsed("post", Content::parse)?.unwrap_or_default())
}

fn add_schedule(typed: &Options) -> Result<Command, Mistake> {
    Ok(Command::Daily(DailyCommand::Add(schedule_options(typed, typed.text("when"))?)))
}

fn edit_schedule(typed: &Options) -> Result<Command, Mistake> {
    // Where options are typed, the first one takes all the loose words.
    let words = typed.text("id");
    let is_id =
        |(id, _): &(&str, &str)| id.chars().all(|sign| sign.is_ascii_hexdigit() || sign == '`');
    let (id, rest) = words.split_once(char::is_whitespace).filter(is_id).unwrap_or((&words, ""));
    let options = schedule_options(typed, format!("{} {rest}", typed.text("when")))?;
    Ok(Command::Daily(DailyCommand::Edit { id: id.into(), options }))
}

fn schedule_options(typed: &Options, words: String) -> Result<Box<ScheduleOptions>, Mistake> {
    let zone = typed.setting("timezone", parse_zone)?;
    let language = typed.setting("language", language)?;
    Ok(Box::new(ScheduleOptions {
        words,
        zone: typed.optional("timezone").map(|_| zone),
        content: typed.parsed("post", Content::parse)?,
        language: typed.optional("language").map(|_| language),
        channel: typed.optional("channel"),
        role: typed.optional("role"),
    }))
}

fn language(name: &str) -> Result<Language, Message> {
    Language::parse(name).ok_or_else(|| {
        let describe = |language: &Language| format!("{} ({})", language.code(), language.name());
        let names: Vec<_> = Language::ALL.iter().map(describe).collect();
        msg!("option-not-one-of", choices = names.join(", "))
    })
}

fn allow(allow: bool, typed: &Options) -> Result<Command, Mistake> {
    let role = typed.optional("role");
    let channel = typed.optional("channel");
    let is_wrong = role.is_none() && channel.is_none()
        || role.as_ref().is_some_and(|role| role.parse::<i64>().is_err())
        || channel.is_some() && !typed.platform.features().several_channels;
    if is_wrong {
        return Err(msg!("settings-audience", platform = typed.platform.name()).into());
    }
    Ok(Command::ChangeSettings(SettingsChange::Allow { allow, role, channel }))
}

fn caps(typed: &Options) -> Result<Command, Mistake> {
    let hourly = typed.number("hourly")?;
    Ok(Command::ChangeSettings(SettingsChange::Caps { hourly, waiting: typed.number("waiting")? }))
}

fn length(typed: &Options) -> Result<Command, Mistake> {
    let unknown = msg!("option-not-one-of", choices = Length::VARIANTS.join(", "));
    let length = typed.text("length").parse().or(Err(unknown))?;
    Ok(Command::ChangeSettings(SettingsChange::Length(length)))
}

fn block(block: bool, typed: &Options) -> Result<Command, Mistake> {
    Ok(Command::ChangeSettings(SettingsChange::Block { block, person: typed.person("person")? }))
}

fn account(typed: &Options) -> Result<Command, Mistake> {
    match typed.text("action").to_lowercase().as_str() {
        "" | "link" => Ok(Command::LinkAccount),
        "unlink" => Ok(Command::UnlinkAccount),
        _ => Err(msg!("option-not-one-of", choices = "link, unlink").into()),
    }
}
