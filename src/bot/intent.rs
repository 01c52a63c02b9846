//! A request parsed once: what it asks, who may ask that, and who may see the reply.

use super::command::{Access, AnswerRef, Command, Hint, Judgement, Mistake, Subject};
use super::input::Input;
use super::options::{Kind, OptionSpec};
use super::pastoral::{Concern, concern};
use super::small_talk::{is_assent, is_small_talk};
use super::table::Spec;
use crate::chat::{Action, Audience, Invocation, Origin};
use crate::msg;

/// The one field of the form that a question is typed into.
const FORM_QUESTION: OptionSpec =
    OptionSpec { name: "question", kind: Kind::Question, required: true };

/// The one field of the forms that take a reason, a title or a note.
const FORM_REMARK: OptionSpec = OptionSpec { name: "text", kind: Kind::Text, required: false };

/// It needs nothing from the store, so an adapter has it before any wait.
#[derive(Debug)]
pub struct Intent {
    pub(super) command: Result<Command, Mistake>,
    pub(super) access: Access,
    /// A pastoral reply is due whether or not the question is taken.
    pub(super) concern: Option<Concern>,
    pub(super) audience: Audience,
}

/// A command with its access, before its audience is decided.
struct ParsedInput {
    access: Access,
    command: Result<Command, Mistake>,
    concern: Option<Concern>,
}

impl Intent {
    pub fn new(origin: &Origin, input: Input) -> Self {
        let ParsedInput { access, command, concern } = match input {
            Input::Command(invocation) => read_command(origin, &invocation),
            Input::Action(action, typed) => read_action(origin, action, typed),
            Input::About(message) => {
                ParsedInput::of(Access::Askers, Command::OpenFormAbout { message })
            }
            Input::Prose(text) if is_pick(origin, &text) => {
                read_command(origin, &Invocation::new("pick").with("number", text))
            }
            Input::Prose(text) => {
                read_command(origin, &Invocation::new("ask").with("question", text))
            }
            Input::BareMention => read_bare_mention(origin),
            Input::Unknown(groups) => ParsedInput::mistake(Access::Anyone, unknown(origin, groups)),
            Input::Attachment { caption } => {
                // The caption may be all about the picture, so it is not asked without it.
                read_question(origin, &caption, Access::Askers, Ok(Command::Hint(Hint::NotText)))
            }
            Input::Hint(hint) => ParsedInput::of(Access::Askers, Command::Hint(hint)),
        };
        let audience = audience(origin, command.as_ref().ok(), concern.is_some());
        Self { command, access, concern, audience }
    }

    /// Whom to defer the response for, where an adapter must do so before the reply is known.
    /// `None` if it will be a form, which must come first or not at all.
    pub fn deferral(&self) -> Option<Audience> {
        (!self.opens_form()).then_some(self.audience)
    }

    /// An ordinary message that asks nothing, and so gets no reply.
    pub(super) fn is_chatter(&self, origin: &Origin) -> bool {
        origin.token.is_none() && matches!(self.command, Ok(Command::SmallTalk))
    }

    pub(super) fn opens_form(&self) -> bool {
        use Command::{OpenForm, OpenFormAbout, OpenJudgeForm};
        matches!(self.command, Ok(OpenForm(_) | OpenFormAbout { .. } | OpenJudgeForm { .. }))
    }
}

