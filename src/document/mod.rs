//! The one tree that every reply is made of.
//!
//! Text in the tree is only ever text. Each platform escapes it as it renders, so nothing that a
//! user or the upstream wrote can turn into markup.

mod budget;
mod markdown;
mod marker;
mod notation;
mod recap;
#[cfg(test)]
pub mod samples;
mod spans;
mod split;
mod table;
mod tree;

pub use budget::MarkupBudget;
pub use markdown::{ParsedMarkdown, parse_markdown, parse_markdown_within};
pub use notation::{Notation, prefix_lines};
pub use spans::{is_blank, link_runs, text_of};
pub use split::{PageFormat, split, split_lead};
pub use table::{limit_repeated_heads, table_as_list};
pub use tree::{Block, Document, Link, Live, Span, Style};
