//! What is remembered of a lead's message, so that what follows it finds its thread.

use serde::{Deserialize, Serialize};

use super::delivery::DeliveryState;
use crate::chat::{Sequence, Threading};
use crate::store::{Delivery, Reader, Result, Transaction};

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SentLead {
    message: String,
    has_thread: bool,
    /// Its channel takes no rich messages, and so neither does its thread.
    plain: bool,
}

impl SentLead {
    /// `None` if the lead could not be sent, or can have no thread.
    pub async fn find(db: &mut Reader, lead: &str) -> Result<Option<Self>> {
        db.record(&record_name(lead)).await
    }

    /// Remembers a lead once it is out, and its thread once a page is in it.
    pub async fn note(tx: &mut Transaction, delivery: &Delivery<DeliveryState>) -> Result<()> {
        let DeliveryState { route, sent, first_message, .. } = &delivery.body;
        let (lead, message) = match &route.sequence {
            Sequence::Lead if *sent == 1 => (&delivery.id, first_message),
            Sequence::Follows(lead) if *sent == 1 => (lead, &route.place.thread),
            _ => return Ok(()),
        };
        let Some(message) = message.clone() else {
            return Ok(());
        };
        let sent = Self { message, has_thread: route.lead().is_some(), plain: route.plain };
        tx.put_expiring_record(&record_name(lead), &sent, None, Some(delivery.expires_at)).await
    }

    /// Spares whatever else follows this lead a request that would be refused.
    pub async fn forget(tx: &mut Transaction, lead: &str) -> Result<()> {
        tx.delete_record(&record_name(lead)).await
    }

    /// Points a delivery into this lead's thread, or at the message on which to open one.
    pub fn direct(self, follower: &mut DeliveryState) {
        follower.route.plain |= self.plain;
        if self.has_thread {
            follower.route.place.thread = Some(self.message);
            follower.route.threading = Threading::Here;
        } else {
            follower.first_message = Some(self.message);
        }
    }
}

fn record_name(lead: &str) -> String {
    format!("lead {lead}")
}
