//! The days that have a name of their own, as the tables in `liturgy/days` list them.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use strum::EnumString;

use super::choices::Calendar;
use super::colour::Colour;
use super::date_rule::DateRule;
use super::rank::{Precedence, Rank};
use super::{names, tables};
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Celebration {
    pub id: &'static str,
    pub colour: Colour,
    pub(super) precedence: Precedence,
    pub(super) when: DateRule,
    pub(super) transfer: Transfer,
}

/// Where a solemnity goes when a greater day has its date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Transfer {
    Later,
    Earlier,
    /// Earlier from Holy Week, and later from any other day.
    BeforeHolyWeek,
}

impl Celebration {
    pub fn name(&self, language: Language) -> &'static str {
        names::name(self.id, language)
    }

    /// `None` for a day such as Ash Wednesday or All Souls, which is printed without one.
    pub fn rank(&self) -> Option<Rank> {
        self.precedence.rank()
    }

    /// Everything that a calendar keeps, with the general days before the national ones.
    pub(super) fn all_in(calendar: Calendar) -> Arc<[Self]> {
        static LISTS: LazyLock<Mutex<HashMap<Calendar, Arc<[Celebration]>>>> =
            LazyLock::new(Mutex::default);
        let mut lists = LISTS.lock().unwrap_or_else(PoisonError::into_inner);
        lists.entry(calendar).or_insert_with(|| merged_tables(calendar).into()).clone()
    }

    pub(super) fn parse(row: &'static str) -> Option<Self> {
        let mut cells = tables::cells(row);
        Some(Self {
            when: DateRule::parse(cells.next()?)?,
            id: cells.next()?,
            precedence: cells.next()?.parse().ok()?,
            colour: cells.next()?.parse().ok()?,
            transfer: cells.next().map_or(Ok(Transfer::Later), str::parse).ok()?,
        })
    }
}

fn merged_tables(calendar: Calendar) -> Vec<Celebration> {
    let id_of = |row| tables::cells(row).nth(1);
    let on_sunday = tables::rows("days/on-sunday")
        .filter(|row| calendar.feasts_on_sunday().any(|feast| id_of(row) == Some(feast)));
    let national = calendar.tables().flat_map(|table| tables::rows(&format!("days/{table}")));
    let mut list: Vec<_> = tables::rows("days/general").filter_map(Celebration::parse).collect();
    for row in on_sunday.chain(national) {
        let replaced = list.iter().position(|earlier| id_of(row) == Some(earlier.id));
        // A row whose date is `none` has no celebration, and so takes the earlier one away.
        match (replaced, Celebration::parse(row)) {
            (Some(position), Some(celebration)) => list[position] = celebration,
            (Some(position), None) => _ = list.remove(position),
            (None, celebration) => list.extend(celebration),
        }
    }
    list
}
