//! One request, from its arrival to its response.

use std::sync::Arc;

use tracing::Instrument;

use super::answer::{Answer, Handled, Stop, refuse};
use super::command::{Access, Command};
use super::direct::{DirectMessages, move_to_direct_chat};
use super::flood::{Allowance, PublicReplies};
use super::intent::Intent;
use super::quiet::{IN_A_CHANNEL, Quiet};
use super::request::{Request, RequestTransaction};
use super::response::{InitialResponse, Response, respond};
use super::titles::TitleCache;
use super::{access, help};
use crate::accounts::Accounts;
use crate::chat::{Audience, Origin};
use crate::clock::HOUR;
use crate::context::Context;
use crate::language::{Language, Message};
use crate::msg;
use crate::outbox::Outbox;
use crate::queue::Queue;
use crate::settings::Settings;
use crate::store;

pub struct Bot {
    pub(super) context: Arc<Context>,
    pub(super) accounts: Accounts,
    pub(super) queue: Arc<Queue>,
    pub(super) outbox: Arc<Outbox>,
    pub(super) titles: TitleCache,
    pub(super) direct_messages: DirectMessages,
    public_replies: PublicReplies,
    pub(super) overviews: help::Overviews,
}

impl Bot {
    pub fn new(
        context: Arc<Context>,
        accounts: Accounts,
        queue: Arc<Queue>,
        outbox: Arc<Outbox>,
    ) -> Arc<Self> {
        let direct_messages = DirectMessages::default();
        Arc::new(Self {
            context,
            accounts,
            queue,
            outbox,
            titles: TitleCache::default(),
            direct_messages,
            public_replies: PublicReplies::default(),
            overviews: help::Overviews::default(),
        })
    }

    /// Acts on a request at most once. After an error nothing has been stored, and if the error is
    /// transient the request may be given again.
    pub async fn handle(&self, origin: &Origin, intent: &Intent) -> store::Result<Response> {
        let store = &self.context.store;
        let platform = origin.place.platform;
        let id = store.vault().message_id(platform, &origin.id);
        let span = tracing::debug_span!("request", id, %platform);
        store.attempt(|| self.handle_once(origin, intent)).instrument(span).await
    }

    /// For an ordinary message, whose sender has no deadline: it waits out a store that is down.
    pub async fn handle_message(&self, origin: &Origin, intent: &Intent) {
        if let Err(error) = self.context.store.retry(|| self.handle(origin, intent)).await {
            tracing::error!(%error, "a message cannot be acted on");
        }
    }

    async fn handle_once(&self, origin: &Origin, intent: &Intent) -> store::Result<Response> {
        tracing::debug!(audience = ?intent.audience, access = ?intent.access, "a request has come");
        if intent.is_chatter(origin) {
            return Ok(Response::default());
        }
        // A direct chat is opened only for someone who has been let in. Until then, a refusal that
        // quotes nothing is given in place.
        let must_move = intent.audience == Audience::Direct && !origin.is_direct();
        let audience = if must_move { origin.seen_by } else { intent.audience };
        let settings = self.settings_for(origin, intent).await?;
        let mut request = Request::new(&self.context, origin, settings, audience, intent.concern);
        let is_counted = !audience.is_one_person() && !access::is_moderator(&request);
        let allowance = is_counted.then(|| self.public_replies.take(&request.person, request.now));
        let is_ordinary = origin.token.is_none();
        let is_muted =
            is_ordinary && (access::is_blocked(&request) || allowance == Some(Allowance::Spent));
        if is_muted && intent.concern.is_some() {
            return self.console(request).await.map(|()| Response::default());
        }
        let takes_back = matches!(intent.command, Ok(Command::Forget | Command::Cancel { .. }));
        let mut admitted = match allowance {
            // Whoever may not be answered can still take their own words back.
            _ if takes_back => self.admit(&request, intent.access, intent).await,
            _ if is_muted => Err(Stop::Ignored),
            Some(Allowance::JustSpent | Allowance::Spent) => refuse(msg!("refused-flood")),
            Some(Allowance::Taken) | None => self.admit(&request, intent.access, intent).await,
        };
        if must_move && admitted.is_ok() {
            admitted =
                move_to_direct_chat(&request, &self.outbox).await.map(|to| request.route = to);
        }

        let acted = self.act(&request, intent, admitted, is_muted).await;
        if allowance == Some(Allowance::Taken) && !matches!(acted, Ok((_, true))) {
            self.public_replies.give_back(&request.person);
        }
        acted.map(|(response, _)| response)
    }

    /// Whoever gets no answers still gets the pastoral reply, once an hour.
    async fn console(&self, mut request: Request<'_>) -> store::Result<()> {
        let store = &self.context.store;
        let person = request.person.clone();
        let topic = ["consoled", person.as_str()];
        if Quiet::about(&request, &topic).holds(&mut store.read().await?).await? {
            return Ok(());
        }
        if access::is_blocked(&request) {
            let Ok(route) = move_to_direct_chat(&request, &self.outbox).await else {
                return Ok(());
            };
            request.route = route;
        }
        let mut tx = RequestTransaction::new(store, &request);
        let consoled = async {
            if !Quiet::about(&request, &topic).begin(tx.begin().await?, HOUR).await? {
                return Err(Stop::Ignored);
            }
            respond(&request, &mut tx, &self.outbox, Answer::Nothing).await
        };
        match consoled.await {
            Ok(_) => tx.commit().await,
            Err(Stop::Store(error)) => Err(error),
            Err(_) => Ok(()),
        }
    }

