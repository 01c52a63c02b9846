//! Prometheus metrics. Every label is one of a few fixed words: none names a person or a question.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type Labels<const N: usize> = [(&'static str, &'static str); N];
type Seconds = Family<Labels<1>, Histogram, fn() -> Histogram>;

pub struct Metrics {
    pub queue_depth: Family<Labels<2>, Gauge>,
    pub queue_wait: Seconds,
    pub quota_used: Family<Labels<1>, Gauge>,
    pub quota_limit: Family<Labels<1>, Gauge>,
    pub cache: Family<Labels<1>, Counter>,
    pub upstream_calls: Family<Labels<2>, Counter>,
    pub upstream_time: Seconds,
    pub outbox_depth: Family<Labels<1>, Gauge>,
    pub deliveries: Family<Labels<2>, Counter>,
    pub post_lateness: Seconds,
    pub discord_unreadable: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        let seconds =
            || Seconds::new_with_constructor(|| Histogram::new(exponential_buckets(0.25, 2.0, 16)));
        Self {
            queue_depth: Family::default(),
            queue_wait: seconds(),
            quota_used: Family::default(),
            quota_limit: Family::default(),
            cache: Family::default(),
            upstream_calls: Family::default(),
            upstream_time: seconds(),
            outbox_depth: Family::default(),
            deliveries: Family::default(),
            post_lateness: seconds(),
            discord_unreadable: Counter::default(),
        }
    }
}

impl Metrics {
    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut registry = Registry::with_prefix("ambo");
        macro_rules! register {
            ($($name:literal $field:ident $help:literal)*) => {
                $(registry.register($name, $help, self.$field.clone());)*
            };
        }
        register! {
            "queue_depth" queue_depth "Jobs in the queue"
            "queue_wait_seconds" queue_wait "From a request to its call"
            "quota_used" quota_used "Calls on the operator's account in the last minute"
            "quota_limit" quota_limit "Calls allowed in a minute"
            "cache_lookups" cache "Look-ups in the cache"
            "upstream_calls" upstream_calls "Calls to Magisterium"
            "upstream_seconds" upstream_time "How long Magisterium took"
            "outbox_depth" outbox_depth "Replies that have not been sent yet"
            "deliveries" deliveries "Attempts to send a reply"
            "post_lateness_seconds" post_lateness "From a post's time to its delivery"
            "discord_unreadable" discord_unreadable "Events and messages that could not be read"
        }
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)?;
        Ok(text)
    }
}
