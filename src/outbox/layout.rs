//! Laying a stored reply out in pages, once for all its readers and all its turns of a page.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;
use jiff::Timestamp;
use tokio::sync::OnceCell;

use super::courier::Courier;
use super::message::Layout;
use crate::chat::{Platform, Reply};
use crate::compute::Workload;
use crate::context::Context;
use crate::document::{Block, Document, Span, split_lead};
use crate::language::Language;
use crate::store::{Result, StoredReply, Unopened};

/// Room for a few of the longest documents. The latest is kept whatever its size.
const MOST_BYTES: usize = 12 << 20;
const MOST_LAYOUTS: usize = 256;
/// In visible characters. With the footer and the buttons, that is one phone screen.
const LEAD_LENGTH: usize = 950;

pub struct Layouts {
    context: Arc<Context>,
    recent: Mutex<LruCache<Key, Slot>>,
    used_lately: AtomicUsize,
}

/// Whoever comes while it is being filled waits for it. `None` is a reply that cannot be shown.
type Slot = Arc<OnceCell<Option<Layout>>>;

/// A reply's id or a shared reply's, the platform, and whether the pages are plain.
type Key = (String, Platform, bool);

/// Whom a reply is laid out for.
#[derive(Clone)]
pub struct Viewer {
    pub platform: Platform,
    pub courier: Arc<dyn Courier>,
    pub plain: bool,
    pub language: Language,
    /// When the delivery began, if one is under way.
    pub since: Option<Timestamp>,
}

impl Layouts {
    pub fn new(context: Arc<Context>) -> Self {
        Self { context, recent: Mutex::new(LruCache::new(MOST_LAYOUTS)), used_lately: 0.into() }
    }

    /// Gives an apology in place of a reply that has been lost or cannot be laid out.
    pub async fn of(&self, reply: &StoredReply, viewer: &Viewer) -> Result<Layout> {
        let laid_out = match &reply.shared {
            Some(shared) => self.with_shared(&reply.id, shared, viewer).await?,
            None => {
                let body = async { self.context.store.read().await?.reply_body(&reply.id).await };
                self.once(&reply.id, viewer, body, Reply::default()).await?
            }
        };
        Ok(laid_out.unwrap_or_else(|| {
            let apology = vec![Block::paragraph(viewer.language.text("reply-lost"))];
            viewer.lay_out(apology.into())
        }))
    }

    /// For a reply that has been deleted, whose words must not stay in memory.
    pub fn remove(&self, id: &str, viewer: &Viewer) {
        self.recent().remove(&viewer.key(id));
    }

    /// Keeps no more layouts than have been used since the last call, so an idle bot holds none.
    pub fn remove_idle(&self) {
        let mut recent = self.recent();
        for _ in self.used_lately.swap(0, Ordering::Relaxed)..recent.len() {
            recent.remove_lru();
        }
    }

    pub fn clear(&self) {
        self.recent().clear();
    }

    async fn with_shared(&self, id: &str, shared: &str, viewer: &Viewer) -> Result<Option<Layout>> {
        let store = &self.context.store;
        let Some(own) = store.read().await?.reply_body(id).await? else {
            return Ok(None);
        };
        let mut own = own.open()?;
        let body = async { store.read().await?.shared_reply(shared).await };
        // Words of the reader's own, above the shared ones, move every break between pages.
        if !own.document.blocks.is_empty() {
            return self.once(id, viewer, body, own).await;
        }
        let id = [shared, own.lead_pointer.as_deref().unwrap_or_default()].concat();
        let form = Reply { lead_pointer: own.lead_pointer.take(), ..Reply::default() };
        let layout = self.once(&id, viewer, body, form).await?;
        Ok(layout.map(|layout| layout.with_own_part(own)))
    }

    async fn once(
        &self,
        id: &str,
        viewer: &Viewer,
        body: impl Future<Output = Result<Option<Unopened<Reply>>>>,
        own: Reply,
    ) -> Result<Option<Layout>> {
        let slot = self.slot(viewer.key(id));
        let lay_out = || async {
            let Some(body) = body.await? else {
                return Ok(None);
            };
            let workload = Workload { id, bytes: body.size(), since: viewer.since };
            let row = body.row();
            let viewer = viewer.clone();
            let work = move || {
                let reply = Some(body.open()?).filter(|reply| *reply != Reply::default());
                Result::Ok(reply.map(|reply| viewer.lay_out(reply.with_own_part(own))))
            };
            match self.context.compute.run(workload, work).await? {
                Some(layout) => layout,
                None => self.context.store.set_aside(&row).await.map(|()| None),
            }
        };
        let layout = slot.get_or_try_init(lay_out).await?.clone();
        if layout.is_none() {
            // A shared reply that was lost is made again under the same id.
            self.remove(id, viewer);
        }
        self.trim();
        Ok(layout)
    }

    fn slot(&self, key: Key) -> Slot {
        let mut recent = self.recent();
        self.used_lately.fetch_add(1, Ordering::Relaxed);
        let slot = recent.get(&key).cloned().unwrap_or_default();
        recent.insert(key, slot.clone());
        slot
    }

    fn trim(&self) {
        let size = |slot: &Slot| slot.get().into_iter().flatten().map(Layout::size).sum::<usize>();
        let mut recent = self.recent();
        let mut total: usize = recent.iter().map(|(_, slot)| size(slot)).sum();
        while total > MOST_BYTES && recent.len() > 1 {
            let freed = recent.remove_lru().map_or(0, |(_, slot)| size(&slot));
            total = total.saturating_sub(freed);
        }
    }

    fn recent(&self) -> MutexGuard<'_, LruCache<Key, Slot>> {
        self.recent.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Viewer {
    /// On this thread, so it is only for the bot's own short replies.
    pub fn lay_out(&self, mut reply: Reply) -> Layout {
        let pages_of = |document: &Document| self.courier.pages(document, self.plain);
        let lead = reply.lead_pointer.as_ref().and_then(|pointer| {
            let (mut lead, rest) = split_lead(&reply.document, LEAD_LENGTH)?;
            lead.blocks.push(Block::Paragraph(vec![Span::italic(pointer)]));
            Some([pages_of(&lead), pages_of(&rest)].concat())
        });
        reply.lead_pointer.take_if(|_| lead.is_none());
        let pages = lead.unwrap_or_else(|| pages_of(&reply.document));
        let details = (!reply.details.blocks.is_empty()).then(|| pages_of(&reply.details));
        Layout::with_details(pages, details.unwrap_or_default(), reply)
    }

    fn key(&self, id: &str) -> Key {
        (id.to_owned(), self.platform, self.plain)
    }
}
