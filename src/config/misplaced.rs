//! Where a key belongs, for one that stands under the wrong section.

/// A test holds that it has every key.
const EXAMPLE: &str = include_str!("../../bot.toml.example");

/// `path` is where the key was found, such as `discord.notify`.
pub(super) fn where_it_belongs(path: &str) -> Option<String> {
    let key = path.rsplit('.').next()?;
    let mut section = None;
    let mut places = Vec::new();
    for line in EXAMPLE.lines().map(|line| line.trim_start_matches("# ")) {
        if line.starts_with('[') && line.ends_with(']') {
            section = Some(line);
        } else if line.strip_prefix(key).is_some_and(|rest| rest.starts_with(" = ")) {
            let above = || "above the first [section]".into();
            places.push(section.map_or_else(above, |section| format!("under {section}")));
        }
    }
    places.dedup();
    (!places.is_empty()).then(|| places.join(", or "))
}
