//! Suggestions while an option is typed. None of them spends a call.

use jiff::ToSpan;

use super::commands::{Kind, Spec, Suggest};
use super::schedules::short_id;
use super::settings::RESET;
use super::visit::Visit;
use super::{Bot, Input};
use crate::calendar::{
    Calendar, Typed, next_sunday, parse_date, suggest_zones, write_date, write_recurrence,
};
use crate::chat::{Invocation, Menu, Origin};
use crate::language::Language;
use crate::store::Result;

impl Bot {
    /// Labels, each with the value that it stands for.
    pub async fn suggest(
        &self,
        origin: &Origin,
        invocation: Invocation,
        option: &str,
    ) -> Result<Vec<(String, String)>> {
        let typed = invocation.get(option).unwrap_or_default().to_lowercase();
        let Some(spec) = Spec::named(&invocation.name) else {
            return Ok(Vec::new());
        };
        let visit = Visit::begin(self, origin, &Input::Command(invocation)).await?;
        let kind = spec.options.iter().find(|it| it.name == option).map(|it| it.kind);
        let (Some(Kind::Suggested(kind)), Ok(())) = (kind, visit.admit(spec.access)) else {
            return Ok(Vec::new());
        };
        let same = |name: &str| (name.to_owned(), name.to_owned());
        let mut found: Vec<_> = match kind {
            Suggest::Date => return Ok(visit.dates(&typed)),
            Suggest::Zone => {
                return Ok(suggest_zones(&typed).iter().map(|name| same(name)).collect());
            }
            Suggest::Calendar => Calendar::presets().chain([RESET]).map(same).collect(),
            Suggest::Language => {
                Language::ALL.iter().map(|it| it.name()).chain([RESET]).map(same).collect()
            }
            Suggest::Schedule => {
                let schedules =
                    self.context.store.read().await?.schedules_of(&origin.community).await?;
                let label = |it| {
                    format!(
                        "{} · {} · {} {}",
                        short_id(it),
                        it.content.name(visit.language),
                        write_recurrence(&it.cron, visit.language),
                        it.timezone
                    )
                };
                schedules.iter().map(|it| (label(it), short_id(it).to_owned())).collect()
            }
        };
        found.retain(|(label, _)| label.to_lowercase().contains(&typed));
        found.truncate(Menu::MAX_CHOICES);
        Ok(found)
    }
}

impl Visit<'_> {
    fn dates(&self, typed: &str) -> Vec<(String, String)> {
        let today = self.today();
        let named = |date| (write_date(date, self.language), date.to_string());
        match parse_date(typed, today, self.language, self.origin.locale.as_deref()) {
            Ok(Typed::Date(date)) if !typed.is_empty() => vec![named(date)],
            Ok(Typed::Ambiguous(one, other)) => vec![named(one), named(other)],
            _ => {
                let coming = today.series(1.day()).take_while(|date| *date <= next_sunday(today));
                coming
                    .map(named)
                    .filter(|(label, _)| label.to_lowercase().contains(typed))
                    .collect()
            }
        }
    }
}
