//! Reads references as people type them, and places as upstream labels them.

use std::sync::LazyLock;

use regex::Regex;

use super::works::{LATIN_CODE, SUMMA_PARTS, WORKS};
use super::{CitableWork, Location, Numbering, Reference};
use crate::magisterium::present::text::{pattern, phrase};

/// Each place costs about two calls of the fifteen that a minute has.
pub const MAX_PLACES: usize = 5;
const MAX_LENGTH: usize = 120;

const CANON_WORDS: &str = "canons|canones|canone|canon|cánones|cánon|cânon|cann|can|cân|cc|c|\
    kanon|kan|điều";
const PARAGRAPH_WORDS: &str =
    "paragraphs|paragraph|paras|para|par|numbers|number|nos|no|nn|nr|n|art|số";

/// Short forms that are also books of the Bible: Haggai, Genesis, Joshua, Nahum, Genesis again.
const ALSO_BOOKS: [&str; 5] = ["ag", "ge", "gs", "na", "st"];

static CHAPTER_AND_VERSE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:[1-4]\.? ?)?\p{L}[\p{L}. -]*[0-9]+ ?[:,.(] ?[0-9][-0-9a-f:,.;() ]*$")
});
static WHOLE_CHAPTER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^(?:[1-4] ?\p{L}+|ps|psalms?|sal|salmo|psaume|mzm|tv|gen|genesis|exodus|isaiah|sir|",
        r"mt|matthew|mk|mark|lk|luke|jn|john|acts|rom|romans|rev|revelation)\.? ?[0-9]+$"
    ))
});
static LIST_ITEM: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"^(?:(?:({CANON_WORDS})|{PARAGRAPH_WORDS})[-. _]*|[§#¶]+ ?)?([0-9]+)(?: ?- ?([0-9]+)|\.? ?§ ?([0-9]{{1,2}}))?$"
    ))
});
static ARTICLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^(i|ia|i ii|ia iiae|ii ii|iia iiae|iii|iiia|suppl?) ",
        r"(?:q|question)? ?([0-9]+) ?(?: |a|art|article) ?([0-9]{1,2})(?: co?)?$"
    ))
});

/// Why typed text is not one reference that can be quoted.
#[derive(Clone, Debug, PartialEq)]
pub enum ReferenceProblem {
    Scripture,
    OutOfRange { work: &'static CitableWork, last: u32 },
    TooMany,
    Ambiguous(Vec<Reference>),
    NotUnderstood,
}

impl Reference {
    /// Reads a reference as a person typed it.
    pub fn parse(typed: &str) -> Result<Self, ReferenceProblem> {
        if typed.chars().count() > MAX_LENGTH || typed.contains('`') {
            return Err(ReferenceProblem::NotUnderstood);
        }
        let text = simplify(typed);
        let named = named_works(&text);
        if is_scripture(typed, &text, !named.is_empty()) {
            return Err(ReferenceProblem::Scripture);
        }

        let mut readings = Vec::new();
        let mut problem = ReferenceProblem::NotUnderstood;
        for (work, locator) in named {
            match work.places(locator) {
                Ok(places) => readings.push(Self { work, places }),
                Err(found) if problem == ReferenceProblem::NotUnderstood => problem = found,
                Err(_) => {}
            }
        }
        match readings.len() {
            0 => Err(problem),
            1 => Ok(readings.remove(0)),
            _ => Err(ReferenceProblem::Ambiguous(readings)),
        }
    }
}

impl TryFrom<String> for Reference {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).map_err(|_| "not a reference")
    }
}

/// Lower case, single spaces, one kind of dash, and no punctuation around it.
fn simplify(text: &str) -> String {
    let text = text.to_lowercase().replace(['‐', '‑', '–', '—', '−'], "-");
    let words: Vec<_> = text.split_whitespace().collect();
    let text = words.join(" ").replace(", §", " §").replace(",§", " §");
    text.trim_matches(|c| " ()[]\"“”«».,;:!?".contains(c)).to_owned()
}

