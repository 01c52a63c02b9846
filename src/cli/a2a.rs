//! `ambo a2a`: the three methods, one attempt each.

use anyhow::{anyhow, bail};
use clap::{Args, Subcommand};

use super::print;
use crate::a2a::{Client, Error, Finished, Message, Part, State};
use crate::accounts::OPERATOR;
use crate::clock::between;
use crate::document::Block;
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
    let (finished, output, sent) = match &method {
        Method::Send { skill, context, data, text, output } => {
            let text = (!text.is_empty()).then(|| Part::Text { text: text.join(" ") });
            let parts =
                text.into_iter().chain(data.clone().map(|data| Part::Data { data })).collect();
            let skill = skill.as_deref().unwrap_or(Skill::CatholicQa.id()).to_lowercase();
            (
                send(service, &Message { parts, skill: Some(skill), context: context.clone() })
                    .await?,
                output,
                true,
            )
        }
        Method::Get { id, output } => (
            accounts
                .call(OPERATOR, None, |client: Client, token| async move {
                    client.get(&token, id).await
                })
                .await,
            output,
            false,
        ),
        Method::Cancel { id, output } => {
            match accounts
                .call(OPERATOR, None, |client: Client, token| async move {
                    client.cancel(&token, id).await
                })
                .await
            {
                Err(error @ Error::InvalidParams) => {
                    bail!("That task cannot be canceled; it has probably finished. ({error})")
                }
                finished => (finished, output, false),
            }
        }
    };
    let Finished { raw, task } = finished.map_err(|error| failure(service, &error))?;
    let (state, language) = (task.state, service.core.context.config.language);
    if output.json {
        print(&serde_json::to_string_pretty(&raw)?)?;
    } else {
        let outcome = Outcome::of_parts(task.parts);
        let cited = outcome.data.iter().any(|data| data.get("citations").is_some());
        let mut blocks = match state {
            _ if outcome.is_empty() && !state.has_answer() => Vec::new(),
            State::Completed if cited => {
                let answer = present::answer(&outcome, language);
                answer.document.blocks.into_iter().chain(answer.footer.map(Block::note)).collect()
            }
            _ => [
                present::blocks(&outcome, language),
                vec![Block::note(present::powered_by(language))],
            ]
            .concat(),
        };
        let named = |name, value: Option<String>| value.map(|value| format!("{name} {value}"));
        let facts =
            [Some(state.to_string()), named("task", task.id), named("context", task.context)];
        blocks.push(Block::note(facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")));
        print(&terminal::show(&blocks.into()))?;
    }
    let failed = matches!(state, State::Failed | State::Rejected) || sent && !state.has_answer();
    if failed { Err(failure(service, &Error::Unfinished(state))) } else { Ok(()) }
}

/// One call within the quota that a running bot shares, or none if that is spent.
pub async fn send(service: &Service, message: &Message) -> anyhow::Result<Result<Finished, Error>> {
    let context = &service.core.context;
    let question = message.skill.as_deref() == Some(Skill::CatholicQa.id());
    let slot = match service.queue.take_slot(OPERATOR, question).await? {
        Ok(slot) => slot,
        Err(free_at) => {
            return Ok(Err(Error::RateLimited {
                retry_after: between(context.clock.now(), free_at),
            }));
        }
    };
    let finished = service
        .accounts
        .call(OPERATOR, Some(slot), |client: Client, token| async move {
            client.send(&token, message).await
        })
        .await;
    if let Err(Error::Unauthorized | Error::PlanRequired | Error::RateLimited { .. }) = finished {
        let mut db = context.store.write().await?;
        db.refund_call(slot).await?;
        db.commit().await?;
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
