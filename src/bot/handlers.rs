//! Which handler each command goes to.

use super::answer::{Answer, Handled, Stop, refuse, refuse_with};
use super::command::{Command, DailyCommand, Judgement, Mistake, SettingsChange, Subject};
use super::dispatch::Bot;
use super::input::Input;
use super::intent::Intent;
use super::request::{Request, RequestTransaction};
use super::{
    account, ask, choose, conversation, correct, day, help, hint, library, paging, saved,
    schedules, settings, settings_summary, setup, subject, waiting,
};
use crate::chat::{Action, SetupStep};
use crate::msg;
use crate::queue::Work;

impl Bot {
    pub(super) async fn run(
        &self,
        request: &Request<'_>,
        tx: &mut RequestTransaction<'_>,
        intent: &Intent,
        command: &Result<Command, Mistake>,
    ) -> Handled {
        let Self { context, accounts, queue, outbox, titles, .. } = self;
        let command = match command {
            Ok(command) => command,
            Err(Mistake::Said(why)) => return refuse(why.clone()),
            Err(Mistake::Misused { groups }) => {
                let usages = groups.iter().map(|group| help::subcommands(request, group));
                return refuse_with(Vec::from_iter(usages));
            }
        };
        match command {
            Command::Ask { question, subject, private } => {
                if !private
                    && matches!(subject, Subject::Surroundings)
                    && let Some(step) = setup::step_replied_to(request, &context.store).await?
                {
                    return self.set_up(request, tx, intent, Some(&step), Some(question)).await;
                }
                ask::ask(request, tx.begin().await?, queue, titles, question, subject).await
            }
            Command::Choose { chosen, instead_of, .. } => {
                let tx = tx.begin().await?;
                choose::choose(request, tx, queue, outbox, titles, chosen, instead_of.as_deref())
                    .await
            }
            Command::Faq { title } => {
                saved::faq(request, tx.begin().await?, outbox, titles, title.as_deref()).await
            }
            Command::Unsave { title } => {
                saved::unsave(request, tx.begin().await?, titles, title).await
            }
            Command::OpenJudgeForm { judgement, answer, form } => {
                let db = &mut context.store.read().await?;
                let label = match judgement {
                    Judgement::Report => {
                        correct::reportable(request, db, answer).await.map(|_| "form-report")
                    }
                    Judgement::Save => {
                        saved::savable(request, db, answer).await.map(|_| "form-save")
                    }
                    Judgement::Retract => {
                        correct::find(request, db, answer).await.map(|_| "form-retract")
                    }
                };
                Ok(Answer::Form(form.clone(), label?))
            }
            Command::Judge { judgement: Judgement::Report, answer, text } => {
                correct::report(request, tx, &context.store, outbox, answer, text.as_deref()).await
            }
            Command::Judge { judgement: Judgement::Save, answer, text } => {
                saved::save(request, tx.begin().await?, titles, answer, text.as_deref()).await
            }
            Command::Judge { judgement: Judgement::Retract, answer, text } => {
                correct::retract(request, tx, outbox, answer, text.as_deref()).await
            }
            Command::Setup { step, answer } => {
                self.set_up(request, tx, intent, step.as_ref(), answer.as_deref()).await
            }
            Command::OpenDirectChat => {
                ask::greet_in_private(request, tx.begin().await?, outbox).await
            }
            Command::OpenForm(Action::LinkAccount) => {
                Ok(Answer::Form(Action::LinkAccount, "form-address"))
            }
            Command::OpenForm(form @ Action::SetupForm(_)) => {
                Ok(Answer::Form(form.clone(), "form-setup"))
            }
            Command::OpenForm(action) => Ok(Answer::Form(action.clone(), "form-question")),
            Command::OpenFormAbout { message } => {
                subject::open_form_about(request, tx.begin().await?, message.as_deref()).await
            }
            Command::Day { content, date } => {
                day::day(request, tx, queue, outbox, *content, date.as_deref()).await
            }
            Command::DayTexts { content, date } => {
                day::texts(request, tx.begin().await?, queue, *content, *date).await
            }
            Command::Quote(typed) => library::quote(request, tx.begin().await?, queue, typed).await,
            Command::LookUp(lookup) => {
                library::look_up(request, tx.begin().await?, queue, Work::Lookup(lookup.clone()))
                    .await
            }
            Command::Pick { reply, index } => {
                let choice =
                    paging::choice(request, context, outbox, reply.as_deref(), *index).await?;
                // A choice is for the same audience as the pick.
                let picked = Intent::new(request.origin, Input::Command(choice));
                self.admit(request, picked.access, intent).await?;
                Box::pin(self.run(request, tx, intent, &picked.command)).await
            }
            Command::Page { reply, number, plain } => {
                paging::page(request, context, outbox, reply, *number, *plain).await
            }
            Command::More => paging::more(request, tx, context, outbox).await,
            Command::Cancel { job } => {
                waiting::cancel(request, tx.begin().await?, queue, job.as_deref()).await
            }
            Command::Retry { job } => {
                waiting::retry(request, tx.begin().await?, queue, job.as_deref()).await
            }
            Command::Status => {
                waiting::status(request, tx.begin().await?, context, queue, outbox).await
            }
            Command::New => conversation::start_afresh(request, tx.begin().await?).await,
            Command::Forget => waiting::forget(request, tx.begin().await?, queue).await,
            Command::Help { command } => self.overviews.help(request, outbox, command.as_deref()),
            Command::SmallTalk => request.say(msg!("small-talk")),
            Command::Daily(DailyCommand::Preview(content)) => {
                day::preview(request, tx, queue, outbox, *content).await
            }
            Command::Daily(DailyCommand::Add(options)) => {
                schedules::add_as_typed(request, tx, outbox, options).await
            }
            Command::Daily(DailyCommand::Edit { id, options }) => {
                schedules::edit(request, tx, &context.store, outbox, id, options).await
            }
            Command::Daily(DailyCommand::List) => schedules::list(request, tx.begin().await?).await,
            Command::Daily(DailyCommand::Pause { id }) => {
                schedules::pause(request, tx.begin().await?, id).await
            }
            Command::Daily(DailyCommand::Resume { id }) => {
                schedules::resume(request, tx.begin().await?, id).await
            }
            Command::Daily(DailyCommand::Remove { id }) => {
                schedules::remove(request, tx.begin().await?, id).await
            }
            Command::ShowSettings => {
                settings_summary::show(request, tx.begin().await?, accounts).await
            }
            Command::ChangeSettings(change) => {
                if let SettingsChange::Block { person, .. } = change {
                    self.direct_messages
                        .forget(&request.vault.pseudonym(request.origin.place.platform, person));
                }
                let change = settings::checked(request, outbox, change).await?;
                settings::change(request, tx.begin().await?, accounts, queue, &change).await
            }
            Command::LinkAccount => account::begin_link(request, tx, accounts, outbox).await,
            Command::FinishLink { address } => {
                account::finish_link(request, tx, &context.store, accounts, address).await
            }
            Command::UnlinkAccount => account::unlink(request, tx.begin().await?, accounts).await,
            Command::Hint(why) => hint::hint(request, tx.begin().await?, *why).await,
        }
    }

