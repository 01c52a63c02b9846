//! Measuring JSON without parsing it.

/// serde_json writes any depth, and reads no more than this.
pub const DEEPEST: usize = 127;

/// The bytes that stand outside strings.
pub fn structure(json: &[u8]) -> impl Iterator<Item = u8> {
    let mut in_string = false;
    let mut is_escaped = false;
    json.iter().copied().filter(move |byte| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' if in_string => is_escaped = true,
            b'"' => in_string = !in_string,
            _ => return !in_string,
        }
        false
    })
}

pub fn depth(json: &[u8]) -> usize {
    let levels = structure(json).scan(0_usize, |level, byte| {
        match byte {
            b'[' | b'{' => *level += 1,
            b']' | b'}' => *level = level.saturating_sub(1),
            _ => {}
        }
        Some(*level)
    });
    levels.max().unwrap_or(0)
}
