//! Builds blocks from the parser's events.

use std::collections::{BTreeSet, HashSet};
use std::mem::take;

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::document::marker::{self, Piece};
use crate::document::{Block, Link, MarkupBudget, Span, Style};

/// Quotes and lists nest this deep at most. Deeper ones give their blocks to the one around them.
const MAX_DEPTH: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ParsedMarkdown {
    pub blocks: Vec<Block>,
    /// The numbers, from 1, of the citations that the text points at.
    pub cited: BTreeSet<usize>,
}

enum Container {
    Quote(Vec<Block>),
    List { start: Option<u64>, items: Vec<Vec<Block>> },
}

pub struct Builder<'a> {
    citations: &'a [Option<Link>],
    budget: &'a MarkupBudget,
    /// The addresses that some span already leads to.
    linked: HashSet<Link>,
    parsed: ParsedMarkdown,
    open: Vec<Container>,
    /// How many containers are open past [`MAX_DEPTH`].
    flattened: usize,
    rows: Vec<Vec<Vec<Span>>>,
    code: Option<String>,
    html: String,
    spans: Vec<Span>,
    inline: Inline,
}

/// How many of each inline tag are open.
#[derive(Default)]
struct Inline {
    bold: usize,
    italic: usize,
    strike: usize,
    links: usize,
    /// The outermost link, so that a linked image leads where its author meant.
    link: Option<Link>,
    labelled: bool,
}

impl Inline {
    fn style(&self) -> Style {
        Style {
            bold: self.bold > 0,
            italic: self.italic > 0,
            strike: self.strike > 0,
            ..Style::default()
        }
    }
}

impl<'a> Builder<'a> {
    pub fn new(citations: &'a [Option<Link>], budget: &'a MarkupBudget) -> Self {
        Self {
            citations,
            budget,
            linked: HashSet::new(),
            parsed: ParsedMarkdown::default(),
            open: Vec::new(),
            flattened: 0,
            rows: Vec::new(),
            code: None,
            html: String::new(),
            spans: Vec::new(),
            inline: Inline::default(),
        }
    }

    pub fn finish(self) -> ParsedMarkdown {
        self.parsed
    }

