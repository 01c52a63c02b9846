//! A document's text laid end to end, with every place where a page could stop.

use crate::document::Span;

/// Past this many cuts a text is mostly tiny words, and its cuts would outweigh it many times.
const MAX_CLOSE_CUTS: usize = 100_000;
/// From then on, the least number of bytes from one cut to the next within a text.
const CUT_SPACING: usize = 64;

/// How good a place is to end a page, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Parts things that belong together, such as a heading and its text or a word and its marker.
    Reluctant,
    Word,
    Sentence,
    Line,
    Cell,
    /// Between the blocks of an item or a quotation.
    InnerBlock,
    /// Between items or rows.
    Item,
    Block,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    /// In bytes.
    pub offset: usize,
    /// An estimate, on the low side, of how much room everything before this takes.
    pub weight: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub at: Position,
    pub rank: Rank,
}

#[derive(Default)]
pub struct Tape {
    pub text: String,
    /// In order. None lies inside a link.
    pub cuts: Vec<Cut>,
    weight: usize,
    /// Cuts up to this offset would strand a heading.
    held_until: usize,
    previous: char,
    word_length: usize,
    capitalised: bool,
    sentence_ended: bool,
}

impl Tape {
    pub fn offset(&self) -> usize {
        self.text.len()
    }

    pub fn weight(&self) -> usize {
        self.weight
    }

    pub fn allow_cut(&mut self, rank: Rank) {
        let offset = self.offset();
        let rank = if self.is_held() { Rank::Reluctant } else { rank };
        match self.cuts.last_mut() {
            Some(last) if last.at.offset == offset => last.rank = last.rank.max(rank),
            _ => {
                let weight = self.weight;
                let at = Position { offset, weight };
                self.cuts.push(Cut { at, rank });
            }
        }
    }

    pub fn is_held(&self) -> bool {
        self.offset() > 0 && self.offset() <= self.held_until
    }

    /// Keeps what is written from now on together with the first thing after [`Self::release`].
    pub fn hold(&mut self) {
        self.held_until = usize::MAX;
    }

    pub fn release(&mut self) {
        self.held_until = self.offset();
    }

    pub fn write(&mut self, text: &str) {
        for next in text.chars() {
            if !self.is_crowded() {
                self.allow_cut_before(next);
            }
            self.push(next);
        }
    }

    /// Readies the tape for spans that must stay on one page, whose address takes `extra` room.
    pub fn begin_unbroken(&mut self, first: &Span, extra: usize) {
        self.allow_cut(Rank::Reluctant);
        if let Some(next) = first.text.chars().next().filter(|_| !first.style.marker) {
            self.allow_cut_before(next);
        }
        self.weight += extra;
    }

    pub fn write_unbroken(&mut self, span: &Span) {
        let sentence_ended = self.sentence_ended;
        span.text.chars().for_each(|next| self.push(next));
        if span.style.marker {
            self.sentence_ended = sentence_ended;
        }
    }

    /// Gives every block and cell some length, so that even an empty one has a place of its own.
    pub fn end_line(&mut self) {
        self.push('\n');
    }

    pub fn finish(&mut self) {
        self.held_until = 0;
        self.allow_cut(Rank::Block);
    }

    fn is_crowded(&self) -> bool {
        let is_near = |last: &Cut| self.offset() - last.at.offset < CUT_SPACING;
        self.cuts.len() > MAX_CLOSE_CUTS && self.cuts.last().is_some_and(is_near)
    }

    fn allow_cut_before(&mut self, next: char) {
        match self.previous {
            '\n' => self.allow_cut(Rank::Line),
            '。' | '！' | '？' if next.is_alphanumeric() => self.allow_cut(Rank::Sentence),
            ' ' | '\t' | '\u{3000}' if !next.is_whitespace() => {
                // "can. 844" and "viz. the" go on with the same sentence.
                let begins = self.sentence_ended && !next.is_lowercase() && !next.is_numeric();
                self.allow_cut(if begins { Rank::Sentence } else { Rank::Word });
            }
            _ => {}
        }
    }

    fn ends_with_abbreviation(&self) -> bool {
        const ABBREVIATIONS: &str = "card mons msgr rev ven sts sto sta sess matt rom cor gal eph \
            heb gen hl św ks bł cf cfr vgl por pp vol art";
        if self.word_length > 4 {
            return false;
        }
        let word = self.text.rsplit(|letter: char| !letter.is_alphanumeric()).next();
        let word = word.unwrap_or_default().to_lowercase();
        ABBREVIATIONS.split(' ').any(|listed| listed == word)
    }

    fn push(&mut self, next: char) {
        if next.is_alphanumeric() {
            if self.word_length == 0 {
                self.capitalised = next.is_uppercase();
            }
            self.word_length += 1;
            self.sentence_ended = false;
        } else if next.is_whitespace() {
            self.word_length = 0;
        } else if matches!(next, '.' | '!' | '?' | '…' | '।') {
            // "St." and "Fr." end nothing.
            let is_short = self.word_length <= 2 && self.capitalised;
            self.sentence_ended = next != '.' || !is_short && !self.ends_with_abbreviation();
        }
        self.text.push(next);
        self.weight += 1;
        self.previous = next;
    }
}
