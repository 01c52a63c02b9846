//! Shows the text of a reference, or a link where no text proves to be the right place.

mod hunt;
mod pick;
mod proof;
#[cfg(test)]
mod tests;

use super::present::cut_note;
use super::reference::{CitedWork, Location, MAX_PLACES, ReferenceProblem};
use super::replay::Replay;
use super::skill::LONGEST_TEXT;
use super::{Call, Reference};
use crate::calendar::Book;
use crate::chat::{Choice, Invocation, Menu, Reply};
use crate::document::{Block, MarkupBudget, Span};
use crate::language::Language;
use crate::msg;
use hunt::Hunt;
use proof::Proof;

pub fn run(reference: &Reference, replay: &mut Replay, language: Language) -> Result<Reply, Call> {
    let places = reference.places();
    let hunt = Hunt::run(reference.work(), places, replay)?;
    // Each section of a canon may turn out to be the whole of it.
    let room = LONGEST_TEXT / places.len().max(1);
    let budget = MarkupBudget::default();
    let mut blocks = Vec::new();
    let mut shown = Vec::new();
    let mut is_complete = true;
    for &place in places {
        let Some(proof) = hunt.proof(place) else {
            blocks.push(apology(&hunt, place, language));
            is_complete = false;
            continue;
        };
        if !shown.contains(&proof.place) {
            shown.push(proof.place);
            blocks.extend(quotation(&hunt, &proof, room, &budget, language));
        }
        if proof.place != place {
            let citation = hunt.work.cite(&[place], language);
            blocks.push(Block::note(language.say(&msg!("quote-nearest", citation = citation))));
        }
    }
    if *hunt.work == CitedWork::Book(Book::PSALMS) && language != Language::En && !shown.is_empty()
    {
        blocks.push(Block::note(language.text("quote-psalm-numbers")));
    }
    blocks.extend((replay.is_full() && !is_complete).then(|| cut_note(language)));
    Ok(blocks.into())
}

/// Tells the asker why their reference cannot be quoted.
pub fn refuse_reference(problem: ReferenceProblem, language: Language) -> Reply {
    let mut menu = None;
    let message = match problem {
        ReferenceProblem::Unreadable => msg!("quote-not-understood"),
        ReferenceProblem::TooMany => msg!("quote-too-many", most = MAX_PLACES),
        ReferenceProblem::OutOfRange { work, last } => {
            msg!("quote-out-of-range", work = work.name(language), last = last)
        }
        ReferenceProblem::Ambiguous(readings) => {
            let choices = readings.iter().map(|reading| Choice {
                label: reading.describe(language),
                runs: Invocation::new("quote").with("reference", reading.to_string()),
            });
            menu = Some(Menu {
                prompt: language.text("quote-pick"),
                choices: choices.collect(),
                listed: true,
            });
            msg!("quote-ambiguous")
        }
    };
    let mut blocks = vec![Block::paragraph(language.say(&message))];
    blocks.extend(menu.iter().map(|menu| {
        let items = menu.choices.iter().map(|choice| vec![Block::paragraph(&choice.label)]);
        Block::List { start: Some(1), items: items.collect() }
    }));
    Reply { menu, ..blocks.into() }
}

/// `room` is how many bytes the passage may take.
fn quotation(
    hunt: &Hunt,
    proof: &Proof,
    room: usize,
    budget: &MarkupBudget,
    language: Language,
) -> Vec<Block> {
    let link = hunt.link_to(proof.place).or_else(|| proof.passage.source.link.clone());
    let citation = Span::bold(hunt.work.cite(&[proof.place], language)).linked(link);
    let mut passage = proof.passage.clone();
    passage.text = proof.text.to_owned();
    passage.cut_to(room);

    let mut blocks = vec![Block::Paragraph(vec![citation])];
    blocks.extend(passage.quoted(budget, language));
    if proof.may_be_excerpt() || !proof.is_closed && hunt.has_several_pieces(proof.place) {
        blocks.push(Block::note(language.text("quote-excerpt")));
    }
    blocks.extend(
        hunt.work.was_revised_at(proof.place).then(|| Block::note(language.text("quote-revised"))),
    );
    blocks
}

fn apology(hunt: &Hunt, place: Location, language: Language) -> Block {
    let citation = hunt.work.cite(&[place], language);
    let Some(link) = hunt.link_to(place) else {
        return Block::paragraph(language.say(&msg!("quote-not-found", citation = citation)));
    };
    Block::Paragraph(vec![
        Span::plain(language.say(&msg!("quote-unconfirmed", citation = citation)) + " "),
        Span::plain(language.text("quote-read-online")).linked(Some(link)),
    ])
}
