//! A person and the queue: joining it, seeing their place, leaving it, and trying again.

use std::time::Duration;

use jiff::Timestamp;

use super::commands::Access;
use super::visit::{Answer, Handled, Stop, Visit, refuse};
use crate::chat::{Action, Alert, Choice, Invocation, Menu, Reply, Route, Threading};
use crate::clock::between;
use crate::document::{Block, Live, Span};
use crate::language::Message;
use crate::msg;
use crate::queue::{Forecast, Job, Line, Refusal, Submitted, explain_fault};
use crate::store::{JobClass, JobState, Ticket};
use crate::text::shorten;

/// A shorter wait is not worth a message.
const NOTICEABLE: Duration = Duration::from_secs(8);
const QUERY_LENGTH: usize = 200;

impl Visit<'_> {
    pub(super) async fn submit(&mut self, job: Job) -> Handled {
        let (bot, id) = (self.bot, self.id.clone());
        let caps = self.settings.caps(&bot.context.config);
        let route = job.route.clone().unwrap_or_else(|| self.route());
        let query = job.question().map(|question| shorten(&question.text, QUERY_LENGTH));
        let echo = job.echo();
        let forecast = match bot.queue.submit(self.db().await?, &id, job, caps).await? {
            Submitted::Refused(refusal) => return Err(self.explain(refusal, query)),
            Submitted::Queued(forecast) => Some(forecast),
            Submitted::Answered => None,
        };

        let mut notice = Reply::default();
        // The answer will not take the place of this response, which must then say where it is.
        let elsewhere = self.origin.handle.is_some() && route.handle.is_none();
        if elsewhere {
            notice.document.blocks.push(self.paragraph(msg!("queue-elsewhere")));
        }
        if let Some(forecast) = forecast.filter(|it| between(self.now, it.starts_at) > NOTICEABLE) {
            notice.document.blocks.extend(echo);
            notice.document.blocks.push(self.forecast(forecast));
            notice.actions.push(Action::Cancel { job: id });
            if route.private {
                notice.document.blocks.push(Block::note(self.language.text("queue-private")));
                notice.actions.push(Action::Collect);
            }
        }
        let private = route.private || elsewhere;
        let route = Route { threading: Threading::Paged, alert: Alert::Nobody, ..route };
        let notice = (!notice.document.blocks.is_empty()).then_some((route, notice));
        Ok(Answer::Later { private, queued: forecast.is_some(), notice })
    }

    /// A reply that is held for the person comes before their status.
    pub(super) async fn status(&mut self) -> Handled {
        let (bot, person, origin) = (self.bot, self.person.clone(), self.origin);
        let db = self.db().await?;
        if let Some(handle) = &origin.handle
            && bot.outbox.collect(db, &person, handle).await?
        {
            return Ok(Answer::Later { private: true, queued: false, notice: None });
        }
        let Some(account) = bot.accounts.of_community(db, &origin.community).await? else {
            return Err(self.explain(Refusal::NoAccount, None));
        };
        let line = Line::load(&bot.context, db, &account).await?;
        let questions = |state| {
            line.tickets
                .iter()
                .filter(|it| it.class == JobClass::Question && it.state == state)
                .count()
        };
        let health = match line.account.fault {
            Some(fault) => explain_fault(fault, &account),
            None if line.tickets.iter().any(|ticket| ticket.failures > 0) => {
                msg!("status-retrying")
            }
            None if line.account.questions_paused_until.max(line.account.requests_paused_until)
                > self.now =>
            {
                msg!("status-slowed")
            }
            None => msg!("status-well"),
        };
        let depth = msg!(
            "status-queue",
            waiting = questions(JobState::Waiting),
            running = questions(JobState::Running)
        );
        let mut reply: Reply = vec![self.paragraph(health), self.paragraph(depth)].into();

        let forecasts = line.forecasts(bot.queue.answer_time());
        for ticket in line.tickets.iter().filter(|ticket| ticket.person == person) {
            reply
                .document
                .blocks
                .extend(forecasts.get(ticket.id.as_str()).map(|it| self.forecast(*it)));
            reply.actions = vec![Action::Cancel { job: ticket.id.clone() }];
        }
        if reply.actions.is_empty() {
            reply.document.blocks.push(self.paragraph(msg!("status-nothing")));
        }
        Ok(Answer::Say(reply))
    }

    /// The job of a button, or else the person's latest.
    pub(super) async fn cancel(&mut self, job: Option<&String>) -> Handled {
        let bot = self.bot;
        let tickets = self.own_tickets(job, false).await?.into_iter();
        let latest = tickets.max_by_key(|ticket| ticket.community == self.origin.community);
        let ticket = latest.ok_or(msg!("cancel-nothing"))?;
        bot.withdraw(self.db().await?, &ticket).await?;
        self.say(msg!("cancel-done"))
    }

    pub(super) async fn retry(&mut self, job: Option<&String>) -> Handled {
        self.admit(Access::Askers)?;
        let mut latest = None;
        for ticket in self.own_tickets(job, true).await? {
            let job: Job = self.db().await?.job_body(&ticket.id).await?;
            if job.route.as_ref().is_some_and(|route| self.is_at(route)) {
                latest = Some((ticket, job));
            }
        }
        let (ticket, mut job) = latest.ok_or(msg!("retry-nothing"))?;
        self.db().await?.delete_job(&ticket.id).await?;
        if let Some(route) = &mut job.route {
            route.private |= self.private;
            route.handle = self
                .origin
                .handle
                .clone()
                .filter(|_| route.private || route.place == self.origin.place);
        }
        self.submit(job).await
    }

    pub(super) async fn forget(&mut self) -> Handled {
        let (bot, person) = (self.bot, self.person.clone());
        let db = self.db().await?;
        for ticket in db.tickets_of(&person).await? {
            bot.withdraw(db, &ticket).await?;
        }
        db.forget(&person).await?;
        self.scrub = true;
        self.say(msg!("forget-done"))
    }

    /// Oldest first.
    async fn own_tickets(
        &mut self,
        id: Option<&String>,
        failed: bool,
    ) -> Result<Vec<Ticket>, Stop> {
        let person = self.person.clone();
        let db = self.db().await?;
        let mut tickets = match id {
            Some(id) => db.ticket(id).await?.into_iter().collect(),
            None => db.tickets_of(&person).await?,
        };
        tickets.retain(|ticket| (ticket.state == JobState::Failed) == failed);
        if tickets.iter().any(|ticket| ticket.person != person) {
            return refuse(msg!("not-yours"));
        }
        Ok(tickets)
    }

    /// Whether this request comes from where a job's reply goes, so that the same settings apply to
    /// both, and a refusal that quotes the job shows it to nobody new.
    fn is_at(&self, route: &Route) -> bool {
        let origin = self.origin;
        match origin.handle {
            Some(_) => route.community == origin.community,
            None if route.secluded => !route.private && route.place == origin.place,
            None => !route.private && route.place.channel == origin.place.channel,
        }
    }

    fn forecast(&self, forecast: Forecast) -> Block {
        match forecast.place {
            0 => self.paragraph(msg!("queue-running")),
            place => self.with_time(msg!("queue-place", place = place), forecast.ready_at),
        }
    }

    /// The message, ending in "in about 5 minutes", which counts down where a platform can.
    fn with_time(&self, message: Message, at: Timestamp) -> Block {
        let wait = match between(self.now, at).as_secs() {
            seconds @ ..100 => msg!("wait-seconds", seconds = seconds.max(1).next_multiple_of(5)),
            seconds => msg!("wait-minutes", minutes = (seconds + 30) / 60),
        };
        let time = Span::plain(self.language.say(&wait)).live(Live::Countdown(at.as_second()));
        Block::Paragraph(vec![
            Span::plain(self.language.say(&message) + " "),
            time,
            Span::plain("."),
        ])
    }

    /// `query` is what to offer a search for, since look-ups have a quota of their own.
    fn explain(&self, refusal: Refusal, query: Option<String>) -> Stop {
        let why = match refusal {
            Refusal::NoAccount => return msg!("refused-no-account", prefix = self.prefix()).into(),
            Refusal::Fault { fault, account } => return explain_fault(fault, &account).into(),
            Refusal::TooManyLookups => return msg!("refused-lookups").into(),
            Refusal::TooManyWaiting { most } => {
                return msg!("refused-waiting", most = most, prefix = self.prefix()).into();
            }
            Refusal::TooManyThisHour { most, until } => {
                self.with_time(msg!("refused-hourly", most = most), until)
            }
            Refusal::TooLongAWait => self.paragraph(msg!("refused-full")),
        };
        let menu = query.map(|query| Menu {
            prompt: self.language.text("refused-search"),
            choices: vec![Choice {
                label: query.clone(),
                runs: Invocation::new("search").with("query", query),
            }],
            listed: false,
        });
        Stop::RefusedWith(Box::new(Reply { menu, ..vec![why].into() }))
    }
}
