//! The terminal: the same bot, for one person, with no chat service.

pub mod render;

use std::io::{IsTerminal, Write};
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::Core;
use crate::bot::{IncomingMessage, Intent};
use crate::chat::{Community, Origin, PersonId, Place, Platform};
use crate::document::Document;
use crate::outbox::{Capacity, Courier, Page, SendError, SendRequest};

const LOOK_EVERY: Duration = Duration::from_millis(5);
const SLOWEST_LOOK: Duration = Duration::from_millis(200);

struct Terminal;

/// For standard output, in colour if that is a terminal which wants it.
pub fn show(document: &Document) -> String {
    let styled = std::io::stdout().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    render::render(document, styled).trim_end().to_owned()
}

/// Reads standard input to its end, and returns when every answer has been shown.
pub async fn run(core: &Core) -> anyhow::Result<()> {
    let stop = CancellationToken::new();
    let reading = async {
        let _stop_sending_too = stop.drop_guard_ref();
        read(core).await
    };
    tokio::join!(core.deliver(Platform::Terminal, Arc::new(Terminal), &stop), reading).1
}

async fn read(core: &Core) -> anyhow::Result<()> {
    let interactive = std::io::stdin().is_terminal();
    if interactive {
        eprintln!("{}\n", core.context.config.language.text("terminal-welcome"));
    }
    let new_id = || Uuid::new_v4().simple().to_string();
    let place = Place::new(Platform::Terminal, new_id());
    let mut lines = BufReader::new(tokio::io::stdin()).split(b'\n');
    while let Some(line) = lines.next_segment().await? {
        let line = String::from_utf8_lossy(&line);
        let text = line.trim_start_matches('\u{feff}').trim();
        let Some(input) =
            IncomingMessage { text, addressed: true, has_attachment: false, mentions: None }
                .input()
                .filter(|_| !text.is_empty())
        else {
            continue;
        };
        let origin =
            Origin::new(new_id(), place.clone(), Community::Direct, PersonId::new("operator"));
        core.bot.handle(&origin, &Intent::new(&origin, input)).await?;
        // A script's next line may refer to this one's answer.
        if !interactive {
            finish(core).await?;
        }
    }
    finish(core).await
}

async fn finish(core: &Core) -> anyhow::Result<()> {
    let began = tokio::time::Instant::now();
    while core.context.store.read().await?.has_work_for(Platform::Terminal).await? {
        tokio::time::sleep((began.elapsed() / 10).clamp(LOOK_EVERY, SLOWEST_LOOK)).await;
    }
    Ok(())
}

#[async_trait]
impl Courier for Terminal {
    fn capacity(&self) -> Capacity {
        Capacity { answers: 1, posts: 0 }
    }

    fn pages(&self, document: &Document, _: bool) -> Vec<Page> {
        vec![Page { text: show(document), html: None }]
    }

    async fn send(&self, sending: SendRequest<'_>) -> Result<Option<String>, SendError> {
        let text = format!(
            "{}\n\n{}",
            sending.message.page.text,
            show(&sending.message.tail(false).into())
        );
        writeln!(std::io::stdout(), "{}\n", text.trim_end()).map_err(|_| SendError::Gone)?;
        Ok(Some(sending.key))
    }
}
