//! The deliveries that may end without sending their reply.

use super::alerts::pointing_to;
use super::courier::{Courier, SendError};
use super::delivery::{DeliveryState, NewDelivery, Purpose};
use super::run_result::Ending;
use super::send::Outbox;
use crate::chat::{Alert, Audience, InteractionToken, Route, Threading};
use crate::msg;
use crate::store::{Delivery, Result};

impl Outbox {
    /// `None` if its reply is to be sent.
    pub(super) async fn run_errand(
        &self,
        courier: &dyn Courier,
        delivery: &Delivery<DeliveryState>,
    ) -> Result<Option<Ending>> {
        let state = &delivery.body;
        Ok(match &state.purpose {
            _ if state.sent > 0 => None,
            Purpose::Removal { message } => {
                Some(match courier.delete(&state.route.place, message).await {
                    Ok(()) => Ending::Delivered,
                    Err(error) if error.can_pass() => Ending::Retry(error),
                    Err(error) => Ending::Failed(error),
                })
            }
            Purpose::LostPing { channel, role } => {
                match courier.inspect(channel, Some(role)).await {
                    Ok(target) => target.can_notify.then_some(Ending::Withdrawn),
                    Err(SendError::Rejected(_)) => None,
                    Err(error) if error.can_pass() => Some(Ending::Retry(error)),
                    Err(_) => Some(Ending::Withdrawn),
                }
            }
            Purpose::Repeat { token } => {
                let point = || self.point_instead(delivery, token.as_ref());
                self.context.store.retry(point).await?.then_some(Ending::Withdrawn)
            }
            _ => None,
        })
    }

    /// Replaces a second copy of an answer by a link to the first. False if none is out.
    async fn point_instead(
        &self,
        delivery: &Delivery<DeliveryState>,
        token: Option<&InteractionToken>,
    ) -> Result<bool> {
        let mut tx = self.context.store.write().await?;
        let Some(answer) = tx.answer_in_reply(&delivery.reply).await? else {
            return Ok(false);
        };
        let Some(opening) = tx.opening_of(&answer).await? else {
            return Ok(false);
        };
        let mut route = Route {
            alert: Alert::Asker,
            threading: Threading::Paged,
            ..delivery.body.route.clone()
        };
        let mut purpose = Purpose::Remark;
        // While their token lasts, the channel need not see one more message for each asker.
        let now = self.context.clock.now();
        if let Some(token) = token.filter(|token| route.token.is_none() && now < token.expires) {
            route.token = Some(token.clone());
            route.audience = Audience::Ephemeral;
            purpose = Purpose::Alert;
        }
        let words = pointing_to(&answer.community, &opening, &msg!("answer-ready"), route.language);
        let vault = self.context.store.vault();
        let new = NewDelivery::of_request(vault, &answer.id, "pointer", route, purpose);
        self.send(&mut tx, new, &vec![words].into()).await?;
        tx.delete_reply(&delivery.reply).await?;
        tx.commit().await.map(|()| true)
    }
}
