//! The one tree that every reply is made of.
//!
//! Text in the tree is only ever text. Each platform escapes it as it renders, so nothing that a
//! user or the upstream wrote can turn into markup.

mod markdown;
mod marker;
mod recap;
mod tree;

pub use markdown::{Parsed, parse_markdown};
pub use tree::{Block, Document, Link, Live, Span, Style};