    pub fn read(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) => match &mut self.code {
                Some(code) => code.push_str(&marker::unguard(&text)),
                None => self.prose(&text),
            },
            Event::Code(text) => {
                let style = Style { code: true, ..self.inline.style() };
                self.text(&marker::unguard(&text), style);
            }
            Event::Html(html) => self.html.push_str(&html),
            Event::InlineHtml(html) if is_line_break(&html) => self.prose("\n"),
            Event::InlineHtml(html) => self.prose(&html),
            // Chat keeps the lines that were typed, and psalms and prayers depend on them.
            Event::SoftBreak | Event::HardBreak => self.prose("\n"),
            Event::Rule => {
                self.end_paragraph();
                self.push(Block::Rule);
            }
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Strong => self.inline.bold += 1,
            Tag::Emphasis => self.inline.italic += 1,
            Tag::Strikethrough => self.inline.strike += 1,
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                if self.inline.links == 0 {
                    self.inline.link = Link::parse(&marker::unguard(&dest_url));
                    self.inline.labelled = false;
                }
                self.inline.links += 1;
            }
            block => self.start_block(block),
        }
    }

    fn start_block(&mut self, tag: Tag) {
        // The text of a tight list's item comes with no paragraph around it.
        self.end_paragraph();
        match tag {
            Tag::BlockQuote(_) | Tag::List(_) if self.open.len() == MAX_DEPTH => {
                self.flattened += 1;
            }
            Tag::BlockQuote(_) => self.open.push(Container::Quote(Vec::with_capacity(1))),
            Tag::List(start) => {
                self.open.push(Container::List { start, items: Vec::with_capacity(1) })
            }
            Tag::Item if self.flattened == 0 => {
                if let Some(Container::List { items, .. }) = self.open.last_mut() {
                    items.push(Vec::with_capacity(1));
                }
            }
            Tag::CodeBlock(_) => self.code = Some(String::new()),
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.inline.bold -= 1,
            TagEnd::Emphasis => self.inline.italic -= 1,
            TagEnd::Strikethrough => self.inline.strike -= 1,
            TagEnd::Link | TagEnd::Image => self.end_link(),
            TagEnd::Paragraph | TagEnd::Item => self.end_paragraph(),
            TagEnd::BlockQuote(_) | TagEnd::List(_) => self.end_container(),
            TagEnd::Heading(level) => {
                let spans = self.take_spans();
                if !spans.is_empty() {
                    self.push(Block::Heading { level: level as u8, spans });
                }
            }
            TagEnd::HtmlBlock => {
                let html = take(&mut self.html);
                if !is_line_break(html.trim()) {
                    self.prose(html.trim());
                }
                self.end_paragraph();
            }
            TagEnd::CodeBlock => {
                let code = self.code.take().unwrap_or_default();
                self.push(Block::Code(code.trim_end_matches('\n').to_owned()));
            }
            TagEnd::TableCell => {
                let cell = self.take_spans();
                if let Some(row) = self.rows.last_mut() {
                    row.push(cell);
                }
            }
            TagEnd::Table => {
                let mut rows = take(&mut self.rows).into_iter();
                self.push(Block::Table {
                    head: rows.next().unwrap_or_default(),
                    rows: rows.collect(),
                });
            }
            _ => {}
        }
    }

    fn end_link(&mut self) {
        self.inline.links -= 1;
        if self.inline.links == 0
            && let Some(link) = self.inline.link.take()
            && !self.inline.labelled
            && let Some(link) = self.affordable(Some(link))
        {
            let address = Span::plain(link.as_str());
            self.spans.push(address.linked(Some(link)));
        }
    }

    fn end_paragraph(&mut self) {
        if !self.spans.is_empty() {
            let spans = self.take_spans();
            self.push(Block::Paragraph(spans));
        }
    }

    fn end_container(&mut self) {
        if self.flattened > 0 {
            self.flattened -= 1;
        } else if let Some(container) = self.open.pop() {
            self.push(match container {
                Container::Quote(blocks) => Block::Quote(blocks),
                Container::List { start, items } => Block::List { start, items },
            });
        }
    }

    fn push(&mut self, block: Block) {
        let innermost = match self.open.last_mut() {
            Some(Container::Quote(blocks)) => Some(blocks),
            Some(Container::List { items, .. }) => items.last_mut(),
            None => None,
        };
        innermost.unwrap_or(&mut self.parsed.blocks).push(block);
    }

    fn prose(&mut self, text: &str) {
        let text = marker::unguard(text);
        let mut pieces = marker::pieces(&text).into_iter().peekable();
        while let Some(piece) = pieces.next() {
            match piece {
                // A marker belongs to the word before it, and must not wrap onto a line alone.
                Piece::Text(text) if pieces.peek().is_some() => {
                    self.text(text.trim_end_matches(' '), self.inline.style());
                }
                Piece::Text(text) => self.text(text, self.inline.style()),
                Piece::Marker(digits) => self.marker(digits),
            }
        }
    }

    fn marker(&mut self, digits: &str) {
        let known = |number: &usize| (1..=self.citations.len()).contains(number);
        let Some(number) = digits.parse().ok().filter(known) else {
            return;
        };
        let link = self.affordable(self.citations[number - 1].clone());
        let mut span = Span::plain(number.to_string()).linked(link);
        span.style.marker = true;
        self.spans.push(span);
        self.parsed.cited.insert(number);
    }

    fn text(&mut self, text: &str, style: Style) {
        self.inline.labelled |= !text.trim().is_empty();
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.style == style && last.link == self.inline.link => {
                last.text.push_str(text);
            }
            _ => {
                let link = self.inline.link.take();
                self.inline.link = self.affordable(link);
                self.spans
                    .push(Span { style, ..Span::plain(text).linked(self.inline.link.clone()) });
            }
        }
    }

    /// An address is always kept the first time. Each repeat of it must be paid for.
    fn affordable(&mut self, link: Option<Link>) -> Option<Link> {
        let link = link?;
        match self.linked.get(&link) {
            Some(known) => self.budget.pay_for_repeating(known).then(|| known.clone()),
            None => {
                self.linked.insert(link.clone());
                Some(link)
            }
        }
    }

    /// Spare room in each of many small paragraphs would outweigh their text.
    fn take_spans(&mut self) -> Vec<Span> {
        let mut spans = Vec::with_capacity(self.spans.len());
        spans.append(&mut self.spans);
        spans
    }
}

fn is_line_break(html: &str) -> bool {
    ["<br>", "<br/>", "<br />"].iter().any(|tag| html.eq_ignore_ascii_case(tag))
}