    /// Runs the command that an answer stands for, and asks the next question.
    async fn set_up(
        &self,
        request: &Request<'_>,
        tx: &mut RequestTransaction<'_>,
        intent: &Intent,
        step: Option<&SetupStep>,
        answer: Option<&str>,
    ) -> Handled {
        let store = &self.context.store;
        let (Some(answer), Some(step)) = (answer, setup::answered(request, store, step).await?)
        else {
            let first = step.unwrap_or(&SetupStep::Language);
            return setup::ask(request, tx.begin().await?, &self.queue, first, Vec::new()).await;
        };
        let (command, mut next) = setup::read(request, store, &step, answer.trim()).await?;
        let mut said = Vec::new();
        if let Some(command) = command {
            let command = Intent::new(request.origin, Input::Command(command)).command;
            match Box::pin(self.run(request, tx, intent, &command)).await {
                Ok(Answer::Say(reply)) => said = reply.document.blocks,
                Ok(_) => {}
                // The question is asked again, so that a reply to the refusal answers it.
                Err(Stop::Refused(why)) => {
                    tx.roll_back();
                    said.push(request.paragraph(why));
                    next = step;
                }
                Err(stop) => return Err(stop),
            }
        }
        setup::ask(request, tx.begin().await?, &self.queue, &next, said).await
    }
}
