//! A diocese's yearly statistics, one metric at a time.

use super::compose::{labelled, or_say, stacked};
use super::content::OutcomeContent;
use super::json::{self, key_words};
use super::layout::DataLayout;
use super::matches::{self, Match};
use super::series::{self, Series};
use super::text::{figure, markdown_within};
use crate::chat::{Choice, Invocation, Menu, Picture, Reply};
use crate::document::{Block, Document, MarkupBudget, Span};
use crate::language::Language;
use crate::magisterium::chart::Chart;
use crate::magisterium::{Outcome, Profile};
use crate::msg;
use crate::text::shorten;

pub fn stats(outcome: &Outcome, asked: &str, metric: Option<&str>, language: Language) -> Reply {
    let content = OutcomeContent::read(outcome);
    let budget = MarkupBudget::default();
    let prose = markdown_within(&content.text, &budget);
    let mut all = series::in_data(&content.data);
    if all.is_empty() {
        all = series::in_tables(&prose);
    }
    if all.is_empty() {
        drop(prose);
        return without_series(&content, asked, metric, language);
    }
    for series in all.iter_mut().filter(|series| series.name.is_empty()) {
        series.name = language.text("stats-unnamed");
    }

    let diocese = shorten(&diocese_name(&content, &prose).unwrap_or(asked.into()), 100);
    let chosen = match metric {
        Some(metric) => named(&all, metric),
        None => named(&all, "catholics").or(all.first()),
    };
    let mut reply = match chosen {
        Some(series) => charted(series, &diocese, language),
        None => unknown_metric(metric.unwrap_or_default(), &all, &diocese, language),
    };
    // The chart stands for the tables, and its heading has named the diocese.
    let (tables, mut prose): (Vec<_>, Vec<_>) =
        prose.into_iter().partition(|block| matches!(block, Block::Table { .. }));
    prose.retain(|block| Document::from(vec![block.clone()]).plain_text() != diocese);
    reply.document.blocks.extend(prose);
    reply.document.blocks.extend(content.notices().into_iter().map(Block::note));
    reply.details.blocks = tables;
    reply
        .details
        .blocks
        .extend(content.details(&mut DataLayout::new(&[], &budget, language)).blocks);

    let choices = all.iter().map(|series| Choice {
        label: series.name.clone(),
        runs: invocation(asked, Some(&series.name)),
    });
    reply.menu = (all.len() > 1 || chosen.is_none()).then(|| Menu {
        prompt: language.text("stats-pick"),
        choices: choices.collect(),
        listed: false,
    });
    reply
}

fn invocation(diocese: &str, metric: Option<&str>) -> Invocation {
    let command = Invocation::new("stats").with("diocese", diocese);
    metric.into_iter().fold(command, |command, metric| command.with("metric", metric))
}

fn without_series(
    content: &OutcomeContent,
    asked: &str,
    metric: Option<&str>,
    language: Language,
) -> Reply {
    let found = matches::find(content);
    if !found.is_empty() {
        let runs = |candidate: &Match| invocation(candidate.key(Profile::Diocese), metric);
        return matches::offer(content, &found, asked, runs, language);
    }
    let none = msg!("stats-none", diocese = shorten(asked, 100));
    or_say(content.show(language), &none, language)
}

/// As upstream has it, which shows what it took the request to mean.
fn diocese_name(content: &OutcomeContent, prose: &[Block]) -> Option<String> {
    let name = |record| json::name(record).or_else(|| json::text_field(record, &["diocese"]));
    json::lone_records(&content.data).find_map(name).or_else(|| {
        let opening = prose.get(..1).filter(|blocks| !matches!(blocks, [Block::Table { .. }]))?;
        let line = Document::from(opening.to_vec()).plain_text();
        json::is_short(&line).then(|| line.trim_end_matches([':', '.']).to_owned())
    })
}

/// The metric of that name, or else the one with the shortest name that holds all its words.
fn named<'a>(all: &'a [Series], metric: &str) -> Option<&'a Series> {
    let exact = all.iter().find(|series| series.name == metric);
    let wanted = key_words(metric);
    let fits = |series: &&Series| {
        let name = key_words(&series.name);
        let has = |word| name.split(' ').any(|part| part.starts_with(word));
        !wanted.is_empty() && wanted.split(' ').all(has)
    };
    // A count is a likelier meaning than a share of the same name.
    let distance = |series: &&Series| (series.name.contains('%'), series.name.len());
    exact.or_else(|| all.iter().filter(fits).min_by_key(distance))
}

fn unknown_metric(metric: &str, all: &[Series], diocese: &str, language: Language) -> Reply {
    let names: Vec<_> = all.iter().map(|series| series.name.as_str()).collect();
    let message = msg!(
        "stats-unknown-metric",
        metric = shorten(metric, 60),
        diocese = diocese,
        metrics = names.join(", "),
    );
    vec![Block::paragraph(language.say(&message))].into()
}

fn charted(series: &Series, diocese: &str, language: Language) -> Reply {
    let points = || series.points.iter().map(|(&year, &value)| (year, value));
    let by_value = |a: &(i32, f64), b: &(i32, f64)| a.1.total_cmp(&b.1);
    let earliest = points().next();
    let latest = points().next_back();
    let say = |point: Option<(i32, f64)>| {
        let (year, value) = point.unwrap_or_default();
        let value = figure(value, language);
        language.say(&msg!("stats-figure", value = value, year = year.to_string()))
    };

    let mut key_figures = Vec::new();
    let mut told = Vec::new();
    for (label, point) in [
        ("stats-latest", latest),
        ("stats-earliest", earliest),
        ("stats-highest", points().max_by(by_value)),
        ("stats-lowest", points().min_by(by_value)),
    ] {
        if !told.contains(&point) {
            told.push(point);
            key_figures.push(labelled(&language.text(label), vec![Span::plain(say(point))]));
        }
    }
    let mut blocks = vec![
        Block::heading(3, format!("{diocese} · {}", series.name)),
        Block::Paragraph(stacked(&key_figures)),
    ];
    if (points().zip(points().skip(1))).any(|((year, _), (next, _))| next - year > 1) {
        blocks.push(Block::note(language.text("stats-gaps")));
    }

    let chart = Chart { title: &series.name, subtitle: diocese, points: &series.points, language };
    let alt = language.say(&msg!(
        "stats-alt",
        metric = &series.name,
        diocese = diocese,
        earliest = say(earliest),
        latest = say(latest),
    ));
    let png =
        (chart.png()).inspect_err(|error| tracing::warn!(%error, "a chart could not be drawn"));
    Reply { picture: png.ok().map(|bytes| Picture::Png { bytes, alt }), ..blocks.into() }
}
