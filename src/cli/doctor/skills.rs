//! `ambo doctor --skills`: one call to each skill, and a report of what the replies look like.

use std::path::Path;

use anyhow::Context as _;
use serde_json::{Map, json};

use super::{Finding, Report};
use crate::cli::a2a::send_in_turn;
use crate::magisterium::{Call, Outcome, Skill, present};
use crate::service::Service;

const REPORT_IT: &str = "Try again later. If it stays so, attach the saved report to a bug report.";

pub async fn survey(service: &Service, path: &Path, report: &mut Report) -> anyhow::Result<()> {
    let context = &service.core.context;
    let today = context.config.timezone.to_datetime(context.clock.now()).date().to_string();
    let mut shapes = Map::new();
    let mut found = None;
    for &skill in Skill::ALL {
        let text = match skill {
            Skill::CatholicQa => "What is a sacrament?",
            Skill::DocumentSearch => "Lumen Gentium",
            Skill::DocumentFetch => found.as_deref().unwrap_or("Lumen Gentium"),
            Skill::LiturgicalReadings | Skill::SaintsOfTheDay => &today,
            Skill::SaintLookup => "Saint Monica",
            Skill::PersonLookup => "Pietro Parolin",
            Skill::PopeLookup => "Leo XIII",
            Skill::DioceseLookup | Skill::DioceseStatisticsLookup => "Archdiocese of Chicago",
        };
        let finished = send_in_turn(service, &Call::new(skill, text).message(None)).await?;
        let (shape, finding) = match finished.and_then(|finished| Outcome::of(finished.task)) {
            Ok(outcome) if outcome.is_empty() => {
                (present::shape(&outcome), Finding::failure("the reply is empty", REPORT_IT))
            }
            Ok(outcome) => {
                if skill == Skill::DocumentSearch {
                    found = present::hits(&outcome).into_iter().find_map(|hit| hit.id);
                }
                (present::shape(&outcome), Finding::Fine("it answers".into()))
            }
            Err(error) => {
                (json!({ "error": error.to_string() }), Finding::failure(error, REPORT_IT))
            }
        };
        shapes.insert(skill.id().into(), shape);
        report.add(skill.id(), finding)?;
    }
    let saved = json!({ "ambo": env!("CARGO_PKG_VERSION"), "date": today, "skills": shapes });
    std::fs::write(path, format!("{saved:#}\n"))
        .with_context(|| format!("cannot write {}", path.display()))?;
    let fact = format!("saved in {}, with no secrets and no content", path.display());
    report.add("reply shapes", Finding::Fine(fact))
}