/// Each work that the text may name, with the rest of the text.
fn named_works(text: &str) -> Vec<(&'static CitableWork, &str)> {
    let mut named = Vec::new();
    let first_item = text.split([',', ' ', '.']).next().unwrap_or_default();
    let opening = first_item.trim_end_matches(|c: char| !c.is_alphabetic());
    let opens_with_canon = CANON_WORDS.split('|').any(|word| word == opening);
    if opens_with_canon {
        named.push((&LATIN_CODE, text));
    }

    for (at, _) in text.match_indices(|c: char| !c.is_alphabetic()) {
        let (before, after) = text.split_at(at);
        if !before.ends_with(char::is_alphanumeric) {
            continue;
        }
        // Canonists put the code last: `can. 712 CCEO`.
        let trailing = opens_with_canon.then_some((after, before));
        for (name, locator) in [(before, after)].into_iter().chain(trailing) {
            let name = phrase(name);
            let works = WORKS.iter().filter(|work| !name.is_empty() && work.is_called(&name));
            named
                .extend(works.map(|work| (work, locator.trim_matches([' ', '.', ',', '\'', '’']))));
        }
    }
    named
}

fn is_scripture(typed: &str, text: &str, names_a_work: bool) -> bool {
    if !names_a_work {
        return CHAPTER_AND_VERSE.is_match(text) || WHOLE_CHAPTER.is_match(text);
    }
    // `Gs 1,9` is Joshua, while `GS 1,9` is two paragraphs of Gaudium et Spes.
    let name: String = text.chars().take_while(|c| c.is_alphabetic()).collect();
    let shouted = !typed.chars().any(char::is_lowercase);
    let is_a_book = ALSO_BOOKS.contains(&name.as_str());
    is_a_book && (!shouted || text.contains(':')) && CHAPTER_AND_VERSE.is_match(text)
}

impl CitableWork {
    /// The one place that a label from upstream names, such as `220` or `para-220` but not
    /// `page10`.
    pub fn place(&'static self, label: &str) -> Option<Location> {
        let label = simplify(label);
        let short = self.short.to_lowercase();
        let locator = label.strip_prefix(&short).unwrap_or(&label);
        match self.places(locator.trim()).ok()?[..] {
            [place] => Some(place),
            _ => None,
        }
    }

    fn places(&'static self, locator: &str) -> Result<Vec<Location>, ReferenceProblem> {
        let (Numbering::Paragraphs { last } | Numbering::Canons { last }) = self.numbering else {
            return Ok(vec![self.article(locator)?]);
        };
        let mut places = Vec::new();
        for item in locator.split([',', ';']) {
            for place in self.list_item(item.trim(), last)? {
                if !places.contains(&place) {
                    places.push(place);
                }
                if places.len() > MAX_PLACES {
                    return Err(ReferenceProblem::TooMany);
                }
            }
        }
        Ok(places)
    }

    /// A number, a range, or a canon with its section.
    fn list_item(
        &'static self,
        item: &str,
        last: u32,
    ) -> Result<impl Iterator<Item = Location>, ReferenceProblem> {
        let found = LIST_ITEM.captures(item).ok_or(ReferenceProblem::NotUnderstood)?;
        let section = found.get(4).map(|digits| number(digits.as_str()));
        let has_canons = matches!(self.numbering, Numbering::Canons { .. });
        if !has_canons && (found.get(1).is_some() || section.is_some()) {
            return Err(ReferenceProblem::NotUnderstood);
        }

        let start = number(&found[2]);
        let end = (found.get(3)).map_or(start, |end| range_end(&found[2], end.as_str()));
        if start == 0 || start.max(end) > last {
            return Err(ReferenceProblem::OutOfRange { work: self, last });
        }
        if end < start {
            return Err(ReferenceProblem::NotUnderstood);
        }
        Ok((start..=end).map(move |number| match has_canons {
            true => Location::Canon { number, section },
            false => Location::Paragraph(number),
        }))
    }

    fn article(&'static self, locator: &str) -> Result<Location, ReferenceProblem> {
        let locator = phrase(locator);
        let found = ARTICLE.captures(&locator).ok_or(ReferenceProblem::NotUnderstood)?;
        let (part, last) = SUMMA_PARTS[match &found[1] {
            "i" | "ia" => 0,
            "i ii" | "ia iiae" => 1,
            "ii ii" | "iia iiae" => 2,
            "iii" | "iiia" => 3,
            _ => 4,
        }];
        let question = number(&found[2]);
        let article = number(&found[3]);
        if !(1..=last).contains(&question) || article == 0 {
            return Err(ReferenceProblem::OutOfRange { work: self, last });
        }
        Ok(Location::Article { part, question, article })
    }
}

/// A number too long to hold is out of every range.
fn number(digits: &str) -> u32 {
    digits.parse().unwrap_or(u32::MAX)
}

/// `1324-27` ends at 1327.
fn range_end(start: &str, end: &str) -> u32 {
    let shared = &start[..start.len().saturating_sub(end.len())];
    number(&format!("{shared}{end}"))
}
