//! How an attempt at a delivery ended, and what that means for the schedule that it came from.

use super::alerts::PostTrouble;
use super::courier::SendError;
use super::delivery::{DeliveryState, Purpose};
use super::send::Outbox;
use crate::chat::Alert;
use crate::clock::between;
use crate::store::{Delivery, Result, RunResult, Tally, Transaction};

pub(super) enum Ending {
    Delivered,
    Retry(SendError),
    Failed(SendError),
    /// It was deleted while it was being sent.
    Withdrawn,
    /// It belongs in the thread of a lead that has none. The lead's own button still leads to it.
    NoThread,
}

pub(super) async fn record_run_result(
    outbox: &Outbox,
    tx: &mut Transaction,
    delivery: &Delivery<DeliveryState>,
    ending: &Ending,
) -> Result<()> {
    let Purpose::Post { schedule, due, partial } = &delivery.body.purpose else {
        return Ok(());
    };
    let context = &outbox.context;
    let now = context.clock.now();
    let result = match ending {
        Ending::Withdrawn | Ending::NoThread | Ending::Retry(SendError::Later(_)) => return Ok(()),
        Ending::Delivered => {
            let labels = [("platform", delivery.platform.name())];
            let lateness = context.metrics.post_lateness.get_or_create_owned(&labels);
            lateness.observe(between(*due, now).as_secs_f64());
            if let Some(community) = &delivery.community {
                tx.tally(Tally::Posts(community), now).await?;
            }
            if *partial { RunResult::Partial } else { RunResult::Posted }
        }
        // The post itself is out, whatever has become of its thread.
        _ if delivery.body.sent > 0 => RunResult::Posted,
        Ending::Retry(error) | Ending::Failed(error) => match error {
            SendError::Gone => RunResult::Gone,
            SendError::NotPermitted | SendError::NoAccess => RunResult::Forbidden,
            SendError::Rejected(_) => RunResult::Rejected,
            SendError::Later(_) | SendError::Unknown(_) | SendError::Expired => {
                RunResult::Unreachable
            }
        },
    };
    let route = &delivery.body.route;
    let trouble = match (ending, &route.alert) {
        (Ending::Failed(_), _) if delivery.body.sent == 0 => {
            Some(PostTrouble::NotPosted { result: result.into() })
        }
        (Ending::Delivered, Alert::Role(role)) => {
            Some(PostTrouble::MayLackPing { role: role.clone() })
        }
        _ => None,
    };
    if let Some(trouble) = trouble {
        outbox.alert_about_post(tx, route, trouble).await?;
    }
    tx.set_run_result(schedule, result, now).await
}
