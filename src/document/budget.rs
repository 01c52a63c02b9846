//! How much markup one reply may have.
//!
//! A byte of markup can cost a hundred bytes in the parser, in the tree and in the store, while a
//! byte of text costs one. So markup is counted, and what comes after the budget stays as typed.

use std::cell::Cell;

use super::Link;

/// Lines, and characters that may be markup. A long answer has a few hundred.
const MAX_MARKS: usize = 30_000;
/// Reference links and citation markers repeat a long address for a few bytes each.
const MAX_REPEATED_ADDRESS_BYTES: usize = 512 << 10;
/// The parser checks each line against every open list, so a line costs one more mark for each
/// this many levels that may be open.
const LEVELS_PER_MARK: usize = 64;

/// All the markdown of one reply is read with the same budget.
pub struct MarkupBudget {
    marks: Cell<usize>,
    address_bytes: Cell<usize>,
}

impl Default for MarkupBudget {
    fn default() -> Self {
        Self { marks: Cell::new(MAX_MARKS), address_bytes: Cell::new(MAX_REPEATED_ADDRESS_BYTES) }
    }
}

impl MarkupBudget {
    /// Pays for as many whole lines as it can. Returns those lines, and the rest.
    pub fn divide<'a>(&self, markdown: &'a str) -> (&'a str, &'a str) {
        let mut paid_to = 0;
        let mut deepest = 0;
        for line in markdown.split_inclusive(['\n', '\r']) {
            deepest = possible_depth(line).max(deepest);
            if !spend(&self.marks, 1 + marks_in(line) + deepest / LEVELS_PER_MARK) {
                break;
            }
            paid_to += line.len();
        }
        markdown.split_at(paid_to)
    }

    /// The parser pads short rows, so a wide head over many tiny rows would cost gigabytes.
    pub(super) fn pay_for_tables(&self, markdown: &str) -> bool {
        let mut columns = 0;
        let mut padding = 0_usize;
        for line in markdown.lines() {
            let bars = line.matches('|').count();
            let is_delimiter_row = line.contains('-') && line.chars().all(is_of_delimiter_row);
            if line.trim_matches([' ', '\t']).is_empty() {
                columns = 0;
            } else if is_delimiter_row {
                columns = bars.max(columns);
            }
            // The bars that a row does have are already paid for.
            padding = padding.saturating_add(columns.saturating_sub(bars));
        }
        spend(&self.marks, padding)
    }

    pub(super) fn pay_for_repeating(&self, link: &Link) -> bool {
        spend(&self.address_bytes, link.as_str().len())
    }
}

/// Spends nothing unless there is enough.
fn spend(budget: &Cell<usize>, cost: usize) -> bool {
    budget.get().checked_sub(cost).map(|left| budget.set(left)).is_some()
}

/// Counts the characters that may open or close something.
fn marks_in(line: &str) -> usize {
    let mut marks = 0;
    let mut after_digit = false;
    for byte in line.bytes() {
        let ends_a_number = after_digit && matches!(byte, b'.' | b')');
        marks += usize::from(ends_a_number || b"*_~`[]<>|&\\#!+-".contains(&byte));
        after_digit = byte.is_ascii_digit();
    }
    marks
}

/// No more quotations and lists can be open at a line than it has characters before its text.
fn possible_depth(line: &str) -> usize {
    line.bytes().take_while(|byte| byte.is_ascii_digit() || b" \t>*+-.)".contains(byte)).count()
}

fn is_of_delimiter_row(character: char) -> bool {
    character.is_whitespace() || matches!(character, '|' | '-' | ':' | '>')
}
