//! The tree with each part's place on the tape, so that a stretch of tape can be made a tree again.

use std::iter::once;
use std::ops::Range;

use super::format::PageFormat;
use super::tape::{Rank, Tape};
use crate::document::table::cell_bytes;
use crate::document::{Block, Span, link_runs};

/// A row that resumes on a new page keeps its cells in their columns, up to this many.
const MAX_SKIPPED_CELLS: usize = 64;

struct Placed<T> {
    range: Range<usize>,
    part: T,
}

type Spans<'a> = Vec<Placed<&'a Span>>;
type Blocks<'a> = Vec<Placed<Node<'a>>>;

enum Node<'a> {
    Heading(u8, Spans<'a>),
    Paragraph(Spans<'a>),
    Note(Spans<'a>),
    Quote(Blocks<'a>),
    List(Option<u64>, Vec<Placed<Blocks<'a>>>),
    Code(&'a str),
    Table {
        /// The head again, for later pages. Empty if it would crowd out the rows.
        running_head: &'a [Vec<Span>],
        /// The head comes first.
        rows: Vec<Placed<Vec<Placed<Spans<'a>>>>>,
    },
    Rule,
}

pub struct Outline<'a> {
    pub tape: Tape,
    blocks: Blocks<'a>,
}

impl<'a> Outline<'a> {
    pub fn new(blocks: &'a [Block], format: &impl PageFormat) -> Self {
        let tape = Tape::default();
        let mut recorder = Recorder { tape, format };
        let blocks = recorder.blocks(blocks, Rank::Block);
        let mut tape = recorder.tape;
        tape.finish();
        Self { tape, blocks }
    }

    pub fn slice(&self, range: &Range<usize>) -> Vec<Block> {
        slice_blocks(&self.blocks, range)
    }
}

struct Recorder<'f, F> {
    tape: Tape,
    format: &'f F,
}

impl<F: PageFormat> Recorder<'_, F> {
    fn place<T>(&mut self, rank: Rank, record: impl FnOnce(&mut Self) -> T) -> Placed<T> {
        self.tape.allow_cut(rank);
        let start = self.tape.offset();
        let part = record(self);
        if self.tape.offset() == start {
            self.tape.end_line();
        }
        let range = start..self.tape.offset();
        Placed { range, part }
    }

    /// Records something that must not be the last thing on a page.
    fn lead_in<T>(&mut self, record: impl FnOnce(&mut Self) -> T) -> T {
        self.tape.hold();
        let part = record(self);
        self.tape.release();
        part
    }

    fn blocks<'a>(&mut self, blocks: &'a [Block], rank: Rank) -> Blocks<'a> {
        let place = |block| self.place(rank, |this| this.block(block));
        blocks.iter().map(place).collect()
    }

    fn block<'a>(&mut self, block: &'a Block) -> Node<'a> {
        match block {
            Block::Heading { level, spans } => {
                Node::Heading(*level, self.lead_in(|this| this.spans(spans)))
            }
            Block::Paragraph(spans) => Node::Paragraph(self.spans(spans)),
            Block::Note(spans) => Node::Note(self.spans(spans)),
            Block::Quote(blocks) => Node::Quote(self.blocks(blocks, Rank::InnerBlock)),
            Block::List { start, items } => {
                let place = |item: &'a Vec<Block>| {
                    self.place(Rank::Item, |this| this.blocks(item, Rank::InnerBlock))
                };
                Node::List(*start, items.iter().map(place).collect())
            }
            Block::Code(code) => {
                self.tape.write(code);
                self.tape.end_line();
                Node::Code(code)
            }
            Block::Table { head, rows } => self.table(head, rows),
            Block::Rule => {
                if self.tape.is_held() {
                    self.lead_in(|this| this.tape.end_line());
                }
                Node::Rule
            }
        }
    }

    fn table<'a>(&mut self, head: &'a [Vec<Span>], rows: &'a [Vec<Vec<Span>>]) -> Node<'a> {
        let modest = self.is_modest(head);
        let first = self.lead_in(|this| this.row(head));
        Node::Table {
            running_head: if modest { head } else { &[] },
            rows: once(first).chain(rows.iter().map(|row| self.row(row))).collect(),
        }
    }

    /// Whether a head leaves most of a page to the rows.
    fn is_modest(&self, head: &[Vec<Span>]) -> bool {
        // Blank cells take no room on a page, but they would still be copied to each one.
        let bytes: usize = head.iter().map(|cell| 1 + cell_bytes(cell)).sum();
        if bytes > self.format.limit().saturating_mul(2) {
            return false;
        }
        let alone = self.format.render(&[Block::Table { head: head.to_vec(), rows: Vec::new() }]);
        self.format.size(&alone) <= self.format.limit() / 4
    }

    fn row<'a>(&mut self, cells: &'a [Vec<Span>]) -> Placed<Vec<Placed<Spans<'a>>>> {
        self.place(Rank::Item, |this| {
            let place = |cell: &'a Vec<Span>| this.place(Rank::Cell, |this| this.spans(cell));
            cells.iter().map(place).collect()
        })
    }

    fn spans<'a>(&mut self, spans: &'a [Span]) -> Spans<'a> {
        let mut placed = Vec::with_capacity(spans.len());
        for run in link_runs(spans) {
            let link = run[0].link.as_ref();
            for (index, span) in run.iter().enumerate() {
                let start = self.tape.offset();
                if link.is_none() && span.live.is_none() && !span.style.marker {
                    self.tape.write(&span.text);
                } else {
                    if index == 0 || link.is_none() {
                        let extra = link.map_or(0, |link| self.format.least_size(link));
                        self.tape.begin_unbroken(span, extra);
                    }
                    self.tape.write_unbroken(span);
                }
                let range = start..self.tape.offset();
                placed.push(Placed { range, part: span });
            }
        }
        self.tape.end_line();
        placed
    }
}