    /// Gives the response, and whether others than the asker are shown anything.
    async fn act(
        &self,
        request: &Request<'_>,
        intent: &Intent,
        admitted: Result<(), Stop>,
        is_muted: bool,
    ) -> store::Result<(Response, bool)> {
        let mut tx = RequestTransaction::new(&self.context.store, request);
        let handled = match admitted {
            Ok(()) => self.run(request, &mut tx, intent, &intent.command).await,
            Err(stop) => Err(stop),
        };
        let erases = handled.is_ok()
            && matches!(intent.command, Ok(Command::Forget | Command::UnlinkAccount));
        let answer = match handled {
            Err(stop) => word_refusal(request, &mut tx, stop).await,
            answer => answer,
        };
        let speaks = request.concern.is_some()
            || !matches!(answer, Ok(Answer::Nothing))
            || matches!(intent.command, Ok(Command::More));
        let responded = match answer {
            Ok(_) if is_muted => Ok(Response::default()),
            Ok(answer) => respond(request, &mut tx, &self.outbox, answer).await,
            Err(stop) => Err(stop),
        };
        let response = match responded {
            Ok(response) => response,
            Err(Stop::Store(error)) => return Err(error),
            Err(_) => return Ok((Response::default(), false)),
        };
        tx.commit().await?;
        if erases {
            self.outbox.layouts.clear();
            if let Err(error) = self.context.store.scrub().await {
                tracing::warn!(%error, "deleted rows stay in the database's log for now");
            }
        }
        let is_public = match response.initial {
            InitialResponse::Show { audience, queued, .. } => {
                queued || audience != Audience::Ephemeral
            }
            InitialResponse::Defer { .. } => true,
            _ => request.origin.token.is_none() && speaks && !is_muted,
        };
        Ok((response, is_public))
    }

    async fn settings_for(&self, origin: &Origin, intent: &Intent) -> store::Result<Settings> {
        // Help in a known language needs nothing from the store, and so works when nothing else
        // does.
        let is_known = origin.locale.as_deref().and_then(Language::parse).is_some();
        if origin.is_direct() || is_known && matches!(intent.command, Ok(Command::Help { .. })) {
            return Ok(Settings::default());
        }
        self.context.store.read().await?.settings(&origin.community).await
    }

    pub(super) async fn admit(
        &self,
        request: &Request<'_>,
        access: Access,
        intent: &Intent,
    ) -> Result<(), Stop> {
        let command = intent.command.as_ref().ok();
        let allowed = access::check(request, access).and_then(|()| match command {
            // Its handler checks, once it knows whether a post invited it.
            Some(Command::Ask { .. }) => Ok(()),
            Some(asks) if asks.is_question() => {
                access::check_question(request, matches!(asks, Command::OpenForm(_)))
            }
            _ => Ok(()),
        });
        // Whoever may not ask need not hear, in front of everyone, that they were not understood.
        let is_unasked =
            request.origin.token.is_none() && matches!(command, Some(Command::Hint(_)));
        allowed.map_err(|stop| if is_unasked { Stop::Ignored } else { stop })?;
        if !request.origin.is_direct() {
            self.direct_messages.saw(request);
        }
        // A form costs nothing and cannot be late, and what is typed into it is checked.
        if request.origin.is_direct() && access == Access::Askers && !intent.opens_form() {
            self.direct_messages.check(request, &self.context.store, &self.outbox).await?;
        }
        Ok(())
    }
}

/// The one place that turns a refusal into words.
async fn word_refusal(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    stop: Stop,
) -> Handled {
    tx.roll_back();
    match stop {
        Stop::RefusedToAll(ref why) if !is_news(request, tx, why).await? => Ok(Answer::Nothing),
        Stop::Refused(why) | Stop::RefusedToAll(why) => {
            tracing::debug!(why = why.id, "the request is refused");
            request.say(why)
        }
        Stop::RefusedWith(reply) => {
            tracing::debug!("the request is refused");
            Ok(Answer::Say(*reply))
        }
        Stop::Ignored => {
            tracing::debug!("the request is ignored");
            Ok(Answer::Nothing)
        }
        Stop::Seen | Stop::Store(_) => Err(stop),
    }
}

/// An interaction is always answered, and in private. A channel is told once.
async fn is_news(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    why: &Message,
) -> Result<bool, Stop> {
    if request.origin.token.is_some() {
        return Ok(true);
    }
    let place = &request.origin.place;
    let thread = place.thread.as_deref().unwrap_or_default();
    let quiet = Quiet::about(request, &["refused", &why.id, &place.channel, thread]);
    let is_news = quiet.begin(tx.begin().await?, IN_A_CHANNEL).await?;
    if !is_news {
        // A flood of mentions must not make the store grow.
        tx.roll_back();
    }
    Ok(is_news)
}
