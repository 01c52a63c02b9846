//! A message from the bot, as a person sees it.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::LazyLock;

use jiff::Timestamp;
use regex::Regex;
use serde_json::Value;

use super::world::{Message, World};
use super::{Id, wire};
use crate::support::stand_in::Lenient;

/// `Display` gives a form for snapshots, without the ids and times that vary between runs.
#[derive(Clone, Debug)]
pub struct Said {
    pub id: Id,
    pub channel: Id,
    pub at: Timestamp,
    /// The content and all the text of the embeds, in reading order.
    pub text: String,
    pub colour: Option<u64>,
    pub ephemeral: bool,
    /// Whom it would alert, as `@everyone`, `<@user>` or `<@&role>`.
    pub pings: Vec<String>,
    /// The labels of the buttons that are not disabled.
    pub buttons: Vec<String>,
    /// The labels of the options of its select menu.
    pub options: Vec<String>,
    pub files: Vec<String>,
    /// Whether it changed what could already be read. Completing a deferral does not.
    pub edit: bool,
    /// The JSON that the bot sent, for whatever is not above.
    pub body: Value,
}

impl Said {
    pub(super) fn new(world: &World, id: Id, edit: bool) -> Self {
        let message = &world.messages[&id];
        let body = &message.body;
        let embeds = body["embeds"].items();
        let text = [body["content"].text()].into_iter().chain(embeds.iter().flat_map(embed_text));
        let enabled = || components(body).filter(|component| component["disabled"] != true);
        let label = |labelled: &Value| labelled["label"].text().to_owned();
        let files = body["attachments"].items().iter();
        Self {
            id,
            channel: message.channel,
            at: (world.now)(),
            text: text.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n"),
            colour: embeds.iter().find_map(|embed| embed["color"].as_u64()),
            ephemeral: message.ephemeral,
            pings: pings(world, message).iter().map(Ping::to_string).collect(),
            buttons: enabled().filter(|component| component["type"] == BUTTON).map(label).collect(),
            options: enabled()
                .flat_map(|component| component["options"].items())
                .map(label)
                .collect(),
            files: files.map(|file| file["filename"].text().to_owned()).collect(),
            edit,
            body: body.clone(),
        }
    }
}

impl fmt::Display for Said {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (applies, note) in [(self.edit, "edited"), (self.ephemeral, "private")] {
            if applies {
                writeln!(f, "({note})")?;
            }
        }
        if let Some(colour) = self.colour {
            writeln!(f, "(colour #{colour:06x})")?;
        }
        f.write_str(&self.text)?;
        let lists = [
            ("files", &self.files),
            ("options", &self.options),
            ("buttons", &self.buttons),
            ("pings", &self.pings),
        ];
        for (name, list) in lists.iter().filter(|(_, list)| !list.is_empty()) {
            write!(f, "\n({name}: {})", list.join(" | "))?;
        }
        Ok(())
    }
}

pub const BUTTON: u8 = 2;

pub fn components(body: &Value) -> impl Iterator<Item = &Value> {
    body["components"].items().iter().flat_map(|row| row["components"].items())
}

/// The strings of an embed that are shown, which are also those that count towards its limit.
pub fn embed_text(embed: &Value) -> impl Iterator<Item = &str> {
    let fields = embed["fields"].items().iter();
    [&embed["author"]["name"], &embed["title"], &embed["description"]]
        .into_iter()
        .chain(fields.flat_map(|field| [&field["name"], &field["value"]]))
        .chain([&embed["footer"]["text"]])
        .map(Value::text)
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Ping {
    Everyone,
    Role(Id),
    User(Id),
}

impl fmt::Display for Ping {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Everyone => f.write_str("@everyone"),
            Self::Role(id) => write!(f, "<@&{id}>"),
            Self::User(id) => write!(f, "<@{id}>"),
        }
    }
}

/// The mentions in a message's content that its `allowed_mentions` lets through.
pub fn pings(world: &World, message: &Message) -> BTreeSet<Ping> {
    static MENTION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("@everyone|@here|<@([!&]?)([0-9]{1,19})>").unwrap());

    let policy = &message.body["allowed_mentions"];
    let allows = |kind: &str, id: Option<Id>| {
        if policy.is_null() {
            return kind == "users" || message.interaction.is_none();
        }
        policy["parse"].items().iter().any(|parsed| parsed == kind)
            || policy[kind].items().iter().any(|listed| wire::id(listed) == id)
    };
    let written = MENTION.captures_iter(message.body["content"].text()).filter_map(|mention| {
        let id = mention.get(2).and_then(|id| id.as_str().parse().ok());
        let (kind, ping) = match id {
            None => ("everyone", Ping::Everyone),
            Some(id) if &mention[1] == "&" => ("roles", Ping::Role(id)),
            Some(id) => ("users", Ping::User(id)),
        };
        allows(kind, id).then_some(ping)
    });
    let original = message.replies_to.and_then(|id| world.messages.get(&id));
    let replied = original.filter(|_| policy["replied_user"] == true);
    written.chain(replied.map(|original| Ping::User(original.author))).collect()
}
