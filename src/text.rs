//! Plain text, cut to size and made comparable.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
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

/// The text with each address broken, as in `example[.]org`, so that no client makes it a link.
pub fn defuse_links(text: &str) -> String {
    let defuse = |word: &str| match looks_like_address(word) {
        true => word.replace('.', "[.]").replace("://", "[:]//"),
        false => word.to_owned(),
    };
    text.split_inclusive(char::is_whitespace).map(defuse).collect()
}

/// "st.joseph", "faith.What", "e.g." and "3.16" are not addresses.
fn looks_like_address(word: &str) -> bool {
    const COMMON_ENDINGS: [&str; 10] =
        ["com", "net", "org", "ly", "me", "gg", "io", "co", "xyz", "ru"];
    let is_domain = |(name, rest): (&str, &str)| {
        let name = name.chars().rev().take_while(|letter| letter.is_alphanumeric()).count();
        let ending: String = rest.chars().take_while(|letter| letter.is_alphabetic()).collect();
        let has_path = rest[ending.len()..].starts_with('/');
        let is_common = COMMON_ENDINGS.contains(&ending.to_lowercase().as_str());
        let begins_sentence =
            ending.starts_with(char::is_uppercase) && ending.ends_with(char::is_lowercase);
        name > 0
            && ending.chars().count() >= 2
            && (has_path || is_common || name > 3 && !begins_sentence)
    };
    let parts = word.split('.');
    let is_numeric =
        parts.clone().filter(|part| part.starts_with(|c: char| c.is_ascii_digit())).count() >= 4;
    word.contains("://") || is_numeric || parts.clone().zip(parts.skip(1)).any(is_domain)
}

/// Lower case, with no accents or apostrophes, and one kind of dash.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    // Apostrophes go first, because `´` would decompose into a space.
    let letters = text.chars().filter(|letter| !"'’‘ʼ`´".contains(*letter));
    for letter in letters.nfkd().flat_map(char::to_lowercase) {
        match letter {
            'đ' => folded.push('d'),
            'ł' => folded.push('l'),
            'ß' => folded.push_str("ss"),
            '‐' | '–' | '—' | '−' => folded.push('-'),
            _ if is_combining_mark(letter) => {}
            _ => folded.push(letter),
        }
    }
    folded
}

/// Only the folded letters and digits, so that "São Paulo" and "Sao_Paulo" have the same key.
pub fn key(text: &str) -> String {
    fold(text).chars().filter(|sign| sign.is_alphanumeric()).collect()
}

/// The text, and then what is left as `fillers` are taken off its ends, the longest first.
pub fn without_fillers<'a>(text: &str, fillers: impl Iterator<Item = &'a str>) -> Vec<String> {
    const MOST_WORDS: usize = 12;
    const LONGEST_FILLER: usize = 3;
    let words: Vec<_> = text.split_whitespace().collect();
    if words.len() > MOST_WORDS {
        return vec![text.into()];
    }
    let fillers: Vec<_> = fillers.map(key).collect();
    let is_filler = |run: &[&str]| fillers.contains(&key(&run.concat()));
    let mut runs = vec![words.as_slice()];
    let mut next = 0;
    while let Some(&run) = runs.get(next) {
        for count in 1..run.len().min(LONGEST_FILLER + 1) {
            let (start, after) = run.split_at(count);
            let (before, end) = run.split_at(run.len() - count);
            for (filler, rest) in [(start, after), (end, before)] {
                if is_filler(filler) && !runs.contains(&rest) {
                    runs.push(rest);
                }
            }
        }
        next += 1;
    }
    runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
    runs.iter().map(|run| run.join(" ")).collect()
}

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_are_defused() {
        for address in ["bit.ly", "t.me", "evil.Ru", "пример.рф", "203.0.113.5/x"] {
            assert!(defuse_links(address).contains("[.]"), "{address}");
        }
        let defused = defuse_links("see https://discord.gg/a, DISCORD.GG/a or (example.org)");
        assert_eq!(defused, "see https[:]//discord[.]gg/a, DISCORD[.]GG/a or (example[.]org)");
        let prose = "st.joseph, faith.What, e.g. in 3.16 at 9 a.m.\nor so... why?";
        assert_eq!(defuse_links(prose), prose);
    }

    #[test]
    fn cuts_between_graphemes() {
        assert_eq!(shorten("  one\r\n two ", 7), "one two");
        assert_eq!(shorten("one two three", 9), "one two…");
        assert_eq!(shorten("🇻🇦🇻🇦🇻🇦", 8), "🇻🇦…");
    }
}
