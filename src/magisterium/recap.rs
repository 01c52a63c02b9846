//! What a follow-up recalls of the turns before it, since a `contextId` may carry no memory.

use serde::{Deserialize, Serialize};

use crate::text::{length, shorten};

/// This much context has been seen to cause no slowdown.
const RECAP_LENGTH: usize = 3600;
/// How the latest turns share the room when it is short, the newest first.
const WEIGHTS: [usize; 4] = [10, 5, 3, 2];
/// What [`Turn::written`] adds to a question and its answer.
const LABELS: usize = "\n\nQuestion: \nAnswer: ".len();
const GAP: &str = " […] ";

/// What is remembered of an exchange, for the follow-ups to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub question: String,
    pub answer: String,
}

impl Turn {
    /// It keeps as much as would fill a recap by itself.
    pub(super) fn new(question: String, answer: String) -> Self {
        Self { question, answer }.within(RECAP_LENGTH)
    }

    pub(super) fn written(&self) -> String {
        format!("\n\nQuestion: {}\nAnswer: {}", self.question, self.answer)
    }

    fn size(&self) -> usize {
        LABELS + length(&self.question) + length(&self.answer)
    }

    fn within(&self, room: usize) -> Self {
        let room = room.saturating_sub(LABELS);
        let for_question = room.saturating_sub(length(&self.answer)).max(room / 3);
        let question = abridge(&self.question, for_question);
        let answer = abridge(&self.answer, room.saturating_sub(length(&question)));
        Self { question, answer }
    }
}

/// The latest turns, oldest first, cut to fit one recap.
pub(super) fn recall(turns: &[Turn]) -> Vec<Turn> {
    let (older, latest) = turns.split_at(turns.len().saturating_sub(WEIGHTS.len()));
    let mut latest = latest.to_vec();
    let mut claims: Vec<_> = latest.iter_mut().rev().zip(WEIGHTS).collect();
    // Those that need less than their share go first, and leave the rest to the others.
    claims.sort_by_cached_key(|(turn, weight)| turn.size() / weight);
    let mut weights: usize = claims.iter().map(|(_, weight)| weight).sum();
    let mut room = RECAP_LENGTH;
    for (turn, weight) in claims {
        *turn = turn.within(room * weight / weights);
        room = room.saturating_sub(turn.size());
        weights -= weight;
    }
    for turn in older.iter().rev() {
        let Some(left) = room.checked_sub(turn.size()) else { break };
        room = left;
        latest.insert(0, turn.clone());
    }
    latest
}

/// The opening and the conclusion, in whole sentences unless one of them is too long.
fn abridge(text: &str, most: usize) -> String {
    if length(text) <= most {
        return text.to_owned();
    }
    let room = most.saturating_sub(length(GAP));
    let starts = sentence_starts(text);
    let conclusion = |room| {
        let earliest = text.len() - bytes_within(text.chars().rev(), room);
        let start = starts.iter().find(|start| **start >= earliest);
        let word_start = || text[earliest..].find(' ').map_or(earliest, |space| earliest + space);
        text[start.copied().unwrap_or_else(word_start)..].trim_start()
    };
    let for_opening = room - length(conclusion(room / 2));
    let latest = bytes_within(text.chars(), for_opening);
    let opening = match starts.iter().rfind(|start| **start <= latest) {
        Some(end) => text[..*end].trim_end().to_owned(),
        None => shorten(text, for_opening),
    };
    let conclusion = conclusion(room.saturating_sub(length(&opening)));
    // A turn is cut once when it is stored, and again as it grows older.
    let mark = GAP.trim();
    let opening = opening.trim_end_matches(mark).trim_end();
    format!("{opening}{GAP}{}", conclusion.trim_start_matches(mark).trim_start())
}

/// How many bytes the first letters take that fit the room.
fn bytes_within(letters: impl Iterator<Item = char>, room: usize) -> usize {
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.len_utf16();
        used <= room
    };
    letters.take_while(fits).map(char::len_utf8).sum()
}

/// Where each sentence or line but the first begins.
fn sentence_starts(text: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut offset = 0;
    for piece in text.split_inclusive([' ', '\n']) {
        offset += piece.len();
        let Some(next) = text[offset..].chars().next() else { break };
        let word = piece.trim_end().trim_end_matches(['"', '\'', '”', '’', '»', ')']);
        // "St. Paul" and "can. 915" go on with the same sentence.
        let is_title = word.len() <= 3 && word.starts_with(char::is_uppercase);
        let goes_on = is_title || next.is_lowercase() || next.is_numeric();
        if piece.ends_with('\n') || word.ends_with(['.', '!', '?', '…']) && !goes_on {
            starts.push(offset);
        }
    }
    starts
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn long_turn(number: usize) -> Turn {
        let body = "St. Paul and can. 915 agree on this. ".repeat(200);
        Turn::new(format!("Question {number}?"), format!("It opens so. {body}It ends so."))
    }

    fn written(turns: &[Turn]) -> usize {
        turns.iter().map(|turn| length(&turn.written())).sum()
    }

    #[test]
    fn older_turns_get_less_and_each_keeps_both_ends_in_whole_sentences() {
        for count in 1..=8 {
            let recalled = recall(&(1..=count).map(long_turn).collect::<Vec<_>>());
            assert!((RECAP_LENGTH - 50..=RECAP_LENGTH).contains(&written(&recalled)));
            assert_eq!(recalled.len(), count.min(4));
            assert_eq!(recalled.last().unwrap().question, format!("Question {count}?"));
            assert!(recalled.is_sorted_by_key(Turn::size));
            for Turn { answer, .. } in recalled {
                assert!(answer.starts_with("It opens so.") && answer.ends_with("It ends so."));
                assert_eq!(answer.matches("this. […] St. Paul").count(), 1, "{answer}");
            }
        }
    }

    #[test]
    fn short_turns_are_kept_whole_and_leave_their_room_to_a_long_one() {
        let short = Turn { question: "Why?".into(), answer: "Cut by an earlier release…".into() };
        assert_eq!(recall(&vec![short.clone(); 8]), vec![short.clone(); 8]);
        let recalled = recall(&[long_turn(1), short.clone()]);
        assert!(recalled[0].size() > 3400 && recalled[1] == short);
    }

    proptest! {
        #![proptest_config(crate::magisterium::present::testing::seeded(64))]

        #[test]
        fn any_turns_fit(texts in prop::collection::vec("[aA .\n🙏ạ]{0,3000}|[a🙏]{4000}", 0..7)) {
            let turn = |text: String| Turn { question: text.clone(), answer: text };
            let turns: Vec<_> = texts.into_iter().map(turn).collect();
            prop_assert!(written(&recall(&turns)) <= RECAP_LENGTH);
        }
    }
}