/// The one place that decides who may see a reply.
fn audience(origin: &Origin, command: Option<&Command>, is_concerning: bool) -> Audience {
    let can_be_ephemeral = origin.token.is_some();
    let is_alone_with_bot = origin.seen_by == Audience::Direct && origin.invited;
    // For what is nobody else's business. An ordinary message has been read by its room already.
    let personal = if can_be_ephemeral { Audience::Ephemeral } else { origin.seen_by };
    // For what nobody else may see, even if that takes a direct chat.
    let secret = if can_be_ephemeral { Audience::Ephemeral } else { Audience::Direct };
    match command {
        Some(Command::Ask { private: true, .. } | Command::LinkAccount) => secret,
        Some(Command::OpenDirectChat | Command::Choose { private: true, .. }) => secret,
        Some(Command::Ask { .. } | Command::Choose { .. })
            if is_concerning && !is_alone_with_bot =>
        {
            personal
        }
        Some(Command::Choose { .. } | Command::Faq { title: Some(_) }) => origin.seen_by,
        Some(
            Command::Ask { .. } | Command::Day { .. } | Command::LookUp(_) | Command::Quote(_),
        ) => origin.seen_by,
        Some(Command::Pick { .. } | Command::Retry { .. }) => origin.seen_by,
        _ => personal,
    }
}

impl ParsedInput {
    fn of(access: Access, command: Command) -> Self {
        Self { access, command: Ok(command), concern: None }
    }

    fn mistake(access: Access, mistake: impl Into<Mistake>) -> Self {
        Self { access, command: Err(mistake.into()), concern: None }
    }
}

/// A bare number, in reply to one of the bot's numbered lists.
fn is_pick(origin: &Origin, text: &str) -> bool {
    let replied = origin.replies_to.as_ref().filter(|replied| replied.by_bot);
    let offers_choice = replied
        .and_then(|replied| replied.text.as_ref())
        .is_some_and(|list| list.contains("!pick"));
    offers_choice && text.parse::<u8>().is_ok()
}

fn read_command(origin: &Origin, invocation: &Invocation) -> ParsedInput {
    let Some(spec) = Spec::named(&invocation.name) else {
        return ParsedInput::mistake(Access::Anyone, unknown(origin, Vec::new()));
    };
    let option = spec.options.iter().find(|option| option.kind == Kind::Question);
    let question = option.and_then(|option| invocation.get(option.name));
    let command = spec.parse(invocation, origin.place.platform);
    read_question(origin, question.unwrap_or_default(), spec.access, command)
}

/// Under a message it points at that message. To guess the question would spend one.
fn read_bare_mention(origin: &Origin) -> ParsedInput {
    let Some(replied) = &origin.replies_to else {
        return read_command(origin, &Invocation::new("help"));
    };
    let is_readable = replied.text.as_deref().is_some_and(|text| !text.trim().is_empty());
    let hint = if is_readable || replied.by_bot { Hint::NoQuestion } else { Hint::SubjectWithheld };
    ParsedInput::of(Access::Askers, Command::Hint(hint))
}

