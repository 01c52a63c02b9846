//! Documents, people, dioceses and the other look-ups.

use super::answer::Handled;
use super::request::Request;
use super::waiting::submit;
use crate::chat::{Route, Threading};
use crate::queue::{Job, Queue, Work};
use crate::store::Transaction;

/// A document may run to a hundred pages, of which its reader wants one.
pub(super) async fn look_up(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    work: Work,
) -> Handled {
    let route = Route { threading: Threading::Paged, ..request.route.clone() };
    submit(request, tx, queue, Job::new(work, Some(route))).await
}
