//! The titles of saved answers, kept in memory so that a keystroke decrypts none of them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;

use super::ranking::{Match, Words};
use crate::calendar::fold;
use crate::chat::Community;
use crate::store::{Reader, Result, SavedAnswer};

const COMMUNITIES_KEPT: usize = 16;

pub(super) struct TitleCache(Mutex<LruCache<Community, Arc<Titles>>>);

/// One community's, in alphabetical order.
#[derive(Default)]
pub(super) struct Titles {
    version: i64,
    entries: Vec<(Words, SavedAnswer)>,
}

impl Default for TitleCache {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(COMMUNITIES_KEPT)))
    }
}

impl TitleCache {
    /// It asks the store for a version each time, since another replica may have changed them.
    pub async fn of(&self, db: &mut Reader, community: &Community) -> Result<Arc<Titles>> {
        let version = db.saved_version(community).await?;
        if version == 0 {
            self.known().remove(community);
            return Ok(Arc::default());
        }
        if let Some(known) = self.known().get(community).filter(|known| known.version == version) {
            return Ok(known.clone());
        }
        let mut saved = db.saved_answers(community).await?;
        saved.sort_by_cached_key(|saved| fold(&saved.title));
        let entries = saved.into_iter().map(|saved| (Words::of(&saved.title), saved)).collect();
        let titles = Arc::new(Titles { version, entries });
        self.known().insert(community.clone(), titles.clone());
        Ok(titles)
    }

    fn known(&self) -> MutexGuard<'_, LruCache<Community, Arc<Titles>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Titles {
    pub fn with_words(&self) -> impl Iterator<Item = (&Words, &SavedAnswer)> {
        self.entries.iter().map(|(words, saved)| (words, saved))
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &SavedAnswer> {
        self.entries.iter().map(|(_, saved)| saved)
    }

    /// Whatever the case, the accents and the marks at its ends.
    pub fn named(&self, title: &str) -> Option<&SavedAnswer> {
        let bare = |title: &str| fold(title.trim_matches(|mark| "¿¡?!. ".contains(mark)));
        let wanted = bare(title);
        let exact = self.all().find(|saved| saved.title == title);
        exact.or_else(|| self.all().find(|saved| bare(&saved.title) == wanted))
    }

    pub fn like(&self, typed: &str) -> Vec<Match<&SavedAnswer>> {
        Words::of(typed).rank(self.with_words())
    }
}