fn read_action(origin: &Origin, action: Action, typed: Option<String>) -> ParsedInput {
    use Access::{Anyone, Askers, Moderators};
    match (action, typed) {
        (Action::FollowUp { conversation }, Some(text)) => {
            read_form(origin, &text, Subject::Conversation(conversation))
        }
        (Action::AskReadings(date), Some(text)) => {
            read_form(origin, &text, Subject::Readings(date))
        }
        (Action::AskAbout { record }, Some(text)) => {
            read_form(origin, &text, Subject::Message { record })
        }
        (Action::LinkAccount, Some(address)) => finish_link(origin, address),
        (Action::LinkAccount, None) => {
            ParsedInput::of(Moderators, Command::OpenForm(Action::LinkAccount))
        }
        (Action::Cancel { job }, _) => ParsedInput::of(Anyone, Command::Cancel { job: Some(job) }),
        (Action::Retry { job }, _) => ParsedInput::of(Askers, Command::Retry { job: Some(job) }),
        (Action::ShowTexts { date, post }, _) => match post.parse() {
            Ok(content) => ParsedInput::of(Anyone, Command::DayTexts { content, date }),
            Err(_) => ParsedInput::mistake(Anyone, msg!("reply-expired")),
        },
        (Action::Report { answer }, typed) => {
            let form = Action::Report { answer: answer.clone() };
            read_judgement(Judgement::Report, AnswerRef::Id(answer), form, typed)
        }
        (Action::Save { message }, typed) => {
            let form = Action::Save { message: message.clone() };
            read_judgement(Judgement::Save, AnswerRef::Message(message), form, typed)
        }
        (Action::Retract { message }, typed) => {
            let form = Action::Retract { message: message.clone() };
            read_judgement(Judgement::Retract, AnswerRef::Message(message), form, typed)
        }
        (form @ Action::SetupForm(_), None) => ParsedInput::of(Moderators, Command::OpenForm(form)),
        (Action::Setup(step) | Action::SetupForm(step) | Action::SetupChannel(step), answer) => {
            ParsedInput::of(Moderators, Command::Setup { step: Some(step), answer })
        }
        (Action::Collect, _) => ParsedInput::of(Anyone, Command::Status),
        (Action::Page { reply, number, plain }, _) => {
            ParsedInput::of(Anyone, Command::Page { reply, number, plain })
        }
        (Action::Pick { reply }, picked) => match picked.and_then(|index| index.parse().ok()) {
            Some(index) => ParsedInput::of(Anyone, Command::Pick { reply: Some(reply), index }),
            None => ParsedInput::mistake(Anyone, msg!("reply-expired")),
        },
        (
            asks @ (Action::FollowUp { .. } | Action::AskReadings(_) | Action::AskAbout { .. }),
            None,
        ) => ParsedInput::of(Askers, Command::OpenForm(asks)),
    }
}

fn read_judgement(
    judgement: Judgement,
    answer: AnswerRef,
    form: Action,
    typed: Option<String>,
) -> ParsedInput {
    let access = if judgement == Judgement::Report { Access::Anyone } else { Access::Moderators };
    let Some(typed) = typed else {
        return ParsedInput::of(access, Command::OpenJudgeForm { judgement, answer, form });
    };
    if let Err(too_long) = FORM_REMARK.check_length(&typed) {
        return ParsedInput::mistake(access, too_long);
    }
    let text = Some(typed.trim().to_owned()).filter(|text| !text.is_empty());
    ParsedInput::of(access, Command::Judge { judgement, answer, text })
}

fn read_form(origin: &Origin, text: &str, subject: Subject) -> ParsedInput {
    let command = match FORM_QUESTION.check_length(text) {
        Err(too_long) => Err(too_long.into()),
        Ok(()) if text.trim().is_empty() => Err(msg!("question-empty").into()),
        Ok(()) => Ok(Command::Ask { question: text.trim().into(), subject, private: false }),
    };
    read_question(origin, text, Access::Askers, command)
}

/// Every way of asking passes through here.
fn read_question(
    origin: &Origin,
    question: &str,
    access: Access,
    command: Result<Command, Mistake>,
) -> ParsedInput {
    // Whatever else happens to a sign-in code, it must not go upstream as a question.
    if question.contains("/callback?") && question.contains("state=") {
        return finish_link(origin, question.into());
    }
    let concern = if question.is_empty() { None } else { concern(question) };
    let is_own_words = !question.is_empty() && !matches!(command, Ok(Command::Choose { .. }));
    if concern.is_none() && is_own_words && is_small_talk(question) && !is_assent(question) {
        return ParsedInput::of(Access::Anyone, Command::SmallTalk);
    }
    ParsedInput { access, command, concern }
}

/// In a direct chat nobody is a moderator, and only whoever began a link has its record.
fn finish_link(origin: &Origin, address: String) -> ParsedInput {
    let access = if origin.is_direct() { Access::Anyone } else { Access::Moderators };
    ParsedInput::of(access, Command::FinishLink { address })
}

fn unknown(origin: &Origin, groups: Vec<&'static str>) -> Mistake {
    if groups.is_empty() {
        return msg!("help-unknown", prefix = origin.features().prefix).into();
    }
    Mistake::Misused { groups }
}
