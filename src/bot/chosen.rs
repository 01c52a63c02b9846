//! The label of a suggested answer or question, which comes back as if it had been typed.

/// Discord may send a suggestion's label in place of its value, so a label alone says what was chosen.
pub(super) const SAVED_MARK: &str = "📌 ";
pub(super) const RECENT_MARK: &str = "💬 ";

/// What a suggestion's label stands for.
#[derive(Clone, Debug)]
pub enum Chosen {
    Saved { title: String },
    Recent { label: String },
}

impl Chosen {
    /// `None` for words of the person's own.
    pub(super) fn read(text: &str) -> Option<Self> {
        match text.strip_prefix(SAVED_MARK) {
            Some(title) => Some(Self::Saved { title: title.into() }),
            None => text.starts_with(RECENT_MARK).then(|| Self::Recent { label: text.into() }),
        }
    }

    /// The words after its mark.
    pub(super) fn words(&self) -> &str {
        match self {
            Self::Saved { title } => title,
            Self::Recent { label } => label.trim_start_matches(RECENT_MARK),
        }
    }
}
