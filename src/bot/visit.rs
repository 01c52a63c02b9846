//! One request, from its arrival to its reply, in one transaction.

use jiff::Timestamp;

use super::pastoral::{Concern, concern};
use super::{Bot, First, Input, Response};
use crate::chat::{Action, Origin, Reply, Route, Threading};
use crate::document::{Block, Span};
use crate::language::{Language, Message};
use crate::msg;
use crate::outbox::{Envelope, Leaf, Purpose, Sheet};
use crate::settings::Settings;
use crate::store::{self, Db, Kept};

pub(super) struct Visit<'a> {
    pub bot: &'a Bot,
    pub origin: &'a Origin,
    /// The request's name in the store.
    pub id: String,
    /// The person's name in the store.
    pub person: String,
    pub settings: Settings,
    pub language: Language,
    pub now: Timestamp,
    pub concern: Option<Concern>,
    /// Whatever is said next is for this person alone.
    pub private: bool,
    /// Deleted rows must also leave the database's log.
    pub scrub: bool,
    db: Option<Db>,
}

pub(super) type Handled = Result<Answer, Stop>;

pub(super) enum Answer {
    /// Only to the person, where the platform can.
    Say(Reply),
    Page {
        kept: Kept,
        number: usize,
        plain: bool,
    },
    /// The outbox will fill in the response, once the queue is done with it if `queued`.
    Later {
        private: bool,
        queued: bool,
        notice: Option<(Route, Reply)>,
    },
    /// With the id of the label of its one field.
    Form(Action, &'static str),
    Nothing,
}

/// Whatever was written before a stop is rolled back.
pub(super) enum Stop {
    Refused(Message),
    RefusedWith(Box<Reply>),
    /// The request was seen before, or deserves no reply.
    Ignored,
    Store(store::Error),
}

pub(super) fn refuse<T>(why: Message) -> Result<T, Stop> {
    Err(Stop::Refused(why))
}

impl<'a> Visit<'a> {
    pub async fn begin(bot: &'a Bot, origin: &'a Origin, input: &Input) -> store::Result<Self> {
        let (context, platform) = (&bot.context, origin.place.platform);
        let spoken = origin.locale.as_deref().and_then(Language::parse);
        // Help in a known language needs nothing from the store, and so works when nothing else
        // does.
        let needless = spoken.is_some() && matches!(input, Input::Command(it) if it.name == "help");
        let settings: Settings = match needless || origin.is_direct() {
            true => Settings::default(),
            false => context.store.read().await?.settings(&origin.community).await?,
        };
        Ok(Self {
            bot,
            origin,
            id: bot.message_id(platform, &origin.id),
            person: context.store.vault().pseudonym(platform, &origin.person),
            language: spoken.unwrap_or_else(|| settings.language(&context.config)),
            settings,
            now: context.clock.now(),
            concern: None,
            private: origin.from_private,
            scrub: false,
            db: None,
        })
    }

    /// The request's transaction. It begins on first use, so anything slow must be done before.
    pub async fn db(&mut self) -> Result<&mut Db, Stop> {
        let db = match self.db.take() {
            Some(db) => db,
            None => {
                let mut db = self.bot.context.store.write().await?;
                if !db.first_sight(&self.id, self.now).await? {
                    return Err(Stop::Ignored);
                }
                db
            }
        };
        Ok(self.db.insert(db))
    }

    /// Notes whether these words call for a pastoral reply.
    pub fn watch(&mut self, text: &str) {
        self.concern = concern(text);
    }

    pub fn prefix(&self) -> &'static str {
        self.origin.place.platform.prefix()
    }

    pub fn paragraph(&self, message: Message) -> Block {
        Block::paragraph(self.language.say(&message))
    }

    pub fn say(&self, message: Message) -> Handled {
        Ok(Answer::Say(vec![self.paragraph(message)].into()))
    }

    /// A name in the store for another thing that this request gives rise to.
    pub fn id_for(&self, what: &str) -> String {
        self.bot.context.store.vault().digest(&[&self.id, what])
    }

    /// Straight back to where the request came from.
    pub fn route(&self) -> Route {
        let origin = self.origin;
        let roomy = origin.invited
            && !self.private
            && (origin.is_direct() || origin.place.thread.is_some());
        Route {
            person: Some(origin.person.clone()),
            request: origin
                .handle
                .is_none()
                .then(|| origin.id.clone())
                .filter(|_| !origin.is_direct()),
            handle: origin.handle.clone(),
            private: self.private && origin.handle.is_some(),
            secluded: origin.secluded,
            plain: origin.plain,
            threading: if roomy { Threading::Here } else { Threading::Paged },
            ..Route::to(origin.place.clone(), origin.community.clone(), self.language)
        }
    }

    /// Puts a short reply into the outbox, ahead of any answer to this request.
    pub async fn remark(&mut self, what: &str, route: Route, reply: Reply) -> Result<(), Stop> {
        let (bot, lane) = (self.bot, route.conversation.as_ref().unwrap_or(&self.id).clone());
        let envelope =
            Envelope { lane, ..Envelope::new(self.id_for(what), route, Purpose::Remark) };
        Ok(bot.outbox.send(self.db().await?, envelope, reply).await?)
    }

