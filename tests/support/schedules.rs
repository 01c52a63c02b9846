//! Many servers with a schedule each, put straight into the store.

use ambo::calendar::Recurrence;
use ambo::chat::{Place, Platform};
use ambo::daily::Timetable;
use ambo::magisterium::Content;
use ambo::store::{Admission, Store};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::discord::{ChannelKind, Id};
use super::rig::Rig;

impl Rig {
    /// Adds a server for each of `first_runs`, which posts then and at 7:00 UTC from there on.
    /// Returns the channels. Commands could not do this, since cron knows no seconds.
    pub async fn add_schedules(&self, first_runs: impl IntoIterator<Item = Timestamp>) -> Vec<Id> {
        let recurrence = Recurrence::parse("0 7 * * *").unwrap();
        let timetable = Timetable { recurrence, zone: TimeZone::UTC };
        let store = Store::open(&self.config()).await.unwrap();
        let (mut db, mut channels) = (store.write().await.unwrap(), Vec::new());
        for first_run in first_runs {
            let guild = self.discord.add_guild();
            let channel = self.discord.add_channel(guild, ChannelKind::Text);
            let place = Place::new(Platform::Discord, channel.to_string());
            let mut schedule = timetable.schedule(place, Content::Both, None, first_run);
            let community = ambo::chat::Community::new(Platform::Discord, guild);
            // Its post may be due before the bot has heard of the server, and a guest gets no texts.
            db.set_admission(&community, Admission::Admitted).await.unwrap();
            schedule.community = Some(community);
            (schedule.next_run, schedule.wake_at) = (first_run, first_run);
            db.put_schedule(&schedule).await.unwrap();
            channels.push(channel);
        }
        db.commit().await.unwrap();
        store.close().await;
        channels
    }
}
