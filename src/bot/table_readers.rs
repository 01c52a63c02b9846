//! From the options of a command in the table to its typed [`Command`].

use strum::VariantNames;

use super::chosen::Chosen;
use super::command::{
    AnswerRef, Command, DailyCommand, Judgement, Mistake, ScheduleOptions, SettingsChange, Subject,
};
use super::options::{Options, RESET};
use super::pastoral::ConcernKind;
use crate::calendar::{names_a_day, parse_zone};
use crate::language::{Language, Message};
use crate::magisterium::{Content, Lookup, Profile};
use crate::msg;
use crate::settings::Length;

fn ask(question: String, private: bool) -> Command {
    Command::Ask { question, subject: Subject::Surroundings, private }
}

/// Only a menu's choice names a job, since nobody can type an option that the table does not list.
pub(super) fn ask_or_choose(typed: &Options) -> Command {
    let question = typed.text("question");
    let private = typed.flag("private");
    match Chosen::read(&question) {
        Some(chosen) => Command::Choose { chosen, private, instead_of: typed.optional("job") },
        None => ask(question, private),
    }
}

pub(super) fn judge(judgement: Judgement, typed: &Options, option: &str) -> Command {
    Command::Judge { judgement, answer: AnswerRef::RepliedTo, text: typed.optional(option) }
}

pub(super) fn setup(typed: &Options) -> Result<Command, Mistake> {
    Ok(Command::Setup { step: typed.text("step").parse().ok(), answer: typed.optional("answer") })
}

pub(super) fn as_typed(text: &str) -> Result<String, Message> {
    Ok(text.into())
}

pub(super) fn care(typed: &Options) -> Result<Command, Mistake> {
    // Where options are typed, the first one takes all the loose words.
    let words = typed.text("kind");
    let (kind, rest) = words.split_once(char::is_whitespace).unwrap_or((&words, ""));
    let unknown = msg!("option-not-one-of", choices = ConcernKind::VARIANTS.join(", "));
    let kind = kind.trim_end_matches([':', ',']).replace('_', "-").parse().or(Err(unknown))?;
    let contacts = typed.optional("text").or(Some(rest.trim().to_owned()));
    let contacts = contacts.filter(|text| !text.is_empty() && !text.eq_ignore_ascii_case(RESET));
    Ok(Command::ChangeSettings(SettingsChange::Care { kind, contacts }))
}

pub(super) fn private(typed: &Options) -> Result<Command, Mistake> {
    Ok(typed.optional("question").map_or(Command::OpenDirectChat, |question| ask(question, true)))
}

pub(super) fn day(content: Content, typed: &Options) -> Command {
    Command::Day { content, date: typed.optional("date") }
}

pub(super) fn quote(typed: &Options) -> Result<Command, Mistake> {
    Ok(Command::Quote(typed.text("reference")))
}

/// `saint today` is a slip for `saints today`.
pub(super) fn saint(typed: &Options) -> Command {
    match typed.optional("name").filter(|name| names_a_day(name)) {
        None => profile(Profile::Saint, typed),
        date => Command::Day { content: Content::Saints, date },
    }
}

pub(super) fn profile(kind: Profile, typed: &Options) -> Command {
    Command::LookUp(Lookup::Profile { kind, name: typed.text("name") })
}

pub(super) fn stats(typed: &Options) -> Result<Command, Mistake> {
    let metric = typed.optional("metric");
    Ok(Command::LookUp(Lookup::Stats { diocese: typed.text("diocese"), metric }))
}

pub(super) fn pick(typed: &Options) -> Result<Command, Mistake> {
    let index = typed.number("number")?.map_or(0, |number| number.get() as usize - 1);
    Ok(Command::Pick { reply: None, index })
}

pub(super) fn content(typed: &Options) -> Result<Content, Mistake> {
    Ok(typed.parsed("post", Content::parse)?.unwrap_or_default())
}

pub(super) fn add_schedule(typed: &Options) -> Result<Command, Mistake> {
    Ok(Command::Daily(DailyCommand::Add(schedule_options(typed, typed.text("when"))?)))
}

pub(super) fn edit_schedule(typed: &Options) -> Result<Command, Mistake> {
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

pub(super) fn language(name: &str) -> Result<Language, Message> {
    Language::parse(name).ok_or_else(|| {
        let describe = |language: &Language| format!("{} ({})", language.code(), language.name());
        let names: Vec<_> = Language::ALL.iter().map(describe).collect();
        msg!("option-not-one-of", choices = names.join(", "))
    })
}

pub(super) fn allow(allow: bool, typed: &Options) -> Result<Command, Mistake> {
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

pub(super) fn caps(typed: &Options) -> Result<Command, Mistake> {
    let hourly = typed.number("hourly")?;
    Ok(Command::ChangeSettings(SettingsChange::Caps { hourly, waiting: typed.number("waiting")? }))
}

pub(super) fn length(typed: &Options) -> Result<Command, Mistake> {
    let unknown = msg!("option-not-one-of", choices = Length::VARIANTS.join(", "));
    let length = typed.text("length").parse().or(Err(unknown))?;
    Ok(Command::ChangeSettings(SettingsChange::Length(length)))
}

pub(super) fn block(block: bool, typed: &Options) -> Result<Command, Mistake> {
    Ok(Command::ChangeSettings(SettingsChange::Block { block, person: typed.person("person")? }))
}

pub(super) fn account(typed: &Options) -> Result<Command, Mistake> {
    match typed.text("action").to_lowercase().as_str() {
        "" | "link" => Ok(Command::LinkAccount),
        "unlink" => Ok(Command::UnlinkAccount),
        _ => Err(msg!("option-not-one-of", choices = "link, unlink").into()),
    }
}