/// The parts that reach into `range`, and how many come before them.
fn within<'p, T>(parts: &'p [Placed<T>], range: &Range<usize>) -> (usize, &'p [Placed<T>]) {
    let first = parts.partition_point(|placed| placed.range.end <= range.start);
    let count = parts[first..].partition_point(|placed| placed.range.start < range.end);
    (first, &parts[first..first + count])
}

/// What lies in `range` of a text that begins at `start` on the tape.
fn clip<'t>(text: &'t str, start: usize, range: &Range<usize>) -> &'t str {
    let local = |offset: usize| offset.saturating_sub(start).min(text.len());
    &text[local(range.start)..local(range.end)]
}

fn slice_blocks(nodes: &Blocks, range: &Range<usize>) -> Vec<Block> {
    let mut blocks = Vec::new();
    for node in within(nodes, range).1 {
        let block = match &node.part {
            Node::Heading(level, spans) => {
                Block::Heading { level: *level, spans: slice_spans(spans, range) }
            }
            Node::Paragraph(spans) => Block::Paragraph(slice_spans(spans, range)),
            Node::Note(spans) => Block::Note(slice_spans(spans, range)),
            Node::Quote(inner) => Block::Quote(slice_blocks(inner, range)),
            Node::List(start, items) => {
                blocks.extend(slice_list(*start, items, range));
                continue;
            }
            Node::Code(code) => Block::Code(clip(code, node.range.start, range).to_owned()),
            Node::Table { running_head, rows } => slice_table(running_head, rows, range),
            Node::Rule => Block::Rule,
        };
        blocks.push(block);
    }
    blocks
}

fn slice_list(start: Option<u64>, items: &[Placed<Blocks>], range: &Range<usize>) -> Vec<Block> {
    let (mut before, mut items) = within(items, range);
    let mut blocks = Vec::new();
    // The rest of an item stands outside the list, so that its number does not appear twice.
    if let [resumed, rest @ ..] = items
        && resumed.range.start < range.start
    {
        blocks = slice_blocks(&resumed.part, range);
        before += 1;
        items = rest;
    }
    if !items.is_empty() {
        let items = items.iter().map(|item| slice_blocks(&item.part, range));
        blocks.push(Block::List {
            start: start.map(|start| start.saturating_add(before as u64)),
            items: items.collect(),
        });
    }
    blocks
}

fn slice_table(
    running_head: &[Vec<Span>],
    rows: &[Placed<Vec<Placed<Spans>>>],
    range: &Range<usize>,
) -> Block {
    let (rows_before, rows) = within(rows, range);
    let mut rows = rows.iter().map(|row| {
        let (skipped, cells) = within(&row.part, range);
        let mut row = vec![Vec::new(); skipped.min(MAX_SKIPPED_CELLS)];
        row.extend(cells.iter().map(|cell| slice_spans(&cell.part, range)));
        row
    });
    let head = match rows_before {
        0 => rows.next().unwrap_or_default(),
        _ => running_head.to_vec(),
    };
    let rows = rows.collect();
    Block::Table { head, rows }
}

fn slice_spans(spans: &Spans, range: &Range<usize>) -> Vec<Span> {
    let slice = |placed: &Placed<&Span>| {
        let span = placed.part;
        let text = clip(&span.text, placed.range.start, range);
        Span {
            text: text.to_owned(),
            style: span.style,
            link: span.link.clone(),
            live: span.live.clone().filter(|_| text.len() == span.text.len()),
        }
    };
    within(spans, range).1.iter().map(slice).collect()
}
