//! The grammar of paragraphs and canons: lists, ranges, sections and items.

use std::sync::LazyLock;

use regex::Regex;

use super::location::{LAST_SECTION, Location, MAX_PLACES, Misfit};
use super::words::{Step, Token, Word, steps, symbols};
use crate::magisterium::present::text::pattern;

/// Of a section or an item that is marked as one.
const LAST_MARKED: u32 = 20;
const WORDS: &[(Word, &str)] = &[
    (Word::Canon, "@"),
    (Word::To, "-"),
    (Word::And, "&"),
    (Word::Number, "#"),
    (Word::Section, "§"),
    (Word::Next, "+"),
    (Word::Following, "*"),
];

static THOUSANDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b([12])[,. ]([0-9]{3})\b"));
/// The year of a work, before the places in it.
static YEAR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^ ?\((?:1[89]|20)[0-9]{2}\)([^0-9]*[0-9])"));

/// An index into a [`Spot`].
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Unit,
    Section,
    Item,
}

/// A number for each level, or 0.
type Spot = [u32; 3];

#[derive(Clone, Copy)]
pub struct Grammar {
    pub has_canons: bool,
    pub last: u32,
}

/// Whether the places open with a word for a canon, which stands for the Latin Code.
pub fn opens_with_canon(tokens: &[Token]) -> bool {
    let symbols = symbols(tokens, WORDS).unwrap_or_default();
    steps(&symbols).is_some_and(|steps| steps[0].before.contains('@'))
}

/// Whether these are only words such as `canon` or `number`.
pub fn is_vocabulary(tokens: &[Token]) -> bool {
    symbols(tokens, WORDS).is_some()
}

impl Grammar {
    /// There are two readings where a number may be a section or another place, as in `LG 11, 2`.
    pub fn readings(self, tokens: &[Token]) -> Result<Vec<Vec<Location>>, Misfit> {
        let symbols = symbols(tokens, WORDS).ok_or(Misfit::Unreadable)?;
        let mut symbols = YEAR.replace(&symbols, "$1").into_owned();
        if self.last >= 1000 {
            symbols = THOUSANDS.replace_all(&symbols, "$1$2").into_owned();
        }
        let steps = steps(&symbols).ok_or(Misfit::Unreadable)?;
        match (self.places(&steps, true), self.places(&steps, false)) {
            (Ok(deeper), Ok(level)) if deeper != level => Ok(vec![deeper, level]),
            (Ok(places), _) | (_, Ok(places)) => Ok(vec![places]),
            (Err(misfit), _) => Err(misfit),
        }
    }

    /// `goes_deeper` settles each doubt.
    fn places(self, steps: &[Step], goes_deeper: bool) -> Result<Vec<Location>, Misfit> {
        let mut spots: Vec<Spot> = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            if step.before.contains('@') && !self.has_canons {
                return Err(Misfit::Unreadable);
            }
            let mut spot = spots.last().copied().unwrap_or_default();
            let level = match index {
                0 => Level::Unit,
                _ => self
                    .level(step, spot, steps[0].before, goes_deeper)
                    .ok_or(Misfit::Unreadable)?,
            };
            let previous = spot[level as usize];
            let numbers = match index > 0 && step.before.contains('-') {
                true if level != deepest(spot) => return Err(Misfit::Unreadable),
                true => previous + 1..=range_end(previous, step.digits),
                false => step.number()..=step.number().saturating_add(step.following()),
            };
            if level == Level::Unit && (*numbers.start() == 0 || *numbers.end() > self.last) {
                return Err(Misfit::OutOfRange { last: self.last });
            }
            if numbers.is_empty()
                || level != Level::Unit && (step.number() == 0 || *numbers.end() > LAST_MARKED)
            {
                return Err(Misfit::Unreadable);
            }
            if level > deepest(spot) {
                spots.pop();
            }
            spot[level as usize..].fill(0);
            for number in numbers.take(MAX_PLACES + 1) {
                spot[level as usize] = number;
                spots.push(spot);
            }
            // `LG 11b` is the second section.
            match (step.suffix, spots.last_mut()) {
                (Some(letter @ 'a'..='i'), Some(spot))
                    if !self.has_canons && level == Level::Unit =>
                {
                    spot[Level::Section as usize] = u32::from(letter) - u32::from('a') + 1;
                }
                (Some('a'..='z'), _) => return Err(Misfit::Unreadable),
                _ => {}
            }
        }

        let mut places = Vec::new();
        for place in spots.into_iter().map(|spot| self.location(spot)) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        if places.len() > MAX_PLACES { Err(Misfit::TooMany) } else { Ok(places) }
    }

    /// What a number after the first counts. `opening` is what stood before the first.
    fn level(self, step: &Step, spot: Spot, opening: &str, goes_deeper: bool) -> Option<Level> {
        let has = |symbol| step.before.contains(symbol);
        let now = deepest(spot);
        let is_small = step.number() <= LAST_SECTION;
        let is_later = step.number() > spot[0];
        let is_tight = matches!(step.before, "," | ".");
        let either = |deeper, other| if goes_deeper { deeper } else { other };
        Some(match now {
            _ if has('@') => Level::Unit,
            // Portuguese writes a section as an ordinal too: `§ 4º`.
            _ if self.has_canons && step.suffix == Some('°') && !has('§') => Level::Item,
            _ if has('-') => now,
            _ if self.has_canons && has('§') => Level::Section,
            _ if self.has_canons && has('#') && step.number() <= LAST_MARKED => Level::Item,
            Level::Section if has('§') && is_small => Level::Section,
            // `LG 11 §2` has a section, and `LG §1 and §2` has two paragraphs.
            _ if has('§') && is_small && !has('&') && !opening.contains('§') => Level::Section,
            _ if has('§') && is_small && !has('&') && !is_later => {
                either(Level::Section, Level::Unit)
            }
            _ if has('§') || has('#') || has(';') => Level::Unit,
            _ if has('/') && is_later && !is_small => Level::Unit,
            _ if (has('/') || has(':')) && !(self.has_canons && is_small) => return None,
            Level::Unit if has('(') => Level::Section,
            _ if has('(') => self.has_canons.then_some(Level::Item)?,
            // `1324,25` and `1324 25` may be anything.
            _ if !is_small && !is_later && (is_tight || !has(',') && !has('&')) => return None,
            _ if !is_small => Level::Unit,
            _ if has('&') => now,
            Level::Section if self.has_canons => either(Level::Item, Level::Section),
            Level::Unit if self.has_canons && (is_tight || has(':') || !is_later) => Level::Section,
            Level::Unit if is_tight && !is_later => Level::Section,
            Level::Unit if is_tight || !is_later => either(Level::Section, Level::Unit),
            _ => now,
        })
    }

    fn location(self, [number, section, item]: Spot) -> Location {
        let given = |number: u32| (number > 0).then_some(number);
        match self.has_canons {
            true => Location::Canon { number, section: given(section), item: given(item) },
            false => Location::Paragraph { number, section: given(section) },
        }
    }
}

fn deepest(spot: Spot) -> Level {
    match spot {
        [_, 0, 0] => Level::Unit,
        [_, _, 0] => Level::Section,
        _ => Level::Item,
    }
}

/// `1324-27` ends at 1327.
fn range_end(start: u32, end: &str) -> u32 {
    let start = start.to_string();
    let shared = &start[..start.len().saturating_sub(end.len())];
    format!("{shared}{end}").parse().unwrap_or(u32::MAX)
}
