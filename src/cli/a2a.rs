//! `ambo a2a`: the three methods, one attempt each.

use std::time::Duration;

use anyhow::{anyhow, bail};
use clap::{Args, Subcommand};

use super::print;
use crate::a2a::{Client, Error, Finished, Part, State, Task, UserMessage};
use crate::chat::AccountId;
use crate::clock::between;
use crate::document::{Block, Document};
use crate::language::Language;
use crate::magisterium::{Outcome, Skill, explain, present};
use crate::platform::terminal;
use crate::service::Service;

#[derive(Subcommand)]
pub enum Method {
    /// message/send: ask, and print the answer
    Send {
        /// The skill's id [default: catholic_qa]
        #[arg(long, value_name = "ID")]
        skill: Option<String>,
        /// The contextId of a conversation to go on with
        #[arg(long, value_name = "ID")]
        context: Option<String>,
        /// A JSON object to send as a data part
        #[arg(long, value_name = "JSON", value_parser = json_object)]
        data: Option<serde_json::Value>,
        #[arg(required_unless_present = "data")]
        text: Vec<String>,
        #[command(flatten)]
        output: Output,
    },
    /// tasks/get: print a task again
    Get {
        id: String,
        #[command(flatten)]
        output: Output,
    },
    /// tasks/cancel: cancel a task that is still running
    Cancel {
        id: String,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(Args)]
pub struct Output {
    /// Print the raw result
    #[arg(long)]
    json: bool,
}

fn json_object(text: &str) -> Result<serde_json::Value, serde_json::Error> {
    serde_json::from_str::<serde_json::Map<_, _>>(text).map(Into::into)
}

pub async fn run(service: &Service, method: Method) -> anyhow::Result<()> {
    let accounts = &service.accounts;
    let (finished, output) = match &method {
        Method::Send { skill, context, data, text, output } => {
            let text = (!text.is_empty()).then(|| Part::Text { text: text.join(" ") });
            let parts =
                text.into_iter().chain(data.clone().map(|data| Part::Data { data })).collect();
            let skill = skill.as_deref().unwrap_or(Skill::CatholicQa.id()).to_lowercase();
            let message = UserMessage { parts, skill: Some(skill), context: context.clone() };
            (send(service, &message).await?, output)
        }
        Method::Get { id, output } => {
            let get = |client: Client, token| async move { client.get(&token, id).await };
            (accounts.call(&AccountId::Operator, None, get).await, output)
        }
        Method::Cancel { id, output } => {
            let cancel = |client: Client, token| async move { client.cancel(&token, id).await };
            let finished = accounts.call(&AccountId::Operator, None, cancel).await;
            if let Err(error @ Error::InvalidParams) = finished {
                bail!("That task cannot be canceled; it has probably finished. ({error})");
            }
            (finished, output)
        }
    };
    let Finished { raw, task } = finished.map_err(|error| failure(service, &error))?;
    let state = task.state;
    if output.json {
        print(&format!("{raw:#}"))?;
    } else {
        print(&terminal::show(&describe(task, service.core.context.config.language)))?;
    }
    let unanswered = matches!(method, Method::Send { .. }) && !state.has_answer();
    if unanswered || matches!(state, State::Failed | State::Rejected) {
        return Err(failure(service, &Error::Unfinished(state)));
    }
    Ok(())
}

/// What the task holds, and then its state and ids.
fn describe(task: Task, language: Language) -> Document {
    let outcome = Outcome::of_parts(task.parts);
    let mut blocks = match task.state {
        state if outcome.is_empty() && !state.has_answer() => Vec::new(),
        State::Completed if present::has_sources(&outcome) => {
            let answer = present::answer(&outcome, None, language);
            let credit = answer.footer.map(Block::note);
            [answer.document.blocks, answer.details.blocks, Vec::from_iter(credit)].concat()
        }
        _ => {
            let credit = Block::note(present::powered_by(language));
            let result = present::result(&outcome, language);
            [result.document.blocks, result.details.blocks, vec![credit]].concat()
        }
    };
    let named = |name, value: Option<String>| value.map(|value| format!("{name} {value}"));
    let facts =
        [Some(task.state.to_string()), named("task", task.id), named("context", task.context)];
    blocks.push(Block::note(facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")));
    blocks.into()
}

/// One call within the quota that a running bot shares, or none if that is spent.
async fn send(service: &Service, message: &UserMessage) -> anyhow::Result<Result<Finished, Error>> {
    match take_slot(service, message).await? {
        Ok(slot) => send_in_slot(service, message, slot).await,
        Err(retry_after) => Ok(Err(Error::RateLimited { retry_after })),
    }
}

/// Like [`send`], but it waits for room in the quota.
pub async fn send_in_turn(
    service: &Service,
    message: &UserMessage,
) -> anyhow::Result<Result<Finished, Error>> {
    send_in_slot(service, message, wait_for_slot(service, message).await?).await
}

pub async fn wait_for_slot(service: &Service, message: &UserMessage) -> anyhow::Result<i64> {
    loop {
        match take_slot(service, message).await? {
            Ok(slot) => return Ok(slot),
            Err(wait) => {
                eprintln!("Waiting {} s for the quota…", wait.as_secs().max(1));
                tokio::time::sleep(wait).await;
            }
        }
    }
}

/// A slot, or how long it is until there may be one.
async fn take_slot(
    service: &Service,
    message: &UserMessage,
) -> anyhow::Result<Result<i64, Duration>> {
    let question = message.skill.as_deref() == Some(Skill::CatholicQa.id());
    let slot = service.queue.take_slot(&AccountId::Operator, question).await?;
    Ok(slot.map_err(|free_at| between(service.core.context.clock.now(), free_at)))
}

async fn send_in_slot(
    service: &Service,
    message: &UserMessage,
    slot: i64,
) -> anyhow::Result<Result<Finished, Error>> {
    let finished = service
        .accounts
        .call(&AccountId::Operator, Some(slot), |client: Client, token| async move {
            client.send(&token, message).await
        })
        .await;
    if let Err(Error::Unauthorized | Error::PlanRequired | Error::RateLimited { .. }) = finished {
        let mut tx = service.core.context.store.write().await?;
        tx.refund_call(slot).await?;
        tx.commit().await?;
    }
    Ok(finished)
}

fn failure(service: &Service, error: &Error) -> anyhow::Error {
    let advice = if *error == Error::Unauthorized {
        " Run `ambo login`, or set magisterium.token."
    } else {
        ""
    };
    anyhow!("{}{advice} ({error})", service.core.context.config.language.say(&explain(error)))
}
