//! Whether the bot may post in a room. The running bot and `ambo doctor` both ask here.

use matrix_sdk::Room;
use matrix_sdk::ruma::UserId;
use matrix_sdk::ruma::events::MessageLikeEventType;
use matrix_sdk::ruma::events::room::power_levels::RoomPowerLevels;

use crate::chat::{ChannelKind, Community, Platform};
use crate::msg;
use crate::outbox::{SendError, Target};

/// What decides it, in a room that the bot has joined.
pub struct RoomRules {
    pub room: String,
    pub levels: RoomPowerLevels,
    pub is_encrypted: bool,
}

impl RoomRules {
    pub async fn of(room: &Room) -> matrix_sdk::Result<Self> {
        Ok(Self {
            room: room.room_id().into(),
            levels: room.power_levels_or_default().await,
            is_encrypted: room.latest_encryption_state().await?.is_encrypted(),
        })
    }

    /// `role` is one that the post should notify.
    pub fn judge(self, bot: &UserId, role: Option<&str>) -> Result<Target, SendError> {
        if role.is_some_and(|role| !role.trim_start_matches('@').eq_ignore_ascii_case("room")) {
            return Err(SendError::Rejected("no such role".into()));
        }
        let kind = if self.is_encrypted {
            MessageLikeEventType::RoomEncrypted
        } else {
            MessageLikeEventType::RoomMessage
        };
        let is_mute = !self.levels.user_can_send_message(bot, kind);
        let cannot_notify = role.is_some() && !self.levels.user_can_trigger_room_notification(bot);
        Ok(Target {
            community: Community::new(Platform::Matrix, &self.room),
            channel: self.room,
            kind: ChannelKind::Plain,
            missing: Vec::from_iter(is_mute.then(|| msg!("permission-speak"))),
            wanted: Vec::from_iter(cannot_notify.then(|| msg!("permission-notify-room"))),
            can_notify: !cannot_notify,
        })
    }
}
