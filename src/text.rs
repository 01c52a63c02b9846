//! Plain text, cut to size.

use unicode_segmentation::UnicodeSegmentation;

/// One line of at most `most` UTF-16 units, which no platform counts as more, ending in `…` if it
/// was cut.
pub fn shorten(text: &str, most: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if length(&line) <= most {
        return line;
    }
    let mut used = 0;
    let fits = |grapheme: &&str| {
        used += length(grapheme);
        used < most
    };
    let start: String = line.graphemes(true).take_while(fits).collect();
    format!("{}…", start.trim_end())
}

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_between_graphemes() {
        assert_eq!(shorten("  one\r\n two ", 7), "one two");
        assert_eq!(shorten("one two three", 9), "one two…");
        assert_eq!(shorten("🇻🇦🇻🇦🇻🇦", 8), "🇻🇦…");
    }
}
