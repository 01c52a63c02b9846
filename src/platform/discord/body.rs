//! A message as the body of a Discord message.

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, ChannelType, CreateActionRow, CreateButton, CreateEmbed, CreateEmbedFooter,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};

use super::render;
use super::rest::{CHART_FILE, Request};
use crate::chat::{Action, InteractionToken, Picture, SetupStep};
use crate::document::Document;
use crate::outbox::{Button, OutgoingMessage, Page};
use crate::text::{length, shorten};

/// An embed's description takes 4096, and a message's content 2000, with the footer and a mention.
const EMBED_PAGE: usize = 4000;
const PLAIN_PAGE: usize = 1700;
const FOOTER_LENGTH: usize = 200;

pub struct Body {
    pub json: Value,
    pub png: Option<Vec<u8>>,
}

pub fn pages(document: &Document, plain: bool) -> Vec<Page> {
    let pages = render::pages(document, if plain { PLAIN_PAGE } else { EMBED_PAGE });
    pages.into_iter().map(|text| Page { text, html: None }).collect()
}

impl Body {
    /// It sets every field, so that as an edit it leaves nothing of the old message. It pings
    /// nobody.
    pub fn new(message: &OutgoingMessage, plain: bool) -> Self {
        let footer = message.footer.as_deref().map(|footer| shorten(footer, FOOTER_LENGTH));
        let mut json = json!({
            "content": "",
            "embeds": [],
            "attachments": [],
            "components": components(message),
            "allowed_mentions": { "parse": [] },
        });
        // A rich page is too long for plain content, and a response can always have an embed.
        if plain && length(&message.page.text) <= PLAIN_PAGE {
            let footer = footer.map(|footer| format!("\n-# {}", render::escape(&footer)));
            json["content"] = json!(format!("{}{}", message.page.text, footer.unwrap_or_default()));
            return Self { json, png: None };
        }

        let mut embed = CreateEmbed::new().description(&message.page.text);
        if let Some(footer) = footer {
            embed = embed.footer(CreateEmbedFooter::new(footer));
        }
        if let Some(colour) = message.colour {
            embed = embed.colour(colour);
        }
        let mut png = None;
        match &message.picture {
            Some(Picture::Remote { link, .. }) => embed = embed.thumbnail(link.as_str()),
            Some(Picture::Png { bytes, alt }) => {
                embed = embed.attachment(CHART_FILE);
                json["attachments"] =
                    json!([{ "id": 0, "filename": CHART_FILE, "description": shorten(alt, 1024) }]);
                png = Some(bytes.clone());
            }
            None => {}
        }
        json["embeds"] = json!([embed]);
        Self { json, png }
    }

    pub fn hash(&self) -> blake3::Hash {
        blake3::hash(self.json.to_string().as_bytes())
    }

    pub fn request(self, method: Method, path: String) -> Request {
        Request::new(method, path, Some(self.json)).with_png(self.png)
    }

    /// A further message after an interaction's response, which only its person sees.
    pub fn private_follow_up(self, token: &InteractionToken) -> Request {
        self.ephemeral(true).request(Method::POST, format!("/webhooks/{}", token.secret))
    }

    pub fn ephemeral(mut self, ephemeral: bool) -> Self {
        if ephemeral {
            self.json["flags"] = json!(MessageFlags::EPHEMERAL);
        }
        self
    }

    /// Puts a mention in front, and lets it alone ping. `kind` is `users` or `roles`.
    pub fn ping(&mut self, kind: &str, id: &str) {
        let sign = if kind == "roles" { "&" } else { "" };
        let content =
            format!("<@{sign}{id}>\n{}", self.json["content"].as_str().unwrap_or_default());
        self.json["content"] = json!(content.trim_end());
        self.json["allowed_mentions"][kind] = json!([id]);
    }
}

fn components(message: &OutgoingMessage) -> Vec<CreateActionRow> {
    let mut rows = Vec::new();
    if let Some((action, menu)) = &message.menu {
        let option = |(index, choice): (usize, &crate::chat::Choice)| {
            let number = if menu.listed { format!("{}. ", index + 1) } else { String::new() };
            CreateSelectMenuOption::new(
                shorten(&format!("{number}{}", choice.label), 100),
                index.to_string(),
            )
        };
        let options = menu.choices.iter().enumerate().map(option).collect();
        let select =
            CreateSelectMenu::new(action.to_string(), CreateSelectMenuKind::String { options });
        rows.push(CreateActionRow::SelectMenu(select.placeholder(shorten(&menu.prompt, 150))));
    }
    let mut buttons = Vec::new();
    for Button { label, action, .. } in &message.buttons {
        let style = match action {
            Action::SetupChannel(_) => {
                let kind = CreateSelectMenuKind::Channel {
                    channel_types: Some(vec![ChannelType::Text, ChannelType::News]),
                    default_channels: None,
                };
                let select = CreateSelectMenu::new(action.to_string(), kind).placeholder(label);
                rows.push(CreateActionRow::SelectMenu(select));
                continue;
            }
            Action::Cancel { .. } => ButtonStyle::Danger,
            Action::Page { .. } | Action::ShowTexts { .. } | Action::Report { .. } => {
                ButtonStyle::Secondary
            }
            Action::Setup(step) if *step != SetupStep::Language => ButtonStyle::Secondary,
            _ => ButtonStyle::Primary,
        };
        buttons.push(CreateButton::new(action.to_string()).label(shorten(label, 80)).style(style));
    }
    if !buttons.is_empty() {
        rows.push(CreateActionRow::Buttons(buttons));
    }
    rows
}
