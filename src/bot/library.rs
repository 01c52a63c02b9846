//! Readings, saints, documents and the other look-ups.

use jiff::civil::Date;

use super::commands::{Command, Spec};
use super::visit::{Handled, Stop, Visit, refuse};
use crate::calendar::{Typed, parse_date, write_date};
use crate::chat::{Choice, Invocation, Menu, Reply, Threading};
use crate::magisterium::{Content, Edition, Lookup};
use crate::msg;
use crate::queue::{Job, Work};

impl Visit<'_> {
    pub(super) async fn look_up(&mut self, spec: &Spec, invocation: &Invocation) -> Handled {
        let first = spec.options.first().and_then(|option| invocation.get(option.name));
        let text = first.unwrap_or_default().to_owned();
        let lookup = match spec.command {
            Command::Quote => Lookup::quote(&text, self.language).map_err(Stop::RefusedWith)?,
            Command::Document => Lookup::Document(text),
            Command::Profile(kind) => Lookup::Profile { kind, name: text },
            Command::Stats => {
                Lookup::Stats { diocese: text, metric: invocation.get("metric").map(String::from) }
            }
            _ => Lookup::Search(text),
        };
        self.fetch(Work::Lookup(lookup)).await
    }

    pub(super) async fn day(&mut self, command: Command, typed: Option<&str>) -> Handled {
        let (content, name) = match command {
            Command::Readings => (Content::Readings, "readings"),
            Command::Saints => (Content::Saints, "saints"),
            _ => (Content::Both, "today"),
        };
        let Some(text) = typed else {
            return self.edition(content, self.today()).await;
        };
        match parse_date(text, self.today(), self.language, self.origin.locale.as_deref())? {
            Typed::Date(date) => self.edition(content, date).await,
            Typed::Words if content == Content::Readings => {
                self.fetch(Work::Occasion(text.into())).await
            }
            Typed::Words => refuse(msg!("day-not-a-date")),
            Typed::Ambiguous(one, other) => {
                let choice = |date: Date| Choice {
                    label: write_date(date, self.language),
                    runs: Invocation::new(name).with("date", date.to_string()),
                };
                let prompt = self.language.text("day-which");
                let menu =
                    Some(Menu { prompt, choices: [one, other].map(choice).into(), listed: false });
                let why = self.paragraph(msg!("day-ambiguous", typed = text));
                Err(Stop::RefusedWith(Box::new(Reply { menu, ..vec![why].into() })))
            }
        }
    }

    pub(super) async fn edition(&mut self, content: Content, date: Date) -> Handled {
        let edition = Edition::new(content, date, self.settings.calendar(&self.bot.context.config));
        let mut route = self.route();
        if route.threading == Threading::Paged && self.origin.invited && !route.private {
            route.threading = Threading::IfLong(edition.title(self.language));
        }
        self.submit(Job::new(Work::Edition(edition), Some(route))).await
    }

    pub(super) fn today(&self) -> Date {
        self.settings.zone(&self.bot.context.config).to_datetime(self.now).date()
    }

    async fn fetch(&mut self, work: Work) -> Handled {
        let mut route = self.route();
        // A document may run to a hundred pages, of which its reader wants one.
        route.threading = Threading::Paged;
        self.submit(Job::new(work, Some(route))).await
    }
}
