//! How much of a message a page takes, by whichever of Discord's three limits is nearest.

/// Discord fails on a message of about 10,000 bytes. The rest is for the footer.
const MOST_BYTES: usize = 9000;
/// Discord's apps drop whatever follows about 200 styled elements.
const MOST_ELEMENTS: usize = 180;

/// In UTF-16 units, or in the same share of `limit` that it takes of another limit.
pub fn size(page: &str, limit: usize) -> usize {
    let share = |used: usize, most: usize| used.saturating_mul(limit).div_ceil(most);
    let units = page.chars().map(char::len_utf16).sum();
    share(page.len(), MOST_BYTES).max(share(elements(page), MOST_ELEMENTS)).max(units)
}

/// Counts styles, links, mentions, headings and items. Where it cannot tell, it counts too many.
fn elements(page: &str) -> usize {
    let mut delimiters = 0usize;
    let mut others = page.lines().filter(|line| begins_block(line)).count();
    let mut rest = page.as_bytes();
    while !rest.is_empty() {
        rest = match rest {
            [b'\\', _, after @ ..] => after,
            [b'*', b'*', after @ ..] | [b'~', b'~', after @ ..] | [b'*' | b'`', after @ ..] => {
                delimiters += 1;
                after
            }
            [b':', b'/', b'/', after @ ..] | [b'<', b'@' | b'#' | b'/' | b't', after @ ..] => {
                others += 1;
                after
            }
            _ => &rest[1..],
        };
    }
    others + delimiters.div_ceil(2)
}

fn begins_block(line: &str) -> bool {
    let words = line.trim_start_matches([' ', '>']);
    let after_number = words.trim_start_matches(|c: char| c.is_ascii_digit());
    words.starts_with(['#', '-']) || after_number.starts_with(". ")
}

#[test]
fn every_kind_of_element_counts_once() {
    let page = "## A\n> 12. **b** *c* ~~d~~ `e` \\*f\\*\n- [g](https://example.org) <@1> 3 < 4";
    assert_eq!(elements(page), 9);
}
