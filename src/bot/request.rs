//! One request as its handler sees it, and the one transaction in which it is acted on.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use super::answer::{Answer, Handled, Stop};
use super::pastoral::Concern;
use crate::chat::{Audience, Origin, Reply, Route, Threading};
use crate::config::Config;
use crate::context::Context;
use crate::document::Block;
use crate::language::{Language, Message};
use crate::magisterium::{Content, Edition};
use crate::outbox::{Courier, NewDelivery, Outbox, Purpose, Viewer};
use crate::settings::{Caps, Settings};
use crate::store::{self, Pseudonym, Store, Transaction, Vault};

/// No handler can change it.
pub(super) struct Request<'a> {
    pub origin: &'a Origin,
    pub config: &'a Config,
    pub vault: &'a Vault,
    /// Its name in the store and in the log.
    pub id: String,
    pub person: Pseudonym,
    pub settings: Settings,
    pub language: Language,
    pub now: Timestamp,
    pub concern: Option<Concern>,
    /// The way to its audience.
    pub route: Route,
}

/// It begins on first use, so a handler does anything slow before that.
pub(super) struct RequestTransaction<'a> {
    store: &'a Store,
    request: &'a str,
    now: Timestamp,
    begun: Option<Transaction>,
}

impl<'a> Request<'a> {
    /// Its route leads straight back to where it came from.
    pub fn new(
        context: &'a Context,
        origin: &'a Origin,
        settings: Settings,
        audience: Audience,
        concern: Option<Concern>,
    ) -> Self {
        let vault = context.store.vault();
        let platform = origin.place.platform;
        let language = language_for(origin, &settings, &context.config);
        Self {
            origin,
            config: &context.config,
            vault,
            id: vault.message_id(platform, &origin.id),
            person: vault.pseudonym(platform, &origin.person),
            settings,
            language,
            now: context.clock.now(),
            concern,
            route: route_back(origin, audience, language),
        }
    }

    pub fn audience(&self) -> Audience {
        self.route.audience
    }

    /// Whether its replies go to a direct chat, and not to where it was typed.
    pub fn is_moved(&self) -> bool {
        self.route.place.channel != self.origin.place.channel
    }

    pub fn prefix(&self) -> &'static str {
        self.origin.features().prefix
    }

    /// Those in which its words are read first: the asker's, and then the community's.
    pub fn languages(&self) -> [Language; 2] {
        [self.language, self.settings.language(self.config)]
    }

    pub fn today(&self) -> Date {
        self.settings.zone(self.config).to_datetime(self.now).date()
    }

    /// For a day in the community's calendar.
    pub fn edition(&self, content: Content, date: Date) -> Edition {
        Edition::new(content, date, self.settings.calendar(self.config))
    }

    /// `None` for the operator, who has none.
    pub fn caps(&self) -> Option<Caps> {
        (!self.origin.features().operator_only).then(|| self.settings.caps(self.config))
    }

    /// Invites a moderator to choose a country, if the community's calendar has none.
    pub fn calendar_invitation(&self, settings: &Settings, language: Language) -> Option<Block> {
        let invitation = settings.calendar(self.config)?.invitation(self.prefix())?;
        Some(Block::note(language.say(&invitation)))
    }

    pub fn paragraph(&self, message: Message) -> Block {
        Block::paragraph(self.language.say(&message))
    }

    pub fn say(&self, message: Message) -> Handled {
        Ok(Answer::Say(vec![self.paragraph(message)].into()))
    }

    /// There is none while the platform's adapter is starting or stopping.
    pub fn courier(&self, outbox: &Outbox) -> Result<Arc<dyn Courier>, Stop> {
        outbox.courier(self.origin.place.platform).ok_or(Stop::Ignored)
    }

    pub fn viewer(&self, outbox: &Outbox, plain: bool) -> Result<Viewer, Stop> {
        let platform = self.origin.place.platform;
        let courier = self.courier(outbox)?;
        Ok(Viewer { platform, courier, plain, language: self.language, since: None })
    }

    /// Puts a short reply into the outbox, ahead of any answer to this request. `part` tells it
    /// from the request's other replies.
    pub async fn remark(
        &self,
        tx: &mut Transaction,
        outbox: &Outbox,
        part: &str,
        route: Route,
        reply: &Reply,
    ) -> Result<(), Stop> {
        let new = NewDelivery::of_request(self.vault, &self.id, part, route, Purpose::Remark);
        Ok(outbox.send(tx, new, reply).await?)
    }
}

/// The person's own, where the platform tells it, and else the community's.
pub(super) fn language_for(origin: &Origin, settings: &Settings, config: &Config) -> Language {
    origin.locale.as_deref().and_then(Language::parse).unwrap_or_else(|| settings.language(config))
}

pub(super) fn route_back(origin: &Origin, audience: Audience, language: Language) -> Route {
    let floods_no_channel = origin.is_direct() || origin.place.thread.is_some();
    let has_room = floods_no_channel && origin.invited && audience != Audience::Ephemeral;
    let is_reply = origin.token.is_none() && !origin.is_direct();
    Route {
        audience,
        person: Some(origin.person.clone()),
        request: is_reply.then(|| origin.id.clone()),
        token: origin.token.clone(),
        plain: origin.plain,
        threading: if has_room { Threading::Here } else { Threading::Paged },
        ..Route::to(origin.place.clone(), Some(origin.community.clone()), language)
    }
}

impl<'a> RequestTransaction<'a> {
    pub fn new(store: &'a Store, request: &'a Request) -> Self {
        Self { store, request: &request.id, now: request.now, begun: None }
    }

    /// Stops a request that has been acted on before.
    pub async fn begin(&mut self) -> Result<&mut Transaction, Stop> {
        let tx = match self.begun.take() {
            Some(tx) => tx,
            None => {
                let mut tx = self.store.write().await?;
                if !tx.first_sight(self.request, self.now).await? {
                    return Err(Stop::Seen);
                }
                tx
            }
        };
        Ok(self.begun.insert(tx))
    }

    pub fn roll_back(&mut self) {
        self.begun = None;
    }

    pub async fn commit(self) -> store::Result<()> {
        match self.begun {
            Some(tx) => tx.commit().await,
            None => Ok(()),
        }
    }
}
