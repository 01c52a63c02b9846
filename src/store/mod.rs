//! All SQL, written once for SQLite and PostgreSQL.
//!
//! A [`Transaction`] excludes every other, in this process and in any other, on both databases.
//! So the code above can read, decide and write without thinking of races, and must never wait on
//! the network, or begin a second transaction, while it holds one.

#[macro_use]
mod sql;

mod accounts;
mod answers;
mod communities;
mod connection;
mod conversations;
mod copy;
mod deliveries;
mod error;
mod jobs;
mod location;
mod lock;
mod mend;
mod open;
mod records;
mod replies;
mod retention;
mod retry;
mod saved;
mod schedules;
mod set_aside;
mod vault;

pub use accounts::{Account, AccountFault, LastServed, Outage, Pause, SentCall};
pub use answers::{AnswerPage, ChannelAnswer, Exposure, ListedQuestion, Verdict};
pub use communities::{Admission, Tally};
pub use connection::{Reader, Store, Topic, Transaction, Unopened};
pub use conversations::Conversation;
pub use copy::snapshot_sqlite;
pub use deliveries::{Delivery, DeliveryClass, DueDelivery};
pub use error::{Error, Result, RowKey, Table};
pub use jobs::{JobClass, JobState, Ticket};
pub use location::{DATABASE_FILE, Location, create_private_dir};
pub use lock::{Lease, Lock, try_file_lock};
pub use replies::{Bookmark, StoredReply};
pub use saved::SavedAnswer;
pub use schedules::{RunResult, Schedule, ScheduleState};
pub use set_aside::SetAside;
pub use vault::{KEY_FILE, Pseudonym, Sealed, Vault};
