//! Suggestions while an option is typed. None of them spends a call.

use jiff::ToSpan;

use super::dispatch::Bot;
use super::options::{Kind, RESET, Suggest};
use super::pastoral::concern;
use super::request::Request;
use super::schedules::short_id;
use super::table::Spec;
use super::{access, similar};
use crate::calendar::{
    Calendar, Found, Typed, find_celebration, next_sunday, parse_date, suggest_zones, write_date,
    write_recurrence, write_zone,
};
use crate::chat::{Audience, Invocation, Menu, Origin};
use crate::language::Language;
use crate::store::{Result, Schedule};
use crate::text::{length, shorten};

/// Nobody reads further down a list while they type.
const MOST_SIMILAR: usize = 14;

/// A label, and the value that it stands for.
type Suggestion = (String, String);

impl Bot {
    pub async fn suggest(
        &self,
        origin: &Origin,
        invocation: &Invocation,
        option: &str,
    ) -> Result<Vec<Suggestion>> {
        let Some(spec) = Spec::named(&invocation.name) else {
            return Ok(Vec::new());
        };
        let store = &self.context.store;
        let settings =
            store.attempt(|| async { store.read().await?.settings(&origin.community).await });
        let request =
            &Request::new(&self.context, origin, settings.await?, Audience::Ephemeral, None);
        let kind = spec.options.iter().find(|known| known.name == option).map(|known| known.kind);
        let kind = match (kind, access::check(request, spec.access)) {
            (Some(Kind::Suggested(kind)), Ok(())) => kind,
            (Some(Kind::Question), Ok(())) => {
                return self.questions(request, invocation.get(option).unwrap_or_default()).await;
            }
            _ => return Ok(Vec::new()),
        };
        let typed = invocation.get(option).unwrap_or_default().to_lowercase();
        let same = |name: &str| (name.to_owned(), name.to_owned());
        let mut found: Vec<_> = match kind {
            Suggest::Date => return Ok(dates(request, &typed)),
            Suggest::Zone => {
                return Ok(suggest_zones(&typed).iter().map(|name| same(name)).collect());
            }
            Suggest::Title => {
                let read =
                    || async { self.titles.of(&mut store.read().await?, &origin.community).await };
                let titles = store.attempt(read).await?;
                let found: Vec<_> = match typed.as_str() {
                    "" => titles.all().collect(),
                    typed => titles.like(typed).into_iter().map(|found| found.item).collect(),
                };
                return Ok(found
                    .iter()
                    .take(Menu::MAX_CHOICES)
                    .map(|saved| same(&saved.title))
                    .collect());
            }
            Suggest::Calendar => Calendar::presets().chain([RESET]).map(same).collect(),
            Suggest::Language => Language::ALL
                .iter()
                .map(|language| language.name())
                .chain([RESET])
                .map(same)
                .collect(),
            Suggest::Schedule => {
                let schedules = store.read().await?.schedules_of(&origin.community).await?;
                schedules.iter().map(|found| schedule(found, request.language)).collect()
            }
        };
        found.retain(|(label, _)| label.to_lowercase().contains(&typed));
        found.truncate(Menu::MAX_CHOICES);
        Ok(found)
    }

    /// Enter sends the first suggestion, so that is always the person's own words.
    async fn questions(&self, request: &Request<'_>, typed: &str) -> Result<Vec<Suggestion>> {
        if typed.is_empty() || length(typed) > Menu::LABEL_LENGTH {
            return Ok(Vec::new());
        }
        let mut labels = vec![typed.to_owned()];
        if !request.origin.is_direct() && concern(typed).is_none() {
            let store = &self.context.store;
            let find = || async {
                let mut db = store.read().await?;
                let titles = self.titles.of(&mut db, &request.origin.community).await?;
                similar::offer(request, &mut db, &self.queue, &titles, typed, MOST_SIMILAR).await
            };
            let offer = store.attempt(find).await?;
            labels.extend(offer.similar.into_iter().chain(offer.waiting));
        }
        Ok(labels.into_iter().map(|label| (label.clone(), label)).collect())
    }
}

fn schedule(schedule: &Schedule, language: Language) -> Suggestion {
    let id = short_id(schedule);
    let content = schedule.content.name(language);
    let when = write_recurrence(&schedule.cron, language);
    let own = schedule.language.map(|own| format!(" · {}", own.code())).unwrap_or_default();
    (format!("{id} · {content}{own} · {when} {}", write_zone(&schedule.timezone)), id.to_owned())
}

fn dates(request: &Request, typed: &str) -> Vec<Suggestion> {
    let today = request.today();
    let named = |date| (write_date(date, request.language), date.to_string());
    match parse_date(typed, today, &request.languages(), request.origin.locale.as_deref()) {
        Ok(Typed::Date(date)) if !typed.is_empty() => vec![named(date)],
        Ok(Typed::Ambiguous(one, other)) => vec![named(one), named(other)],
        _ => {
            let coming = today.series(1.day()).take_while(|date| *date <= next_sunday(today));
            let mut found: Vec<_> = coming.map(named).collect();
            found.retain(|(label, _)| label.to_lowercase().contains(typed));
            if found.is_empty() { celebrations(request, typed) } else { found }
        }
    }
}

fn celebrations(request: &Request, typed: &str) -> Vec<Suggestion> {
    let calendar = request.settings.calendar(request.config);
    let found = match find_celebration(typed, request.today(), calendar, request.language) {
        Found::One(found) => vec![found],
        Found::Several(found) => found,
        Found::Nothing => Vec::new(),
    };
    let found = found.into_iter().take(Menu::MAX_CHOICES);
    found.map(|day| (shorten(&day.name, Menu::LABEL_LENGTH), day.date.to_string())).collect()
}
