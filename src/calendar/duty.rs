//! Fast, abstinence and holy days of obligation.

use jiff::civil::Weekday;
use strum::IntoStaticStr;

use super::countries::Fridays;
use super::ordo::OrdoDay;
use super::season::Season;
use crate::language::Language;
use crate::msg;

/// Canon 1246 §1.
const UNIVERSAL_HOLY_DAYS: [&str; 10] = [
    "christmas",
    "epiphany",
    "ascension",
    "corpus-christi",
    "mother-of-god",
    "immaculate-conception",
    "assumption",
    "joseph",
    "peter-and-paul",
    "all-saints",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duty {
    pub kind: DutyKind,
    pub law: Law,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "liturgy-duty-")]
pub enum DutyKind {
    HolyDay,
    FastAndAbstinence,
    Abstinence,
    /// Abstinence, or another penance in its place.
    Penance,
}

/// Whose rule a duty is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Law {
    National,
    /// Ambo has no source for the country's own rule, which may differ.
    Universal,
}

impl Duty {
    /// A few words for a list. They name the universal law where the duty rests on it.
    pub fn name(self, language: Language) -> String {
        self.worded("liturgy-duty-universal-short", language)
    }

    /// As [`Self::name`], with a warning that the bishops may have changed the universal law.
    pub fn describe(self, language: Language) -> String {
        self.worded("liturgy-duty-universal", language)
    }

    /// No day has two, since a solemnity lifts Friday's abstinence (canon 1251).
    pub(super) fn on(day: &OrdoDay) -> Option<Self> {
        holy_day(day).or_else(|| penance(day))
    }

    fn worded(self, universal_message: &str, language: Language) -> String {
        let duty = language.text(self.kind.into());
        match self.law {
            Law::National => duty,
            Law::Universal => language.say(&msg!(universal_message, duty = duty)),
        }
    }
}

fn holy_day(day: &OrdoDay) -> Option<Duty> {
    let id = day.celebration?.id;
    // Every Sunday obliges. Rulings differ on whether the duty follows an impeded solemnity.
    if day.seasonal.is_sunday() || day.transferred {
        return None;
    }
    let kind = DutyKind::HolyDay;
    let Some(country) = day.calendar.country().filter(|country| country.holy_days.is_some()) else {
        return UNIVERSAL_HOLY_DAYS.contains(&id).then_some(Duty { kind, law: Law::Universal });
    };
    let listed = country.holy_days.iter().flatten().any(|holy_day| holy_day == id);
    let lifted = matches!(day.seasonal.weekday, Weekday::Saturday | Weekday::Monday)
        && country.lifted_beside_sunday.iter().any(|holy_day| holy_day == id);
    (listed && !lifted).then_some(Duty { kind, law: Law::National })
}

fn penance(day: &OrdoDay) -> Option<Duty> {
    let fridays = day.calendar.country().and_then(|country| country.fridays);
    let law = if fridays.is_some() { Law::National } else { Law::Universal };
    if day.celebration.is_some_and(|kept| matches!(kept.id, "ash-wednesday" | "good-friday")) {
        return Some(Duty { kind: DutyKind::FastAndAbstinence, law });
    }
    // The days of the Easter octave are kept as solemnities (Universal Norms, 24).
    let in_easter_octave = day.seasonal.season == Season::Easter && day.seasonal.week == 1;
    if day.seasonal.weekday != Weekday::Friday || day.is_solemnity() || in_easter_octave {
        return None;
    }
    let kind = match fridays {
        None | Some(Fridays::Abstinence) => DutyKind::Abstinence,
        Some(Fridays::AbstinenceInLent) if day.seasonal.season == Season::Lent => {
            DutyKind::Abstinence
        }
        Some(Fridays::AbstinenceInLent | Fridays::Penance) => DutyKind::Penance,
    };
    Some(Duty { kind, law })
}
