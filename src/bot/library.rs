//! Documents, people, dioceses and the other look-ups.

use super::answer::{Handled, refuse_with};
use super::request::Request;
use super::waiting::submit;
use crate::chat::{Route, Threading};
use crate::magisterium::{Lookup, Reference, refuse_reference};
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

pub(super) async fn quote(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    typed: &str,
) -> Handled {
    match Reference::read(typed, &request.languages()) {
        Ok(reference) => look_up(request, tx, queue, Work::Lookup(Lookup::Quote(reference))).await,
        Err(problem) => refuse_with(refuse_reference(problem, request.language)),
    }
}
