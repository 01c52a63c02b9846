//! A post's lead: one phone screen about the day, from Ambo's own tables.

use super::week::week;
use crate::calendar::{LiturgicalDay, Mass, MassKind, Rank, Reading, ReadingPart};
use crate::chat::{Action, Reply};
use crate::document::{Block, Link, Span};
use crate::language::Language;
use crate::magisterium::{Content, Edition, present};
use crate::msg;
use crate::text::length;

/// In characters. The rest of the longest lead leaves this much of a phone's screen.
const ROOM_FOR_NAMES: usize = 200;

/// All that a lead's words depend on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lead {
    pub edition: Edition,
    pub language: Language,
    /// The names that Magisterium has given for the date so far.
    pub saints: Vec<String>,
    /// Without an account, no button could do anything.
    pub has_account: bool,
}

type Line = Vec<Span>;

impl Lead {
    pub fn reply(&self) -> Reply {
        let Self { edition, language, .. } = *self;
        if edition.content == Content::Week {
            return week(&edition, language);
        }
        let day = edition.day();
        let mut blocks = vec![Block::heading(2, edition.title(language))];
        blocks.extend(paragraph(celebration(&day, language)));
        if edition.has_readings() {
            blocks.extend(readings(&day, language).into_iter().filter_map(paragraph));
        }
        let names = self.saint_names().map(|names| labelled(Content::Saints.name(language), names));
        let footer = names.is_some().then(|| present::powered_by(language));
        blocks.extend(names.map(Block::Paragraph));
        if edition.calendar.is_none() && day.countries_differ() {
            blocks.push(Block::note(language.text("calendar-countries-differ")));
        }
        let colour = day.colour().map(|colour| colour.rgb());
        Reply { footer, colour, actions: self.actions(), ..blocks.into() }
    }

    fn saint_names(&self) -> Option<String> {
        let mut used = 0;
        let fits = |name: &&String| {
            used += length(name) + " · ".chars().count();
            used <= ROOM_FOR_NAMES
        };
        let mut names: Vec<_> = self.saints.iter().take_while(fits).map(String::as_str).collect();
        if names.len() < self.saints.len() {
            names.push("…");
        }
        (self.edition.has_saints() && !names.is_empty()).then(|| names.join(" · "))
    }

    /// Whether a thread can be opened is known only afterwards, so every lead has More.
    fn actions(&self) -> Vec<Action> {
        let Edition { date, content, .. } = self.edition;
        let ask = self.edition.has_readings().then_some(Action::AskReadings(date));
        let more = Action::ShowTexts { date, post: <&str>::from(content).into() };
        ask.into_iter().chain([more]).filter(|_| self.has_account).collect()
    }
}

fn celebration(day: &LiturgicalDay, language: Language) -> Vec<Line> {
    let mut lines = Vec::from_iter(day.title(language).map(|title| vec![Span::bold(title)]));
    let colour =
        day.colour().map(|colour| format!("{} {}", colour.symbol(), colour.name(language)));
    let facts: Vec<_> =
        colour.into_iter().chain(day.rank().map(|rank| rank.name(language))).collect();
    lines.extend((!facts.is_empty()).then(|| vec![Span::plain(facts.join(" · "))]));
    lines.extend(day.duty().map(|duty| {
        // The duty stands out, and the warning that may follow it does not.
        let described = duty.describe(language);
        let (name, warning) = described.split_at(described.find(" (").unwrap_or(described.len()));
        vec![Span::bold(name), Span::plain(warning)]
    }));
    let optional = |is_memorial: bool, label: String| {
        let kept = day.optional().iter();
        let kept = kept.filter(|kept| (kept.rank() == Some(Rank::OptionalMemorial)) == is_memorial);
        let names: Vec<_> = kept.map(|kept| kept.name(language)).collect();
        (!names.is_empty()).then(|| vec![Span::italic(format!("{label}: {}", names.join(" · ")))])
    };
    lines.extend(optional(true, Rank::OptionalMemorial.name(language)));
    lines.extend(optional(false, language.text("lead-also")));
    lines
}

