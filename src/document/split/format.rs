//! What the splitter needs to know of a platform.

use crate::document::{Block, Link};

/// How a platform renders a page, and how much one may hold.
pub trait PageFormat {
    type Page;

    fn render(&self, blocks: &[Block]) -> Self::Page;

    /// In units of which each character of text takes at least one.
    fn size(&self, page: &Self::Page) -> usize;

    fn limit(&self) -> usize;

    /// The least that a link's address adds to the size of a page.
    fn least_size(&self, link: &Link) -> usize;
}
