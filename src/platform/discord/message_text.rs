//! The words that a reader sees in a message, wherever Discord keeps them.

use std::time::Duration;

use serde_json::Value;
use serenity::all::{Embed, Message};

use super::rest::{Request, Rest};
use super::wire;

/// A form must open within three seconds.
const FETCH_WITHIN: Duration = Duration::from_secs(1);

/// Its content, its embeds, and what it forwards.
pub fn text_of(message: &Message) -> String {
    let own = [(&message.content, &message.embeds)];
    let forwarded = message.message_snapshots.iter().map(|sent| (&sent.content, &sent.embeds));
    let mut lines = Vec::new();
    for (content, embeds) in own.into_iter().chain(forwarded) {
        lines.push(content.as_str());
        lines.extend(embeds.iter().flat_map(embed_lines));
    }
    lines.retain(|line| !line.trim().is_empty());
    lines.join("\n")
}

/// As [`text_of`], and also of a message that is made of components. `None` if that cannot be read.
///
/// serenity drops such components and their flag, so a message that seems empty is fetched again.
pub async fn fetch_text_of(rest: &Rest, message: &Message) -> Option<String> {
    let text = text_of(message);
    let has_file = !message.attachments.is_empty()
        || message.message_snapshots.iter().any(|sent| !sent.attachments.is_empty());
    if !text.is_empty() || has_file || !message.sticker_items.is_empty() {
        return Some(text);
    }
    let request = Request::get(format!("/channels/{}/messages/{}", message.channel_id, message.id));
    let fetched = tokio::time::timeout(FETCH_WITHIN, rest.send(request)).await.ok()?.ok()?;
    let forwarded = wire::items(&fetched["message_snapshots"]).map(|sent| &sent["message"]);
    let lines: Vec<_> = forwarded.chain([&fetched]).flat_map(component_lines).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

fn embed_lines(embed: &Embed) -> impl Iterator<Item = &str> {
    let fields = embed.fields.iter().flat_map(|field| [&field.name, &field.value]);
    embed.title.iter().chain(&embed.description).chain(fields).map(String::as_str)
}

fn component_lines(parent: &Value) -> Vec<&str> {
    let mut lines = Vec::new();
    for component in wire::items(&parent["components"]) {
        lines.extend(component["content"].as_str());
        lines.extend(component_lines(component));
    }
    lines
}