/// The chief Mass in full, and then a line for each other one. Each item is a paragraph.
fn readings(day: &LiturgicalDay, language: Language) -> Vec<Vec<Line>> {
    let masses = day.masses();
    let mut chief = masses.first().map(|mass| in_full(mass, language)).unwrap_or_default();
    if let Some(page) = day.bishops_page(language).and_then(|page| Link::parse(&page)) {
        chief.push(vec![Span::plain(language.text("lead-bishops-page")).linked(Some(page))]);
    }
    // The day's own vigil was yesterday evening.
    let later = masses.iter().skip(1).filter(|mass| mass.kind != MassKind::Vigil);
    let mut others: Vec<_> = later
        .map(|mass| labelled(mass.kind.name(language), in_brief(&mass.readings, language)))
        .collect();
    others.extend(day.vigil_tonight().map(|(solemnity, vigil)| {
        let label = language.say(&msg!("lead-vigil", solemnity = solemnity.name(language)));
        labelled(label, in_brief(&vigil.readings, language))
    }));
    vec![chief, others]
}

fn in_full(mass: &Mass, language: Language) -> Vec<Line> {
    let mut lines = Vec::new();
    if mass.kind != MassKind::Day {
        lines.push(vec![Span::italic(mass.kind.name(language))]);
    }
    let mut readings = mass.readings.clone();
    // The Easter Vigil's seventeen citations would fill the screen.
    if mass.kind == MassKind::EasterVigil {
        readings.retain(|reading| reading.part != ReadingPart::Psalm);
        let is_numbered = |reading: &mut Reading| matches!(reading.part, ReadingPart::Numbered(_));
        let numbered: Vec<_> = readings.extract_if(.., is_numbered).collect();
        lines.push(labelled(Content::Readings.name(language), in_brief(&numbered, language)));
    }
    let line =
        |reading: &Reading| labelled(reading.part.name(language), reading.citation.write(language));
    lines.extend(readings.iter().map(line));
    lines
}

/// Without the psalms, and with only the usual choice of each reading.
fn in_brief(readings: &[Reading], language: Language) -> String {
    let read = readings.iter().filter(|reading| reading.part != ReadingPart::Psalm);
    let usual: Vec<_> =
        read.filter_map(|reading| reading.citation.choices(language).next()).collect();
    usual.join(" · ")
}

fn labelled(label: String, text: String) -> Line {
    vec![Span::bold(label + ":"), Span::plain(format!(" {text}"))]
}

fn paragraph(lines: Vec<Line>) -> Option<Block> {
    (!lines.is_empty()).then(|| Block::Paragraph(lines.join(&Span::plain("\n"))))
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;
    use crate::calendar::Calendar;

    #[test]
    fn every_lead_fits_a_phone_screen() {
        let saints = vec!["Saint Somebody of Somewhere".to_owned(); 12];
        let countries = [
            "US",
            "Spain",
            "Brazil",
            "France",
            "Italy",
            "Germany",
            "Poland",
            "Indonesia",
            "Vietnam",
        ];
        for (language, country) in Language::ALL.iter().copied().zip(countries) {
            let unchosen = (language == Language::De).then_some(None);
            for calendar in unchosen.into_iter().chain([Some(Calendar::parse(country).unwrap())]) {
                let days =
                    date(2027, 1, 1).series(1.day()).take(365).map(|day| (day, Content::Both));
                let weeks =
                    date(2027, 1, 3).series(1.week()).take(52).map(|day| (day, Content::Week));
                for (day, content) in days.chain(weeks) {
                    let edition = Edition::new(content, day, calendar);
                    let lead =
                        Lead { edition, language, saints: saints.clone(), has_account: true };
                    let text = lead.reply().document.plain_text();
                    assert!(length(&text) <= 1150, "{} characters in:\n{text}", length(&text));
                }
            }
        }
    }
}