    pub async fn end(mut self, handled: Handled) -> store::Result<Response> {
        let answer = match handled {
            Ok(answer) => answer,
            Err(stop) => {
                self.db = None;
                match stop {
                    Stop::Refused(why) => Answer::Say(vec![self.paragraph(why)].into()),
                    Stop::RefusedWith(reply) => Answer::Say(*reply),
                    Stop::Ignored => Answer::Nothing,
                    Stop::Store(error) => return Err(error),
                }
            }
        };
        let response = match self.respond(answer).await {
            Ok(response) => response,
            Err(Stop::Store(error)) => return Err(error),
            Err(_) => return Ok(Response { first: First::Nothing, aside: None }),
        };
        if let Some(db) = self.db {
            db.commit().await?;
            self.bot.outbox.ring();
            if matches!(
                response.first,
                First::Show { queued: true, .. } | First::Defer { queued: true, .. }
            ) {
                self.bot.queue.ring();
            }
        }
        if self.scrub {
            self.bot.context.store.scrub().await?;
        }
        Ok(response)
    }

    async fn respond(&mut self, answer: Answer) -> Result<Response, Stop> {
        let interactive = self.origin.handle.is_some();
        let mut aside = None;
        if let Some(care) = self.pastoral_reply() {
            if interactive {
                aside = self.sheet("care", care).await?.map(|sheet| *sheet);
            } else {
                self.remark("care", self.route(), care).await?;
            }
        }
        let first = match answer {
            Answer::Say(reply) if interactive => self.show(reply, true, false).await?,
            Answer::Say(reply) => {
                self.remark("said", self.route(), reply).await?;
                First::Nothing
            }
            Answer::Later { private, queued, notice: Some((_, notice)) } if interactive => {
                self.show(notice, private, queued).await?
            }
            // An aside would take the place of a deferred response.
            Answer::Later { private, queued, notice: None } if aside.is_some() => {
                self.show(vec![self.paragraph(msg!("working"))].into(), private, queued).await?
            }
            Answer::Later { private, queued, notice } => {
                if let Some((route, notice)) = notice {
                    self.remark("notice", route, notice).await?;
                }
                First::Defer { private, queued }
            }
            Answer::Page { kept, number, plain } => match self.page_of(&kept, number, plain) {
                Some((sheet, _)) if self.origin.from_private => First::Replace(sheet),
                Some((sheet, _)) => First::Show { sheet, private: true, queued: false },
                None => First::Nothing,
            },
            Answer::Form(action, label) => First::Form {
                action,
                title: self.language.text(&format!("{label}-title")),
                label: self.language.text(label),
            },
            Answer::Nothing => First::Nothing,
        };
        Ok(Response { first, aside })
    }

    async fn show(&mut self, reply: Reply, private: bool, queued: bool) -> Result<First, Stop> {
        let sheet = self.sheet("said", reply).await?;
        Ok(sheet.map_or(First::Nothing, |sheet| First::Show { sheet, private, queued }))
    }

    /// The first page of an immediate reply, which is stored only if there is more to it.
    async fn sheet(&mut self, what: &str, reply: Reply) -> Result<Option<Box<Sheet>>, Stop> {
        let kept = self.bot.outbox.kept(
            &self.id_for(what),
            &Route { private: true, ..self.route() },
            reply,
        );
        let Some((sheet, pages)) = self.page_of(&kept, 0, self.origin.plain) else {
            return Ok(None);
        };
        if pages > 1 || sheet.menu.is_some() {
            self.db().await?.put_reply(&kept).await?;
        }
        Ok(Some(sheet))
    }

    /// With the number of pages. `None` if the platform's adapter is stopping.
    fn page_of(&self, kept: &Kept, number: usize, plain: bool) -> Option<(Box<Sheet>, usize)> {
        let pages = self.bot.outbox.courier(self.origin.place.platform)?.pages(&kept.reply, plain);
        let leaf = Leaf {
            number: number.min(pages.len().saturating_sub(1)),
            last: true,
            turning: true,
            plain,
        };
        Some((
            Box::new(Sheet::new(&kept.id, &kept.reply, &pages, leaf, self.language)),
            pages.len(),
        ))
    }

    fn pastoral_reply(&self) -> Option<Reply> {
        let care = &self.bot.context.config.care;
        let (words, contacts) = match self.concern? {
            Concern::SelfHarm => ("care-self-harm", &care.self_harm),
            Concern::Abuse => ("care-abuse", &care.abuse),
            Concern::Confession => ("care-confession", &care.confession),
        };
        let contacts =
            contacts.clone().unwrap_or_else(|| self.language.text(&format!("{words}-contacts")));
        Some(vec![self.paragraph(msg!(words)), Block::Paragraph(vec![Span::bold(contacts)])].into())
    }
}

impl From<store::Error> for Stop {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl From<Message> for Stop {
    fn from(why: Message) -> Self {
        Self::Refused(why)
    }
}
