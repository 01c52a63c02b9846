//! Makes text comparable, whichever keyboard it was typed on.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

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
