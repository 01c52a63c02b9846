//! Spans as Discord's markdown.

use super::escape::{self, ZERO_WIDTH_SPACE};
use super::link;
use crate::document::{Link, Live, Span, Style, is_blank, link_runs, text_of};

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The longest id that Discord's 64 bits can hold.
const MAX_ID_DIGITS: usize = 20;

pub fn write(spans: &[Span]) -> String {
    let mut writer = Writer::default();
    for run in link_runs(spans) {
        match &run[0].link {
            _ if run[0].style.marker => writer.marker(&run[0]),
            Some(link) => writer.link(run, link),
            None => writer.spans(run),
        }
    }
    writer.markdown.trim().to_owned()
}

#[derive(Default)]
struct Writer {
    markdown: String,
    /// Text goes in as it is, because it is a label that was found to need no escapes.
    verbatim: bool,
    line_has_content: bool,
    last_written: LastWritten,
}

/// What was written last, where that matters to whatever touches it.
#[derive(Clone, Copy, Default, PartialEq)]
enum LastWritten {
    #[default]
    Closed,
    Text,
    Address,
    Marker,
}

impl Writer {
    fn spans(&mut self, spans: &[Span]) {
        // Neighbours are escaped as one text, or "@" and "everyone" would each pass.
        let spans: Vec<_> = spans.iter().filter(|span| !span.text.is_empty()).collect();
        let alike =
            |a: &&Span, b: &&Span| a.style == b.style && a.live.is_none() && b.live.is_none();
        for group in spans.chunk_by(alike) {
            match group[0].live.as_ref().and_then(native) {
                Some(native) if !self.verbatim => self.push(&native),
                _ => {
                    let text: String = group.iter().map(|span| span.text.as_str()).collect();
                    self.text(&text, group[0].style);
                }
            }
        }
    }

    /// Styles each line apart, as they do not reach across quotation marks and bullets.
    fn text(&mut self, text: &str, style: Style) {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.line_break();
            }
            let gap = |c: char| c.is_whitespace() || c.is_control();
            // A delimiter with a space on its inner side does not count.
            if line.starts_with(gap) {
                self.space();
            }
            if !is_blank(line) {
                self.styled(line.trim_matches(gap), style);
                if line.ends_with(gap) {
                    self.space();
                }
            }
        }
    }

    fn styled(&mut self, text: &str, style: Style) {
        let mut markdown = match text {
            _ if style.code && text.contains('`') => format!("`` {} ``", escape::code(text)),
            _ if style.code => format!("`{}`", escape::code(text)),
            _ if self.verbatim => text.to_owned(),
            _ if self.line_has_content => escape::inline(text),
            _ => escape::line(text),
        };
        for (wanted, delimiter) in [(style.italic, "*"), (style.bold, "**"), (style.strike, "~~")] {
            if wanted {
                markdown = [delimiter, &markdown, delimiter].concat();
            }
        }
        if !style.is_plain() {
            return self.push(&markdown);
        }
        // Two texts that were escaped apart could spell a mention between them.
        if self.last_written == LastWritten::Text {
            self.markdown.push(ZERO_WIDTH_SPACE);
        }
        self.push(&markdown);
        let last_word = text.rsplit(' ').next().unwrap_or_default();
        self.last_written =
            if last_word.contains("://") { LastWritten::Address } else { LastWritten::Text };
    }

    fn link(&mut self, label: &[Span], link: &Link) {
        let text = text_of(label).replace('\n', " ");
        if is_blank(&text) || link.is_spelled_by(label) {
            return self.push(&link::unmasked(link));
        }
        let Some(target) = link::target(link).filter(|_| link::can_mask(&text, link)) else {
            self.spans(label);
            self.space();
            return self.push(&format!("({})", link::unmasked(link)));
        };
        let mut inner = Self { verbatim: true, ..Self::default() };
        inner.spans(label);
        if text.starts_with(' ') {
            self.space();
        }
        self.push(&format!("[{}]({target})", inner.markdown.trim_end()));
        if text.ends_with(' ') {
            self.space();
        }
    }

    fn marker(&mut self, marker: &Span) {
        if self.last_written == LastWritten::Marker {
            self.space();
        }
        let digits = marker.text.chars().filter_map(|c| c.to_digit(10));
        let number: String = digits.map(|digit| SUPERSCRIPTS[digit as usize]).collect();
        match marker.link.as_ref().and_then(link::target) {
            Some(target) => self.push(&format!("[{number}]({target})")),
            None => self.push(&number),
        }
        self.last_written = LastWritten::Marker;
    }

    fn push(&mut self, markdown: &str) {
        let seam = (self.markdown.chars().next_back(), markdown.chars().next());
        match seam {
            // A bare address would swallow what follows it.
            _ if self.last_written == LastWritten::Address => self.space(),
            // Touching delimiters would merge, and `![` would begin an image.
            (Some('*'), Some('*'))
            | (Some('~'), Some('~'))
            | (Some('`'), Some('`'))
            | (Some('!' | ']'), Some('[' | '(')) => self.markdown.push(ZERO_WIDTH_SPACE),
            _ => {}
        }
        self.markdown.push_str(markdown);
        self.line_has_content = true;
        self.last_written = LastWritten::Closed;
    }

    fn space(&mut self) {
        if self.line_has_content && !self.markdown.ends_with(' ') {
            self.markdown.push(' ');
        }
        self.last_written = LastWritten::Closed;
    }

    fn line_break(&mut self) {
        self.space();
        if !self.verbatim {
            self.markdown.truncate(self.markdown.trim_end_matches(' ').len());
            self.markdown.push('\n');
            self.line_has_content = false;
        }
    }
}

fn native(live: &Live) -> Option<String> {
    let command;
    let (sigil, id) = match live {
        Live::Command { name, id } => {
            command = format!("/{name}:");
            (command.as_str(), id)
        }
        Live::Countdown(seconds) => return Some(format!("<t:{seconds}:R>")),
        Live::Channel(id) => ("#", id),
        Live::Role(id) => ("@&", id),
        Live::Person(id) => ("@", id),
    };
    let numeric = (1..=MAX_ID_DIGITS).contains(&id.len()) && id.bytes().all(|b| b.is_ascii_digit());
    numeric.then(|| format!("<{sigil}{id}>"))
}
