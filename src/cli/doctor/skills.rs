//! `ambo doctor --skills`: a try of all that Ambo asks of Magisterium, and a report of the shapes.

use std::path::Path;

use anyhow::Context as _;
use serde_json::{Map, Value, json};

use super::shape::shape;
use super::{Finding, Report};
use crate::a2a::Error;
use crate::calendar::fold;
use crate::cli::a2a::send_in_turn;
use crate::document::{Block, parse_markdown};
use crate::language::Language;
use crate::magisterium::{Call, Lookup, Outcome, Question, Reference, Skill, Step, present};
use crate::service::Service;

const REPORT_IT: &str = "Try again later. If it stays so, attach the saved report to a bug report.";
const QUESTION: &str = "Who was the mother of Saint Augustine?";
/// Only the first question says who "she" is. It is in Spanish, so one question tries two things.
const FOLLOW_UP: &str = "¿En qué ciudad murió ella?";
const FOLLOW_UP_ANSWER: &str = "Ostia";
const QUOTATION: &str = "CCC 1324";
const OCCASION: &str = "3rd Sunday of Advent, Year A";
/// The Gospel of that Sunday is Matthew 11:2-11.
const OCCASION_MARKS: [&str; 3] = ["11:2", "11,2", "11, 2"];

struct Survey<'a> {
    service: &'a Service,
    report: &'a mut Report,
    shapes: Map<String, Value>,
    /// That of the latest task.
    context: Option<String>,
}

pub async fn survey(service: &Service, path: &Path, report: &mut Report) -> anyhow::Result<()> {
    let context = &service.core.context;
    let today = context.config.timezone.to_datetime(context.clock.now()).date().to_string();
    let mut survey = Survey { service, report, shapes: Map::new(), context: None };
    survey.conversation().await?;
    survey.library().await?;
    // Each comes with a word that its reply must hold. A day's reply is checked by its date.
    for (skill, text, word) in [
        (Skill::LiturgicalReadings, today.as_str(), None),
        (Skill::SaintsOfTheDay, &today, None),
        (Skill::SaintLookup, "Saint Monica", Some("monica")),
        (Skill::PersonLookup, "Pietro Parolin", Some("parolin")),
        (Skill::PopeLookup, "Leo XIII", Some("leo")),
        (Skill::DioceseLookup, "Archdiocese of Chicago", Some("chicago")),
        (Skill::DioceseStatisticsLookup, "Archdiocese of Chicago", Some("catholic")),
    ] {
        survey.check_skill(skill, text, word).await?;
    }
    survey.occasion().await?;

    let skills = survey.shapes;
    let saved = json!({ "ambo": env!("CARGO_PKG_VERSION"), "date": today, "skills": skills });
    std::fs::write(path, format!("{saved:#}\n"))
        .with_context(|| format!("cannot write {}", path.display()))?;
    let fact = format!("saved in {}, with no secrets and no content", path.display());
    report.add("reply shapes", Finding::Fine(fact))
}

