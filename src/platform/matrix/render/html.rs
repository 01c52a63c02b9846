//! Blocks in the HTML that the Matrix specification allows.

use html_escape::{encode_double_quoted_attribute, encode_text};

use crate::document::{Block, Span, link_runs};

/// A grey for light and dark themes alike. Some clients draw `<sub>` too small to read.
const MUTED: &str = " data-mx-color=\"#7d7d7d\"";

pub fn write(blocks: &[Block]) -> String {
    let mut html = Html::default();
    html.blocks(blocks);
    html.0
}

#[derive(Default)]
struct Html(String);

impl Html {
    fn element(&mut self, tag: &str, content: impl FnOnce(&mut Self)) {
        self.element_with(tag, "", content);
    }

    fn element_with(&mut self, tag: &str, attributes: &str, content: impl FnOnce(&mut Self)) {
        self.0.extend(["<", tag, attributes, ">"]);
        content(self);
        self.0.extend(["</", tag, ">"]);
    }

    fn blocks(&mut self, blocks: &[Block]) {
        blocks.iter().for_each(|block| self.block(block));
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Heading { level, spans } => {
                // Clients draw the levels above these too large for a chat, and those below smaller than text.
                self.element(if *level <= 2 { "h3" } else { "h4" }, |html| html.spans(spans));
            }
            Block::Paragraph(spans) => self.element("p", |html| html.spans(spans)),
            Block::Note(spans) => {
                self.element("p", |html| {
                    html.element_with("span", MUTED, |html| html.spans(spans))
                });
            }
            Block::Quote(blocks) => self.element("blockquote", |html| html.blocks(blocks)),
            Block::List { start, items } => self.list(*start, items),
            Block::Code(code) => self.element("pre", |html| {
                html.element("code", |html| html.0.push_str(&encode_text(code)));
            }),
            Block::Table { head, rows } => self.element("table", |html| {
                if !head.is_empty() {
                    html.element("thead", |html| html.row("th", head));
                }
                html.element("tbody", |html| {
                    rows.iter().for_each(|row| html.row("td", row));
                });
            }),
            Block::Rule => self.0 += "<hr>",
        }
    }

    fn list(&mut self, start: Option<u64>, items: &[Vec<Block>]) {
        let (tag, attributes) = match start {
            None => ("ul", String::new()),
            Some(1) => ("ol", String::new()),
            Some(start) => ("ol", format!(" start=\"{start}\"")),
        };
        self.element_with(tag, &attributes, |html| {
            for item in items {
                html.element("li", |html| match item.as_slice() {
                    // A paragraph's margins would spread the list out.
                    [Block::Paragraph(spans), rest @ ..] => {
                        html.spans(spans);
                        html.blocks(rest);
                    }
                    blocks => html.blocks(blocks),
                });
            }
        });
    }

    fn row(&mut self, tag: &str, cells: &[Vec<Span>]) {
        self.element("tr", |html| {
            for cell in cells {
                html.element(tag, |html| html.spans(cell));
            }
        });
    }

    fn spans(&mut self, spans: &[Span]) {
        let mut after_marker = false;
        for run in link_runs(spans) {
            let marker = run[0].style.marker;
            if marker {
                self.element("sup", |html| {
                    html.0 += if after_marker { "," } else { "" };
                    html.linked(run);
                });
            } else {
                self.linked(run);
            }
            after_marker = marker;
        }
    }

    fn linked(&mut self, run: &[Span]) {
        let label = |html: &mut Self| run.iter().for_each(|span| html.styled(span));
        match &run[0].link {
            Some(link) => {
                // As an entity, the `@` of an address is out of reach of the defusing of `@room`.
                let address = encode_double_quoted_attribute(link.as_str()).replace('@', "&#64;");
                self.element_with("a", &format!(" href=\"{address}\""), label);
            }
            None => label(self),
        }
    }

    fn styled(&mut self, span: &Span) {
        let tags = [
            (span.style.bold, "strong"),
            (span.style.italic, "em"),
            (span.style.strike, "del"),
            (span.style.code, "code"),
        ];
        let tags = tags.iter().filter(|(wanted, _)| *wanted).map(|(_, tag)| *tag);
        self.0.extend(tags.clone().flat_map(|tag| ["<", tag, ">"]));
        self.0.push_str(&encode_text(&span.text).replace('\n', "<br>"));
        self.0.extend(tags.rev().flat_map(|tag| ["</", tag, ">"]));
    }
}
