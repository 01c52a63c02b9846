//! Questions, and finding the conversation that each belongs to.

use std::time::Duration;

use jiff::civil::Date;

use super::access::check_length;
use super::commands::Access;
use super::visit::{Answer, Handled, Stop, Visit, refuse};
use crate::chat::{Action, Alert, DIRECT, Invocation, Place, Reply, Route, Threading};
use crate::clock::HOUR;
use crate::magisterium::{Content, Edition, Question};
use crate::msg;
use crate::outbox::readings_record;
use crate::queue::{Job, Work};
use crate::store::Conversation;
use crate::text::shorten;

/// Discord allows 100.
const THREAD_NAME_LENGTH: usize = 90;
const QUOTED_LENGTH: usize = 2000;
/// Longer than anyone keeps a form open.
const FORM_LIFE: Duration = HOUR;

/// Anything but a plain no counts as yes, since a mistake must not make a question public.
pub(super) fn is_private(invocation: &Invocation) -> bool {
    let plain_no =
        |value: &str| ["false", "no", "off", "0"].iter().any(|no| no.eq_ignore_ascii_case(value));
    invocation.name == "private" || invocation.get("private").is_some_and(|value| !plain_no(value))
}

impl Visit<'_> {
    pub(super) async fn ask_command(&mut self, invocation: &Invocation) -> Handled {
        self.private |= is_private(invocation);
        let question = invocation.get("question");
        let mut route = self.route();
        if self.private && !route.private && !self.origin.is_direct() {
            route = self.direct_route().await?;
        }
        if let Some(text) = question {
            return self.ask(text, route, None, None).await;
        }
        self.remark("greeting", route, vec![self.paragraph(msg!("private-greeting"))].into())
            .await?;
        if self.origin.is_direct() { Ok(Answer::Nothing) } else { self.say(msg!("private-opened")) }
    }

    pub(super) async fn ask_by_form(&mut self, action: &Action, text: &str) -> Handled {
        self.watch(text);
        self.admit(Access::Askers)?;
        check_length(text, Question::MAX_LENGTH)?;
        if text.trim().is_empty() {
            return refuse(msg!("question-empty"));
        }
        let (mut conversation, mut topic) = (None, None);
        match action {
            Action::FollowUp { conversation: id } => {
                conversation = self.db().await?.conversation(id).await?
            }
            Action::AskReadings(date) => topic = Some(self.readings_topic(*date)),
            Action::AskAbout { record } => {
                let quoted: Option<String> = self.db().await?.record(record).await?;
                self.db().await?.delete_record(record).await?;
                topic = Some(format!("this message: “{}”", quoted.ok_or(msg!("reply-expired"))?));
            }
            _ => {}
        }
        if let Some(Conversation { owner, community, .. }) = &conversation {
            if owner
                .as_ref()
                .map_or(*community != self.origin.community, |owner| *owner != self.person)
            {
                return refuse(msg!("not-yours"));
            }
            self.private |= owner.is_some() && !self.origin.is_direct();
        }
        self.ask(text.trim(), self.route(), conversation, topic).await
    }

    /// Keeps the message's text while its reader types a question about it.
    pub(super) async fn ask_about(&mut self, text: &str) -> Handled {
        self.admit(Access::Askers)?;
        if text.trim().is_empty() {
            return refuse(msg!("about-nothing"));
        }
        let (record, person, expires) =
            (self.id.clone(), self.person.clone(), self.now + FORM_LIFE);
        self.db()
            .await?
            .put_passing_record(
                &record,
                &shorten(text, QUOTED_LENGTH),
                Some(&person),
                Some(expires),
            )
            .await?;
        Ok(Answer::Form(Action::AskAbout { record }, "form-question"))
    }

    pub(super) async fn start_afresh(&mut self) -> Handled {
        if !self.origin.is_direct() {
            return refuse(msg!("new-not-here"));
        }
        if let Some(conversation) = self.conversation_here(&self.route()).await? {
            self.db().await?.delete_conversation(&conversation.id).await?;
        }
        self.say(msg!("new-done"))
    }

    /// Says why a message could not be read, with a button to follow up by where there is a
    /// conversation.
    pub(super) async fn trouble(&mut self, why: &str) -> Handled {
        if self.admit(Access::Askers).is_err() && self.origin.handle.is_none() {
            return Err(Stop::Ignored);
        }
        let conversation = self.conversation_here(&self.route()).await?;
        let actions =
            conversation.map(|it| Action::FollowUp { conversation: it.id }).into_iter().collect();
        Ok(Answer::Say(Reply { actions, ..vec![self.paragraph(msg!(why))].into() }))
    }

    /// A route to the person's direct channel, for what a platform cannot show privately in place.
    pub(super) async fn direct_route(&mut self) -> Result<Route, Stop> {
        let platform = self.origin.place.platform;
        let courier = self.bot.outbox.courier(platform).ok_or(Stop::Ignored)?;
        let channel = courier.open_direct(&self.origin.person).await.map_err(|error| {
            tracing::warn!(%platform, %error, "cannot open a direct channel");
            msg!("private-failed")
        })?;
        Ok(Route {
            person: Some(self.origin.person.clone()),
            secluded: true,
            alert: Alert::Asker,
            threading: Threading::Here,
            ..Route::to(Place::new(platform, channel), self.origin.community.clone(), self.language)
        })
    }

    async fn ask(
        &mut self,
        text: &str,
        mut route: Route,
        known: Option<Conversation>,
        mut topic: Option<String>,
    ) -> Handled {
        let moved = route.place.channel != self.origin.place.channel;
        let mut earlier = known;
        if earlier.is_none()
            && (topic.is_none() || self.origin.place.thread.is_some() || self.origin.is_direct())
        {
            earlier = self.conversation_here(&route).await?;
        }
        if earlier.is_none() && topic.is_none() && !moved {
            topic = self.topic_replied_to().await?;
        }
        let shared = earlier.is_none() && self.concern.is_none();
        let conversation = self.enter(&mut route, earlier).await?;

        if route.place.thread.is_some() && !route.private {
            route.threading = Threading::Here;
        } else if conversation.owner.is_none() && self.origin.invited {
            let name = if self.concern.is_some() {
                self.language.text("thread-unnamed")
            } else {
                shorten(text, THREAD_NAME_LENGTH)
            };
            route.threading = Threading::Always(name);
        }
        if route.place != self.origin.place && !route.place.platform.threads_from_question() {
            (route.handle, route.request, route.alert) = (None, None, Alert::Asker);
        }
        let echo = self.concern.is_none() && (self.origin.handle.is_some() || moved);
        let question =
            Question { text: text.into(), topic, most_words: self.settings.length.words() };
        self.submit(Job::new(Work::Question { question, shared, echo }, Some(route))).await
    }

    /// Continues a conversation or begins one, and points the route at it.
    async fn enter(
        &mut self,
        route: &mut Route,
        earlier: Option<Conversation>,
    ) -> Result<Conversation, Stop> {
        let (direct, now) = (self.is_direct_route(route), self.now);
        let owner = (direct || route.private).then(|| self.person.clone());
        let conversation = match earlier {
            Some(earlier) if earlier.owner.is_some() || owner.is_none() => {
                self.db().await?.use_conversation(&earlier, now).await?;
                earlier
            }
            public => {
                let opens = owner.is_none() && route.place.platform.threads_from_question();
                let thread =
                    route.place.thread.clone().or_else(|| opens.then(|| self.origin.id.clone()));
                let new = Conversation {
                    id: self.id.clone(),
                    community: if direct { DIRECT.into() } else { route.community.clone() },
                    channel: route.place.channel.clone(),
                    thread: thread.filter(|_| !route.private),
                    owner,
                };
                let anchor = new.thread.clone().or_else(|| self.direct_anchor(route));
                let db = self.db().await?;
                db.use_conversation(&new, now).await?;
                if let Some(anchor) = anchor {
                    db.add_anchor(&new.id, &new.channel, &anchor).await?;
                }
                // A private follow-up knows what was said in public, and adds nothing to it.
                if let Some(public) = public {
                    db.copy_turns(&public.id, &new.id).await?;
                }
                new
            }
        };
        if conversation.owner.is_none() && conversation.channel == route.place.channel {
            route.place.thread = route.place.thread.take().or_else(|| conversation.thread.clone());
        }
        route.conversation = Some(conversation.id.clone());
        Ok(conversation)
    }

    /// The conversation of the thread, else of the direct channel or the message replied to.
    async fn conversation_here(&mut self, route: &Route) -> Result<Option<Conversation>, Stop> {
        let person = self.person.clone();
        let replied_to = self.origin.replies_to.clone().filter(|_| !self.is_direct_route(route));
        let outside = self.direct_anchor(route).or(replied_to);
        let Some(anchor) = route.place.thread.as_ref().or(outside.as_ref()) else {
            return Ok(None);
        };
        let found = self.db().await?.conversation_at(&route.place.channel, anchor).await?;
        Ok(found.filter(|conversation| {
            conversation.owner.as_ref().is_none_or(|owner| *owner == person)
        }))
    }

    /// The readings, if the question replies to a message that showed some, or is in its thread.
    async fn topic_replied_to(&mut self) -> Result<Option<String>, Stop> {
        let origin = self.origin;
        let Some(message) = origin.replies_to.as_ref().or(origin.place.thread.as_ref()) else {
            return Ok(None);
        };
        let name = readings_record(self.bot.context.store.vault(), &origin.place.channel, message);
        Ok(self.db().await?.record(&name).await?.map(|date| self.readings_topic(date)))
    }

    fn readings_topic(&self, date: Date) -> String {
        Edition::new(Content::Readings, date, self.settings.calendar(&self.bot.context.config))
            .topic()
    }

    /// Others may see a channel that the bot takes for direct, through a person's own install. So a
    /// private question stays out of the conversation there.
    fn direct_anchor(&self, route: &Route) -> Option<String> {
        (self.is_direct_route(route) && !route.private).then(|| self.person.clone())
    }

    fn is_direct_route(&self, route: &Route) -> bool {
        self.origin.is_direct() || route.place.channel != self.origin.place.channel
    }
}
