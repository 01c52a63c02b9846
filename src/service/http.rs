//! `/healthz`, `/readyz` and `/metrics`.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::time::Instant;

use super::Service;
use crate::chat::AccountId;
use crate::clock::MINUTE;
use crate::store::{DeliveryClass, JobClass, JobState};

/// Less than the few seconds for which a monitor usually waits.
const PROBE_DEADLINE: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

impl Service {
    pub(super) async fn listen(&self) -> anyhow::Result<Option<TcpListener>> {
        let Some(http) = &self.core.context.config.http else {
            return Ok(None);
        };
        let listener = TcpListener::bind(http.listen)
            .await
            .with_context(|| format!("cannot listen on {}", http.listen))?;
        tracing::info!(address = %listener.local_addr()?, "serving /healthz, /readyz and /metrics");
        Ok(Some(listener))
    }

    pub(super) async fn serve_http(
        self: &Arc<Self>,
        listener: Option<TcpListener>,
    ) -> anyhow::Result<()> {
        let Some(listener) = listener else {
            return std::future::pending().await;
        };
        let routes = Router::new()
            .route("/healthz", get("ok\n"))
            .route("/readyz", get(readiness))
            .route("/metrics", get(metrics));
        Ok(axum::serve(listener, routes.with_state(self.clone())).await?)
    }

    async fn measure(&self) -> anyhow::Result<String> {
        let context = &self.core.context;
        let metrics = &context.metrics;
        let mut db = context.store.read().await?;
        for class in [JobClass::Daily, JobClass::Question, JobClass::Lookup] {
            for state in [JobState::Waiting, JobState::Running] {
                let jobs = db.count_jobs(class, state).await?;
                metrics
                    .queue_depth
                    .get_or_create(&[("class", class.into()), ("state", state.into())])
                    .set(jobs.into());
            }
        }
        for class in
            [DeliveryClass::Answer, DeliveryClass::Post, DeliveryClass::Sequel, DeliveryClass::Held]
        {
            let deliveries = db.count_deliveries(class).await?;
            metrics.outbox_depth.get_or_create(&[("class", class.into())]).set(deliveries.into());
        }
        let calls = db.calls_since(&AccountId::Operator, context.clock.now() - MINUTE).await?;
        let config = &context.config.magisterium;
        let questions = calls.iter().filter(|call| call.question).count();
        for (pool, used, limit) in [
            ("questions", questions, config.questions_per_minute),
            ("requests", calls.len(), config.requests_per_minute),
        ] {
            metrics.quota_used.get_or_create(&[("pool", pool)]).set(used.try_into()?);
            metrics.quota_limit.get_or_create(&[("pool", pool)]).set(limit.get().into());
        }
        Ok(metrics.encode()?)
    }
}

async fn readiness(State(service): State<Arc<Service>>) -> (StatusCode, String) {
    let context = &service.core.context;
    // Only a write shows that a request could be stored.
    let probe = async {
        let mut tx = context.store.write().await?;
        tx.put_expiring_record("probe", &true, None, Some(context.clock.now())).await?;
        tx.commit().await
    };
    let is_writable = matches!(tokio::time::timeout(PROBE_DEADLINE, probe).await, Ok(Ok(())));
    let platforms =
        service.platforms.iter().map(|(platform, ready)| (platform.name(), ready.get()));
    let stuck = context.health.stuck_at(Instant::now()).into_iter().map(|worker| (worker, false));
    let parts: Vec<_> = platforms.chain([("store", is_writable)]).chain(stuck).collect();
    let status = if parts.iter().all(|(_, ready)| *ready) {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    let line = |(part, ready): &(&str, bool)| {
        format!("{part}: {}\n", if *ready { "ready" } else { "not ready" })
    };
    (status, parts.iter().map(line).collect())
}

async fn metrics(State(service): State<Arc<Service>>) -> Response {
    match service.measure().await {
        Ok(text) => ([(header::CONTENT_TYPE, OPEN_METRICS)], text).into_response(),
        Err(error) => {
            tracing::warn!("cannot gather the metrics: {error:#}");
            StatusCode::INTERNAL_SERVER_ERROR.into_response()
        }
    }
}
