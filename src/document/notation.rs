//! Blocks as lines of text, for every platform that has no markup for nesting.

use super::{Block, Link, Span, Style, is_blank, link_runs, table_as_list};

/// A way to write blocks down. The provided methods give plain text.
pub trait Notation {
    const BULLET: &str = "• ";

    fn text(&self, text: &str, _style: Style) -> String {
        text.to_owned()
    }

    /// What follows a link's label.
    fn address(&self, link: &Link) -> String {
        format!(" ({})", link.as_str())
    }

    fn paragraph(&self, spans: &[Span]) -> String {
        let mut line = String::new();
        for run in link_runs(spans) {
            if run[0].style.marker {
                line.push_str(&self.text(&format!("[{}]", run[0].text), run[0].style));
                continue;
            }
            line.extend(run.iter().map(|span| self.text(&span.text, span.style)));
            if let Some(link) = &run[0].link
                && !link.is_spelled_by(run)
            {
                line.push_str(&self.address(link));
            }
        }
        line.trim().to_owned()
    }

    fn heading(&self, _level: u8, spans: &[Span]) -> String {
        self.paragraph(&Span::embolden(spans))
    }

    fn note(&self, spans: &[Span]) -> String {
        self.paragraph(spans)
    }

    fn quote(&self, blocks: &[Block]) -> String {
        prefix_lines(&self.write(blocks), "> ", "> ")
    }

    fn code(&self, code: &str) -> String {
        prefix_lines(&self.text(code, Style::default()), "    ", "    ")
    }

    fn table(&self, head: &[Vec<Span>], rows: &[Vec<Vec<Span>>]) -> String {
        self.write(&table_as_list(head, rows))
    }

    fn rule(&self) -> String {
        "———".to_owned()
    }

    fn write(&self, blocks: &[Block]) -> String {
        join(blocks.iter().map(|block| write_block(self, block)), "\n\n")
    }
}

fn write_block<N: Notation + ?Sized>(notation: &N, block: &Block) -> String {
    match block {
        Block::Heading { level, spans } => notation.heading(*level, spans),
        Block::Paragraph(spans) => notation.paragraph(spans),
        Block::Note(spans) => notation.note(spans),
        Block::Quote(blocks) => notation.quote(blocks),
        Block::List { start, items } => {
            let items = (0..).zip(items).map(|(index, item)| {
                let number = start.map(|start| start.saturating_add(index));
                write_item(notation, number, item)
            });
            join(items, "\n")
        }
        Block::Code(code) if is_blank(code) => String::new(),
        Block::Code(code) => notation.code(code.trim_end()),
        Block::Table { head, rows } => notation.table(head, rows),
        Block::Rule => notation.rule(),
    }
}

fn write_item<N: Notation + ?Sized>(notation: &N, number: Option<u64>, item: &[Block]) -> String {
    let label = number.map_or(N::BULLET.to_owned(), |number| format!("{number}. "));
    let text = join(item.iter().map(|block| write_block(notation, block)), "\n");
    match number {
        // Markdown reads a bare "1324." as an empty item, so the number may be the whole message.
        Some(_) if text.is_empty() => label.trim_end().to_owned(),
        _ => prefix_lines(&text, &label, &" ".repeat(label.chars().count())),
    }
}

fn join(parts: impl Iterator<Item = String>, separator: &str) -> String {
    let mut parts = parts.filter(|part| !part.is_empty());
    let mut joined = parts.next().unwrap_or_default();
    for part in parts {
        joined.extend([separator, &part]);
    }
    joined
}

/// Empty text stays empty.
pub fn prefix_lines(text: &str, first: &str, rest: &str) -> String {
    let mut prefixed = String::with_capacity(text.len() + first.len());
    for (index, line) in text.lines().enumerate() {
        match index {
            0 => prefixed.push_str(first),
            _ => prefixed.extend(["\n", rest]),
        }
        prefixed.push_str(line);
    }
    prefixed
}