impl Survey<'_> {
    /// A follow-up goes as the bot sends one: in the same context, and with a recap.
    async fn conversation(&mut self) -> anyhow::Result<()> {
        let Some(first) = self.check_skill(Skill::CatholicQa, QUESTION, Some("monica")).await?
        else {
            return Ok(());
        };
        let finding =
            expect(present::has_sources(&first), "an answer has them", "the answer came with none");
        self.report.add("sources", finding)?;

        let question =
            |text: &str| Question { text: text.into(), topic: None, today: None, most_words: None };
        let answer = parse_markdown(&present::answer_text(&first, Language::En), &[]).blocks;
        let turn = question(QUESTION).turn(&answer.into());
        let call = Call::new(Skill::CatholicQa, question(FOLLOW_UP).with_recap(&[turn]));
        let context = self.context.take();
        let Some(second) = self.fetch("follow-up", &call, context).await? else {
            return Ok(());
        };
        let answer = present::answer_text(&second, Language::Es);
        let remembers = answer.contains(FOLLOW_UP_ANSWER);
        let finding = expect(
            remembers,
            "it knows the earlier turn",
            "the answer shows no memory of the earlier turn",
        );
        self.report.add("follow-up", finding)?;
        let finding = expect(
            is_spanish(&answer),
            "Spanish is answered in Spanish",
            "Spanish was not answered in Spanish",
        );
        self.report.add("language", finding)
    }

    async fn library(&mut self) -> anyhow::Result<()> {
        let search =
            self.check_skill(Skill::DocumentSearch, "the universal call to holiness", None).await?;
        let hits = search.iter().flat_map(present::hits);
        let Some(id) = hits.filter_map(|hit| hit.id).max_by_key(String::len) else {
            let finding = Finding::failure("the search gave no id to fetch", REPORT_IT);
            return self.report.add(Skill::DocumentFetch.id(), finding);
        };
        match self.check_skill(Skill::DocumentFetch, &id, None).await? {
            Some(_) => self.quotation().await,
            None => self.report.add(
                "quotation",
                Finding::doubt("it needs a fetch, so it was not tried", REPORT_IT),
            ),
        }
    }

    async fn quotation(&mut self) -> anyhow::Result<()> {
        let lookup = Lookup::Quote(Reference::parse(QUOTATION).ok().context("not a reference")?);
        let mut outcomes = Vec::new();
        let reply = loop {
            let call = match lookup.step(&outcomes, Language::En) {
                Step::Need(call) => call,
                Step::Done(reply) => break reply,
            };
            let name = format!("quotation {}: {}", outcomes.len() + 1, call.skill.id());
            match self.send(&name, &call, None).await? {
                Ok(outcome) => outcomes.push(outcome),
                Err(error) if lookup.takes_as_miss(&call, &error) => {
                    outcomes.push(Outcome::default())
                }
                Err(error) => return self.report.add("quotation", failure(&error)),
            }
        };
        let calls = outcomes.len();
        let finding =
            match reply.document.blocks.iter().any(|block| matches!(block, Block::Quote(_))) {
                true => Finding::Fine(format!("{QUOTATION} was found in {calls} calls")),
                false => Finding::failure(
                    format!("{calls} calls gave no text of {QUOTATION}"),
                    REPORT_IT,
                ),
            };
        self.report.add("quotation", finding)
    }

    async fn occasion(&mut self) -> anyhow::Result<()> {
        let call = Call::new(Skill::LiturgicalReadings, OCCASION);
        let Some(outcome) = self.fetch("occasion", &call, None).await? else {
            return Ok(());
        };
        let shown = present::result(&outcome, Language::En).document.plain_text();
        let is_right = OCCASION_MARKS.iter().any(|mark| shown.contains(mark));
        let finding = expect(
            is_right,
            "readings are found by name",
            "the Gospel of the Sunday that was named is not there",
        );
        self.report.add("occasion", finding)
    }

    async fn check_skill(
        &mut self,
        skill: Skill,
        text: &str,
        word: Option<&str>,
    ) -> anyhow::Result<Option<Outcome>> {
        let Some(outcome) = self.fetch(skill.id(), &Call::new(skill, text), None).await? else {
            return Ok(None);
        };
        let reply = present::result(&outcome, Language::En);
        let shown = fold(&[reply.document.plain_text(), reply.details.plain_text()].join("\n"));
        let lack = word.filter(|word| !shown.contains(word));
        let finding = match lack.map(|word| format!("its reply lacks the word \"{word}\"")) {
            None => Finding::Fine("it answers".into()),
            Some(problem) if skill == Skill::CatholicQa => Finding::doubt(problem, REPORT_IT),
            Some(problem) => Finding::failure(problem, REPORT_IT),
        };
        self.report.add(skill.id(), finding).map(|()| Some(outcome))
    }

    /// `None` if the call failed or found nothing, which it has then reported under `name`.
    async fn fetch(
        &mut self,
        name: &str,
        call: &Call,
        context: Option<String>,
    ) -> anyhow::Result<Option<Outcome>> {
        let finding = match self.send(name, call, context).await? {
            Ok(outcome) if has_found(call, &outcome) => return Ok(Some(outcome)),
            Ok(_) => {
                Finding::failure("it found nothing for a request that has an answer", REPORT_IT)
            }
            Err(error) => failure(&error),
        };
        self.report.add(name, finding).map(|()| None)
    }

    async fn send(
        &mut self,
        name: &str,
        call: &Call,
        context: Option<String>,
    ) -> anyhow::Result<Result<Outcome, Error>> {
        let finished = send_in_turn(self.service, &call.message(context)).await?;
        self.context = finished.as_ref().ok().and_then(|finished| finished.task.context.clone());
        let outcome = finished.and_then(|finished| Outcome::of(finished.task));
        let described =
            outcome.as_ref().map_or_else(|error| json!({ "error": error.to_string() }), shape);
        self.shapes.insert(name.into(), described);
        Ok(outcome)
    }
}

fn has_found(call: &Call, outcome: &Outcome) -> bool {
    match call.skill {
        Skill::CatholicQa => !present::answer_text(outcome, Language::En).is_empty(),
        Skill::DocumentSearch => !present::hits(outcome).is_empty(),
        _ => present::answers_call(call, outcome) && !present::finds_nothing(outcome),
    }
}

/// These requests are Ambo's own, so a reason holds nobody's words.
fn failure(error: &Error) -> Finding {
    match error {
        Error::Failed(reason) => {
            Finding::failure(format!("{error}: {}", reason.as_str()), REPORT_IT)
        }
        _ => Finding::failure(error, REPORT_IT),
    }
}

/// Generated text can be right in words that were not expected, so a miss is only a doubt.
fn expect(holds: bool, fact: &str, problem: &str) -> Finding {
    if holds { Finding::Fine(fact.into()) } else { Finding::doubt(problem, REPORT_IT) }
}

fn is_spanish(text: &str) -> bool {
    let count =
        |words: [&str; 5]| text.split_whitespace().filter(|word| words.contains(word)).count();
    count(["en", "el", "la", "de", "que"]) > count(["in", "the", "of", "and", "that"])
}
